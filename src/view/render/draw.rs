//! The render world's frame: take the canvas, upload it, and draw each layer once.

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    ecs::system::{SystemParamItem, lifetimeless::SRes},
    math::FloatOrd,
    prelude::*,
    render::{
        MainWorld,
        render_asset::RenderAssets,
        render_phase::*,
        render_resource::*,
        renderer::{RenderDevice, RenderQueue},
        sync_world::MainEntity,
        texture::GpuImage,
        view::ExtractedView,
    },
};

use enum_map::Enum;

use super::{
    Canvas, Layer, Model, Shows, SmallPicture, Textures,
    globals::Eye,
    pipelines::{Gpu, filled_buffer, writable_buffer},
};
use crate::{parallel::for_each_job, scenes::CompilingShaders};

/// More bytes of a layer than this are copied on all cores.
const COPIED_ALONE: usize = 1 << 20;
/// Below any Bevy mesh, so that lyon's shapes go on top.
const LOWEST_SORT_KEY: f32 = -10_000.0;

/// A swap, not a copy: the main world refills last frame's buffers.
pub(super) fn take_canvas(mut main: ResMut<MainWorld>, mut canvas: ResMut<Canvas>) {
    let mut drawn = main.resource_mut::<Canvas>();
    std::mem::swap(&mut *canvas, &mut *drawn);
    drawn.globals = canvas.globals;
}

pub(super) fn report_readiness(
    mut main: ResMut<MainWorld>,
    gpu: Res<Gpu>,
    cache: Res<PipelineCache>,
) {
    let is_ready = gpu
        .layers
        .values()
        .all(|it| it.pipeline.and_then(|it| cache.get_render_pipeline(it)).is_some());
    main.resource_mut::<CompilingShaders>().0 = !is_ready;
}

pub(super) fn upload_eyes(
    mut gpu: ResMut<Gpu>,
    views: Query<(&ExtractedView, &Shows)>,
    small: Res<SmallPicture>,
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
) {
    for (view, &shows) in &views {
        let width = small.size.filter(|_| shows != Shows::Map).map_or(view.viewport.z, |it| it.x);
        let eye = gpu.eye(shows);
        eye.set(Eye {
            clip_from_world: view.clip_from_view * view.world_from_view.compute_matrix().inverse(),
            pixel: 2.0 / (view.clip_from_view.x_axis.x * width as f32),
        });
        eye.write_buffer(&device, &queue);
    }
}

pub(super) fn upload_instances(
    mut gpu: ResMut<Gpu>,
    canvas: Res<Canvas>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    gpu.globals.set(canvas.globals);
    gpu.globals.write_buffer(&device, &queue);
    for (layer, own) in &mut gpu.layers {
        let (count, parts) = layer.instances(&canvas);
        own.instance_count = count;
        let bytes: usize = parts.iter().map(|part| part.len()).sum();
        if own.instances.size() < bytes as u64 {
            own.instances =
                writable_buffer(&device, BufferUsages::VERTEX, bytes.next_power_of_two());
        }
        let size = BufferSize::new(bytes as u64);
        let Some(mut staged) =
            size.and_then(|size| queue.write_buffer_with(&own.instances, 0, size))
        else {
            continue;
        };
        let mut left = &mut staged[..];
        let copies =
            parts.into_iter().filter_map(|part| Some((left.split_off_mut(..part.len())?, part)));
        for_each_job(bytes > COPIED_ALONE, copies, |(to, from)| to.copy_from_slice(from));
    }
}

/// Changing the `Image` would upload all of it again.
pub(super) fn repaint_textures(
    canvas: Res<Canvas>,
    images: Res<RenderAssets<GpuImage>>,
    queue: Res<RenderQueue>,
) {
    for repaint in &canvas.repaints {
        let Some(image) = images.get(repaint.image) else { continue };
        let (corner, size) = (repaint.area.min, repaint.area.size());
        queue.write_texture(
            TexelCopyTextureInfo {
                origin: Origin3d { x: corner.x, y: corner.y, z: repaint.page.into() },
                mip_level: repaint.level,
                ..image.texture.as_image_copy()
            },
            bytemuck::cast_slice(&repaint.texels),
            TexelCopyBufferLayout {
                offset: 0,
                bytes_per_row: Some(size.x * 4),
                rows_per_image: None,
            },
            Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        );
    }
}

pub(super) fn upload_model(mut gpu: ResMut<Gpu>, model: Res<Model>, device: Res<RenderDevice>) {
    gpu.model = filled_buffer(&device, BufferUsages::VERTEX, &model.0);
    for (layer, own) in &mut gpu.layers {
        let indices = layer.indices(&model);
        own.indices = filled_buffer(&device, BufferUsages::INDEX, &indices);
        own.index_count = indices.len() as u32;
    }
}

pub(super) fn bind_textures(
    mut gpu: ResMut<Gpu>,
    textures: Res<Textures>,
    images: Res<RenderAssets<GpuImage>>,
    device: Res<RenderDevice>,
) {
    if gpu.bind_group.is_some() && !textures.is_changed() {
        return;
    }
    gpu.bind_group = bind(&gpu, &textures, &textures.baked, &images, &device);
    // A pass cannot be given the texture that it draws into, so another stands in.
    gpu.baking_bind_group = bind(&gpu, &textures, &textures.noise, &images, &device);
}

fn bind(
    gpu: &Gpu,
    textures: &Textures,
    baked: &Handle<Image>,
    images: &RenderAssets<GpuImage>,
    device: &RenderDevice,
) -> Option<BindGroup> {
    let view = |image| images.get(image).map(|image| &image.texture_view);
    let [for_sprites, for_ground] = gpu.samplers(textures);
    let entries = BindGroupEntries::sequential((
        gpu.globals.binding()?,
        &gpu.clamped,
        &gpu.tiled,
        view(&textures.sprite_atlas)?,
        view(&textures.terrain_atlas)?,
        view(&textures.water)?,
        view(&textures.parchment)?,
        view(&textures.noise)?,
        view(&textures.relief)?,
        view(&textures.marks)?,
        view(&textures.light)?,
        view(&textures.surface)?,
        view(&textures.ages)?,
        view(&textures.veil)?,
        view(baked)?,
        for_sprites,
        for_ground,
    ));
    Some(device.create_bind_group("canvas", &gpu.layout, &entries))
}

pub(super) fn queue_layers(
    mut phases: ResMut<ViewSortedRenderPhases<Transparent2d>>,
    views: Query<(&ExtractedView, &Shows)>,
    functions: Res<DrawFunctions<Transparent2d>>,
    gpu: Res<Gpu>,
    canvas: Res<Canvas>,
) {
    for (view, &shows) in &views {
        let Some(phase) = phases.get_mut(&view.retained_view_entity) else { continue };
        for layer in Layer::of(shows, &canvas) {
            let Some(pipeline) = gpu.layers[layer].pipeline else { continue };
            phase.add(phase_item(layer.into_usize(), pipeline, functions.read().id::<DrawLayer>()));
        }
    }
}

/// One draw call, for the layer with this index.
pub(crate) fn phase_item(
    index: usize,
    pipeline: CachedRenderPipelineId,
    draw_function: DrawFunctionId,
) -> Transparent2d {
    Transparent2d {
        sort_key: FloatOrd(LOWEST_SORT_KEY + index as f32),
        entity: (Entity::PLACEHOLDER, MainEntity::from(Entity::PLACEHOLDER)),
        pipeline,
        draw_function,
        // One phase item, however many instances it draws.
        batch_range: 0..1,
        extracted_index: index,
        extra_index: PhaseItemExtraIndex::None,
        indexed: true,
    }
}

pub(super) struct DrawLayer;

impl RenderCommand<Transparent2d> for DrawLayer {
    type Param = (SRes<Gpu>, SRes<PipelineCache>);
    type ViewQuery = ();
    type ItemQuery = ();

    fn render<'w>(
        item: &Transparent2d,
        (): (),
        _: Option<()>,
        (gpu, cache): SystemParamItem<'w, '_, Self::Param>,
        pass: &mut TrackedRenderPass<'w>,
    ) -> RenderCommandResult {
        gpu.into_inner().draw(Layer::from_usize(item.extracted_index), cache.into_inner(), pass);
        RenderCommandResult::Success
    }
}
