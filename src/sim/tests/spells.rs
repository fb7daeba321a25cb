use bevy::prelude::*;

use super::harness::{Game, MIDDLE, Patch, cast, quiet, quiet_shipped};
use crate::{
    content::{
        Content, Id,
        rules::{Form, Spell, Stat},
    },
    sim::{
        HeroInput, SimEventKind, Tally,
        growth::{Build, Card},
        spells::{Motion, Shot},
        terrain::Land,
    },
    spatial::tile_at,
};

/// Targets that neither move nor die nor burn, so that all they lose is to spells.
const DUMMIES: &str = "hero.mage.spells = []\nfire = { burning_damage = 0, oil.damage = 0 }
enemy.crab = { speed = 0, health = 1000000, weight = 10000, damage = 0, radius = 0.05 }";

const EVERY_BOOST: &str = "[passive.every_boost]
levels = 1
boosts = { damage = 0.12, rate = 0.09, radius = 0.08, reach = 0.08, speed = 0.08, duration = 0.12, heat = 0.2 }
look.icon = 'coal'";

fn with_spell(content: &Content, patch: Patch, spell: &str, level: u32) -> Game {
    let mut game = Game::on(content, |_| patch);
    (0..level).for_each(|_| game.give(spell));
    game
}

/// What the cards on the way to this level said, stat by stat.
fn promised(game: &mut Game, spell: Id<Spell>, level: u32) -> impl Fn(Stat) -> f32 + use<> {
    let rules = game.content.rules.clone();
    let mut said = Vec::new();
    for _ in 0..level {
        let changes = Card::Spell(spell).changes(&game.hero().0, &game.all::<Build>()[0].0, &rules);
        assert!(!changes.is_empty(), "a card of {} promises nothing", rules.spells.name(spell));
        said.extend(changes);
        game.give(rules.spells.name(spell));
    }
    move |stat| said.iter().rfind(|change| change.0 == stat).map_or(0.0, |change| change.2)
}

fn check_card(content: &Content, id: Id<Spell>, level: u32) {
    const SECONDS: f32 = 20.0;
    let spell = &content.rules.spells[id];
    let name = content.rules.spells.name(id);
    let mut game = Game::on(content, |_| Patch::Sand);
    // So that the numbers on the card are shown to count the hero's boosts in.
    game.give("every_boost");
    let card = promised(&mut game, id, level);
    let check = |what: &str, seen: f32, stated: f32, slack: f32| {
        assert!(
            (seen - stated).abs() <= slack,
            "{name} at level {level}: {what} is {seen}, and the card says {stated}"
        );
    };

    game.spawn_block("crab", 500, MIDDLE + 0.3, 1.1);
    game.tick(cast(Vec2::X * 6.0));
    let shots = game.all::<Shot>();
    let rays: Vec<_> = game
        .events
        .iter()
        .filter_map(|event| match event.kind {
            SimEventKind::Ray { to, width, .. } => Some((to.distance(event.at), width)),
            _ => None,
        })
        .collect();
    match spell.form {
        Form::Nova | Form::Trail => {}
        Form::Turret => {
            let bursts = game.count(|kind| matches!(kind, SimEventKind::Burst(..)));
            check("shots", (shots.len() - 1 + rays.len() + bursts) as f32, card(Stat::Count), 0.0);
        }
        Form::Vortex | Form::Channel | Form::Ring => check("shots", shots.len() as f32, 1.0, 0.0),
        Form::Cone => check("reach", rays[0].0, card(Stat::Reach), 0.01),
        Form::Chain => check("leaps", rays.len() as f32, card(Stat::Count), 0.0),
        Form::Beam => {
            check("beams", rays.len() as f32, card(Stat::Count), 0.0);
            check("reach", rays[0].0, card(Stat::Reach), 0.01);
            check("radius", rays[0].1 / 2.0, card(Stat::Radius), 0.01);
        }
        Form::Bounce => check("shots", shots.len() as f32, card(Stat::Count), 0.0),
        Form::Shot => {
            let bursts = game.count(|kind| matches!(kind, SimEventKind::Burst(..)));
            check("shots", (shots.len() + bursts) as f32, card(Stat::Count), 0.0);
        }
        Form::Orbit
        | Form::Lob
        | Form::Summon
        | Form::Wall
        | Form::Returning
        | Form::Mine
        | Form::Tether
        | Form::Whirl
        | Form::Roll => check("shots", shots.len() as f32, card(Stat::Count), 0.0),
    }
    for (shot, at) in shots
        .iter()
        .filter(|it| spell.reads(Stat::Duration) && !matches!(it.0.motion, Motion::Bolt { .. }))
    {
        check("duration", (shot.ends - shot.born).seconds(), card(Stat::Duration), 0.01);
        if spell.form == Form::Orbit {
            check("the orbit", at.distance(MIDDLE), card(Stat::Reach), 0.01);
        }
    }

    game.hold(cast(Vec2::X * 6.0), SECONDS);
    let casts = game.count(|kind| kind == SimEventKind::Cast(id));
    check("casts", casts as f32, card(Stat::Rate) * SECONDS + 0.5, 1.0);
    let blows = game.count(|kind| matches!(kind, SimEventKind::EnemyHit(..)));
    assert!(blows > 0, "{name} at level {level} hit nothing");
    check(
        "damage",
        (game.get::<Tally>().damage().values().sum::<f64>() / blows as f64) as f32,
        card(Stat::Damage),
        0.01,
    );
    for event in &game.events {
        if let SimEventKind::Burst(_, radius) = event.kind {
            check("the burst", radius, card(Stat::Radius), 0.01);
        }
    }
}

#[test]
fn every_shipped_spell_at_every_level_and_every_evolution_does_what_its_card_says() {
    // With nothing but the spell at work.
    let plain = "hero.mage.while.stoked.boosts.rate = 0
status = { marked.takes = 0, frozen.takes = 0, sooty.damage = 0, charged.damage = 0, oiled.meets.burning.do.damage = 0 }";
    let content = quiet_shipped(&format!("{DUMMIES}\n{plain}\n{EVERY_BOOST}"))
        .with_data("fire.wet_for = 0")
        .unwrap();
    for (id, spell) in content.rules.spells.iter() {
        (1..=spell.top_level()).for_each(|level| check_card(&content, id, level));
    }
}

#[test]
fn every_shipped_spell_gains_levels_and_then_forks() {
    let spells = &Content::shipped().rules.spells;
    for (id, spell) in
        spells.iter().filter(|(_, spell)| spell.evolves_from.is_none() && !spell.hidden)
    {
        let forks = spells.values().iter().filter(|other| other.evolves_from == Some(id)).count();
        assert!(spell.top_level() > 1 && forks == 2, "{}", spells.name(id));
    }
}

#[test]
fn a_burst_strikes_within_its_radius_and_no_farther() {
    let mut game = with_spell(
        &quiet(&format!("{DUMMIES}\nspell.steam.stats.radius = 4")),
        Patch::Sand,
        "steam",
        1,
    );
    game.spawn("crab", MIDDLE + Vec2::X * 3.9);
    game.spawn("crab", MIDDLE - Vec2::X * 4.2);
    game.wait(0.1);
    let is_hurt: Vec<bool> =
        game.enemies().iter().map(|enemy| enemy.health.share() < 1.0).collect();
    assert_eq!(is_hurt, [true, false]);
}

#[test]
fn steam_scalds_the_wet_whom_other_spells_hurt_less() {
    let wet_over_dry = |spell| {
        let [wet, dry] = [Patch::Shallow, Patch::Sand].map(|patch| {
            let mut game = Game::on(&quiet(DUMMIES), |_| patch);
            game.spawn("crab", MIDDLE + 2.0);
            game.wait(0.1);
            game.give(spell);
            game.wait(0.1);
            game.get::<Tally>().damage().values().sum::<f64>()
        });
        wet / dry
    };
    assert!(wet_over_dry("steam") >= 2.0);
    assert!((0.1..0.9).contains(&wet_over_dry("sunbeam")));
}

#[test]
fn an_evolution_adds_to_all_burning_what_its_card_says() {
    let burnt = |game: &mut Game| {
        game.spawn_burning("turtle", MIDDLE + 30.0, 0.01);
        game.wait(1.0);
        game.get::<Tally>().damage().values().sum::<f64>() as f32
    };
    let content = quiet("");
    let [mut plain, mut evolved] = [(); 2].map(|()| Game::on(&content, |_| Patch::Sand));
    let stated = promised(&mut evolved, content.rules.spells.find("comet").unwrap(), 1)(Stat::Burn);
    assert!(stated > 0.0 && (burnt(&mut evolved) / burnt(&mut plain) - 1.0 - stated).abs() < 0.01);
}

#[test]
fn oil_makes_sand_burn() {
    let burned = |spell| {
        let mut game = with_spell(&quiet(DUMMIES), Patch::Sand, spell, 1);
        game.hold(crate::sim::HeroInput { walk: Vec2::X, ..cast(Vec2::X * 3.0) }, 3.0);
        game.get::<Tally>().tiles_burned
    };
    assert_eq!(burned("fireball"), 0);
    assert!(burned("oil") >= 10);
}

#[test]
fn a_gust_lights_nothing_but_drives_a_fire_onwards() {
    let reach = |has_gust, has_fire| {
        let mut game = with_spell(&quiet(DUMMIES), Patch::Grass, "gust", u32::from(has_gust));
        game.spawn("crab", MIDDLE + Vec2::X);
        game.ignite(MIDDLE + Vec2::X * 4.0, if has_fire { 0.1 } else { 0.0 });
        game.wait(10.0);
        game.scorched().iter().map(|tile| tile.x - 48).max()
    };
    assert_eq!([reach(true, false), reach(false, true)], [None, Some(4)]);
    assert!(reach(true, true) >= Some(8));
}

#[test]
fn a_comet_pierces_a_line_of_enemies_and_leaves_it_burning() {
    let mut game = with_spell(&quiet(DUMMIES), Patch::Grass, "comet", 1);
    (1..=6).for_each(|step| game.spawn("crab", MIDDLE + Vec2::X * 2.0 * step as f32));
    game.tick(cast(Vec2::X * 2.0));
    game.wait(0.9);
    assert!(game.enemies().iter().all(|enemy| enemy.history.last_hit.is_some()));
    let land = game.get::<Land>();
    assert!((3..14).all(|step| {
        land.fuel(tile_at(MIDDLE + Vec2::X * step as f32), &game.content.rules).is_none()
    }));
}

#[test]
fn water_puts_a_wall_of_fire_out() {
    let patches = |patch| {
        let mut game = with_spell(&quiet(DUMMIES), patch, "wall", 1);
        game.spawn("crab", MIDDLE + 3.0);
        game.wait(0.2);
        game.all::<Shot>().len()
    };
    assert!(patches(Patch::Sand) > 0 && patches(Patch::Shallow) == 0);
}

#[test]
fn a_piercing_shot_hurts_each_enemy_once_however_slowly_it_flies_and_wherever_it_ends() {
    for (pierce, speed, reach) in [(1, 20, 12), (2, 20, 12), (40, 1, 12), (40, 20, 8)] {
        let data = format!(
            "enemy.crab = {{ health = 1000, speed = 0, radius = 0.5 }}
            spell.fireball.stats = {{ damage = 10, rate = 0.01, radius = 0.4, heat = 0, knockback = 0, \
            pierce = {pierce}, speed = {speed}, reach = {reach} }}"
        );
        let mut game = Game::on(&quiet(&data), |_| Patch::Sand);
        [4.0, 6.0, 8.0].into_iter().for_each(|x| game.spawn("crab", MIDDLE + Vec2::X * x));
        game.tick(cast(Vec2::X * 10.0));
        game.wait(13.0);
        let lost =
            game.enemies().into_iter().map(|it| (1000.0 * (1.0 - it.health.share())).round());
        assert_eq!(
            Vec::from_iter(lost),
            [10.0, 10.0, if pierce > 1 { 10.0 } else { 0.0 }],
            "{data}"
        );
    }
}

#[test]
fn whatever_a_mod_asks_of_a_spell_a_tick_lands_only_so_many_blows() {
    for spell in ["imp", "spark", "sunbeam", "meteor"] {
        let data = format!(
            "enemy.crab = {{ health = 100000, speed = 0 }}\nhero.mage.spells = ['{spell}']
            spell.{spell}.stats = {{ rate = 60, count = 60, radius = 20, reach = 60, damage = 1, heat = 0 }}"
        );
        let mut game = Game::on(&quiet(&data), |_| Patch::Sand);
        game.spawn_block("crab", 4000, MIDDLE, 0.8);
        let mut before = 0.0;
        for _ in 0..90 {
            game.tick(HeroInput::default());
            let dealt: f64 = game.get::<Tally>().damage().values().sum();
            assert!(dealt - before < 90_000.0, "{spell}: {}", dealt - before);
            before = dealt;
        }
        assert!(before > 100_000.0, "{spell}: {before}");
    }
}
