//! Mods laid over each other, `check`, and the promise that what passes it plays.

use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use super::*;
use crate::{
    bot::Bot,
    headless::Headless,
    sim::{Body, Sandbox, Setup, StartError},
    units::Ticks,
};

#[test]
fn two_mods_each_add_an_enemy_to_one_wave_and_a_clash_is_told() {
    let content = Content::layered(&[
        "wave.opening.enemies.gull = 1\nenemy.crab.speed = 1",
        "wave.opening.enemies.eel = 2\n\nenemy.crab.speed = 2",
    ])
    .unwrap();
    let rules = &content.rules;
    let opening = &rules.waves[rules.waves.find("opening").unwrap()];
    assert_eq!(
        Vec::from_iter(opening.enemies.keys().map(|&kind| rules.enemies.name(kind))),
        ["crab", "eel", "gull"]
    );
    assert_eq!((crab(&content).speed, content.warnings().count()), (2.0, 1));
    assert_says(
        Some(content.warnings().clone()),
        &["two mods set `enemy.crab.speed`", "test.toml:2", "test.toml:3"],
    );
}

#[test]
fn a_mod_removes_records_and_fields_but_not_what_is_still_needed() {
    let removing = |paths: &str| {
        over_base(&[&pack_of(&[(
            "pack.toml",
            format!("name = 'Less'\nformat = 1\nremove = [{paths}]").as_bytes(),
        )])])
    };
    let rules = removing("'wave.crabs', 'enemy.jelly.splits'").unwrap().rules;
    assert!(
        rules.waves.find("crabs").is_err()
            && rules.enemies[rules.enemies.find("jelly").unwrap()].splits.is_none()
    );
    assert_says(removing("'enemy.gull'").err(), &["waves.toml", "no enemy `gull`"]);
    assert_says(
        Some(removing("'wave.crbas'").unwrap().warnings().clone()),
        &["pack.toml:3", "did you mean `crabs`?"],
    );
}

#[test]
fn a_change_to_what_another_mod_removed_names_both_mods() {
    let change = pack_of(&[("data/more.toml", b"wave.crabs.enemies.gull = 2")]);
    for path in ["wave.crabs", "wave"] {
        let manifest = format!("name = 'Less'\nformat = 1\nremove = ['{path}']");
        let less = pack_of(&[("pack.toml", manifest.as_bytes())]);
        assert_says(
            over_base(&[&less, &change]).err(),
            &["a mod has removed this", "more.toml:1", "pack.toml:3"],
        );
    }
}

#[test]
fn check_finds_what_loading_does_not() {
    let data = b"[difficulty.brutal]\n[island]\nmin_land = 0.9\nattempts = 3\n[sound.dash]\nfiles = ['bad.ogg']\n[icon.skull]\nfile = 'gone.svg'";
    let pack = pack_of(&[("data/a.toml", data), ("bad.ogg", b"OggS and no more")]);
    assert!(over_base(&[&pack]).is_ok());
    assert_says(
        audit(&pack).err(),
        &[
            "difficulty-brutal = ",
            "no playable island",
            "a.toml:6",
            "damaged",
            "a.toml:8",
            "no file `gone.svg`",
        ],
    );
}

#[test]
fn the_sample_mods_and_the_frozen_packs_pass_check_and_play() {
    for (packs, given, enemy) in [
        (vec![Pack::built_in(), in_checkout("mods/snail-and-flare")], "flare", "snail"),
        (vec![Pack::built_in(), in_checkout("mods/frozen-isle")], "meteor", "penguin"),
        (vec![Pack::built_in(), in_checkout("mods/bog-and-bell")], "echo_bell", "toad"),
        // These are `format = 1` as it was released, and never change. `tests/game/release_1.rs` has more.
        (vec![in_checkout("tests/samples/base-1")], "dart", "blob"),
        (vec![Pack::built_in(), in_checkout("tests/samples/mod-1")], "sling", "newt"),
    ] {
        let content = Content::audit(&packs).unwrap();
        assert!(content.warnings().is_empty(), "{}", content.warnings());
        assert_eq!(packs.last().unwrap().kind() == PackKind::Game, packs.len() == 1);
        let sandbox = Some(Sandbox { give: vec![given.into()], ..Default::default() });
        let mut game =
            Headless::start(&content, &Setup { sandbox, ..Setup::new("ember") }).unwrap();
        let mut has_come = false;
        for second in 1..=40 {
            game.play(Bot::Expert, Ticks(60 * second));
            let world = game.app.world_mut();
            has_come |= world
                .query::<&crate::sim::horde::Enemy>()
                .iter(world)
                .any(|it| content.rules.enemies.name(it.kind) == enemy);
        }
        let report = game.report();
        assert!(has_come && report.kills > 0 && report.tiles_burned > 0, "{enemy}: {report:?}");
    }
}

/// Every value of the shipped data, with its path.
fn shipped_values() -> Vec<(String, toml::Value)> {
    let files = Pack::built_in_files().into_iter().filter(|(path, _)| path.starts_with("data"));
    let mut open = Vec::from_iter(
        files.flat_map(|(_, bytes)| toml::from_slice::<toml::Table>(bytes).unwrap()),
    );
    let mut values = Vec::new();
    while let Some((path, value)) = open.pop() {
        match value {
            toml::Value::Table(table) => {
                open.extend(table.into_iter().map(|(key, value)| (format!("{path}.{key}"), value)))
            }
            value => values.push((path, value)),
        }
    }
    values.sort_by(|a, b| a.0.cmp(&b.0));
    values
}

/// `MUTANTS=5000 cargo test --lib mutated` tries many more.
#[test]
fn mutated_data_gives_a_located_error_or_600_clean_ticks() {
    let mut values = shipped_values();
    values.retain(|(path, _)| {
        !path.contains(".look.")
            && !Look::INHERITED.iter().any(|table| path.starts_with(&format!("{table}.")))
    });
    let numbers = [
        "0", "0.01", "0.02", "1", "2", "3", "20", "60", "1000", "86400", "100000", "-0.9", "nan",
        "'many'",
    ];
    let mut refused = 0;
    let mut played = 0;
    for case in 0..std::env::var("MUTANTS").map_or(120, |count| count.parse().unwrap()) {
        let mut rng = Pcg32::seed_from_u64(case);
        let chosen = Vec::from_iter(values.choose_multiple(&mut rng, 1 + case as usize % 3));
        let lines = chosen.iter().map(|(path, value)| match value {
            toml::Value::Boolean(value) => format!("{path} = {}\n", !value),
            toml::Value::Integer(_) | toml::Value::Float(_) => {
                format!("{path} = {}\n", numbers.choose(&mut rng).unwrap())
            }
            // What another record has in the same field, which is often allowed.
            _ => {
                let alike = Vec::from_iter(
                    values
                        .iter()
                        .filter(|(other, _)| other.rsplit('.').next() == path.rsplit('.').next()),
                );
                format!("{path} = {}\n", alike.choose(&mut rng).unwrap().1)
            }
        });
        let data = String::from_iter(lines);
        let content = match Content::shipped().with_data(&data) {
            Ok(content) => content,
            Err(problems) => {
                assert!(problems.to_string().contains(".toml:"), "{data}{problems}");
                refused += 1;
                continue;
            }
        };
        // Whatever was changed is brought into the run.
        let named = |tables: &[&str]| {
            Vec::from_iter(
                chosen
                    .iter()
                    .map(|(path, _)| Vec::from_iter(path.split('.')))
                    .filter(|parts| tables.contains(&parts[0]))
                    .map(|parts| parts[1].to_owned()),
            )
        };
        let sandbox = Sandbox {
            at: Ticks(rng.random_range(0..7) * 8980),
            spawn: named(&["enemy"]),
            give: named(&["spell", "passive"]),
        };
        let setup = Setup {
            hero: named(&["hero"]).pop(),
            difficulty: named(&["difficulty"]).pop(),
            sandbox: Some(sandbox),
            ..Setup::new("ember")
        };
        let mut game = match Headless::start(&content, &setup) {
            // `check` tries this seed too, and reports it at `[island]`.
            Err(StartError::NoIsland(_)) => {
                refused += 1;
                continue;
            }
            started => started.unwrap(),
        };
        game.play(Bot::Expert, game.run().now + Ticks(600));
        let world = game.app.world_mut();
        assert!(world.query::<&Body>().iter(world).all(|body| body.at.is_finite()), "{data}");
        assert!(game.report().ground_fire_share.is_finite(), "{data}");
        played += 1;
    }
    assert!(refused > 20 && played > 20, "{refused} refused, {played} played");
}
