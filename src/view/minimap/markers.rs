//! The map's markers, as lyon shapes. Each is tessellated once; after that only its transform moves.

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::*;

use super::{MAP_LAYER, MapMode, Minimap, is_drawn};
use crate::{
    content::{Content, look::SeatLook},
    sim::{
        Run, Seat,
        hero::HeroRef,
        sites::{PlacedSite, Sites},
        terrain::Land,
    },
    spatial::centre_of,
    view::{ViewSet, horde::Horde, sprites::Painter},
};

/// Bosses beyond this many have no marker.
const BOSS_MARKERS: usize = 4;

/// The view's frame is drawn at this half size, and stretched to the real one.
const FRAME: Vec2 = Vec2::new(21.0, 12.0);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(ShapePlugin)
        .add_systems(PreUpdate, spawn_markers.run_if(resource_changed::<Content>))
        .add_systems(Update, place_markers.run_if(is_drawn).in_set(ViewSet::Paint));
}

#[derive(Component, Clone, Copy)]
enum Marker {
    View,
    /// By its place in the list of sites.
    Site {
        place: usize,
        has_relic: bool,
    },
    Summit,
    /// By its place among the bosses that are alive.
    Boss(usize),
    /// The arrow of one who is alone.
    Hero,
    Seat(Seat),
}

fn polygon(points: &[(f32, f32)], fill: Color, edge: Color, width: f32) -> Shape {
    let outline =
        shapes::Polygon { points: points.iter().copied().map(Vec2::from).collect(), closed: true };
    let options = StrokeOptions::default().with_line_width(width).with_line_join(LineJoin::Round);
    ShapeBuilder::with(&outline).fill(fill).stroke(Stroke { options, color: edge }).build()
}

fn badge(look: &SeatLook, edge: Color) -> Shape {
    // Fewer corners reach farther, so that all are about as large.
    let radius = 5.2 + 10.0 / look.corners as f32;
    let corner = |number| {
        let degrees = look.turn + 360.0 * number as f32 / look.corners as f32;
        (Vec2::from_angle(degrees.to_radians()) * radius).into()
    };
    polygon(&Vec::from_iter((0..look.corners).map(corner)), look.colour.into(), edge, 2.0)
}

fn spawn_markers(mut commands: Commands, content: Res<Content>, old: Query<Entity, With<Marker>>) {
    old.iter().for_each(|marker| commands.entity(marker).despawn());
    let look = &content.look.map;
    let ink = Color::from(look.ink);
    let Vec2 { x, y } = FRAME;
    let frame = shapes::Rectangle { extents: Vec2::new(x, y) * 2.0, ..default() };
    let peaks = [(-9.0, -6.0), (9.0, -6.0), (4.5, 3.0), (2.5, 0.5), (-1.5, 8.5)];
    let arrow = [(9.0, 0.0), (-6.0, 6.5), (-2.5, 0.0), (-6.0, -6.5)];
    let arrow = polygon(&arrow, look.hero.into(), Color::WHITE, 1.8);
    let diamond =
        polygon(&[(0.0, 7.0), (5.0, 0.0), (0.0, -7.0), (-5.0, 0.0)], look.relic.into(), ink, 1.6);
    let square =
        polygon(&[(-3.6, -3.6), (3.6, -3.6), (3.6, 3.6), (-3.6, 3.6)], look.site.into(), ink, 1.6);
    let star: Vec<(f32, f32)> = (0..12)
        .map(|n| {
            (Vec2::from_angle(n as f32 * std::f32::consts::TAU / 12.0)
                * if n % 2 == 0 { 10.0 } else { 5.5 })
            .into()
        })
        .collect();
    let star = polygon(&star, look.boss.into(), Color::WHITE, 1.4);
    let from_the_bottom =
        std::iter::once((Marker::View, ShapeBuilder::with(&frame).stroke((ink, 0.5)).build()))
            .chain(content.rules.sites.ids().flat_map(|site| {
                [(true, diamond.clone()), (false, square.clone())].map(|(has_relic, shape)| {
                    (Marker::Site { place: site.index(), has_relic }, shape)
                })
            }))
            .chain([(Marker::Summit, polygon(&peaks, look.summit.into(), ink, 1.8))])
            .chain((0..BOSS_MARKERS).map(|number| (Marker::Boss(number), star.clone())))
            .chain([(Marker::Hero, arrow)])
            .chain(
                Seat::all().map(|seat| {
                    (Marker::Seat(seat), badge(&content.look.seats[seat.index()], ink))
                }),
            );
    for (height, (marker, shape)) in from_the_bottom.enumerate() {
        commands.spawn((
            marker,
            shape,
            Transform::from_xyz(0.0, 0.0, height as f32 / 100.0),
            MAP_LAYER,
        ));
    }
}

fn place_markers(
    mut markers: Query<(&Marker, &mut Transform, &mut Visibility)>,
    heroes: Query<HeroRef>,
    map: Res<Minimap>,
    (land, run): (Res<Land>, Res<Run>),
    sites: Res<Sites>,
    horde: Horde,
    painter: Painter,
) {
    let page = map.lens.view;
    let seen = painter.lenses.follow.view;
    let size = Vec2::splat(map.marker_scale());
    // What is off the page waits at its edge.
    let on_page = |at: Vec2| {
        let offset = page.to_local(at - page.centre);
        page.centre
            + page
                .to_world(offset / (offset.abs() / (page.half_size * 0.84)).max_element().max(1.0))
    };
    let upright = |at| (on_page(at), page.right, size);
    for (&marker, mut transform, mut visibility) in &mut markers {
        let place = match marker {
            Marker::View => (map.mode != MapMode::Chronicle).then_some((
                seen.centre,
                seen.right,
                seen.half_size / FRAME,
            )),
            Marker::Site { place, has_relic } => {
                let is_marked = |it: &&PlacedSite| {
                    let rules = &painter.content.rules;
                    it.is_open
                        && (rules.sites[it.site].relic || rules.is_goal(it.site)) == has_relic
                };
                // Only a relic or a goal waits at the edge.
                let is_shown = |it: &&PlacedSite| has_relic || page.contains(it.at);
                sites.get(place).filter(is_marked).filter(is_shown).map(|site| upright(site.at))
            }
            Marker::Summit => Some(upright(centre_of(land.marks().summit))),
            Marker::Boss(index) => horde.bosses().nth(index).map(|boss| upright(boss.body.at)),
            Marker::Seat(seat) => {
                heroes.iter().find(|it| run.is_party() && *it.seat == seat).map(|it| {
                    let (at, pointing, size) = upright(painter.clock.place(it.body));
                    let throb = 0.8 + 0.25 * ops::sin(painter.clock.seconds * 5.0);
                    (at, pointing, size * if it.hero.is_down { throb } else { 1.0 })
                })
            }
            Marker::Hero => heroes.iter().find(|_| !run.is_party()).map(|it| {
                let way = it.body.stride().try_normalize().unwrap_or(it.hero.aim);
                (painter.clock.place(it.body), way, size)
            }),
        };
        visibility.set_if_neq(if place.is_some() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
        if let Some((at, pointing, scale)) = place {
            *transform = Transform {
                translation: at.extend(transform.translation.z),
                rotation: Quat::from_rotation_z(pointing.to_angle()),
                scale: scale.extend(1.0),
            };
        }
    }
}
