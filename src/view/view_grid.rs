//! Where a small grid lies that covers the view.

use bevy::prelude::*;

use crate::spatial::TurnedRect;

/// It moves and grows in whole steps, or what it shades would swim.
#[derive(Clone, Copy, Default)]
pub(super) struct ViewGrid {
    pub(super) corner: Vec2,
    /// In tiles.
    pub(super) cell: f32,
}

impl ViewGrid {
    /// Of `side` cells, of which `margin` at each end are outside the view.
    pub(super) fn round(view: TurnedRect, side: u32, margin: u32) -> Self {
        let least = view.bounds().size().max_element() / (side - 2 * margin) as f32;
        let cell = (least * 4.0).ceil() / 4.0;
        Self { corner: ((view.centre / cell).floor() - (side / 2) as f32) * cell, cell }
    }

    /// A place of the world, in cells.
    pub(super) fn locate(self, at: Vec2) -> Vec2 {
        (at - self.corner) / self.cell
    }
}
