//! Finding things by place, in plain Rust: no ECS, no drawing.

mod grid;
mod neighbours;
mod quadtree;
mod turned_rect;

pub(crate) use grid::{AROUND, EDGES, Grid, centre_of, lattice, tile_at, tiles_within};
pub(crate) use neighbours::{NeighbourGrid, Places, STRIP, Strip, strip_of};
pub(crate) use quadtree::Quadtree;
pub(crate) use turned_rect::TurnedRect;
