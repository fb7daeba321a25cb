//! The layers of a frame. Each is one pipeline, one buffer of instances and one draw call.

use bevy::{
    core_pipeline::core_2d::CORE_2D_DEPTH_FORMAT,
    image::BevyDefault,
    prelude::*,
    render::render_resource::{TextureFormat, VertexFormat},
};
use enum_map::{Enum, EnumMap};

use super::{Canvas, Model};
use crate::view::sprites::Quad;

/// Quads along a side of a square of open sea. The other layers of ground have one quad an instance.
pub(crate) const SEA_GRID: u16 = 4;

/// In the order of drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub(crate) enum Layer {
    Bake,
    Ground,
    Shore,
    Floes,
    Sea,
    Front,
    Floor,
    Solids,
    Sprites,
    Effects,
    Signs,
    Map,
    MapSprites,
}

/// What a camera draws.
#[derive(Component, Clone, Copy, PartialEq, bevy::render::extract_component::ExtractComponent)]
pub(crate) enum Shows {
    World,
    Map,
    /// Only that, over a [`SmallPicture`](super::SmallPicture) of the world.
    Interface,
}

/// How the world's layers are shaded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Enum)]
pub(crate) enum Shading {
    /// Light is blended as light, in a target like that of Bevy's 2D pass.
    #[default]
    Fine,
    /// Colours are blended as they are stored, with no depth buffer, and flames sway whole.
    Frugal,
}

impl Shading {
    pub(super) fn format(self) -> TextureFormat {
        match self {
            Self::Fine => TextureFormat::bevy_default(),
            Self::Frugal => TextureFormat::Rgba8Unorm,
        }
    }

    pub(super) fn depth_format(self) -> Option<TextureFormat> {
        (self == Self::Fine).then_some(CORE_2D_DEPTH_FORMAT)
    }

    pub(super) fn shader_def(self) -> Option<&'static str> {
        (self == Self::Frugal).then_some("FRUGAL")
    }
}

impl Layer {
    pub(super) fn shown_by(self) -> Option<Shows> {
        match self {
            Self::Bake => None,
            Self::Map | Self::MapSprites => Some(Shows::Map),
            _ => Some(Shows::World),
        }
    }

    /// Its own, when the world's is `of_world`.
    pub(super) fn shading(self, of_world: Shading) -> Shading {
        match self.shown_by() {
            None => Shading::Frugal,
            Some(Shows::Map) => Shading::Fine,
            Some(_) => of_world,
        }
    }

    /// Those that a camera has anything to draw in.
    pub(crate) fn of(shows: Shows, canvas: &Canvas) -> impl Iterator<Item = Self> {
        let all = EnumMap::from_fn(|layer: Self| layer).into_values();
        all.filter(move |layer| layer.shown_by() == Some(shows) && layer.instances(canvas).0 > 0)
    }

    /// The name and the source of its shader.
    pub(super) fn shader(self) -> (&'static str, &'static str) {
        match self {
            Self::Bake => ("bake.wgsl", include_str!("../shaders/bake.wgsl")),
            Self::Ground => ("ground.wgsl", include_str!("../shaders/ground.wgsl")),
            Self::Shore | Self::Floes | Self::Sea => {
                ("sea.wgsl", include_str!("../shaders/sea.wgsl"))
            }
            Self::Front => ("front.wgsl", include_str!("../shaders/front.wgsl")),
            Self::Map => ("map.wgsl", include_str!("../shaders/map.wgsl")),
            Self::Solids => ("solids.wgsl", include_str!("../shaders/solids.wgsl")),
            Self::Floor | Self::Sprites | Self::Effects | Self::Signs | Self::MapSprites => {
                ("sprites.wgsl", include_str!("../shaders/sprites.wgsl"))
            }
        }
    }

    /// The parts of that shader that it has. A weak GPU pays for both sides of a branch.
    pub(super) fn shader_defs(self) -> &'static [&'static str] {
        match self {
            Self::Shore => &["SHORE"],
            Self::Floes => &["SHORE", "FLOES"],
            Self::Effects => &["VEILED"],
            _ => &[],
        }
    }

    pub(super) fn is_opaque(self) -> bool {
        self.instance_format() != Quad::FORMAT && self != Self::Front
    }

    pub(super) fn instance_format(self) -> &'static [VertexFormat] {
        match self {
            Self::Bake
            | Self::Ground
            | Self::Shore
            | Self::Floes
            | Self::Sea
            | Self::Front
            | Self::Map => &[VertexFormat::Float32x3],
            Self::Solids => &[
                VertexFormat::Float32x4,
                VertexFormat::Float32x4,
                VertexFormat::Unorm16x4,
                VertexFormat::Unorm8x4,
                VertexFormat::Uint32,
            ],
            Self::Floor | Self::Sprites | Self::Effects | Self::Signs | Self::MapSprites => {
                &Quad::FORMAT
            }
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

    /// How many instances there are, and their bytes in parts.
    pub(super) fn instances(self, canvas: &Canvas) -> (u32, Vec<&[u8]>) {
        fn of_parts<'a, T: bytemuck::Pod>(
            parts: impl Iterator<Item = &'a Vec<T>> + Clone,
        ) -> (u32, Vec<&'a [u8]>) {
            let bytes = parts.clone().map(|part| bytemuck::cast_slice(part));
            (parts.map(|part| part.len() as u32).sum(), bytes.collect())
        }
        fn of<T: bytemuck::Pod>(instances: &Vec<T>) -> (u32, Vec<&[u8]>) {
            of_parts([instances].into_iter())
        }
        match self {
            Self::Bake => of(&canvas.bake),
            Self::Ground => of(&canvas.ground),
            Self::Shore => of(&canvas.shore),
            Self::Floes => of(&canvas.floes),
            Self::Sea => of(&canvas.sea),
            Self::Front => of(&canvas.front),
            Self::Floor => of(&canvas.floor),
            Self::Solids => of(&canvas.solids),
            Self::Sprites => of_parts([&canvas.sprites].into_iter().chain(&canvas.distant)),
            Self::Effects => of(&canvas.effects),
            Self::Signs => of(&canvas.signs),
            Self::Map => of(&canvas.map),
            Self::MapSprites => of(&canvas.map_sprites),
        }
    }
}
