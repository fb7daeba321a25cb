//! The minimap plugin: a second camera draws the map into a texture, which the HUD shows.

mod markers;

use bevy::{diagnostic::FrameCount, prelude::*, render::view::RenderLayers};

use super::{
    ViewSet,
    camera::{Lens, Rig, plain_camera},
    guides::needs_way_out,
    horde::HordeIndex,
    pictures::render_target,
    render::{Canvas, Shows, Square},
    sprites::Painter,
};
use crate::{
    content::look::Colour,
    scenes::People,
    settings::Quality,
    sim::{Run, RunRules, Tally, paths::Paths, terrain::Land},
    spatial::{TurnedRect, centre_of, tile_at},
};

const MAP_LAYER: RenderLayers = RenderLayers::layer(1);

/// Twice their size on a 720p screen, which also smooths the markers' edges.
const CORNER_PIXELS: u32 = 360;
const LARGE_PIXELS: u32 = 1200;
/// On low effects, the map has half the pixels each way, and is drawn in one frame of this many.
const LOW_EVERY: u32 = 4;

pub(crate) struct MinimapPlugin;

impl Plugin for MinimapPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Minimap>()
            .add_plugins(markers::plugin)
            .add_systems(Startup, spawn_map_camera)
            .add_systems(Update, aim_map_camera.in_set(ViewSet::Culling))
            .add_systems(Update, paint_map.run_if(is_drawn).in_set(ViewSet::Paint));
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum MapMode {
    #[default]
    Hidden,
    /// The land around the hero.
    Corner,
    /// The whole island.
    Large,
    /// The same, for a menu to show.
    InMenu,
    /// The island as it first was, with the hero's path and all that burned.
    Chronicle,
}

#[derive(Resource)]
pub(crate) struct Minimap {
    pub(crate) mode: MapMode,
    pub(crate) corner: Handle<Image>,
    pub(crate) large: Handle<Image>,
    lens: Lens,
    /// In this frame.
    is_drawn: bool,
    /// The mode that it was last drawn in.
    drawn_as: MapMode,
}

impl FromWorld for Minimap {
    fn from_world(world: &mut World) -> Self {
        let mut target = |side| world.add_asset(render_target(UVec2::splat(side)));
        let lens = Lens { view: TurnedRect::new(Vec2::ZERO, Vec2::ONE, 0.0), screen: Vec2::ONE };
        Self {
            mode: default(),
            corner: target(CORNER_PIXELS),
            large: target(LARGE_PIXELS),
            lens,
            is_drawn: false,
            drawn_as: default(),
        }
    }
}

impl Minimap {
    /// What it shows.
    pub(super) fn area(&self) -> TurnedRect {
        self.lens.view
    }

    pub(super) fn is_shown(&self) -> bool {
        self.mode != MapMode::Hidden
    }

    /// The tiles that make a marker of size 1. On the large map, markers are a smaller share.
    fn marker_scale(&self) -> f32 {
        self.lens.view.half_size.x / if self.mode == MapMode::Corner { 90.0 } else { 200.0 }
    }
}

#[derive(Component)]
struct MapCamera;

fn is_drawn(map: Res<Minimap>) -> bool {
    map.is_drawn
}

fn spawn_map_camera(mut commands: Commands, map: Res<Minimap>) {
    let camera =
        Camera { order: -1, is_active: false, target: map.corner.clone().into(), ..default() };
    commands.spawn((plain_camera(Shows::Map), MapCamera, camera, MAP_LAYER));
}

fn aim_map_camera(
    mut map: ResMut<Minimap>,
    camera: Single<(&mut Camera, &mut Transform, &mut Projection), With<MapCamera>>,
    mut images: ResMut<Assets<Image>>,
    rig: Res<Rig>,
    frames: Res<FrameCount>,
    land: Res<Land>,
    painter: Painter,
) {
    let (mut camera, mut transform, mut projection) = camera.into_inner();
    let (area, target, pixels) =
        if matches!(map.mode, MapMode::Large | MapMode::InMenu | MapMode::Chronicle) {
            (rig.island, map.large.clone(), LARGE_PIXELS)
        } else {
            let half_size = Vec2::splat(painter.content.look.map.corner_tiles / 2.0);
            (
                TurnedRect { half_size, ..painter.lenses.follow.view },
                map.corner.clone(),
                CORNER_PIXELS,
            )
        };
    // The chronicle can be saved as a picture, which has only what is drawn in that frame.
    let is_frugal =
        painter.settings.display.effects == Quality::Low && map.mode != MapMode::Chronicle;
    let pixels = if is_frugal { pixels / 2 } else { pixels };
    let is_resized = images.get(&target).is_some_and(|it| it.width() != pixels);
    if is_resized {
        images.insert(&target, render_target(UVec2::splat(pixels)));
    }
    // The texture keeps its picture between, so one that is of another island must go at once.
    let is_stale = is_resized || land.is_added() || map.drawn_as != map.mode;
    map.is_drawn = map.is_shown() && (is_stale || !is_frugal || frames.0.is_multiple_of(LOW_EVERY));
    map.drawn_as = map.mode;
    camera.is_active = map.is_drawn;
    camera.target = target.into();
    map.lens = Lens::fitting(area, Vec2::splat(pixels as f32));
    map.lens.aim(&mut transform, &mut projection);
}

fn paint_map(
    mut canvas: ResMut<Canvas>,
    map: Res<Minimap>,
    people: People,
    horde: Res<HordeIndex>,
    run: Res<Run>,
    rules: Res<RunRules>,
    land: Res<Land>,
    paths: Res<Paths>,
    tally: Res<Tally>,
    painter: Painter,
) {
    let look = &painter.content.look.map;
    let bounds = map.lens.view.bounds();
    canvas.globals.map_colours = [
        look.ink,
        look.fuel,
        if map.mode == MapMode::Chronicle { look.fire } else { look.ash },
        look.fire,
        painter.content.look.scene(run.climate).map_warning,
    ]
    .map(Colour::parts);
    canvas.map.push(Square { corner: bounds.min, side: bounds.size().max_element() });

    let dot = |at, size: f32, colour| {
        painter
            .quad(painter.content.look.effects.dot, 0, at)
            .sized(size * map.marker_scale())
            .tinted(colour)
            .shining()
    };
    if map.mode == MapMode::Chronicle {
        canvas.globals.map_level = land.marks().water_line.into();
        let stretch = |&[from, to]: &[Vec2; 2]| {
            painter.band(painter.content.look.effects.dot, from, to, 2.2 * map.marker_scale())
        };
        for (seat, own) in &tally.seats {
            let colour = if run.is_party() {
                painter.seat(seat).colour.mix(look.ink, 0.45)
            } else {
                look.ink
            };
            canvas.map_sprites.extend(
                own.path.array_windows().map(|ends| stretch(ends).solid().tinted(colour).shining()),
            );
        }
        return;
    }
    canvas.globals.map_level = canvas.globals.flood_level;

    canvas.map_sprites.extend(horde.map_dots().map(|at| dot(at, 3.2, look.horde)));

    let front = run.front(&rules, land.marks());
    for hero in
        people.standing().map(|it| it.body).filter(|it| needs_way_out(it.at, &land, &paths, front))
    {
        for at in paths.to_summit.route(tile_at(hero.at)).step_by(4).map(centre_of) {
            canvas.map_sprites.extend([dot(at, 4.6, look.ink), dot(at, 3.0, Colour::WHITE)]);
        }
    }
}
