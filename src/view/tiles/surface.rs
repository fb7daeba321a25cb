//! The surface texture: the tiles whose terrain is not the one of their height, such as ice and lava.

use bevy::{prelude::*, render::render_resource::TextureFormat};

use crate::{
    content::Content,
    sim::terrain::Land,
    spatial::{AROUND, Grid},
    view::{
        culling::{area_of, tiles_in},
        pictures::image,
        render::{Canvas, Repaint, Textures},
    },
};

#[derive(Resource)]
pub(super) struct Surface {
    shown: Grid<[u8; 4]>,
    /// For each chunk, the land's revision that is shown.
    revisions: Grid<u32>,
    /// For each chunk, whether anything has floated in it or beside it.
    pub(super) has_crust: Grid<bool>,
}

/// The terrain's cell, whether it floats, whether it is molten, and whether there is anything here at all.
fn texel(tile: IVec2, land: &Land, content: &Content) -> [u8; 4] {
    let terrain = land[tile].terrain;
    let is_molten = content.look.terrains[terrain].molten;
    let floats = content.rules.terrains[terrain].floats;
    if terrain == land.original(tile) && !is_molten && !floats {
        return [0; 4];
    }
    [terrain.index() as u8, u8::MAX * u8::from(floats), u8::MAX * u8::from(is_molten), u8::MAX]
}

impl Surface {
    fn note_crust(&mut self, chunk: IVec2, land: &Land, canvas: &mut Canvas) {
        if tiles_in(area_of(chunk, land)).any(|tile| self.shown[tile][1] > 0) {
            canvas.globals.has_crust = 1.0;
            for step in AROUND.into_iter().chain([IVec2::ZERO]) {
                self.has_crust.get_mut(chunk + step).into_iter().for_each(|it| *it = true);
            }
        }
    }
}

pub(super) fn draw_surface(
    mut commands: Commands,
    mut textures: ResMut<Textures>,
    mut images: ResMut<Assets<Image>>,
    mut canvas: ResMut<Canvas>,
    land: Res<Land>,
    content: Res<Content>,
) {
    let shown = Grid::from_fn(land.size(), |tile| texel(tile, &land, &content));
    let bytes = shown.cells().as_flattened().to_vec();
    textures.surface =
        images.add(image(UVec2::splat(land.size()), bytes, TextureFormat::Rgba8Unorm));
    let revisions = land.revisions().clone();
    let mut surface = Surface { shown, has_crust: revisions.map(|_| false), revisions };
    canvas.globals.has_crust = 0.0;
    land.revisions().tiles().for_each(|chunk| surface.note_crust(chunk, &land, &mut canvas));
    commands.insert_resource(surface);
}

pub(super) fn follow_changes(
    mut surface: ResMut<Surface>,
    mut canvas: ResMut<Canvas>,
    land: Res<Land>,
    content: Res<Content>,
) {
    for chunk in land.revisions().tiles() {
        if std::mem::replace(&mut surface.revisions[chunk], land.revisions()[chunk])
            == land.revisions()[chunk]
        {
            continue;
        }
        let area = area_of(chunk, &land);
        let mut has_changed = false;
        let texels = Vec::from_iter(tiles_in(area).map(|tile| {
            let now = texel(tile, &land, &content);
            has_changed |= std::mem::replace(&mut surface.shown[tile], now) != now;
            now
        }));
        if has_changed {
            canvas.surface.push(Repaint { area, texels });
            surface.note_crust(chunk, &land, &mut canvas);
        }
    }
}
