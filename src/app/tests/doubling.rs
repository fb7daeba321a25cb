//! A mode whose horde doubles, as its player meets it.

use super::*;
use crate::{
    content::look::MomentKind,
    scenes::{Capacity, moments::Moments},
    storage::records::Records,
};

/// Its horde is so thin that a few reach far.
fn doubling() -> TestApp {
    let data = "hero.mage = { health = 1e5, spells = [] }
    mode.standard.doubling = { first = 20, every = 2, fills_in = 1, nearest = 12, density = 0.01 }";
    TestApp::playing(Content::modded(data).unwrap())
}

#[test]
fn the_camera_shows_the_horde_that_was_outlived_and_that_is_the_score() {
    let mut game = doubling();
    assert!(game.shows("A horde of 20") && game.shows("It doubles in"));
    game.frames(120 + 70);
    assert!(game.get::<Moments>().of_kind(MomentKind::Outlived).is_some());
    assert!(game.shows("You outlived") && game.get::<Lenses>().active.view.half_size.y > 25.0);
    game.frames(140);
    assert!(game.shows("A horde of 40") && game.get::<Rig>().closeness > 0.95);

    scenes::give_up(game.0.world_mut());
    game.frames(2);
    let run = &game.get::<Records>().runs[0];
    assert_eq!((run.outlived, run.score), (Some(20), Some(20)));
}

#[test]
fn a_machine_whose_ticks_are_slow_holds_the_horde_back_and_says_so() {
    let mut game = doubling();
    game.0.world_mut().resource_mut::<crate::settings::Settings>().accessibility.moments = false;
    for _ in 0..5 {
        game.0.world_mut().resource_mut::<Capacity>().ticks =
            [Duration::from_millis(9); 180].into();
        game.frames(30);
    }
    assert!(game.shows("A horde of 20") && game.shows("holds no more"));
    for _ in 0..4 {
        game.0.world_mut().resource_mut::<Capacity>().ticks.clear();
        game.frames(30);
    }
    assert!(game.shows("A horde of 40") && game.get::<Capacity>().ticks.len() == 30);
}
