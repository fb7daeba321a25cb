//! The tiles plugin: the ground and the sea, a patch at a time.
//!
//! Patches are baked from the terrain atlas and four textures with a texel for each tile: the relief, which
//! never changes, the marks that fire leaves, their ages, and the surface. A frame only lights them.

mod ages;
mod marks;
mod patches;
mod relief;
mod surface;

use bevy::{
    prelude::*,
    render::render_resource::{TextureFormat, TextureUsages},
};

pub(super) use ages::Ages;

use self::patches::{Crust, Patches, Survey};
use super::{
    ViewSet,
    pictures::{Atlases, blank, image},
    render::{Canvas, SEA_GRID, Square, Textures},
    resolution::Resolution,
    run_is_new,
    sprites::Painter,
    xray::Xray,
};
use crate::{
    content::{Content, look::Colour},
    scenes::AppState,
    settings::Quality,
    sim::terrain::Land,
    spatial::{Grid, TurnedRect, lattice, tile_at},
};

/// How far below the end of wading the sea hides its bed, in heights.
const MURK: f32 = 12.0;
/// Foam and damp reach this far from where the water is, in tiles.
const SURVEY_MARGIN: f32 = 2.0;
/// The crest of a wave of height 1, in tiles.
const CREST: f32 = 2.8;

pub(crate) struct TilesPlugin;

impl Plugin for TilesPlugin {
    fn build(&self, app: &mut App) {
        let begin = (
            describe_terrains,
            relief::shade_relief,
            marks::draw_marks,
            ages::draw_ages,
            surface::draw_surface,
        );
        let follow = (marks::ease_marks, ages::age_ash, surface::follow_changes, paint_ground);
        app.init_resource::<Patches>()
            .add_systems(OnEnter(AppState::Results), marks::draw_marks)
            .add_systems(
                OnTransition { exited: AppState::Results, entered: AppState::Playing },
                marks::draw_marks,
            )
            .add_systems(
                Update,
                (
                    (begin.run_if(run_is_new), fit_patches).in_set(ViewSet::Culling),
                    follow.chain().in_set(ViewSet::Paint),
                ),
            );
    }
}

/// A texture with a texel for each tile.
fn tile_image(texels: &Grid<[u8; 4]>) -> Image {
    let bytes = texels.cells().as_flattened().to_vec();
    image(UVec2::splat(texels.size()), bytes, TextureFormat::Rgba8Unorm)
}

fn describe_terrains(
    mut canvas: ResMut<Canvas>,
    land: Res<Land>,
    content: Res<Content>,
    atlases: Res<Atlases>,
) {
    let marks = land.marks();
    let terrains = &content.rules.terrains;
    let floor = |id| terrains[id].floor().height(marks.water_line, marks.peak) as f32;
    let bands = content.rules.geographies[land.climate()].bands.iter();
    let mut bands =
        Vec::from_iter(bands.map(|&id| Vec4::new(floor(id), id.index() as f32, 0.0, 0.0)));
    bands.sort_by(|a, b| a.x.total_cmp(&b.x));
    let globals = &mut canvas.globals;
    globals.bands[..bands.len()].copy_from_slice(&bands);
    globals.terrain_count = bands.len() as u32;
    globals.ash_cell = terrains.values().len() as u32;
    let cells = bands.iter().map(|band| band.y as usize).chain([terrains.values().len()]);
    cells.for_each(|cell| atlases.want_terrain(cell));
    globals.inks.fill(Vec4::ZERO);
    for &id in &content.look.climates[land.climate()].legend {
        globals.inks[id.index()] = content.look.terrains[id].map_colour.parts();
    }
    globals.land_size = land.size() as f32;
    globals.glow = content.look.fire.glow.parts();
    globals.ash_colours = [content.look.fire.old_ash, content.look.fire.shoots].map(Colour::parts);
}

/// The view, and as much round it as a shake or a wave may bring in.
fn covered(painter: &Painter) -> TurnedRect {
    let look = &painter.content.look;
    painter.lenses.active.view.padded(0.25 + look.feel.widest_shake + CREST * look.sea.height)
}

fn fit_patches(
    mut patches: ResMut<Patches>,
    mut canvas: ResMut<Canvas>,
    mut textures: ResMut<Textures>,
    mut images: ResMut<Assets<Image>>,
    resolution: Res<Resolution>,
    painter: Painter,
) {
    let before = patches.scale;
    let pixels_a_tile = resolution.pixels.x as f32 / (2.0 * painter.lenses.active.view.half_size.x);
    patches.fit(covered(&painter), pixels_a_tile);
    let scale = patches.scale;
    if scale.texels != before.texels {
        let mut baked = blank(UVec2::splat(scale.texels).extend(1), 1);
        baked.texture_descriptor.usage |= TextureUsages::RENDER_ATTACHMENT;
        textures.baked = images.add(baked);
    }
    canvas.globals.baked_span = scale.span();
    canvas.globals.baked_texel = scale.texel();
}

fn survey(Square { corner, side }: Square, land: &Land, surface: &surface::Surface) -> Survey {
    let last = IVec2::splat(land.size() as i32 - 1);
    let [min, max] = [corner - SURVEY_MARGIN, corner + side + SURVEY_MARGIN]
        .map(|corner| tile_at(corner).clamp(IVec2::ZERO, last));
    let tiles = lattice(min, max);
    let heights = tiles.clone().map(|tile| land.heights()[tile]);
    let (lowest, highest) =
        heights.fold((u8::MAX, 0), |(low, high), it| (low.min(it), high.max(it)));
    let is_open_water = |tile| !surface.floats(tile);
    let crust = match (tiles.clone().any(is_open_water), tiles.clone().all(is_open_water)) {
        (_, true) => Crust::None,
        (true, _) => Crust::Some,
        _ => Crust::All,
    };
    Survey { heights: lowest..=highest, crust }
}

/// Gives each patch in view to the cheapest layer that can draw it.
fn paint_ground(
    mut canvas: ResMut<Canvas>,
    mut patches: ResMut<Patches>,
    surface: Res<surface::Surface>,
    land: Res<Land>,
    xray: Res<Xray>,
    mut baked_level: Local<u8>,
    painter: Painter,
) {
    let level = canvas.globals.sea_level as u8;
    if std::mem::replace(&mut *baked_level, level) != level {
        patches.touch_crusts();
    }
    let (view, scale, globals) = (covered(&painter), patches.scale, canvas.globals);
    let heights = |it: &Survey| [it.heights.start(), it.heights.end()].map(|&it| f32::from(it));
    let hidden_below = globals.sea_level - globals.swimming_depth - MURK;
    let is_open_sea = |it: &Survey| it.crust == Crust::None && heights(it)[1] < hidden_below;
    let levels = [globals.front_level, globals.doomed_level];
    let doomed = [levels[0].min(levels[1]) - 1.0, levels[0].max(levels[1]) + 2.0];

    // Open sea is drawn in larger squares, each as many patches across as it has quads.
    let across = i32::from(SEA_GRID);
    let side = scale.side * across as f32;
    let bounds = view.bounds();
    let mut shown = Vec::new();
    let mut group = Vec::new();
    for first in
        lattice(tile_at(bounds.min / side), tile_at(bounds.max / side)).map(|it| it * across)
    {
        group.clear();
        for patch in lattice(first, first + across - 1) {
            let square = scale.square(patch);
            if view.touches(Rect::from_corners(square.corner, square.corner + square.side)) {
                group.push((
                    patch,
                    square,
                    patches.survey(patch, || survey(square, &land, &surface)),
                ));
            }
        }
        if group.iter().all(|(.., survey)| is_open_sea(survey)) {
            canvas.sea.extend(group.first().map(|_| Square { side, ..scale.square(first) }));
            continue;
        }
        for (patch, square, survey) in &group {
            if xray.is_on && !painter.visible.shows(square.corner + square.side / 2.0) {
                continue;
            }
            let [lowest, highest] = heights(survey);
            let layer = match survey.crust {
                _ if lowest > globals.sea_level + 1.5 => &mut canvas.ground,
                Crust::All => &mut canvas.ground,
                Crust::Some => &mut canvas.floes,
                Crust::None => &mut canvas.shore,
            };
            layer.push(*square);
            shown.push(*patch);
            if globals.front_warning > 0.0 && lowest <= doomed[1] && highest >= doomed[0] {
                canvas.front.push(*square);
            }
        }
    }
    let most = match painter.settings.display.effects {
        Quality::Low => 12,
        Quality::Medium => 64,
        Quality::High => 256,
    };
    canvas.bake.extend(patches.take_due(&shown, most).into_iter().map(|it| scale.square(it)));
}
