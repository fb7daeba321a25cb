//! The veil: a coarse grid over the screen that thins the effects. Each place bears so many layers of them,
//! and the fewer the more there is to see under them. Past that, all the layers there fade together.

use bevy::prelude::*;

use super::{Importance, Quad};
use crate::spatial::{Grid, TurnedRect, tile_at};

/// Cells along each side of the screen.
pub(in crate::view) const SIDE: u32 = 48;
/// The share of its rectangle that a usual effect covers.
const FILL: f32 = 0.6;
/// The layers that bare ground bears.
const ON_BARE_GROUND: f32 = 1.4;
/// Along each side of one sprite, whatever its size.
const MOST_SAMPLES: f32 = 2.0 * SIDE as f32;

pub(super) struct Clearing {
    pub(super) quad: Quad,
    pub(super) importance: Importance,
}

fn layers_over(importance: Importance) -> f32 {
    match importance {
        Importance::Horde => 0.5,
        Importance::Vanguard | Importance::Pickup => 0.33,
        Importance::Elite => 0.22,
        Importance::Threat | Importance::Hero | Importance::Guide => 0.15,
    }
}

/// Calls `visit` at places all over a sprite, with the cell, and the cells' worth of area that each stands for.
fn sample(quad: Quad, view: TurnedRect, mut visit: impl FnMut(IVec2, f32)) {
    let cells_a_tile = SIDE as f32 / (2.0 * view.half_size);
    let [middle, right, up] = quad.axes();
    let middle = (view.to_local(quad.at - view.centre) + middle + view.half_size) * cells_a_tile;
    let [right, up] = [right, up].map(|half| half * cells_a_tile * 2.0);
    let [columns, rows] = [right, up].map(|side| side.length().ceil().clamp(1.0, MOST_SAMPLES));
    let (across, down) = (right / columns, up / rows);
    let first = middle + (across - right + down - up) / 2.0;
    for row in 0..rows as u32 {
        for column in 0..columns as u32 {
            let place = first + across * column as f32 + down * row as f32;
            visit(tile_at(place), across.perp_dot(down).abs());
        }
    }
}

/// The share of the effects' opacity that is left in each cell.
pub(super) fn weave(effects: &[Quad], clearings: &[Clearing], view: TurnedRect) -> Grid<f32> {
    let mut borne = Grid::filled(SIDE, ON_BARE_GROUND);
    for &Clearing { quad, importance } in clearings {
        sample(quad, view, |cell, _| {
            borne.get_mut(cell).into_iter().for_each(|it| *it = layers_over(importance).min(*it));
        });
    }
    let mut layers = Grid::filled(SIDE, 0.0);
    for &quad in effects {
        let cover = quad.opacity() * FILL;
        sample(quad, view, |cell, area| {
            layers.get_mut(cell).into_iter().for_each(|it| *it += cover * area);
        });
    }
    let layers = layers.blurred();
    Grid::from_fn(SIDE, |cell| borne[cell] / borne[cell].max(layers[cell])).blurred()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn effects_thin_out_by_what_they_would_cover_and_a_lone_spark_is_left_alone() {
        let view = TurnedRect::new(Vec2::new(90.0, 40.0), Vec2::new(21.0, 12.0), -0.5);
        let at = view.centre + view.to_world(Vec2::new(10.5, -6.0));
        let left_over = |effects: &[Quad], under: Option<Importance>| {
            let clearing =
                under.map(|importance| Clearing { quad: Quad::square(at, 4.0), importance });
            weave(effects, clearing.as_slice(), view)[IVec2::new(3, 1) * SIDE as i32 / 4]
        };
        let cloud = [Quad::square(at, 8.0); 10];
        let order =
            [Importance::Threat, Importance::Elite, Importance::Vanguard, Importance::Horde];
        let left = Vec::from_iter(
            order.map(Some).into_iter().chain([None]).map(|it| left_over(&cloud, it)),
        );
        assert!(left.is_sorted_by(|a, b| a < b) && left[0] < 0.04 && left[4] < 0.3, "{left:?}");
        assert!(left_over(&[Quad::square(at, 1.0)], Some(Importance::Vanguard)) > 0.99);
        assert!(left_over(&cloud[..2], None) > 0.99);
    }
}
