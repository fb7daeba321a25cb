//! The layers of a frame. Each is one pipeline, one buffer of instances and one draw call.

use bevy::{prelude::*, render::render_resource::VertexFormat};

use super::{Canvas, Model};
use crate::view::sprites::Quad;

/// Quads along a side of the sea's grid, as in `sea.wgsl`.
const SEA_GRID: u16 = 16;

/// In the order of drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, enum_map::Enum)]
pub(crate) enum Layer {
    Ground,
    Sea,
    Floor,
    Solids,
    Sprites,
    Map,
    MapSprites,
}

/// What a camera draws.
#[derive(Component, Clone, Copy, PartialEq, bevy::render::extract_component::ExtractComponent)]
pub(crate) enum Shows {
    World,
    Map,
    Nothing,
}

impl Layer {
    pub(super) fn shown_by(self) -> Shows {
        match self {
            Self::Ground | Self::Sea | Self::Floor | Self::Solids | Self::Sprites => Shows::World,
            Self::Map | Self::MapSprites => Shows::Map,
        }
    }

    /// The name and the source of its shader.
    pub(super) fn shader(self) -> (&'static str, &'static str) {
        match self {
            Self::Ground => ("ground.wgsl", include_str!("../shaders/ground.wgsl")),
            Self::Sea => ("sea.wgsl", include_str!("../shaders/sea.wgsl")),
            Self::Map => ("map.wgsl", include_str!("../shaders/map.wgsl")),
            Self::Solids => ("solids.wgsl", include_str!("../shaders/solids.wgsl")),
            Self::Floor | Self::Sprites | Self::MapSprites => {
                ("sprites.wgsl", include_str!("../shaders/sprites.wgsl"))
            }
        }
    }

    pub(super) fn is_opaque(self) -> bool {
        matches!(self, Self::Ground | Self::Solids | Self::Map)
    }

    pub(super) fn instance_format(self) -> &'static [VertexFormat] {
        match self {
            Self::Ground | Self::Sea | Self::Map => &[VertexFormat::Float32x3],
            Self::Solids => &[
                VertexFormat::Float32x4,
                VertexFormat::Float32x4,
                VertexFormat::Unorm16x4,
                VertexFormat::Unorm8x4,
            ],
            Self::Floor | Self::Sprites | Self::MapSprites => &Quad::FORMAT,
        }
    }

    /// The triangles of one instance. Except for solids, the shader works out each vertex from its index.
    pub(super) fn indices(self, model: &Model) -> Vec<u16> {
        if self == Self::Solids {
            return (0..model.0.len() as u16).collect();
        }
        let side = if self == Self::Sea { SEA_GRID } else { 1 };
        let corners = (0..side * side).map(|quad| quad / side * (side + 1) + quad % side);
        corners
            .flat_map(|at| [at, at + 1, at + side + 1, at + side + 1, at + 1, at + side + 2])
            .collect()
    }

    /// How many instances there are, and their bytes.
    pub(super) fn instances(self, canvas: &Canvas) -> (u32, &[u8]) {
        fn of<T: bytemuck::Pod>(instances: &[T]) -> (u32, &[u8]) {
            (instances.len() as u32, bytemuck::cast_slice(instances))
        }
        match self {
            Self::Ground => of(&canvas.ground),
            Self::Sea => of(&canvas.sea),
            Self::Floor => of(&canvas.floor),
            Self::Solids => of(&canvas.solids),
            Self::Sprites => of(&canvas.sprites),
            Self::Map => of(&canvas.map),
            Self::MapSprites => of(&canvas.map_sprites),
        }
    }
}
