//! The sprite atlas and the terrain atlas, filled a picture at a time.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use bevy::prelude::*;

use crate::{
    content::{
        Id, Table,
        art::{Cell, Frame, MIP_LEVELS, Picture, Raster, Spot, Trim},
        look::Sprite,
    },
    view::render::{Canvas, Repaint, Textures},
};

/// The most sprites that a frame copies in before they are wanted.
const MOST_EARLY: usize = 24;

#[derive(Resource)]
pub(crate) struct Atlases {
    /// The indices of each sprite's frames: the first, and how many.
    spans: Table<Sprite, (usize, usize)>,
    frames: Vec<Frame>,
    spots: Vec<Spot>,
    sprites: Vec<Slot>,
    terrains: Vec<Slot>,
}

struct Slot {
    /// `None` once it is in its atlas.
    picture: Option<Arc<Picture>>,
    /// Atomic, so that painting systems need only read the atlases.
    is_wanted: AtomicBool,
}

impl Slot {
    fn new(picture: Arc<Picture>) -> Self {
        Self { picture: Some(picture), is_wanted: false.into() }
    }
}

impl Atlases {
    pub(super) fn new(
        frames: Table<Sprite, Vec<Frame>>,
        sprites: Vec<(Arc<Picture>, Spot)>,
        terrains: Vec<Arc<Picture>>,
    ) -> Self {
        let (sprites, spots) = sprites.into_iter().map(|(it, spot)| (Slot::new(it), spot)).unzip();
        Self {
            spans: frames.map(|own| (own[0].index, own.len())),
            frames: frames.values().concat(),
            spots,
            sprites,
            terrains: terrains.into_iter().map(Slot::new).collect(),
        }
    }

    /// Any `number` will do: it wraps round. The picture is in the atlas before this frame is drawn.
    #[inline]
    pub(crate) fn frame(&self, sprite: Id<Sprite>, number: u32) -> &Frame {
        let (first, count) = self.spans[sprite];
        let frame = &self.frames[first + number as usize % count];
        if frame.trim.is_none() {
            self.sprites[frame.index].is_wanted.store(true, Relaxed);
        }
        frame
    }

    /// The same, of a cell of the terrain atlas.
    pub(in crate::view) fn want_terrain(&self, cell: usize) {
        self.terrains[cell].is_wanted.store(true, Relaxed);
    }

    pub(super) fn waiting(&self) -> impl Iterator<Item = &Arc<Picture>> {
        self.sprites.iter().chain(&self.terrains).filter_map(|slot| slot.picture.as_ref())
    }
}

pub(super) fn fill_atlases(
    mut atlases: ResMut<Atlases>,
    mut canvas: ResMut<Canvas>,
    textures: Res<Textures>,
) {
    let Atlases { frames, spots, sprites, terrains, .. } = &mut *atlases;
    let mut copy = |cell: Cell, atlas: &Handle<Image>, page: u8, levels: u32| {
        for (level, Raster { size, pixels }) in (0..).zip(cell.raster.mip_levels(levels)) {
            let corner = cell.corner >> level;
            let area = URect::from_corners(corner, corner + size);
            canvas.repaints.push(Repaint { page, level, ..Repaint::new(atlas, area, pixels) });
        }
    };
    let mut early = 0..MOST_EARLY;
    for ((slot, frame), &spot) in sprites.iter_mut().zip(frames).zip(&*spots) {
        let is_wanted = slot.is_wanted.load(Relaxed);
        let due = slot.picture.take_if(|it| is_wanted || (it.is_drawn() && early.next().is_some()));
        if let Some(picture) = due {
            let raster = picture.drawn();
            frame.trim = Some(Trim::of(&raster));
            copy(Cell::of_sprite(&raster, spot), &textures.sprite_atlas, spot.page, MIP_LEVELS);
        }
    }
    for (index, slot) in (0..).zip(terrains) {
        if let Some(picture) = slot.picture.take_if(|_| slot.is_wanted.load(Relaxed)) {
            let cell = Cell::of_terrain(&picture.drawn(), index);
            copy(cell, &textures.terrain_atlas, 0, MIP_LEVELS + 1);
        }
    }
}
