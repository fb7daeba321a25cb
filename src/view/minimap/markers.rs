//! The map's markers, as lyon shapes. Each is tessellated once; after that only its transform moves.

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::*;

use super::{MAP_LAYER, Minimap, is_shown};
use crate::{
    content::Content,
    sim::{Body, hero::Hero, terrain::Land},
    spatial::centre_of,
    view::{ViewSet, sprites::Easel},
};

/// The view's frame is drawn at this half size, and stretched to the real one.
const FRAME: Vec2 = Vec2::new(21.0, 12.0);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(ShapePlugin)
        .add_systems(Startup, spawn_markers)
        .add_systems(Update, place_markers.run_if(is_shown).in_set(ViewSet::Paint));
}

/// From the bottom up.
#[derive(Component, Clone, Copy)]
enum Marker {
    View,
    Summit,
    Hero,
}

fn polygon(points: &[(f32, f32)], fill: Color, (edge, width): (Color, f32)) -> Shape {
    let outline =
        shapes::Polygon { points: points.iter().copied().map(Vec2::from).collect(), closed: true };
    let options = StrokeOptions::default().with_line_width(width).with_line_join(LineJoin::Round);
    ShapeBuilder::with(&outline).fill(fill).stroke(Stroke { options, color: edge }).build()
}

fn spawn_markers(mut commands: Commands, content: Res<Content>) {
    let look = &content.look.map;
    let (ink, Vec2 { x, y }) = (Color::from(look.ink), FRAME);
    let frame = shapes::Rectangle { extents: Vec2::new(x, y) * 2.0, ..default() };
    let peaks = [(-9.0, -6.0), (9.0, -6.0), (4.5, 3.0), (2.5, 0.5), (-1.5, 8.5)];
    let arrow = [(9.0, 0.0), (-6.0, 6.5), (-2.5, 0.0), (-6.0, -6.5)];
    for (marker, shape) in [
        (Marker::View, ShapeBuilder::with(&frame).stroke((ink, 0.5)).build()),
        (Marker::Summit, polygon(&peaks, look.summit.into(), (ink, 1.8))),
        (Marker::Hero, polygon(&arrow, look.hero.into(), (Color::WHITE, 1.8))),
    ] {
        commands.spawn((marker, shape, MAP_LAYER));
    }
}

fn place_markers(
    mut markers: Query<(&Marker, &mut Transform)>,
    hero: Single<(&Hero, &Body)>,
    (map, land): (Res<Minimap>, Res<Land>),
    easel: Easel,
) {
    let ((hero, body), page, seen) = (*hero, map.lens.view, easel.lenses.follow.view);
    let size = Vec2::splat(map.marker_scale());
    // What is off the page waits at its edge.
    let on_page = |at: Vec2| {
        let offset = page.to_local(at - page.centre);
        page.centre
            + page
                .to_world(offset / (offset.abs() / (page.half_size * 0.84)).max_element().max(1.0))
    };
    for (&marker, mut transform) in &mut markers {
        let (at, pointing, scale) = match marker {
            Marker::View => (seen.centre, seen.right, seen.half_size / FRAME),
            Marker::Summit => (on_page(centre_of(land.marks().summit)), page.right, size),
            Marker::Hero => {
                (easel.clock.place(body), body.stride().try_normalize().unwrap_or(hero.aim), size)
            }
        };
        *transform = Transform {
            translation: at.extend(f32::from(marker as u8)),
            rotation: Quat::from_rotation_z(pointing.to_angle()),
            scale: scale.extend(1.0),
        };
    }
}
