//! A picture of the island that the chosen seed gives, made in the background.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::TextureFormat,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::Picks;
use crate::{
    content::{Content, Id, look::Colour, rules::Climate},
    island::{Island, Seed},
    scenes::Page,
    spatial::{Grid, TurnedRect, centre_of, tile_at},
    ui::menu_state::{Change, MenuSet, MenuState},
    view::pictures::image,
};

const SIDE: u32 = 512;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preview>()
        .add_systems(Update, follow_picks.run_if(in_state(Page::NewRun)).in_set(MenuSet::Capture));
}

#[derive(Resource, Default)]
pub(super) struct Preview {
    pub(super) picture: Handle<Image>,
    /// The seed, the size and the climate that it is of, or is about to be.
    subject: Option<(Seed, u32, Id<Climate>)>,
    /// One at a time, because a task that has begun cannot be stopped.
    drawing: Option<Task<Image>>,
    stage: Stage,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    /// What is being drawn, if anything, is no longer wanted.
    #[default]
    Wanted,
    Begun,
}

fn follow_picks(
    mut preview: ResMut<Preview>,
    mut images: ResMut<Assets<Image>>,
    mut menu_state: ResMut<MenuState>,
    picks: Res<Picks>,
    content: Res<Content>,
) {
    let rules = &content.rules;
    let setup = picks.setup(rules);
    let mode = rules.modes.choose(setup.mode.as_deref(), rules.defaults.mode);
    let climate = rules
        .climates
        .choose(setup.climate.as_deref(), rules.default_climate)
        .unwrap_or(rules.default_climate);
    let (seed, size) = (setup.seed, rules.modes[mode.unwrap_or(rules.defaults.mode)].map_size);
    if content.is_changed() || preview.subject != Some((seed.clone(), size, climate)) {
        // The open sea, until the island is there. A large one takes seconds.
        preview.picture = images.add(picture(1, content.look.scene(climate).sea[2].0.into()));
        preview.subject = Some((seed.clone(), size, climate));
        preview.stage = Stage::Wanted;
        menu_state.ask(Change::Redraw);
    }
    if let Some(picture) = preview.drawing.as_mut().and_then(check_ready) {
        preview.drawing = None;
        if preview.stage == Stage::Begun {
            preview.picture = images.add(picture);
            menu_state.ask(Change::Redraw);
        }
    }
    if preview.drawing.is_none() && preview.stage == Stage::Wanted {
        let content = content.clone();
        preview.stage = Stage::Begun;
        preview.drawing = Some(
            AsyncComputeTaskPool::get().spawn(async move { draw(&content, &seed, size, climate) }),
        );
    }
}

fn picture(side: u32, pixels: Vec<u8>) -> Image {
    let picture = image(UVec2::splat(side), pixels, TextureFormat::Rgba8UnormSrgb);
    Image { asset_usage: RenderAssetUsages::all(), ..picture }
}

/// Turned as the camera is. A seed with no island shows the open sea.
fn draw(content: &Content, seed: &Seed, size: u32, climate: Id<Climate>) -> Image {
    let look = &content.look;
    let rules = &content.rules;
    let geography = &rules.geographies[climate];
    let [shallow, deep, abyss, ..] = look.scene(climate).sea;
    let island = Island::generate(&geography.recipe, seed, size)
        .ok()
        .map(|island| (island.heights.map(|&height| f32::from(height)).blurred(), island));
    let view = TurnedRect::new(Vec2::splat(size as f32 / 2.0), Vec2::ONE, look.camera.rotation);
    let tile = size as f32 / SIDE as f32;
    let terrains = island.as_ref().map(|(_, island)| {
        geography.terrain_by_height(island.landmarks.water_line, island.landmarks.peak)
    });
    let pixels = Grid::from_fn(SIDE, |pixel| {
        let (Some((heights, island)), Some(terrains)) = (&island, &terrains) else {
            return abyss.0;
        };
        let at = view.centre
            + view.to_world((centre_of(pixel) - SIDE as f32 / 2.0) * Vec2::new(tile, -tile));
        let marks = &island.landmarks;
        let height = heights.sample(at) + 0.5;
        let markers = [(marks.start, look.map.hero), (marks.summit, look.map.summit)]
            .map(|(place, colour)| (centre_of(place).distance(at) / tile, colour));
        let depth = f32::from(marks.water_line) + 1.0 - height;
        let patch =
            island.patches.nearest(tile_at(at)).map(|patch| geography.patches[usize::from(patch)]);
        let colour = match markers.into_iter().find(|(pixels, _)| *pixels < 10.0) {
            Some((pixels, colour)) => colour.mix(look.map.ink, (pixels - 6.5).clamp(0.0, 1.0)),
            None if depth > 0.0 && !patch.is_some_and(|it| rules.terrains[it].floats) => {
                shallow.mix(deep, (depth / 25.0).min(1.0)).mix(abyss, (depth / 100.0).min(1.0))
            }
            None => {
                let slope =
                    height - heights.sample(at + view.to_world(Vec2::new(-2.0, 2.0) * tile));
                let shade = 0.22 - 0.05 * slope
                    + if *island.props.nearest(tile_at(at)) { 0.25 } else { 0.0 };
                look.terrains[patch.unwrap_or(terrains[height as usize])]
                    .map_colour
                    .mix(Colour::WHITE, 0.16)
                    .mix(look.map.ink, shade.clamp(0.0, 0.6))
            }
        };
        colour.0
    });
    picture(SIDE, pixels.cells().as_flattened().to_vec())
}
