//! Mods that know of each other.

use super::*;

/// Each mod is the rest of its manifest, and gives crabs its place in the list as their speed.
fn load(mods: &[&str]) -> Result<Content, Problems> {
    let folders = Vec::from_iter(mods.iter().enumerate().map(|(place, manifest)| {
        let manifest = format!("name = 'Mod {place}'\nformat = 2\n{manifest}");
        let data = format!("enemy.crab.speed = {place}");
        pack_of(&[("pack.toml", manifest.as_bytes()), ("data/a.toml", data.as_bytes())])
    }));
    over_base(&Vec::from_iter(&folders))
}

#[test]
fn a_mod_waits_for_what_it_requires_or_follows_and_the_rest_keep_their_order() {
    for (mods, last) in [
        (&["", "", ""][..], 2),
        (&["requires = { slugs = '>=1.9, <2' }", "id = 'slugs'\nversion = 1.10"], 0),
        (&["requires = ['Mod 1']", ""], 0),
        (&["requires = ['slugs >= 2']", "id = 'Slugs'\nversion = 'v2'"], 0),
        (&["after = ['mod-1']", "after = ['mod-2', 'absent']", ""], 0),
        (&["after = 'mod-1'", ""], 0),
        (&["after = ['absent']", "requires.fists-of-fire = '*'"], 1),
        (&["id = 'a'\nversion = '1.10'", "id = 'a'\nversion = '1.9'"], 0),
    ] {
        assert_eq!(crab(&load(mods).unwrap()).speed, last as f32, "{mods:?}");
    }
}

#[test]
fn a_missing_requirement_a_wrong_version_and_a_cycle_are_explained() {
    for (mods, part) in [
        (&["requires.slugs = '*'"][..], "requires `slugs`"),
        (&["requires.mod-1 = '2'", "version = '1.4'"], "^2, but the version here is \"1.4\""),
        (&["after = ['mod-1']", "requires = ['mod-0']", ""], "mod-0 › mod-1 › mod-0"),
        (&["requires.slugs = 'newest'"], "no range of versions"),
    ] {
        assert_says(load(mods).err(), &["pack.toml", part]);
    }
}

#[test]
fn two_mods_each_add_to_a_list_whether_or_not_it_is_written_in_the_base() {
    let content = Content::layered(&[
        "hero.mage.spells.append = ['oil']\nenemy.crab.attacks.append = 'spit'",
        "[patch.hero.mage]\nspells = { append = ['imp'] }",
    ])
    .unwrap();
    let rules = &content.rules;
    let spells = &rules.heroes[rules.heroes.find("mage").unwrap()].spells;
    assert_eq!(
        Vec::from_iter(spells.iter().map(|&it| rules.spells.name(it))),
        ["fireball", "oil", "imp"]
    );
    assert!(
        crab(&content).has_attacks() && content.warnings().is_empty(),
        "{}",
        content.warnings()
    );
}

#[test]
fn the_sample_mods_play_together_in_either_order_and_each_alone() {
    let [isle, snail] = ["mods/frozen-isle", "mods/snail-and-flare"].map(in_checkout);
    for (mods, waves) in [
        (vec![&snail], &["crabs"][..]),
        (vec![&isle, &snail], &["crabs", "penguins"]),
        (vec![&snail, &isle], &["crabs", "penguins"]),
    ] {
        let packs = Vec::from_iter([Pack::built_in()].into_iter().chain(mods.into_iter().cloned()));
        let content = Content::audit(&packs).unwrap();
        let rules = &content.rules;
        let snail = rules.enemies.find("snail").unwrap();
        let with_snails = rules.waves.iter().filter(|(_, wave)| wave.enemies.contains_key(&snail));
        assert_eq!(Vec::from_iter(with_snails.map(|(id, _)| rules.waves.name(id))), waves);
        assert!(content.warnings().is_empty(), "{}", content.warnings());
    }
}
