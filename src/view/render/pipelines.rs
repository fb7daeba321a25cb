//! What the GPU keeps from frame to frame: a pipeline and buffers for each layer.

use bevy::{
    prelude::*,
    render::{
        render_phase::TrackedRenderPass,
        render_resource::{
            binding_types::{sampler, texture_2d, texture_2d_array, uniform_buffer},
            *,
        },
        renderer::{RenderDevice, RenderQueue},
    },
};

use enum_map::EnumMap;

use super::{Globals, Layer, Shading, Shows, SmallPicture, Textures, globals::Eye};

#[derive(Resource, Clone)]
pub(super) struct Shaders {
    pub(super) layers: EnumMap<Layer, Handle<Shader>>,
    /// Only imported, but it must stay loaded.
    pub(super) _common: Handle<Shader>,
}

#[derive(Resource)]
pub(crate) struct Gpu {
    pub(super) layout: BindGroupLayout,
    eye_layout: BindGroupLayout,
    /// The world's and the map's.
    eyes: [(UniformBuffer<Eye>, BindGroup); 2],
    pub(super) globals: UniformBuffer<Globals>,
    pub(super) model: Buffer,
    pub(super) clamped: Sampler,
    pub(super) tiled: Sampler,
    /// The same two, unfiltered.
    nearest: [Sampler; 2],
    /// `None` until all the textures are on the GPU.
    pub(super) bind_group: Option<BindGroup>,
    pub(super) baking_bind_group: Option<BindGroup>,
    pub(super) layers: EnumMap<Layer, GpuLayer>,
}

pub(super) struct GpuLayer {
    /// The one in use, and all that have been.
    pub(super) pipeline: Option<CachedRenderPipelineId>,
    pipelines: EnumMap<Shading, Option<CachedRenderPipelineId>>,
    pub(super) indices: Buffer,
    pub(super) index_count: u32,
    /// Reused, and replaced only to grow.
    pub(super) instances: Buffer,
    pub(super) instance_count: u32,
}

impl FromWorld for Gpu {
    fn from_world(world: &mut World) -> Self {
        let device = world.resource::<RenderDevice>();
        let texture = texture_2d(TextureSampleType::Float { filterable: true });
        let filtering = sampler(SamplerBindingType::Filtering);
        let globals = uniform_buffer::<Globals>(false);
        let pages = texture_2d_array(TextureSampleType::Float { filterable: true });
        let entries = (
            globals, filtering, filtering, pages, texture, texture, texture, texture, texture,
            texture, texture, texture, texture, texture, texture, filtering, filtering,
        );
        let entries = BindGroupLayoutEntries::sequential(ShaderStages::VERTEX_FRAGMENT, entries);
        let layout = device.create_bind_group_layout("canvas", &entries);

        let eye =
            BindGroupLayoutEntries::single(ShaderStages::VERTEX, uniform_buffer::<Eye>(false));
        let eye_layout = device.create_bind_group_layout("eye", &eye);
        let eyes = [(); 2].map(|()| {
            let mut eye = UniformBuffer::default();
            eye.write_buffer(device, world.resource::<RenderQueue>());
            let bind_group =
                device.create_bind_group("eye", &eye_layout, &BindGroupEntries::single(&eye));
            (eye, bind_group)
        });
        let layers = EnumMap::from_fn(|_| GpuLayer {
            pipeline: None,
            pipelines: default(),
            index_count: 0,
            indices: writable_buffer(device, BufferUsages::INDEX, 4),
            instances: writable_buffer(device, BufferUsages::VERTEX, 1024),
            instance_count: 0,
        });

        let sampler = |address_mode, filter| {
            device.create_sampler(&SamplerDescriptor {
                address_mode_u: address_mode,
                address_mode_v: address_mode,
                mag_filter: filter,
                min_filter: filter,
                ..default()
            })
        };
        Self {
            layers,
            model: writable_buffer(device, BufferUsages::VERTEX, 4),
            globals: default(),
            clamped: sampler(AddressMode::ClampToEdge, FilterMode::Linear),
            tiled: sampler(AddressMode::Repeat, FilterMode::Linear),
            nearest: [AddressMode::ClampToEdge, AddressMode::Repeat]
                .map(|it| sampler(it, FilterMode::Nearest)),
            bind_group: None,
            baking_bind_group: None,
            layout,
            eye_layout,
            eyes,
        }
    }
}

impl Gpu {
    /// A layer's pipeline for Bevy's 2D pass, with another shader.
    pub(crate) fn describe(
        &self,
        layer: Layer,
        shader: &Handle<Shader>,
    ) -> RenderPipelineDescriptor {
        describe(layer, Shading::Fine, shader, self.layouts())
    }

    fn layouts(&self) -> Vec<BindGroupLayout> {
        vec![self.eye_layout.clone(), self.layout.clone()]
    }

    /// Clamped and tiled, for the textures that low effects do not filter.
    pub(super) fn samplers(&self, textures: &Textures) -> [&Sampler; 2] {
        if textures.is_filtered { [&self.clamped, &self.tiled] } else { self.nearest.each_ref() }
    }

    pub(super) fn eye(&mut self, shows: Shows) -> &mut UniformBuffer<Eye> {
        &mut self.eyes[usize::from(shows == Shows::Map)].0
    }

    /// Gives the pass all that a layer's shader reads, unless a texture is yet to come.
    pub(crate) fn bind<'w>(&'w self, layer: Layer, pass: &mut TrackedRenderPass<'w>) -> Option<()> {
        let textures =
            if layer == Layer::Bake { &self.baking_bind_group } else { &self.bind_group };
        pass.set_bind_group(1, textures.as_ref()?, &[]);
        pass.set_bind_group(
            0,
            &self.eyes[usize::from(layer.shown_by() == Some(Shows::Map))].1,
            &[],
        );
        Some(())
    }

    pub(super) fn draw<'w>(
        &'w self,
        layer: Layer,
        cache: &'w PipelineCache,
        pass: &mut TrackedRenderPass<'w>,
    ) {
        let own = &self.layers[layer];
        if let Some(pipeline) = own.pipeline.and_then(|it| cache.get_render_pipeline(it))
            && self.bind(layer, pass).is_some()
        {
            pass.set_render_pipeline(pipeline);
            pass.set_index_buffer(own.indices.slice(..), 0, IndexFormat::Uint16);
            pass.set_vertex_buffer(0, own.instances.slice(..));
            pass.set_vertex_buffer(1, self.model.slice(..));
            pass.draw_indexed(0..own.index_count, 0, 0..own.instance_count);
        }
    }
}

/// Only the shading in use is compiled. The loading screen waits for the first, and a frame for a later one.
pub(super) fn choose_pipelines(
    mut gpu: ResMut<Gpu>,
    mut cache: ResMut<PipelineCache>,
    shaders: Res<Shaders>,
    small: Res<SmallPicture>,
) {
    let layouts = gpu.layouts();
    let mut replacements = Vec::new();
    for (layer, own) in &mut gpu.layers {
        let shading = layer.shading(small.shading);
        let wanted = *own.pipelines[shading].get_or_insert_with(|| {
            cache.queue_render_pipeline(describe(
                layer,
                shading,
                &shaders.layers[layer],
                layouts.clone(),
            ))
        });
        if own.pipeline.replace(wanted).is_some_and(|old| old != wanted) {
            replacements.push(wanted);
        }
    }
    replacements.into_iter().for_each(|it| cache.block_on_render_pipeline(it));
}

pub(super) fn writable_buffer(device: &RenderDevice, usage: BufferUsages, bytes: usize) -> Buffer {
    device.create_buffer(&BufferDescriptor {
        label: Some("canvas"),
        size: bytes as u64,
        usage: usage | BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })
}

pub(crate) fn filled_buffer(
    device: &RenderDevice,
    usage: BufferUsages,
    contents: &[impl bytemuck::Pod],
) -> Buffer {
    device.create_buffer_with_data(&BufferInitDescriptor {
        label: Some("canvas"),
        contents: bytemuck::cast_slice(contents),
        usage,
    })
}

/// Our cameras have neither MSAA nor HDR.
fn describe(
    layer: Layer,
    shading: Shading,
    shader: &Handle<Shader>,
    layout: Vec<BindGroupLayout>,
) -> RenderPipelineDescriptor {
    let formats = layer.instance_format().iter().copied();
    let mut buffers =
        vec![VertexBufferLayout::from_vertex_formats(VertexStepMode::Instance, formats)];
    if layer == Layer::Solids {
        let vertex = [VertexFormat::Float32x3, VertexFormat::Float32x3, VertexFormat::Float32x2];
        let first = layer.instance_format().len() as u32;
        buffers.push(
            VertexBufferLayout::from_vertex_formats(VertexStepMode::Vertex, vertex)
                .offset_locations_by(first),
        );
    }
    let shader_defs = layer.shader_defs().iter().copied().chain(shading.shader_def());
    let shader_defs = Vec::from_iter(shader_defs.map(ShaderDefVal::from));
    RenderPipelineDescriptor {
        label: Some(format!("{layer:?}").into()),
        layout,
        vertex: VertexState {
            shader: shader.clone(),
            shader_defs: shader_defs.clone(),
            entry_point: "vertex".into(),
            buffers,
        },
        fragment: Some(FragmentState {
            shader: shader.clone(),
            shader_defs,
            entry_point: "fragment".into(),
            targets: vec![Some(ColorTargetState {
                format: shading.format(),
                blend: (!layer.is_opaque()).then_some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                write_mask: ColorWrites::ALL,
            })],
        }),
        // Bevy's 2D pass has a depth buffer. We draw back to front and leave it alone.
        depth_stencil: shading.depth_format().map(|format| DepthStencilState {
            format,
            depth_write_enabled: false,
            depth_compare: CompareFunction::Always,
            stencil: default(),
            bias: default(),
        }),
        primitive: PrimitiveState {
            cull_mode: (layer == Layer::Solids).then_some(Face::Back),
            ..default()
        },
        multisample: default(),
        push_constant_ranges: Vec::new(),
        zero_initialize_workgroup_memory: false,
    }
}
