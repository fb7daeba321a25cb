//! Spacing for bodies so large that they touch others beyond the [`REACH`] of the usual pass.
//!
//! They are few, so one thread goes through them, and each pair is found by the larger of the two.

use bevy::prelude::*;

use super::spacing::{Disc, Discs, Jostle, REACH, Steering};
use crate::{spatial::NeighbourGrid, units::Ticks};

/// Neighbours that may be looked at in a tick. Past it, the giants take turns.
const MOST_LOOKS: usize = 200_000;
const MOST_A_TILE: usize = 4;

pub(super) fn is_giant(radius: f32) -> bool {
    radius > REACH / 2.0
}

/// Adds the part of each overlap that the usual pass has left out. `giants` are slots of the grid.
pub(super) fn part_giants(
    giants: &[u32],
    discs: &Discs,
    grid: &NeighbourGrid,
    stiffness: f32,
    now: Ticks,
    steering: &mut [Steering],
) {
    let (later, sooner) = giants.split_at(now.scatter(giants.len()));
    let mut looks = 0;
    for slot in sooner.iter().chain(later).map(|&slot| slot as usize) {
        if looks > MOST_LOOKS {
            break;
        }
        if matches!(steering[slot], Steering::Coasting) {
            continue;
        }
        let own = discs.get(slot);
        for other_slot in grid.around(own.at, 2.0 * own.radius, MOST_A_TILE) {
            looks += 1;
            let other = discs.get(other_slot);
            let apart = (own.at.distance(other.at)).max(1e-6);
            let overlap = own.radius + other.radius - apart.max(REACH);
            if overlap > 0.0 && (own.radius, slot) > (other.radius, other_slot) {
                let force = (own.at - other.at) * overlap / (apart * (own.weight + other.weight));
                press(&mut steering[slot], &own, force * other.weight, stiffness);
                press(&mut steering[other_slot], &other, -force * own.weight, stiffness);
            }
        }
    }
}

fn press(steering: &mut Steering, disc: &Disc, force: Vec2, stiffness: f32) {
    if let Steering::Always(Jostle { push, blocked }) | Steering::Rarely(Jostle { push, blocked }) =
        steering
    {
        *push += force * stiffness;
        *blocked -= 2.0 * force.dot(disc.facing).min(0.0);
    }
}
