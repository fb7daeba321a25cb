//! Playing with fingers: a stick wherever the left thumb lands, aim under the right one, and the HUD's buttons.

use bevy::{input::touch::Touch, prelude::*};
use leafwing_input_manager::plugin::InputManagerSystem;

use super::Actions;
use crate::{
    scenes::{Play, moments::Moments},
    settings::Action,
};

/// How far the stick goes, in logical pixels. A thumb that goes farther drags it along.
pub(crate) const STICK_REACH: f32 = 44.0;
/// The shares of that at which the hero begins to walk, and is at full speed.
const WALKS_FROM: f32 = 0.12;
const RUNS_FROM: f32 = 0.65;
/// A button is this much larger than it looks, in logical pixels.
const BUTTON_MARGIN: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Thumbs>()
        .add_systems(PreUpdate, follow_fingers.in_set(InputManagerSystem::ManualControl));
}

/// A node that presses this action when it is touched in play.
#[derive(Component)]
pub(crate) struct TouchButton(pub(crate) Action);

/// Places are logical pixels of the window.
#[derive(Resource, Default)]
pub(crate) struct Thumbs {
    pub(crate) stick: Option<Stick>,
    pub(super) aim: Option<Vec2>,
    /// In this frame.
    pub(super) dashes: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Stick {
    finger: u64,
    pub(crate) centre: Vec2,
    pub(crate) knob: Vec2,
}

impl Thumbs {
    /// As right and up on the screen, at most 1 long.
    pub(super) fn tilt(&self) -> Vec2 {
        let offset = self.stick.map_or(Vec2::ZERO, |it| (it.knob - it.centre) / STICK_REACH);
        let pace = f32::inverse_lerp(WALKS_FROM, RUNS_FROM, offset.length()).clamp(0.0, 1.0);
        Vec2::new(offset.x, -offset.y).normalize_or_zero() * pace
    }
}

/// Where a node is in the window, in logical pixels.
pub(crate) fn area_of(node: &ComputedNode, place: &GlobalTransform, window: &Window) -> Rect {
    Rect::from_center_size(
        place.translation().xy() / window.scale_factor(),
        node.size() / window.scale_factor(),
    )
}

fn follow_fingers(
    mut thumbs: ResMut<Thumbs>,
    mut actions: ResMut<Actions>,
    touches: Res<Touches>,
    window: Single<&Window>,
    buttons: Query<(&TouchButton, &ComputedNode, &GlobalTransform, &InheritedVisibility)>,
    (play, moments): (Option<Res<State<Play>>>, Res<Moments>),
) {
    let is_running = play.is_some_and(|play| *play == Play::Running);
    let button_under = |touch: &Touch| {
        let mut shown =
            buttons.iter().filter(|(_, node, _, visibility)| visibility.get() && !node.is_empty());
        let found = shown.find(|(_, node, place, _)| {
            area_of(node, place, &window).inflate(BUTTON_MARGIN).contains(touch.start_position())
        });
        found.map(|(button, ..)| button.0)
    };
    thumbs.dashes = false;
    for touch in touches.iter_just_pressed().filter(|_| is_running) {
        // A cast skips a big moment.
        match moments.holds().then_some(Action::Cast).or_else(|| button_under(touch)) {
            Some(Action::Dash) => thumbs.dashes = true,
            Some(action) => {
                // With no button bound to it, nothing else lets it go.
                actions.release(&action);
                actions.press(&action);
            }
            None => {}
        }
    }

    let is_left = |touch: &&Touch| touch.start_position().x < window.width() / 2.0;
    let free = || touches.iter().filter(|touch| is_running && button_under(touch).is_none());
    let landed = free().find(is_left).map(|it| Stick {
        finger: it.id(),
        centre: it.start_position(),
        knob: it.position(),
    });
    let held = thumbs
        .stick
        .and_then(|it| Some(Stick { knob: touches.get_pressed(it.finger)?.position(), ..it }));
    thumbs.stick = held.or(landed).map(|it| Stick {
        centre: it.knob + (it.centre - it.knob).clamp_length_max(STICK_REACH),
        ..it
    });
    thumbs.aim = free().find(|touch| !is_left(touch)).map(Touch::position);
}
