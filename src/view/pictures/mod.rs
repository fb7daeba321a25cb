//! Hands the [`Art`] to Bevy. A picture is drawn in the frame that first wants it, so that the launch
//! waits for few. A task draws ahead, and most are ready long before.

mod atlases;
mod interface;

use std::sync::Arc;

use bevy::{
    asset::{AssetEvents, RenderAssetUsages},
    image::ImageSampler,
    prelude::*,
    render::render_resource::{
        Extent3d, TextureDimension, TextureFormat, TextureUsages, TextureViewDescriptor,
        TextureViewDimension,
    },
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
    ui::UiSystem,
};

pub(crate) use self::{atlases::Atlases, interface::Icons};
use super::{
    render::{Model, Textures},
    variety::tiling_noise,
};
use crate::{
    content::{
        Content,
        art::{Art, MIP_LEVELS, PAGE, Picture, Raster, terrain_atlas_size},
    },
    scenes::Host,
};

/// Pictures in one task: few, so that the pool's other work gets its turns.
const DRAWN_AHEAD: usize = 16;

/// The app must hold an [`Art`] when this is added, and is given another at each reload.
pub(super) fn plugin(app: &mut App) {
    take_art(app.world_mut());
    app.add_systems(PreUpdate, take_art.run_if(resource_exists::<Art>)).add_systems(
        PostUpdate,
        (atlases::fill_atlases, interface::fill_icons)
            .before(UiSystem::Prepare)
            .before(AssetEvents),
    );
}

pub(crate) fn take_art(world: &mut World) {
    let art = world.remove_resource::<Art>().expect("the art is baked before the view is added");
    let of_the_run = world.get_resource::<Textures>().cloned().unwrap_or_default();
    let content = world.resource::<Content>().clone();
    let mut images = world.resource_mut::<Assets<Image>>();
    let icons = Icons::new(&art, &content.look, &images);
    // OpenGL would take a single page for a plain texture.
    let sprite_atlas = images.add(Image {
        texture_view_descriptor: Some(TextureViewDescriptor {
            dimension: Some(TextureViewDimension::D2Array),
            ..default()
        }),
        ..blank(PAGE.extend(art.pages().max(2)), MIP_LEVELS)
    });
    let cells = terrain_atlas_size(art.terrains.len() as u32);
    let terrain_atlas = images.add(blank(cells.extend(1), MIP_LEVELS + 1));
    let mut as_is = |raster, levels| images.add(mipped(raster, levels, AS_IS, |level| level));
    let textures = Textures {
        sprite_atlas,
        terrain_atlas,
        water: as_is(art.water.drawn().into_owned(), MIP_LEVELS + 1),
        parchment: as_is(art.parchment.drawn().into_owned(), 1),
        noise: as_is(tiling_noise(), 1),
        light: as_is(Raster::blank(UVec2::splat(super::light::SIDE)), 1),
        veil: as_is(Raster::blank(UVec2::splat(super::sprites::VEIL_SIDE)), 1),
        ..of_the_run
    };
    world.insert_resource(textures);
    world.insert_resource(icons);
    world.insert_resource(art.fonts);
    world.insert_resource(Model(art.ember));
    world.insert_resource(Atlases::new(art.frames, art.sprites, art.terrains));
}

/// Keeps one task drawing the pictures that nobody has wanted yet.
pub(crate) fn draw_ahead(
    atlases: Res<Atlases>,
    icons: Res<Icons>,
    host: Res<Host>,
    mut task: Local<Option<Task<()>>>,
) {
    if task.as_mut().is_some_and(|task| check_ready(task).is_none()) {
        return;
    }
    let undrawn = icons.waiting().chain(atlases.waiting()).filter(|picture| !picture.is_drawn());
    let next: Vec<Arc<Picture>> = undrawn.take(DRAWN_AHEAD).cloned().collect();
    *task = (!next.is_empty()).then(|| {
        let host = host.clone();
        AsyncComputeTaskPool::get().spawn(async move {
            for picture in next {
                host.give_way().await;
                picture.drawn();
            }
        })
    });
}

/// Our shaders mix colours in sRGB, so they want the bytes as they are.
const AS_IS: TextureFormat = TextureFormat::Rgba8Unorm;

/// It takes no main memory. `size` counts the pages in z.
pub(super) fn blank(size: UVec3, levels: u32) -> Image {
    let mut image = Image { data: None, ..image(size.truncate(), Vec::new(), AS_IS) };
    image.texture_descriptor.size.depth_or_array_layers = size.z;
    image.texture_descriptor.mip_level_count = levels;
    image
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

pub(crate) fn mipped(
    raster: Raster,
    most_levels: u32,
    format: TextureFormat,
    finish: impl Fn(Raster) -> Raster,
) -> Image {
    let size = raster.size;
    let levels = most_levels.min(size.max_element().ilog2() + 1);
    let mut bytes = Vec::new();
    for level in raster.mip_levels(levels) {
        bytes.extend_from_slice(finish(level).pixels.as_flattened());
    }
    let mut image = image(size, bytes, format);
    image.texture_descriptor.mip_level_count = levels;
    image
}
