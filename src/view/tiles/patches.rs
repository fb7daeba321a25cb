//! The baked ground: a texture that holds what is round the camera, in square patches, and wraps round. A patch
//! is baked when it comes into view, and again when it has changed enough to show.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use crate::{
    spatial::{Grid, TurnedRect, lattice, tile_at},
    view::render::Square,
};

/// Patches along a side of the texture.
const ACROSS: i32 = 32;
/// Texels to a pixel of the screen. The camera is turned, and reading them back blurs a little.
const SHARPNESS: f32 = 1.1;
/// The terrain atlas has no more detail than this, in texels a tile.
const FINEST: f32 = 64.0;
/// How far from its middle a tile colours the ground, in tiles.
const TILE_REACH: f32 = 1.5;
/// A smaller share of a change does not show.
const NOTICEABLE: f32 = 0.03;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Scale {
    /// Along a side of the texture.
    pub(super) texels: u32,
    /// Of a patch, in tiles.
    pub(super) side: f32,
}

impl Scale {
    fn of(view: TurnedRect, pixels_a_tile: f32) -> Self {
        let reach = TurnedRect { centre: Vec2::ZERO, ..view }.bounds().size().max_element();
        let least = reach / (ACROSS - 1) as f32;
        // A short binary fraction, so that neighbours agree on their corners to the last bit.
        let step = ops::exp2(ops::log2(least).floor() - 2.0).max(1.0 / 64.0);
        let side = (least / step).ceil().max(1.0) * step;
        let texels = side * ACROSS as f32 * (pixels_a_tile * SHARPNESS).min(FINEST);
        Self { texels: (texels as u32).clamp(256, 4096).next_power_of_two(), side }
    }

    /// Tiles across the texture.
    pub(super) fn span(self) -> f32 {
        self.side * ACROSS as f32
    }

    /// In tiles.
    pub(super) fn texel(self) -> f32 {
        self.span() / self.texels as f32
    }

    pub(super) fn square(self, patch: IVec2) -> Square {
        Square { corner: patch.as_vec2() * self.side, side: self.side }
    }
}

/// What lies in a patch and near it.
#[derive(Clone)]
pub(super) struct Survey {
    pub(super) heights: RangeInclusive<u8>,
    pub(super) crust: Crust,
}

/// How much of it is under something that floats.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Crust {
    None,
    Some,
    All,
}

#[derive(Clone)]
struct Slot {
    patch: IVec2,
    survey: Option<Survey>,
    /// How far it has changed since it was baked, or infinity if it never was.
    change: f32,
    /// The greatest change of any of its tiles in this frame.
    step: f32,
}

#[derive(Resource, Default)]
pub(in crate::view) struct Patches {
    pub(super) scale: Scale,
    slots: Grid<Option<Slot>>,
}

impl Patches {
    /// Keeps the scale while it will do, since a new one bakes everything again.
    pub(super) fn fit(&mut self, view: TurnedRect, pixels_a_tile: f32) {
        let (now, wanted) = (self.scale, Scale::of(view, pixels_a_tile));
        let is_blurred = now.texel() * pixels_a_tile > 1.0 && wanted.texel() < now.texel();
        if wanted.side > now.side || is_blurred || wanted.texel() > now.texel() * 1.9 {
            *self = Self { scale: wanted, slots: Grid::filled(ACROSS as u32, None) };
        }
    }

    pub(super) fn forget(&mut self) {
        self.slots.fill(None);
    }

    fn near(&mut self, tile: IVec2, reach: f32, mut change: impl FnMut(&mut Slot)) {
        if self.slots.cells().is_empty() {
            return;
        }
        let [min, max] =
            [-reach, reach].map(|way| tile_at((tile.as_vec2() + 0.5 + way) / self.scale.side));
        for patch in lattice(min, max) {
            let slot = self.slots[patch & (ACROSS - 1)].as_mut();
            slot.filter(|slot| slot.patch == patch).map(&mut change);
        }
    }

    /// Notes that a tile has changed, by a share from 0 to 1.
    pub(super) fn touch(&mut self, tile: IVec2, share: f32) {
        if share > 0.0 {
            self.near(tile, TILE_REACH, |slot| slot.step = slot.step.max(share));
        }
    }

    /// Notes that a tile is of another terrain.
    pub(super) fn resurface(&mut self, tile: IVec2) {
        self.touch(tile, 1.0);
        self.near(tile, super::SURVEY_MARGIN + 1.0, |slot| slot.survey = None);
    }

    /// Notes that the sea has moved. A crust is baked up to the shore.
    pub(super) fn touch_crusts(&mut self) {
        for place in self.slots.tiles() {
            let has_edge =
                |slot: &&mut Slot| slot.survey.as_ref().is_some_and(|it| it.crust == Crust::Some);
            self.slots[place]
                .iter_mut()
                .filter(has_edge)
                .for_each(|slot| slot.step = slot.step.max(NOTICEABLE));
        }
    }

    /// Gives a patch in view its slot.
    pub(super) fn survey(&mut self, patch: IVec2, look: impl FnOnce() -> Survey) -> Survey {
        let slot = &mut self.slots[patch & (ACROSS - 1)];
        slot.take_if(|slot| slot.patch != patch);
        let slot =
            slot.get_or_insert(Slot { patch, survey: None, change: f32::INFINITY, step: 0.0 });
        slot.survey.get_or_insert_with(look).clone()
    }

    /// Those of the `shown` patches to bake now: all that are new, and the `most` that have changed the most.
    pub(super) fn take_due(&mut self, shown: &[IVec2], most: usize) -> Vec<IVec2> {
        for place in self.slots.tiles() {
            if let Some(slot) = &mut self.slots[place] {
                slot.change += std::mem::take(&mut slot.step);
            }
        }
        let change =
            |patch: IVec2| Some((self.slots[patch & (ACROSS - 1)].as_ref()?.change, patch));
        let mut due = Vec::from_iter(shown.iter().filter_map(|&it| change(it)));
        due.retain(|(change, _)| *change >= NOTICEABLE);
        due.sort_by(|a, b| b.0.total_cmp(&a.0));
        due.truncate(due.partition_point(|(change, _)| change.is_infinite()) + most);
        for &(_, patch) in &due {
            self.slots[patch & (ACROSS - 1)].iter_mut().for_each(|slot| slot.change = 0.0);
        }
        due.into_iter().map(|(_, patch)| patch).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn view(x: f32, half_size: Vec2) -> TurnedRect {
        TurnedRect::new(Vec2::new(x, -3.0), half_size, -0.5)
    }

    /// Returns the patches in view, and those that are baked.
    fn frame(patches: &mut Patches, view: TurnedRect, most: usize) -> (Vec<IVec2>, Vec<IVec2>) {
        patches.fit(view, 640.0 / view.half_size.x);
        let bounds = view.bounds();
        let [min, max] = [bounds.min, bounds.max].map(|it| tile_at(it / patches.scale.side));
        let shown = Vec::from_iter(lattice(min, max));
        for &patch in &shown {
            patches.survey(patch, || Survey { heights: 0..=0, crust: Crust::None });
        }
        let due = patches.take_due(&shown, most);
        (shown, due)
    }

    #[test]
    fn only_what_is_new_or_has_changed_is_baked() {
        let (mut patches, size) = (Patches::default(), Vec2::new(21.0, 12.0));
        let (first, due) = frame(&mut patches, view(0.0, size), 3);
        assert_eq!(due.len(), first.len());
        assert_eq!(frame(&mut patches, view(0.0, size), 3).1, []);

        let (second, due) = frame(&mut patches, view(5.0, size), 3);
        assert!(!due.is_empty() && second.iter().all(|it| first.contains(it) != due.contains(it)));

        patches.touch(IVec2::ZERO, NOTICEABLE * 0.6);
        assert_eq!(frame(&mut patches, view(5.0, size), 3).1, []);
        patches.touch(IVec2::ZERO, NOTICEABLE * 0.6);
        let counts = [(); 4].map(|()| frame(&mut patches, view(5.0, size), 3).1.len());
        assert!(counts[0] == 3 && counts[1] > 0 && counts[3] == 0, "in turns: {counts:?}");
    }

    #[test]
    fn no_two_patches_in_view_share_a_slot_at_any_zoom() {
        let mut patches = Patches::default();
        for step in (0..60).chain((0..60).rev()) {
            let size = Vec2::new(2.0, 0.4 + step as f32 % 3.0) * ops::powf(1.12, step as f32);
            let (shown, _) = frame(&mut patches, view(step as f32 * 7.3, size), 0);
            assert!((shown[shown.len() - 1] - shown[0]).max_element() < ACROSS, "{size}");
        }
    }
}
