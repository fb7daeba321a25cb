use bevy::prelude::*;

use super::harness::{Game, MIDDLE, Patch, quiet};
use crate::{
    bot::Bot,
    content::Content,
    headless::Headless,
    sim::{HeroInput, Run, Sandbox, Setup, SimEventKind, director::HordeSize, horde::Enemy},
    units::Ticks,
};

const DOUBLES: &str = "hero.mage.spells = []\nmode.standard.most_enemies = 100
mode.standard.doubling = { first = 15, every = 4, fills_in = 1, nearest = 12, density = 2 }";

fn size(game: &Game) -> HordeSize {
    game.get::<Run>().horde_size.unwrap()
}

#[test]
fn the_horde_doubles_up_to_the_mode_s_limit_and_each_size_counts_once_it_is_outlived() {
    let mut game = Game::on(&quiet(DOUBLES), |_| Patch::Sand);
    game.wait(2.0);
    let by_stage = [(); 6].map(|()| {
        let now = (game.all::<Enemy>().len(), size(&game).outlived);
        game.wait(4.0);
        now
    });
    assert_eq!(by_stage, [(15, 0), (30, 15), (60, 30), (100, 60), (100, 100), (100, 100)]);
    assert_eq!(game.count(|kind| matches!(kind, SimEventKind::Outlived(_))), 4);
    assert_eq!(game.headless.report().outlived, Some(100));
}

#[test]
fn the_dead_are_made_up_for_and_none_comes_out_near_a_hero() {
    let mut game =
        Game::on(&quiet(DOUBLES), |at| if at.x > 15 { Patch::Boulder } else { Patch::Sand });
    let mut born = 0;
    for _ in 0..200 {
        game.tick(default());
        let now = game.get::<Run>().now;
        for it in game.enemies().iter().filter(|it| it.history.born == now) {
            let from_hero = it.body.was - MIDDLE;
            assert!(from_hero.length() >= 12.0 && from_hero.x < 16.0, "{from_hero}");
            born += 1;
        }
        if now.0 > 100 && now.0.is_multiple_of(10) {
            game.fell_oldest();
        }
    }
    assert_eq!((born, game.all::<Enemy>().len()), (24, 15));
}

#[test]
fn it_waits_while_any_seat_s_machine_is_full_and_then_goes_on() {
    let mut game = Game::on(&quiet(DOUBLES), |_| Patch::Sand);
    game.hold(HeroInput { is_machine_full: true, ..default() }, 9.0);
    assert_eq!((size(&game).now, size(&game).outlived), (15, 15));
    game.wait(4.0);
    assert_eq!((size(&game).now, size(&game).outlived), (30, 15));
}

#[test]
fn a_larger_horde_is_faster_and_hits_harder() {
    let [calm, furious] = [1, 3].map(|fury| {
        let data = format!("{DOUBLES}\nenemy.crab.speed = 1")
            .replace("density", &format!("fury = {fury}, density"));
        let mut game = Game::on(&quiet(&data.replace("= 100", "= 1")), |_| Patch::Sand);
        game.spawn("crab", MIDDLE + Vec2::X * 12.0);
        assert!(game.wait_until(20.0, |game| game.health().share() < 1.0));
        (game.get::<Run>().now.seconds(), game.health().max() - game.health().current())
    });
    assert!(furious.0 < 0.4 * calm.0 && furious.1 == 3.0 * calm.1, "{calm:?} {furious:?}");
}

#[test]
fn in_each_climate_the_shipped_mode_has_its_horde_and_no_boss_and_goes_on_from_a_save() {
    let content = Content::shipped()
        .with_data("mode.legion = { map_size = 256, most_enemies = 1500 }\nhero.mage.health = 1e5")
        .unwrap();
    for climate in content.rules.climates.ids().map(|id| content.rules.climates.name(id)) {
        let setup = Setup {
            mode: Some("legion".into()),
            climate: Some(climate.into()),
            sandbox: Some(Sandbox { at: Ticks::from_seconds(296.0), ..default() }),
            ..Setup::new("many")
        };
        let mut game = Game::start(&content, &setup);
        game.wait(8.0);
        let mut restored = Headless::restore(&content, &game.headless.snapshot()).unwrap();
        for run in [&mut game.headless, &mut restored] {
            run.play(Bot::Idle, Ticks::from_seconds(312.0));
        }
        let report = restored.report();
        assert!(report == game.headless.report() && report.peak_enemies >= 1500, "{report:?}");
        assert!(game.all::<Enemy>().iter().all(|(it, _)| !it.is_boss(&content.rules)), "{climate}");
    }
}

#[test]
fn a_size_that_never_came_is_not_outlived() {
    let slow = "mode.standard.doubling = { first = 4000, every = 0.5, fills_in = 60, nearest = 12, density = 2 }";
    let mut game = Game::on(&quiet(slow), |_| Patch::Sand);
    game.wait(0.6);
    assert!((100..500).contains(&size(&game).outlived), "{:?}", size(&game));
}

#[test]
fn a_horde_too_wide_for_its_map_comes_all_the_same() {
    let mut game = Game::on(
        &quiet(
            &DOUBLES
                .replace("density = 2", "density = 0.01")
                .replace("= 100", "= 2000")
                .replace("= 15", "= 2000"),
        ),
        |_| Patch::Sand,
    );
    game.wait(2.0);
    assert_eq!(game.all::<Enemy>().len(), 2000);
}
