//! Hands the baked [`Art`] to Bevy, as images.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat, TextureUsages},
};

use super::{
    portraits::Portraits,
    render::{Model, Textures},
    variety::tiling_noise,
};
use crate::content::{
    Content, Id, Table,
    art::{Art, Frame, MIP_LEVELS, Raster},
    look::{Icon, Sprite},
};

/// The app must hold an [`Art`] when this is added, and is given another at each reload.
pub(super) fn plugin(app: &mut App) {
    take_art(app.world_mut());
    app.add_systems(PreUpdate, take_art.run_if(resource_exists::<Art>));
}

/// It is taken out of the world, to free its pixels.
pub(crate) fn take_art(world: &mut World) {
    let art = world.remove_resource::<Art>().expect("the art is baked before the view is added");
    let of_the_run = world.get_resource::<Textures>().cloned().unwrap_or_default();
    let content = world.resource::<Content>().clone();
    let mut images = world.resource_mut::<Assets<Image>>();
    let portraits = Portraits::cut(&art, &content.look, &mut images);
    // Our shaders mix colours in sRGB, so they want the bytes as they are.
    let mut as_is = |raster, levels| {
        images.add(mipped(raster, levels, TextureFormat::Rgba8Unorm, |level| level))
    };
    let textures = Textures {
        sprite_atlas_size: art.sprite_atlas.size.as_vec2(),
        sprite_atlas: as_is(art.sprite_atlas, MIP_LEVELS),
        terrain_atlas: as_is(art.terrain_atlas, MIP_LEVELS + 1),
        water: as_is(art.water, MIP_LEVELS + 1),
        parchment: as_is(art.parchment, 1),
        noise: as_is(tiling_noise(), 1),
        light: as_is(Raster::blank(UVec2::splat(super::light::SIDE)), 1),
        ..of_the_run
    };
    let icons = art.icons.map(|icon| images.add(for_interface(icon.clone())));
    world.insert_resource(textures);
    world.insert_resource(portraits);
    world.insert_resource(art.fonts);
    world.insert_resource(Model(art.ember));
    world.insert_resource(Icons(icons));
    world.insert_resource(Frames(art.frames));
}

#[derive(Resource, Deref)]
pub(crate) struct Icons(Table<Icon, Handle<Image>>);

#[derive(Resource)]
pub(crate) struct Frames(Table<Sprite, Vec<Frame>>);

impl Frames {
    /// Any `number` will do: it wraps round.
    #[inline]
    pub(crate) fn get(&self, sprite: Id<Sprite>, number: u32) -> &Frame {
        let frames = &self.0[sprite];
        &frames[number as usize % frames.len()]
    }
}

/// An image that is dropped from main memory once it is on the GPU.
pub(crate) fn image(size: UVec2, bytes: Vec<u8>, format: TextureFormat) -> Image {
    let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    let blank =
        Image::new_uninit(size, TextureDimension::D2, format, RenderAssetUsages::RENDER_WORLD);
    Image { data: Some(bytes), sampler: ImageSampler::linear(), ..blank }
}

/// An image for a camera to draw into.
pub(crate) fn render_target(size: UVec2) -> Image {
    let mut target = Image {
        data: None,
        asset_usage: RenderAssetUsages::all(),
        ..image(size, Vec::new(), TextureFormat::Rgba8UnormSrgb)
    };
    target.texture_descriptor.usage |= TextureUsages::RENDER_ATTACHMENT;
    target
}

pub(super) fn for_interface(raster: Raster) -> Image {
    let image = mipped(raster, MIP_LEVELS, TextureFormat::Rgba8UnormSrgb, |level| level.straight());
    // The interface lays an image out by its size, which it reads in the main world.
    Image { asset_usage: RenderAssetUsages::all(), ..image }
}

fn mipped(
    raster: Raster,
    most_levels: u32,
    format: TextureFormat,
    finish: impl Fn(Raster) -> Raster,
) -> Image {
    let size = raster.size;
    let levels = most_levels.min(size.max_element().ilog2() + 1);
    let mut bytes = Vec::new();
    for level in
        std::iter::successors(Some(raster), |level| Some(level.halved())).take(levels as usize)
    {
        bytes.extend_from_slice(finish(level).pixels.as_flattened());
    }
    let mut image = image(size, bytes, format);
    image.texture_descriptor.mip_level_count = levels;
    image
}
