//! The Rust API, as another crate sees it. Every public item is used here, so none can go unnoticed.

use fists_of_fire::{
    Bot, Content, Headless, NoIsland, Outcome, Pack, Problems, Report, Setup, StartError, Ticks,
};

fn content() -> Content {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/mods/snail-and-flare");
    let base = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/test-game");
    Content::load(&[Pack::folder(base), Pack::folder(sample)]).unwrap()
}

#[test]
fn another_crate_can_play_a_modded_run_with_no_window() {
    let mut setup = Setup::new("ember");
    setup.hero = Some("dancer".into());
    setup.mode = Some("standard".into());
    setup.difficulty = Some("easy".into());
    setup.depth = 0;
    let mut game = Headless::start(&content(), &setup).unwrap();
    game.play(Bot::Expert, Ticks::from_seconds(30.0));

    let Report {
        outcome,
        ticks,
        level,
        kills,
        peak_enemies,
        tiles_burned,
        ground_fire_share,
        build,
        damage,
        hurt_by,
        depth,
        feats,
        checksum,
        ..
    } = game.report();
    assert_eq!((outcome, ticks, ticks.seconds()), (Outcome::Running, Ticks(1800), 30.0));
    assert!(depth == 0 && feats.is_empty());
    assert!(level > 1 && kills > 0 && peak_enemies > 0 && tiles_burned > 0);
    assert!((0.0..1.0).contains(&ground_fire_share) && checksum.len() == 16);
    assert!(build.iter().any(|id| damage.contains_key(id)) && !hurt_by.contains_key("sea"));
}

#[test]
fn another_crate_can_play_a_party() {
    let mut setup = Setup::new("ember");
    setup.partners = vec!["dancer".into(), "mage".into()];
    let mut game = Headless::start(&content(), &setup).unwrap();
    game.play(Bot::Expert, Ticks::from_seconds(15.0));
    let Report { players, damage, .. } = game.report();
    assert!(players == 3 && damage.contains_key("spark") && damage.contains_key("fireball"));
}

#[test]
fn each_way_of_failing_is_an_error_that_names_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let load = || Content::load(&[Pack::built_in(), Pack::folder(folder.path())]);
    let problems: Problems = load().err().unwrap();
    assert!(problems.to_string().contains("pack.toml"), "{problems}");

    let mut setup = Setup::new("ember");
    setup.hero = Some("danser".into());
    let error = Headless::start(&content(), &setup).err().unwrap();
    assert!(
        matches!(&error, StartError::UnknownName(advice) if advice.contains("dancer")),
        "{error}"
    );

    std::fs::create_dir(folder.path().join("data")).unwrap();
    std::fs::write(folder.path().join("pack.toml"), "name = 'Dry'\nformat = 1").unwrap();
    std::fs::write(
        folder.path().join("data/dry.toml"),
        "island = { min_land = 0.59, attempts = 1 }",
    )
    .unwrap();
    let Err(StartError::NoIsland(error)) = Headless::start(&load().unwrap(), &Setup::new("ember"))
    else {
        panic!("there was an island")
    };
    assert!(NoIsland::to_string(&error).contains("min_land"), "{error}");
}
