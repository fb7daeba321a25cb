//! The whole game with more than one hero. Bevy skips a system that wants exactly one, and says nothing.

use super::*;
use crate::{
    controls::PendingChoice,
    scenes::PlayerSeat,
    sim::{Choice, Seat, hero::HeroRef},
};

fn place_of(game: &mut TestApp, seat: Seat) -> Vec2 {
    let world = game.0.world_mut();
    world.query::<HeroRef>().iter(world).find(|hero| *hero.seat == seat).unwrap().body.at
}

#[test]
fn the_player_s_seat_has_the_devices_the_hud_and_the_cards_and_the_camera_follows_both() {
    let mut game = TestApp::new(Content::modded("wave.opening.start = 99").unwrap());
    game.0.insert_resource(PlayerSeat(Seat::Second));
    let setup = Setup { partners: vec!["dancer".into()], ..Setup::new("pair") };
    scenes::play(game.0.world_mut(), setup, false);
    game.wait_for(AppState::Playing);
    assert!(game.shows("75 / 75"), "the HUD is not the dancer's");

    let before = [Seat::First, Seat::Second].map(|seat| place_of(&mut game, seat));
    game.key(KeyCode::KeyD, ButtonState::Pressed);
    game.frames(30);
    game.key(KeyCode::KeyD, ButtonState::Released);
    game.frames(150);
    let after = [Seat::First, Seat::Second].map(|seat| place_of(&mut game, seat));
    assert!(after[0] == before[0] && after[1].distance(before[1]) > 2.0);
    let middle = game.get::<Lenses>().follow.view.centre;
    assert!(middle.distance(after[0].midpoint(after[1])) < 0.05, "{middle} and {after:?}");

    let cost = game.get::<Content>().rules.growth.cost_of(1);
    let world = game.0.world_mut();
    world.query::<&mut Hero>().iter_mut(world).last().unwrap().embers = cost;
    game.wait_for(Play::LevelUp);
    assert!(game.shows("Skip"));
    game.0.insert_resource(PendingChoice(Some(Choice::Take(0))));
    game.wait_for(Play::Running);

    game.kill_heroes();
    game.wait_for(AppState::Results);
    assert!(game.shows("New island"));
}
