//! Old mods beside the new content, a pack's own records, and renamed ids.

use super::*;
use crate::{
    bot::Bot,
    content::rules::Gait,
    headless::Headless,
    sim::{Run, Setup},
    units::Ticks,
};

fn old_mod(remove: &str, data: &str) -> Content {
    let manifest = format!("name = 'Old'\nformat = 1\nremove = [{remove}]");
    let folder = pack_of(&[("pack.toml", manifest.as_bytes()), ("data/old.toml", data.as_bytes())]);
    Content::load(&[Pack::built_in(), Pack::folder(folder.path())]).unwrap()
}

#[test]
fn an_old_mod_that_removes_a_spell_takes_out_what_has_since_been_built_on_it() {
    let rules = old_mod("'spell.meteor', 'spell.starfall'", "hero.pilgrim.spells = ['gust']").rules;
    assert!(rules.spells.find("doomsday").is_err() && rules.charms.find("ember_heart").is_err());
    assert!(rules.charms.find("urn").is_ok() && rules.heroes.find("pilgrim").is_ok());
}

#[test]
fn an_old_mod_s_own_record_is_not_mixed_with_a_new_one_of_its_name() {
    let own = "form = 'nova', stats = { damage = 5, rate = 1, radius = 3 }, look.icon = 'gust'";
    let rules =
        old_mod("", &format!("spell.tornado = {{ {own} }}\nspell.steam = {{ {own} }}")).rules;
    let [tornado, steam] =
        ["tornado", "steam"].map(|name| &rules.spells[rules.spells.find(name).unwrap()]);
    assert!(tornado.evolves_from.is_none() && !tornado.fans);
    assert!(steam.top_level() > 1, "a record that the mod knew of is still changed field by field");
}

#[test]
fn an_old_mod_s_changes_to_evolutions_pictures_and_prizes_mean_what_they_did() {
    let rules = old_mod("'spell.comet'", "spell.fireball.evolves_from = 'spark'").rules;
    assert!(rules.spells.find("scatterfire").is_err());

    let users = "emitter = { blown_leaves.sprite = 'disc', fallen_leaves.sprite = 'disc' }";
    assert!(old_mod("'sprite.leaf'", users).rules.charms.find("acorn").is_ok());

    let rules = old_mod("", "pickup.chest.upgrades = 0").rules;
    assert!(rules.horde.boss_prize.is_none() && rules.pickups[rules.horde.prize].charm.is_none());
}

const WALKER: &str =
    "health = 3, speed = 1, radius = 0.3, damage = 1, embers = 1, look.walk = 'crab_walk'";

/// Each climate can be played. Returns their names.
fn play_each(content: &Content) -> Vec<&str> {
    let rules = &content.rules;
    let names = Vec::from_iter(rules.climates.ids().map(|id| rules.climates.name(id)));
    for &name in &names {
        let setup = Setup { climate: Some(name.into()), ..Setup::new("ember") };
        Headless::start(content, &setup).unwrap().play(Bot::Novice, Ticks(120));
    }
    names
}

fn check_wisps(content: &Content) {
    let rules = &content.rules;
    let own = rules.enemies.find("wisp").unwrap();
    assert!(rules.enemies[own].gait == Gait::Walk && !rules.enemies[own].has_attacks());
    let marsh = &rules.climates[rules.climates.find("marsh").unwrap()].enemies;
    let theirs = marsh.keys().find(|&&kind| rules.enemies.name(kind).starts_with("wisp")).unwrap();
    assert!(*theirs != own && rules.enemies[*theirs].gait == Gait::Fly);
    assert_eq!(
        [*theirs, own].map(|it| content.texts.describe(&rules.enemies, it).0),
        ["Wisp", "wisp"]
    );
    assert!(rules.waves[rules.waves.find("mine").unwrap()].enemies.contains_key(&own));
}

#[test]
fn an_old_mod_keeps_its_own_records_and_the_game_keeps_its_own_of_the_same_ids() {
    let content = old_mod("", &format!(
        "enemy.wisp = {{ {WALKER} }}\nwave.mine = {{ start = 0, springs = 1, enemies.wisp = 1 }}
        terrain.lava = {{ from = 8, look = {{ texture = 'textures/rock.svg', map_colour = '#ff0000' }} }}
        tide.ice_1 = {{ at = 60, warning = 5, rises_for = 5, dry_share = 0.95 }}"
    ));
    check_wisps(&content);
    let rules = &content.rules;
    let lava = rules.terrains.find("lava").unwrap();
    assert!(rules.geography().bands.contains(&lava) && !rules.terrains[lava].shunned);
    let volcano = &rules.climates[rules.climates.find("volcano").unwrap()];
    assert!(rules.terrains[volcano.front.leaves.unwrap()].shunned);
    assert_eq!(rules.geography().tides.len(), Content::shipped().rules.geography().tides.len() + 1);
    assert_eq!(play_each(&content).len(), 4);
}

#[test]
fn a_new_pack_says_which_records_are_its_own_and_the_others_are_changes() {
    let data = format!(
        "enemy.wisp = {{ {WALKER} }}\nwave.mine = {{ start = 0, springs = 1, enemies.wisp = 1 }}"
    );
    let load = |own: &str| {
        let manifest = format!("name = 'New'\nformat = 2\nown = [{own}]");
        let data = data.clone() + "\npatch.enemy.crab.speed = 9";
        let folder =
            pack_of(&[("pack.toml", manifest.as_bytes()), ("data/a.toml", data.as_bytes())]);
        Content::load(&[Pack::built_in(), Pack::folder(folder.path())]).unwrap()
    };
    for own in ["'*'", "'enemy'", "'enemy.wisp'"] {
        let content = load(own);
        check_wisps(&content);
        assert_eq!(content.rules.enemies[content.rules.enemies.find("crab").unwrap()].speed, 9.0);
    }
    let merged = load("'enemy.wips'");
    assert_eq!(merged.rules.enemies[merged.rules.enemies.find("wisp").unwrap()].gait, Gait::Fly);
    assert!(merged.warnings().to_string().contains("did you mean `enemy.wisp`?"));
}

#[test]
fn an_old_mod_s_removals_load_whatever_has_since_been_built_on_them() {
    let known = include_str!("../format_1_ids.txt").split_whitespace();
    let hunters = "'wave.hunters.enemies.eel', 'wave.swarm.enemies.eel', 'wave.horde.enemies.eel', 'wave.deluge.enemies.eel'";
    let content = old_mod(&format!("'enemy.eel', {hunters}"), "attack.call_eels.enemy = 'crab'");
    assert!(content.rules.waves.find("tide_riders").is_err() && play_each(&content).len() == 4);

    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/release-1/assets/data");
    let again = ["terrain.toml", "sprites.toml", "icons.toml"]
        .map(|file| fs::read_to_string(data.join(file)).unwrap());
    let content = old_mod("'terrain', 'prop', 'sprite', 'icon'", &again.concat());
    assert_eq!((content.rules.geography().bands.len(), play_each(&content).len()), (6, 4));

    let waves =
        Vec::from_iter(known.filter(|id| id.starts_with("wave.")).map(|id| format!("'{id}'")));
    let content =
        old_mod(&waves.join(", "), "wave.only = { start = 0, springs = 1, enemies.gull = 1 }");
    assert_eq!(content.rules.waves.values().len(), 1);
}

#[test]
fn an_old_mod_s_change_to_a_wave_holds_in_the_meadow_on_every_seed() {
    let content = old_mod("", "wave.crabs.enemies.crab = 50");
    let rules = &content.rules;
    for seed in 0..20 {
        let run = Run::new(&Setup::new(&seed.to_string()), rules).unwrap();
        assert!(rules.enemies.ids().all(|kind| run.deal.player_of(kind) == kind));
    }
}

#[test]
fn an_old_assets_folder_has_one_climate_and_deals_nothing() {
    let content = Content::load(&[in_checkout("tests/samples/release-1/assets")]).unwrap();
    assert_eq!(play_each(&content), ["meadow"]);
    assert_eq!(Run::new(&Setup::new("a"), &content.rules).unwrap().deal, Default::default());
}

#[test]
fn a_renamed_id_still_works_in_later_packs_in_a_save_and_in_a_setup() {
    let before =
        Content::modded(&format!("enemy.newt = {{ {WALKER} }}\nwave.opening.enemies.newt = 9"))
            .unwrap();
    let mut game = Headless::start(&before, &Setup::new("a")).unwrap();
    game.play(Bot::Idle, Ticks(240));

    let after = Content::layered(&[
        &format!(
            "enemy.eft = {{ {WALKER} }}\nrenamed.enemy.newt = 'eft'\nrenamed.hero.wizard = 'mage'"
        ),
        "enemy.newt.speed = 7\npatch.enemy.newt.damage = 8\nwave.opening.enemies.newt = 9",
    ])
    .unwrap();
    let rules = &after.rules;
    let eft = rules.enemies.find("eft").unwrap();
    assert_eq!((rules.enemies[eft].speed, rules.enemies[eft].damage), (7.0, 8.0));
    assert!(rules.waves[rules.waves.find("opening").unwrap()].enemies.contains_key(&eft));
    assert!(Headless::restore(&after, &game.snapshot()).is_ok());
    assert!(
        Headless::start(&after, &Setup { hero: Some("wizard".into()), ..Setup::new("a") }).is_ok()
    );
}

#[test]
fn a_fault_in_a_climate_is_named() {
    for (data, cause) in [
        ("climate.it.front.from = 'summit'", "`leaves` must name"),
        (
            "climate.it.patches.a = { terrain = 'deep_water', on = ['sand'], size = 2 }",
            "cannot be water",
        ),
        (
            "climate.it = {}\nterrain.sand.climate = 'it'",
            "climate.it: one terrain must have `swim = true`",
        ),
        ("climate.it.enemies.crabb = 1", "did you mean `crab`?"),
        ("tide.first = { ebbs = 1, holds_for = 500 }", "finished rising or ebbing"),
        (
            "climate.it.weather.a = 5\nevent.a = { warning = 3, lasts = 3, look.icon = 'tide' }",
            "shorter than the event's",
        ),
        ("renamed.enemi.a = 'b'", "did you mean `enemy`?"),
    ] {
        let report = Content::modded(data).err().unwrap().to_string();
        assert!(report.contains(cause), "{report}");
    }
}
