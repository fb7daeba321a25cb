//! Menus on a touch screen. Any menu is made over for fingers once it is spawned, so few need code for it.

mod scrolling;
mod taps;

use bevy::prelude::*;

use super::{
    menu::Turn,
    menu_state::{Change, Menu, MenuSet, MenuState},
};
use crate::controls::Device;
pub(super) use scrolling::Footer;

/// The least height of a choice. On a phone that is about 7 mm.
const FINGER: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ForFingers>().add_plugins((scrolling::plugin, taps::plugin)).add_systems(
        Update,
        (
            follow_device.after(MenuSet::Listen).before(MenuSet::Clear),
            (enlarge_choices, scrolling::make_scrollable)
                .chain()
                .run_if(resource_equals(ForFingers(true)))
                .in_set(MenuSet::Show),
        ),
    );
}

/// Whether the interface is laid out for fingers.
#[derive(Resource, Default, PartialEq)]
pub(super) struct ForFingers(pub(super) bool);

/// Not under a finger, which would then be over another choice.
fn follow_device(
    mut layout: ResMut<ForFingers>,
    mut menu_state: ResMut<MenuState>,
    device: Res<Device>,
    touches: Res<Touches>,
    menus: Query<(), With<Menu>>,
) {
    let is_under_finger = touches.iter().next().is_some() && !menus.is_empty();
    if !is_under_finger && layout.set_if_neq(ForFingers(device.is_touch)) {
        menu_state.ask(Change::Redraw);
    }
}

fn enlarge_choices(
    choices: Query<Entity, (Added<Button>, Without<Turn>)>,
    parents: Query<&ChildOf>,
    mut nodes: Query<&mut Node>,
) {
    for choice in &choices {
        if let Ok(mut node) = nodes.get_mut(choice)
            && !matches!(node.min_height, Val::Px(least) if least >= FINGER)
        {
            node.min_height = Val::Px(FINGER);
            match node.flex_direction {
                FlexDirection::Row => node.align_items = AlignItems::Center,
                _ => node.justify_content = JustifyContent::Center,
            }
        }
        // What holds it must grow with it.
        let mut holders = nodes.iter_many_mut(parents.iter_ancestors(choice));
        while let Some(mut holder) = holders.fetch_next() {
            if let Val::Px(_) = holder.height {
                holder.min_height = std::mem::take(&mut holder.height);
            }
        }
    }
}
