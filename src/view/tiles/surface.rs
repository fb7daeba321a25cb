//! The surface texture: the tiles whose terrain is not the one of their height, such as ice and lava.

use bevy::prelude::*;

use super::{patches::Patches, tile_image};
use crate::{
    content::Content,
    sim::terrain::Land,
    spatial::Grid,
    view::{
        culling::{area_of, tiles_in},
        pictures::Atlases,
        render::{Canvas, Repaint, Textures},
    },
};

#[derive(Resource)]
pub(super) struct Surface {
    shown: Grid<[u8; 4]>,
    /// For each chunk, the land's revision that is shown.
    revisions: Grid<u32>,
}

/// The terrain's cell, whether it floats, whether it is molten, and whether there is anything here at all.
fn texel(tile: IVec2, land: &Land, content: &Content, atlases: &Atlases) -> [u8; 4] {
    let terrain = land[tile].terrain;
    let is_molten = content.look.terrains[terrain].molten;
    let floats = content.rules.terrains[terrain].floats;
    if terrain == land.original(tile) && !is_molten && !floats {
        return [0; 4];
    }
    atlases.want_terrain(terrain.index());
    [terrain.index() as u8, u8::MAX * u8::from(floats), u8::MAX * u8::from(is_molten), u8::MAX]
}

impl Surface {
    pub(super) fn floats(&self, tile: IVec2) -> bool {
        self.shown[tile][1] > 0
    }
}

pub(super) fn draw_surface(
    mut commands: Commands,
    mut textures: ResMut<Textures>,
    mut images: ResMut<Assets<Image>>,
    atlases: Res<Atlases>,
    land: Res<Land>,
    content: Res<Content>,
) {
    let shown = Grid::from_fn(land.size(), |tile| texel(tile, &land, &content, &atlases));
    textures.surface = images.add(tile_image(&shown));
    commands.insert_resource(Surface { shown, revisions: land.revisions().clone() });
}

pub(super) fn follow_changes(
    mut surface: ResMut<Surface>,
    mut canvas: ResMut<Canvas>,
    mut patches: ResMut<Patches>,
    textures: Res<Textures>,
    atlases: Res<Atlases>,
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
            let now = texel(tile, &land, &content, &atlases);
            if std::mem::replace(&mut surface.shown[tile], now) != now {
                has_changed = true;
                patches.resurface(tile);
            }
            now
        }));
        if has_changed {
            canvas.repaints.push(Repaint::new(&textures.surface, area, texels));
        }
    }
}
