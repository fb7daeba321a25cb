//! What the GPU keeps from frame to frame: a pipeline and buffers for each layer.

use bevy::{
    core_pipeline::core_2d::CORE_2D_DEPTH_FORMAT,
    image::BevyDefault,
    prelude::*,
    render::{
        render_resource::{
            binding_types::{sampler, texture_2d, texture_2d_array, uniform_buffer},
            *,
        },
        renderer::RenderDevice,
    },
    sprite::Mesh2dPipeline,
};

use enum_map::EnumMap;

use super::{Globals, layers::Layer};

#[derive(Resource, Clone)]
pub(super) struct Shaders {
    pub(super) layers: EnumMap<Layer, Handle<Shader>>,
    /// Only imported, but it must stay loaded.
    pub(super) _common: Handle<Shader>,
}

#[derive(Resource)]
pub(crate) struct Gpu {
    pub(super) layout: BindGroupLayout,
    view_layout: BindGroupLayout,
    pub(super) globals: UniformBuffer<Globals>,
    pub(super) model: Buffer,
    pub(super) clamped: Sampler,
    pub(super) tiled: Sampler,
    /// The same two, unfiltered.
    pub(super) nearest: [Sampler; 2],
    /// `None` until all the textures are on the GPU.
    pub(crate) bind_group: Option<BindGroup>,
    pub(super) baking_bind_group: Option<BindGroup>,
    /// Baking has no camera.
    pub(super) no_view: BindGroup,
    /// In the order of [`Layer`].
    pub(super) layers: Vec<GpuLayer>,
}

pub(super) struct GpuLayer {
    pub(super) layer: Layer,
    pub(super) pipeline: CachedRenderPipelineId,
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

        let layouts = [world.resource::<Mesh2dPipeline>().view_layout.clone(), layout.clone()];
        let no_view = device.create_bind_group_layout("no view", &[]);
        let of_baking = [no_view.clone(), layout.clone()];
        let shaders = &world.resource::<Shaders>().layers;
        let layers = shaders.iter().map(|(layer, shader)| GpuLayer {
            layer,
            pipeline: world.resource::<PipelineCache>().queue_render_pipeline(describe(
                layer,
                shader,
                if layer == Layer::Bake { &of_baking } else { &layouts },
            )),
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
            layers: layers.collect(),
            model: writable_buffer(device, BufferUsages::VERTEX, 4),
            globals: default(),
            clamped: sampler(AddressMode::ClampToEdge, FilterMode::Linear),
            tiled: sampler(AddressMode::Repeat, FilterMode::Linear),
            nearest: [AddressMode::ClampToEdge, AddressMode::Repeat]
                .map(|it| sampler(it, FilterMode::Nearest)),
            bind_group: None,
            baking_bind_group: None,
            no_view: device.create_bind_group("no view", &no_view, &[]),
            layout,
            view_layout: layouts[0].clone(),
        }
    }
}

impl Gpu {
    /// A layer's pipeline, with another shader.
    pub(crate) fn describe(
        &self,
        layer: Layer,
        shader: &Handle<Shader>,
    ) -> RenderPipelineDescriptor {
        describe(layer, shader, &[self.view_layout.clone(), self.layout.clone()])
    }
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

/// Our cameras have neither MSAA nor HDR, so one pipeline a layer is enough.
fn describe(
    layer: Layer,
    shader: &Handle<Shader>,
    layouts: &[BindGroupLayout],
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
    let shader_defs = Vec::from_iter(layer.shader_defs().iter().map(|&name| name.into()));
    let is_baking = layer == Layer::Bake;
    RenderPipelineDescriptor {
        label: Some(format!("{layer:?}").into()),
        layout: layouts.to_vec(),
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
                format: if is_baking {
                    TextureFormat::Rgba8Unorm
                } else {
                    TextureFormat::bevy_default()
                },
                blend: (!layer.is_opaque()).then_some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                write_mask: ColorWrites::ALL,
            })],
        }),
        // Bevy's 2D pass has a depth buffer. We draw back to front and leave it alone.
        depth_stencil: (!is_baking).then(|| DepthStencilState {
            format: CORE_2D_DEPTH_FORMAT,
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
