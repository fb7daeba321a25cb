//! Turns what each player does on the screen into their hero's input in the world.

use bevy::{prelude::*, window::PrimaryWindow};
use leafwing_input_manager::plugin::InputManagerSystem;

use super::{Controls, NewPress, Thumbs, seats::Grip};
use crate::{
    bot::Autopilot,
    content::rules::Stat,
    scenes::{AppState, AwaitsPlayer, Play, Roster, moments::Moments},
    settings::{Action, Percent, Settings},
    sim::{
        Body, Choice, HeroInput, PerSeat, RunRules, Seat, SimSet,
        hero::{HeroRef, HeroRefItem},
        horde::Enemy,
    },
    view::{camera::Lenses, pointers::Reticles},
};

/// How far a stick aims, barely pushed and all the way, in tiles.
const NEAREST_AIM: f32 = 4.0;
const FARTHEST_AIM: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PendingInputs>()
        .init_resource::<PendingChoice>()
        .add_systems(OnExit(Play::Running), let_go)
        .add_systems(Update, begin_at_a_press.run_if(in_state(Play::Running)))
        .add_systems(
            PreUpdate,
            read_devices
                .after(InputManagerSystem::ManualControl)
                .run_if(in_state(AppState::Playing).and(resource_exists::<Lenses>)),
        )
        .add_systems(FixedUpdate, (hand_over, assist).chain().in_set(SimSet::Input));
}

/// A run condition: not every seat is a bot's.
pub(crate) fn is_human(autopilot: Option<Res<Autopilot>>) -> bool {
    autopilot.is_none_or(|bots| bots.0.values().any(Option::is_none))
}

/// A frame may hold no tick, or several. So a press waits here until a tick has used it.
#[derive(Resource, Default)]
struct PendingInputs(PerSeat<PendingInput>);

#[derive(Default)]
struct PendingInput {
    input: HeroInput,
    holds_cast: bool,
    /// Whichever of the mouse and the gamepad moved last does the aiming.
    aims_by_stick: bool,
    cursor: Option<Vec2>,
}

/// What each player chose on the level-up screen. It waits here for the next tick.
#[derive(Resource, Default)]
pub(crate) struct PendingChoice(pub(crate) PerSeat<Option<Choice>>);

fn read_devices(
    mut pending: ResMut<PendingInputs>,
    mut reticles: ResMut<Reticles>,
    controls: Controls,
    (settings, roster): (Res<Settings>, Res<Roster>),
    lenses: Res<Lenses>,
    gamepads: Query<&Gamepad>,
    windows: Query<&Window, With<PrimaryWindow>>,
    heroes: Query<HeroRef>,
    (play, moments): (Res<State<Play>>, Res<Moments>),
) {
    for HeroRefItem { seat: &seat, body, .. } in &heroes {
        let Some(Grip { actions, gamepad, has_mouse, thumbs }) = controls.of(seat) else {
            continue;
        };
        let pending = &mut pending.0[seat];
        let stick = |is_left: bool, dead_zone: Percent| {
            let read = if is_left { Gamepad::left_stick } else { Gamepad::right_stick };
            let dead_zone = dead_zone.factor();
            let tilt = gamepads
                .iter_many(gamepad)
                .map(read)
                .find(|tilt| tilt.length() > dead_zone)
                .unwrap_or_default();
            tilt.normalize_or_zero()
                * f32::inverse_lerp(dead_zone, 1.0, tilt.length()).clamp(0.0, 1.0)
        };
        let pad = settings.gamepad;
        let walk_stick =
            stick(!pad.swap_sticks, pad.walk_dead_zone) + thumbs.map_or(Vec2::ZERO, Thumbs::tilt);
        let aim_stick = stick(pad.swap_sticks, pad.aim_dead_zone);
        let axis =
            |less, more| f32::from(actions.pressed(&more)) - f32::from(actions.pressed(&less));
        let keys = Vec2::new(axis(Action::Left, Action::Right), axis(Action::Down, Action::Up));

        let finger = thumbs.and_then(|thumbs| thumbs.aim);
        let cursor =
            finger.or_else(|| windows.iter().find_map(Window::cursor_position)).or(pending.cursor);
        if thumbs.is_some() {
            pending.aims_by_stick = finger.is_none();
        } else if roster.is_party() {
            // The first of two at the keyboard can still take the mouse, and aim for as long as they cast with it.
            pending.aims_by_stick =
                !has_mouse || (roster.is_aided(seat) && !actions.pressed(&Action::Cast));
        } else if walk_stick != Vec2::ZERO || aim_stick != Vec2::ZERO {
            pending.aims_by_stick = true;
        } else if cursor != pending.cursor {
            pending.aims_by_stick = false;
        }
        pending.cursor = cursor;
        reticles.0[seat] = pending.aims_by_stick
            && !settings.accessibility.auto_aim
            && !roster.is_aided(seat)
            && thumbs.is_none();
        let lens = lenses.active;
        pending.input.walk = lens.view.to_world(keys + walk_stick);
        pending.input.aim = if pending.aims_by_stick {
            // With the right stick at rest, the hero aims the way they walk.
            let (way, tilt) = if aim_stick == Vec2::ZERO {
                (if roster.is_aided(seat) { keys } else { walk_stick }, 1.0)
            } else {
                (aim_stick, aim_stick.length())
            };
            lens.view.to_world(way.normalize_or_zero() * NEAREST_AIM.lerp(FARTHEST_AIM, tilt))
        } else {
            cursor.map_or(Vec2::ZERO, |cursor| lens.to_world(cursor) - body.at)
        };
        pending.holds_cast =
            actions.pressed(&Action::Cast) || aim_stick != Vec2::ZERO || finger.is_some();
        // Walking and aiming are followed in menus too, so that the first tick after one has them.
        // A press there was meant for the menu.
        let is_running = *play == Play::Running && !moments.holds();
        pending.holds_cast &= is_running;
        pending.input.cast |= pending.holds_cast;
        pending.input.dash |= is_running
            && (actions.just_pressed(&Action::Dash) || thumbs.is_some_and(|it| it.dashes));
    }
}

fn hand_over(
    mut pending: ResMut<PendingInputs>,
    mut answers: ResMut<PendingChoice>,
    mut inputs: Query<(&Seat, &mut HeroInput)>,
    controls: Controls,
) {
    for (&seat, mut input) in inputs.iter_mut().filter(|(seat, _)| controls.of(**seat).is_some()) {
        let pending = &mut pending.0[seat];
        *input = HeroInput { choice: answers.0[seat].take(), ..pending.input };
        pending.input.cast = pending.holds_cast;
        pending.input.dash = false;
    }
}

/// Auto-aim and auto-fire. Both go by the nearest enemy that an aimed spell can reach.
fn assist(
    mut heroes: Query<(HeroRef, &mut HeroInput)>,
    enemies: Query<&Body, With<Enemy>>,
    controls: Controls,
    (settings, roster): (Res<Settings>, Res<Roster>),
    rules: Res<RunRules>,
) {
    for (HeroRefItem { seat: &seat, hero, build, body, .. }, mut input) in &mut heroes {
        let Some(grip) = controls.of(seat) else { continue };
        let is_aided = (roster.is_aided(seat) || grip.thumbs.is_some()) && !input.cast;
        let aims = is_aided || settings.accessibility.auto_aim;
        let casts = is_aided || settings.accessibility.auto_fire;
        if !(aims || casts) {
            continue;
        }
        let stats = build.aimed_stats(hero, &rules);
        let reach =
            stats.map(|stats| stats[Stat::Reach].max(stats[Stat::Radius])).fold(0.0, f32::max);
        let offsets = enemies
            .iter()
            .map(|enemy| enemy.at - body.at)
            .filter(|offset| offset.length_squared() <= reach * reach);
        if let Some(nearest) =
            offsets.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
        {
            input.cast |= casts;
            if aims {
                input.aim = nearest;
            }
        }
    }
}

fn begin_at_a_press(
    mut commands: Commands,
    mut presses: EventReader<NewPress>,
    touches: Res<Touches>,
) {
    if presses.read().count() > 0 || touches.any_just_pressed() {
        commands.remove_resource::<AwaitsPlayer>();
    }
}

fn let_go(mut pending: ResMut<PendingInputs>, mut reticles: ResMut<Reticles>) {
    for pending in pending.0.values_mut() {
        pending.input = default();
        pending.holds_cast = false;
    }
    *reticles = default();
}
