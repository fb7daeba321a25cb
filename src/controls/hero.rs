//! Turns what the player does on the screen into the hero's input in the world.

use bevy::{prelude::*, window::PrimaryWindow};
use leafwing_input_manager::plugin::InputManagerSystem;

use super::{Actions, Device};
use crate::{
    bot::Autopilot,
    content::rules::Stat,
    scenes::{AppState, Play, Player, PlayerSeat, moments::Moments},
    settings::{Action, Percent, Settings},
    sim::{
        Body, Choice, HeroInput, RunRules, Seat, SimSet,
        hero::{HeroRef, HeroRefItem},
        horde::Enemy,
    },
    view::{camera::Lenses, pointers::Reticle},
};

/// How far a stick aims, barely pushed and all the way, in tiles.
const NEAREST_AIM: f32 = 4.0;
const FARTHEST_AIM: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PendingInput>()
        .init_resource::<PendingChoice>()
        .add_systems(OnExit(Play::Running), let_go)
        .add_systems(
            PreUpdate,
            read_devices
                .after(InputManagerSystem::Update)
                .run_if(in_state(AppState::Playing).and(resource_exists::<Lenses>).and(is_human)),
        )
        .add_systems(
            FixedUpdate,
            (hand_over, assist).chain().in_set(SimSet::Input).run_if(is_human),
        );
}

/// A run condition: no bot has the player's seat.
pub(crate) fn is_human(autopilot: Option<Res<Autopilot>>, seat: Res<PlayerSeat>) -> bool {
    autopilot.is_none_or(|bots| bots.0[**seat].is_none())
}

/// A frame may hold no tick, or several. So a press waits here until a tick has used it.
#[derive(Resource, Default)]
struct PendingInput {
    input: HeroInput,
    holds_cast: bool,
    /// Whichever of the mouse and the gamepad moved last does the aiming.
    aims_by_stick: bool,
    cursor: Option<Vec2>,
}

/// What the player chose on the level-up screen. It waits here for the next tick.
#[derive(Resource, Default)]
pub(crate) struct PendingChoice(pub(crate) Option<Choice>);

fn read_devices(
    mut pending: ResMut<PendingInput>,
    mut reticle: ResMut<Reticle>,
    actions: Res<Actions>,
    settings: Res<Settings>,
    lenses: Res<Lenses>,
    device: Res<Device>,
    gamepads: Query<&Gamepad>,
    windows: Query<&Window, With<PrimaryWindow>>,
    player: Player,
    (play, moments): (Res<State<Play>>, Res<Moments>),
) {
    let Some(HeroRefItem { body, .. }) = player.get() else { return };
    let stick = |is_left: bool, dead_zone: Percent| {
        let read = if is_left { Gamepad::left_stick } else { Gamepad::right_stick };
        let dead_zone = dead_zone.factor();
        let tilt = gamepads
            .iter_many(device.gamepad())
            .map(read)
            .find(|tilt| tilt.length() > dead_zone)
            .unwrap_or_default();
        tilt.normalize_or_zero() * f32::inverse_lerp(dead_zone, 1.0, tilt.length()).clamp(0.0, 1.0)
    };
    let pad = settings.gamepad;
    let walk_stick = stick(!pad.swap_sticks, pad.walk_dead_zone);
    let aim_stick = stick(pad.swap_sticks, pad.aim_dead_zone);
    let axis = |less, more| f32::from(actions.pressed(&more)) - f32::from(actions.pressed(&less));
    let keys = Vec2::new(axis(Action::Left, Action::Right), axis(Action::Down, Action::Up));

    let cursor = windows.iter().find_map(Window::cursor_position).or(pending.cursor);
    if walk_stick != Vec2::ZERO || aim_stick != Vec2::ZERO {
        pending.aims_by_stick = true;
    } else if cursor != pending.cursor {
        pending.aims_by_stick = false;
    }
    pending.cursor = cursor;
    reticle.is_shown = pending.aims_by_stick && !settings.accessibility.auto_aim;

    let lens = lenses.active;
    pending.input.walk = lens.view.to_world(keys + walk_stick);
    pending.input.aim = if pending.aims_by_stick {
        // With the right stick at rest, the hero aims the way they walk.
        let (way, tilt) = if aim_stick == Vec2::ZERO {
            (walk_stick, 1.0)
        } else {
            (aim_stick, aim_stick.length())
        };
        lens.view.to_world(way.normalize_or_zero() * NEAREST_AIM.lerp(FARTHEST_AIM, tilt))
    } else {
        cursor.map_or(Vec2::ZERO, |cursor| lens.to_world(cursor) - body.at)
    };
    pending.holds_cast = actions.pressed(&Action::Cast) || aim_stick != Vec2::ZERO;
    // Walking and aiming are followed in menus too, so that the first tick after one has them.
    // A press there was meant for the menu.
    let is_running = *play == Play::Running && !moments.holds();
    pending.holds_cast &= is_running;
    pending.input.cast |= pending.holds_cast;
    pending.input.dash |= is_running && actions.just_pressed(&Action::Dash);
}

fn hand_over(
    mut pending: ResMut<PendingInput>,
    mut answer: ResMut<PendingChoice>,
    mut inputs: Query<(&Seat, &mut HeroInput)>,
    player: Res<PlayerSeat>,
) {
    let Some((_, mut input)) = inputs.iter_mut().find(|(seat, _)| **seat == **player) else {
        return;
    };
    *input = HeroInput { choice: answer.0.take(), ..pending.input };
    pending.input.cast = pending.holds_cast;
    pending.input.dash = false;
}

/// Auto-aim and auto-fire. Both go by the nearest enemy that an aimed spell can reach.
fn assist(
    mut heroes: Query<(HeroRef, &mut HeroInput)>,
    player: Res<PlayerSeat>,
    enemies: Query<&Body, With<Enemy>>,
    settings: Res<Settings>,
    rules: Res<RunRules>,
) {
    let aids = settings.accessibility;
    if !aids.auto_aim && !aids.auto_fire {
        return;
    }
    let own = heroes.iter_mut().find(|(hero, _)| *hero.seat == **player);
    let Some((HeroRefItem { hero, build, body, .. }, mut input)) = own else { return };
    let stats = build.aimed_stats(hero, &rules);
    let reach = stats.map(|stats| stats[Stat::Reach].max(stats[Stat::Radius])).fold(0.0, f32::max);
    let offsets = enemies
        .iter()
        .map(|enemy| enemy.at - body.at)
        .filter(|offset| offset.length_squared() <= reach * reach);
    if let Some(nearest) = offsets.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
    {
        input.cast |= aids.auto_fire;
        if aids.auto_aim {
            input.aim = nearest;
        }
    }
}

fn let_go(mut pending: ResMut<PendingInput>, mut reticle: ResMut<Reticle>) {
    pending.input = default();
    pending.holds_cast = false;
    reticle.is_shown = false;
}
