//! Turns a tap into a press of the nearest choice.
//!
//! Bevy would press whatever a finger lands on, even as it begins a drag, and at any finger's place.

use bevy::{
    prelude::*,
    ui::{CalculatedClip, UiSystem},
};

use crate::{
    controls::{Device, area_of},
    ui::{
        menu::Turn,
        menu_state::{Change, Menu, MenuState},
    },
};

/// In logical pixels: how far a tap may slide, how far it may miss a choice, and how far a dial's arrow.
const SLIDE: f32 = 14.0;
const MISS: f32 = 14.0;
const MISS_OF_ARROW: f32 = 26.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, press_tapped.after(UiSystem::Focus).after(bevy::input::InputSystem));
}

fn press_tapped(
    mut pointers: Query<&mut Interaction>,
    buttons: Query<
        (
            Entity,
            &ComputedNode,
            &GlobalTransform,
            Option<&CalculatedClip>,
            Option<(&Turn, &ChildOf)>,
        ),
        With<Button>,
    >,
    (touches, mouse, device): (Res<Touches>, Res<ButtonInput<MouseButton>>, Res<Device>),
    (menu_state, menus): (Res<MenuState>, Query<(), With<Menu>>),
    window: Single<&Window>,
    mut tapping: Local<Vec<u64>>,
) {
    if !(device.is_touch || touches.any_just_pressed()) || mouse.get_just_pressed().next().is_some()
    {
        return;
    }
    // A finger that was down before the menu opened was meant for something else.
    if menu_state.change == Change::Renew || menus.is_empty() {
        tapping.clear();
    }
    tapping
        .extend(touches.iter_just_pressed().map(|touch| touch.id()).filter(|_| !menus.is_empty()));
    let tap = touches
        .iter_just_released()
        .find(|it| tapping.contains(&it.id()) && it.distance().length() <= SLIDE);
    tapping.retain(|&finger| {
        touches.get_pressed(finger).is_some_and(|it| it.distance().length() <= SLIDE)
    });

    let nearest = |at: Vec2, dial: Option<Entity>, most: f32| {
        let of_kind = buttons.iter().filter(|(.., arrow)| arrow.map(|it| it.1.parent()) == dial);
        let distances = of_kind.filter_map(|(button, node, place, clip, _)| {
            let whole = area_of(node, place, &window);
            let clip = clip.map(|it| {
                Rect::from_corners(
                    it.clip.min / window.scale_factor(),
                    it.clip.max / window.scale_factor(),
                )
            });
            let shown = Some(whole.intersect(clip.unwrap_or(whole))).filter(|it| !it.is_empty())?;
            Some((button, at.distance(at.clamp(shown.min, shown.max))))
        });
        distances.filter(|it| it.1 <= most).min_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
    };
    let pressed = tap.and_then(|tap| {
        let choice = nearest(tap.position(), None, MISS)?;
        nearest(tap.position(), Some(choice), MISS_OF_ARROW).or(Some(choice))
    });
    pointers.iter_mut().for_each(|mut pointer| _ = pointer.set_if_neq(Interaction::None));
    if let Some(mut pointer) = pressed.and_then(|button| pointers.get_mut(button).ok()) {
        *pointer = Interaction::Pressed;
    }
}
