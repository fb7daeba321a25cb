//! Shows the machinery: the quadtree's nodes, the follow camera's view and the sea's triangles.

use bevy::prelude::*;

use super::{
    culling::SceneryTree,
    sprites::{Importance, Painter, Sprites},
};
use crate::{content::look::Colour, spatial::TurnedRect};

const CULLED_NODE: Colour = Colour([255, 255, 255, 50]);
const VISIBLE_NODE: Colour = Colour([255, 230, 60, 220]);
const VIEW: Colour = Colour([255, 40, 160, 255]);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Xray>();
}

#[derive(Resource, Default)]
pub(crate) struct Xray {
    pub(crate) is_on: bool,
}

pub(super) fn paint_xray(
    mut sprites: ResMut<Sprites>,
    xray: Res<Xray>,
    tree: Res<SceneryTree>,
    painter: Painter,
) {
    if !xray.is_on {
        return;
    }
    let follow = painter.lenses.follow.view;
    let screen = painter.lenses.active;
    let mut outline = |rect: TurnedRect, pixels: f32, colour| {
        let corners = rect.corners();
        for (from, to) in (0..4).map(|side| (corners[side], corners[(side + 1) % 4])) {
            let line = painter.band(
                painter.content.look.effects.dot,
                from,
                to,
                pixels / screen.pixels_a_tile(),
            );
            sprites.over[Importance::Guide].push(line.solid().tinted(colour));
        }
    };
    for node in tree.node_bounds().filter(|&node| screen.view.touches(node)) {
        let colour = if follow.touches(node) { VISIBLE_NODE } else { CULLED_NODE };
        outline(TurnedRect::new(node.center(), node.half_size(), 0.0), 1.0, colour);
    }
    outline(follow, 3.0, VIEW);
}
