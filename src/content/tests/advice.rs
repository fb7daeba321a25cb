//! Nothing in a pack is ignored in silence, and none of it is an error.

use super::*;

#[track_caller]
fn assert_warns_once(content: &Content, parts: &[&str]) {
    assert_eq!(content.warnings().count(), 1, "{parts:?}:\n{}", content.warnings());
    assert_says(Some(content.warnings().clone()), parts);
}

#[test]
fn the_shipped_game_has_nothing_that_is_never_read() {
    let content = Content::audit(&[Pack::built_in()]).unwrap();
    assert!(content.warnings().is_empty(), "{}", content.warnings());
}

#[test]
fn a_field_or_a_record_that_can_have_no_effect_is_a_warning() {
    for (data, warning) in [
        ("spell.fireball.fans = true", "the form `shot` never reads this"),
        ("spell.meteor.lingers = true", "the form `lob` never reads this"),
        ("spell.steam.stats.pierce = 3", "never reads this stat, `pierce`"),
        ("spell.steam.levels.append = [{ dash_rate = 1 }]", "never reads this stat, `dash_rate`"),
        ("attack.spit.scatter = 3", "the form `volley` never reads this"),
        ("spell.sunbeam.look.jolt = 1", "the form `beam` never reads this"),
        ("wave.none = { start = 1, springs = 1, enemies = {} }", "sends nobody"),
        ("patch.enemies.crab.speed = 1\npatch.enemy.seal.speed = 1", "no table `enemies`"),
        ("wave.crabs.end = 0", "ends before it starts"),
        ("wave.crabs.start = 86000", "ends before it starts"),
        ("wave.kraken.growth = 1\nwave.kraken.every = 60", "always has the size that is written"),
        ("enemy.crab.keeps_away = 30", "no enemy sees farther than 24 tiles"),
        ("enemy.crab.phase.last = { below = 0, attacks = [] }", "this phase never holds"),
        ("hero.mage.spells.append = ['fireball']", "in this list twice"),
        ("sprite.crab_wlak = { frames = ['a.png'], width = 1 }", "did you mean `crab_walk`?"),
        ("patch.wave.crbas.enemies.gull = 1", "no `wave.crbas` to patch; did you mean `crabs`?"),
    ] {
        assert_warns_once(&Content::shipped().with_data(data).unwrap(), &["given.toml:1", warning]);
    }
    let charge =
        "attack.dart = { form = 'charge', range = 40, windup = 1, rest = 1, speed = 9, lasts = 1 }";
    let content = Content::shipped().with_data(&format!("{charge}\nenemy.crab.attacks = ['dart']"));
    assert_warns_once(&content.unwrap(), &["attack.dart.range", "24 tiles"]);
}

#[test]
fn a_text_that_would_not_be_shown_as_written_is_a_warning() {
    let cases = [
        ("menu-paly = Burn", "nothing uses the text `menu-paly`; did you mean `menu-play`?"),
        ("hud-level = Rank { $rank }", "not given `$rank`; its variables are `$level`"),
        ("spell-oil-about = { $damage } damage", "its variables are none"),
        ("hud-wind = { WIND() }", "no function `WIND`"),
        ("hud-boss-comes = { boss }", "a variable is written `$boss`"),
        ("paused = { -brand }", "no term `-brand`"),
        ("spell-imp = Imp\n  .about = Small", "write `spell-imp-about = …`"),
        ("language-fr = Français", "must be `language-en`"),
        ("menu-quit = Go\nmenu-quit = Leave", "written twice"),
    ];
    let sound = "-sea = brine\nown = { -sea }\nhint-fire = { own } { $dash }\nbutton-f1 = Help\n";
    let file = String::from_iter(cases.map(|case| format!("{}\n", case.0))) + sound;
    let content = audit(&pack_of(&[("locales/en/a.ftl", file.as_bytes())])).unwrap();
    assert_says(Some(content.warnings().clone()), &cases.map(|case| case.1));
    assert_eq!(content.warnings().count(), cases.len(), "{}", content.warnings());
}

#[test]
fn a_key_of_the_manifest_that_is_not_read_is_a_warning_unless_it_is_for_people() {
    for (rest, warning) in [
        ("format = 1\nrequires = ['slugs']", "`requires` is ignored; it needs `format = 2`"),
        ("format = 2\nrequire = ['slugs']", "did you mean `requires`?"),
        ("format = 2\nenemy.crab.speed = 5", "data goes in the folder `data`"),
    ] {
        let manifest = format!("name = ''\nauthor = 'Me'\n{rest}");
        let content = over_base(&[&pack_of(&[("pack.toml", manifest.as_bytes())])]).unwrap();
        assert_warns_once(&content, &["pack.toml:4", warning]);
    }
}
