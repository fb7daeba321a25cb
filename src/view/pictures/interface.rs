//! The pictures of the menus and the HUD. Each has its handle from the start, and gets its image once a
//! node shows it.

use std::{collections::BTreeMap, sync::Arc};

use bevy::{asset::RenderAssetUsages, prelude::*, render::render_resource::TextureFormat};

use super::mipped;
use crate::content::{
    Id, Table,
    art::{Art, MIP_LEVELS, Picture},
    look::{Icon, Look, Sprite},
    rules::Terrain,
};

#[derive(Resource)]
pub(crate) struct Icons {
    pub(crate) icons: Table<Icon, Handle<Image>>,
    /// The first frame of each figure, site, pickup and modifier, in a square.
    portraits: BTreeMap<Id<Sprite>, Handle<Image>>,
    pub(crate) terrains: Table<Terrain, Handle<Image>>,
    /// It is drawn at once, since no node shows it.
    pub(crate) window: Arc<Picture>,
    unshown: BTreeMap<AssetId<Image>, (Arc<Picture>, Cut)>,
}

#[derive(Clone, Copy)]
enum Cut {
    Whole,
    Square,
    /// A corner of a texture shows its grain at a small size.
    Corner,
}

impl Icons {
    pub(super) fn new(art: &Art, look: &Look, images: &Assets<Image>) -> Self {
        let mut unshown = BTreeMap::new();
        let mut reserve = |picture: &Arc<Picture>, cut| {
            let handle = images.reserve_handle();
            unshown.insert(handle.id(), (picture.clone(), cut));
            handle
        };
        let figures = look.enemies.values().iter().chain(look.heroes.values()).map(|it| it.walk);
        let portrayed = figures
            .chain(look.sites.values().iter().map(|it| it.sprite))
            .chain(look.pickups.values().iter().map(|it| it.sprite))
            .chain(look.modifiers.values().iter().map(|it| it.sprite));
        let portraits = BTreeMap::from_iter(portrayed.map(|sprite| {
            (sprite, reserve(&art.sprites[art.frames[sprite][0].index].0, Cut::Square))
        }));
        let mut textures = art.terrains.iter();
        let terrains = look
            .terrains
            .map(|_| textures.next().map(|it| reserve(it, Cut::Corner)).unwrap_or_default());
        let icons = art.icons.map(|icon| reserve(icon, Cut::Whole));
        Self { icons, portraits, terrains, window: art.icons[look.theme.window].clone(), unshown }
    }

    pub(crate) fn portrait(&self, sprite: Id<Sprite>) -> Handle<Image> {
        self.portraits.get(&sprite).cloned().unwrap_or_default()
    }

    pub(super) fn waiting(&self) -> impl Iterator<Item = &Arc<Picture>> {
        self.unshown.values().map(|(picture, _)| picture)
    }
}

pub(super) fn fill_icons(
    mut icons: ResMut<Icons>,
    mut images: ResMut<Assets<Image>>,
    nodes: Query<&ImageNode, Changed<ImageNode>>,
) {
    for node in &nodes {
        let unshown = &mut icons.bypass_change_detection().unshown;
        let Some((picture, cut)) = unshown.remove(&node.image.id()) else { continue };
        let whole = picture.drawn();
        let raster = match cut {
            Cut::Whole => whole.into_owned(),
            Cut::Square => whole.cut_square(URect::from_corners(UVec2::ZERO, whole.size)),
            Cut::Corner => whole.cut_square(URect::from_corners(UVec2::ZERO, whole.size / 2)),
        };
        let image = mipped(raster, MIP_LEVELS, TextureFormat::Rgba8UnormSrgb, |it| it.straight());
        // The interface lays an image out by its size, which it reads in the main world.
        images.insert(&node.image, Image { asset_usage: RenderAssetUsages::all(), ..image });
    }
}
