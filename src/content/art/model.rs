//! A solid, from an OBJ file.

use bevy::math::{Vec2, Vec3};
use bytemuck::{Pod, Zeroable};

use crate::content::plain_text;

/// The most corners that 16-bit indices can count.
const MOST_VERTICES: usize = u16::MAX as usize;

/// `solids.wgsl` has the same layout.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Vertex {
    pub(crate) position: Vec3,
    pub(crate) normal: Vec3,
    pub(crate) uv: Vec2,
}

/// Three vertices for each triangle. The facets are flat, whatever normals the file has.
pub(super) fn decode(bytes: &[u8]) -> Result<Vec<Vertex>, String> {
    let text = plain_text::decode(bytes)?;
    // A model's materials are ignored, so it can name no other file.
    let no_materials = |_: &_| Err(tobj::LoadError::OpenFileFailed);
    let (models, _) =
        tobj::load_obj_buf(&mut text.as_bytes(), &tobj::GPU_LOAD_OPTIONS, no_materials)
            .map_err(|error| format!("a damaged OBJ ({error}); export it again"))?;

    let mut vertices = Vec::new();
    for mesh in models.iter().map(|model| &model.mesh) {
        for triangle in mesh.indices.as_chunks::<3>().0 {
            let [a, b, c] = triangle.map(|index| {
                mesh.positions
                    .as_chunks()
                    .0
                    .get(index as usize)
                    .copied()
                    .map_or(Vec3::ZERO, Vec3::from)
            });
            let normal = (b - a).cross(c - a).normalize_or_zero();
            vertices.extend([a, b, c].into_iter().zip(triangle).map(|(position, &index)| {
                let [u, v] =
                    mesh.texcoords.as_chunks().0.get(index as usize).copied().unwrap_or([0.5; 2]);
                Vertex { position, normal, uv: Vec2::new(u, 1.0 - v) }
            }));
        }
    }
    if (1..=MOST_VERTICES).contains(&vertices.len()) {
        Ok(vertices)
    } else {
        Err(format!("a model needs from 1 to {} triangles", MOST_VERTICES / 3))
    }
}
