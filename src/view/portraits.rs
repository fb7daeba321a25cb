//! Pictures of the world's things, cut from its atlases for the menus.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::pictures::for_interface;
use crate::content::{
    Id, Table,
    art::{Art, terrain_cell},
    look::{Look, Sprite},
    rules::Terrain,
};

/// Each is square.
#[derive(Resource)]
pub(crate) struct Portraits {
    /// The first frame of each figure, site and modifier.
    sprites: BTreeMap<Id<Sprite>, Handle<Image>>,
    pub(crate) terrains: Table<Terrain, Handle<Image>>,
}

impl Portraits {
    pub(super) fn cut(art: &Art, look: &Look, images: &mut Assets<Image>) -> Self {
        let figures = look.enemies.values().iter().chain(look.heroes.values()).map(|it| it.walk);
        let wanted = figures
            .chain(look.sites.values().iter().map(|it| it.sprite))
            .chain(look.modifiers.values().iter().map(|it| it.sprite));
        let mut sprites = BTreeMap::new();
        for sprite in wanted {
            sprites.entry(sprite).or_insert_with(|| {
                let [left, top, right, bottom] =
                    art.frames[sprite][0].place.map(|it| f32::from(it) / 65_535.0);
                let corner =
                    |x, y| (Vec2::new(x, y) * art.sprite_atlas.size.as_vec2()).round().as_uvec2();
                let part = URect::from_corners(corner(left, top), corner(right, bottom));
                images.add(for_interface(art.sprite_atlas.cut_square(part)))
            });
        }
        let mut cells = (0..).map(terrain_cell);
        let terrains = look.terrains.map(|_| {
            let cell = cells.next().unwrap_or_default();
            // A corner of it is enough, and shows its grain at a small size.
            let corner = URect::from_corners(cell.min, cell.center());
            images.add(for_interface(art.terrain_atlas.cut_square(corner)))
        });
        Self { sprites, terrains }
    }

    pub(crate) fn of(&self, sprite: Id<Sprite>) -> Handle<Image> {
        self.sprites.get(&sprite).cloned().unwrap_or_default()
    }
}
