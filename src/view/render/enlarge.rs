//! The camera's part below full resolution. Bevy would write every pixel of the screen twice: the enlarged
//! world, and then a copy of that with the interface on it. This writes each once, and reads the interface only
//! where there is some.

use bevy::{
    ecs::query::QueryItem,
    prelude::*,
    render::{
        Extract, Render, RenderSet,
        render_graph::{
            NodeRunError, RenderGraphApp, RenderGraphContext, RenderLabel, RenderSubGraph,
            ViewNode, ViewNodeRunner,
        },
        render_phase::ViewSortedRenderPhases,
        render_resource::{
            binding_types::{sampler, texture_2d},
            *,
        },
        renderer::{RenderContext, RenderDevice, RenderQueue},
        view::{ExtractedView, ViewTarget},
    },
    ui::{TransparentUi, UiCameraView},
};

use super::{Canvas, Gpu, Shading, Shows, SmallPicture, early::SmallTarget};
use crate::spatial::{Grid, lattice, tile_at};

/// Cells along each side of the screen.
const SIDE: u32 = 32;
/// Shadows and outlines reach this far from their node, as a share of the screen's height.
const OVERHANG: f32 = 0.008;

/// Takes the place of Bevy's 2D graph.
#[derive(RenderSubGraph, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct InterfaceGraph;

pub(super) fn add_to(render_app: &mut SubApp, shader: Handle<Shader>) {
    let world = render_app.world_mut();
    let texture = texture_2d(TextureSampleType::Float { filterable: true });
    let entries = (sampler(SamplerBindingType::Filtering), texture, texture);
    let entries = BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries);
    let layout = world.resource::<RenderDevice>().create_bind_group_layout("enlarge", &entries);
    render_app
        .insert_resource(Enlarger { shader, layout })
        .insert_resource(Enlargement {
            areas: RawBufferVec::new(BufferUsages::VERTEX),
            bare: 0,
            has_same_areas: false,
            pipelines: None,
            overlay: None,
            is_overlay_kept: false,
        })
        .init_resource::<SpecializedRenderPipelines<Enlarger>>()
        .add_systems(ExtractSchedule, find_interface)
        .add_systems(Render, prepare_pass.in_set(RenderSet::PrepareResources))
        .add_render_sub_graph(InterfaceGraph)
        .add_render_graph_node::<ViewNodeRunner<Enlarge>>(InterfaceGraph, Enlarge);
}

#[derive(Resource)]
struct Enlarger {
    shader: Handle<Shader>,
    layout: BindGroupLayout,
}

#[derive(Resource)]
struct Enlargement {
    /// Rectangles that tile the screen, from 0 to 1. The first `bare` have no interface.
    areas: RawBufferVec<[f32; 4]>,
    bare: u32,
    /// As in the last frame.
    has_same_areas: bool,
    /// Without the interface, and with it.
    pipelines: Option<[CachedRenderPipelineId; 2]>,
    /// The texture that holds the interface, and whether it is left as the last frame had it.
    overlay: Option<TextureId>,
    is_overlay_kept: bool,
}

impl SpecializedRenderPipeline for Enlarger {
    /// The screen's format, the world's shading, and whether there is interface.
    type Key = (TextureFormat, Shading, bool);

    fn specialize(&self, (format, shading, has_interface): Self::Key) -> RenderPipelineDescriptor {
        let shader_defs =
            shading.shader_def().into_iter().chain(has_interface.then_some("INTERFACE"));
        let shader_defs = Vec::from_iter(shader_defs.map(ShaderDefVal::from));
        let areas = [VertexFormat::Float32x4];
        RenderPipelineDescriptor {
            label: Some("enlarge".into()),
            layout: vec![self.layout.clone()],
            vertex: VertexState {
                shader: self.shader.clone(),
                shader_defs: shader_defs.clone(),
                entry_point: "vertex".into(),
                buffers: vec![VertexBufferLayout::from_vertex_formats(
                    VertexStepMode::Instance,
                    areas,
                )],
            },
            fragment: Some(FragmentState {
                shader: self.shader.clone(),
                shader_defs,
                entry_point: "fragment".into(),
                targets: vec![Some(format.into())],
            }),
            primitive: PrimitiveState { topology: PrimitiveTopology::TriangleStrip, ..default() },
            depth_stencil: None,
            multisample: default(),
            push_constant_ranges: Vec::new(),
            zero_initialize_workgroup_memory: false,
        }
    }
}

fn find_interface(
    mut enlargement: ResMut<Enlargement>,
    cameras: Extract<Query<(&Camera, &Shows)>>,
    nodes: Extract<
        Query<(
            &ComputedNode,
            &GlobalTransform,
            &InheritedVisibility,
            &BackgroundColor,
            &BorderColor,
            Has<ImageNode>,
            Has<Text>,
            Has<Outline>,
        )>,
    >,
) {
    let camera = cameras.iter().find(|(_, shows)| **shows == Shows::Interface);
    let screen = camera.and_then(|(camera, _)| camera.physical_target_size());
    // A minimised window has no size.
    let Some(screen) = screen.filter(|size| size.min_element() > 0) else { return };
    let screen = screen.as_vec2();
    let drawn = nodes.iter().filter_map(
        |(node, transform, visibility, back, border, image, text, outline)| {
            let has_ink =
                image || text || outline || back.0.alpha() > 0.0 || border.0.alpha() > 0.0;
            let axes = transform.affine().matrix3;
            let size =
                axes.x_axis.xy().abs() * node.size().x + axes.y_axis.xy().abs() * node.size().y;
            let size =
                size + 2.0 * (OVERHANG * screen.y + node.outline_width() + node.outline_offset());
            let area = Rect::from_center_size(transform.translation().xy() / screen, size / screen);
            (visibility.get() && has_ink && !node.is_empty()).then_some(area)
        },
    );
    let [bare, covered] = part_screen(drawn);
    let count = bare.len() as u32;
    let areas = Vec::from_iter(
        bare.into_iter().chain(covered).map(|it| [it.min.x, it.min.y, it.max.x, it.max.y]),
    );
    // Or scraps of a menu that has closed would show round the HUD.
    enlargement.has_same_areas = count == enlargement.bare && areas == *enlargement.areas.values();
    enlargement.bare = count;
    *enlargement.areas.values_mut() = areas;
}

/// Rectangles that tile the screen: those that touch none of `drawn`, and the others.
fn part_screen(drawn: impl Iterator<Item = Rect>) -> [Vec<Rect>; 2] {
    let mut is_covered = Grid::filled(SIDE, false);
    for area in drawn {
        let [min, max] = [area.min, area.max]
            .map(|it| tile_at(it.clamp(Vec2::ZERO, Vec2::splat(0.999)) * SIDE as f32));
        lattice(min, max).for_each(|cell| is_covered[cell] = true);
    }
    let mut parts = [Vec::new(), Vec::new()];
    for (y, row) in (0..).zip(is_covered.cells().chunks(SIDE as usize)) {
        let mut x = 0;
        for run in row.chunk_by(bool::eq) {
            let corner = UVec2::new(x, y).as_vec2();
            x += run.len() as u32;
            let [min, max] = [corner, UVec2::new(x, y + 1).as_vec2()].map(|it| it / SIDE as f32);
            let kind: &mut Vec<Rect> = &mut parts[usize::from(run[0])];
            match kind.iter_mut().find(|it| it.min.x == min.x && it.max == Vec2::new(max.x, min.y))
            {
                Some(above) => above.max = max,
                None => kind.push(Rect { min, max }),
            }
        }
    }
    parts
}

fn prepare_pass(
    mut enlargement: ResMut<Enlargement>,
    mut pipelines: ResMut<SpecializedRenderPipelines<Enlarger>>,
    views: Query<(&ViewTarget, &Shows)>,
    canvas: Res<Canvas>,
    (enlarger, small, mut cache): (Res<Enlarger>, Res<SmallPicture>, ResMut<PipelineCache>),
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
) {
    let screen = views.iter().find(|(_, shows)| **shows == Shows::Interface);
    let overlay = screen.map(|(screen, _)| screen.main_texture().id());
    let is_same = std::mem::replace(&mut enlargement.overlay, overlay) == overlay;
    enlargement.is_overlay_kept = canvas.keeps_interface && is_same && enlargement.has_same_areas;
    enlargement.pipelines = screen.map(|(screen, _)| {
        let key = |has_interface| (screen.out_texture_format(), small.shading, has_interface);
        [false, true].map(|it| pipelines.specialize(&cache, &enlarger, key(it)))
    });
    if let Some(pipelines) = enlargement.pipelines {
        // Nothing else writes the screen, so it would be black until they are ready.
        pipelines.into_iter().for_each(|pipeline| cache.block_on_render_pipeline(pipeline));
        enlargement.areas.write_buffer(&device, &queue);
    }
}

#[derive(RenderLabel, Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Enlarge;

impl ViewNode for Enlarge {
    type ViewQuery = (&'static ViewTarget, Option<&'static UiCameraView>);

    fn run(
        &self,
        _: &mut RenderGraphContext,
        context: &mut RenderContext,
        (screen, interface): QueryItem<Self::ViewQuery>,
        world: &World,
    ) -> Result<(), NodeRunError> {
        let Enlargement { areas, bare, pipelines, is_overlay_kept, .. } = world.resource();
        if !is_overlay_kept
            && let Some(&UiCameraView(entity)) = interface
            && let Some(view) = world.get::<ExtractedView>(entity)
            && let phases = world.resource::<ViewSortedRenderPhases<TransparentUi>>()
            && let Some(phase) = phases.get(&view.retained_view_entity)
        {
            let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
                label: Some("interface"),
                color_attachments: &[Some(screen.get_unsampled_color_attachment())],
                ..default()
            });
            if let Err(error) = phase.render(&mut pass, world, entity) {
                error!("the interface was not drawn: {error}");
            }
        }
        if let Some(pipelines) = pipelines
            && let Some(small) = &world.resource::<SmallTarget>().colour
            && let Some(buffer) = areas.buffer()
        {
            let [sampler, _] = world.resource::<Gpu>().samplers(world.resource());
            let entries =
                BindGroupEntries::sequential((sampler, small, screen.main_texture_view()));
            let layout = &world.resource::<Enlarger>().layout;
            let bind_group = context.render_device().create_bind_group("enlarge", layout, &entries);
            let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
                label: Some("enlarge"),
                color_attachments: &[Some(screen.out_texture_color_attachment(None))],
                ..default()
            });
            pass.set_bind_group(0, &bind_group, &[]);
            for (&pipeline, part) in pipelines.iter().zip([0..*bare, *bare..areas.len() as u32]) {
                let pipeline = world.resource::<PipelineCache>().get_render_pipeline(pipeline);
                let Some(pipeline) = pipeline.filter(|_| !part.is_empty()) else { continue };
                pass.set_render_pipeline(pipeline);
                // OpenGL ES cannot start from any instance but the first.
                let first = u64::from(part.start) * size_of::<[f32; 4]>() as u64;
                pass.set_vertex_buffer(0, buffer.slice(first..));
                pass.draw(0..4, 0..part.end - part.start);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_tile_the_screen_once_and_the_bare_ones_miss_the_interface() {
        let drawn = [
            Rect::new(-0.2, 0.01, 0.21, 0.1),
            Rect::new(0.4, 0.45, 0.6, 1.3),
            Rect::new(0.5, 0.5, 0.93, 0.51),
        ];
        let [bare, covered] = part_screen(drawn.into_iter());
        assert!(bare.iter().all(|part| drawn.iter().all(|it| it.intersect(*part).is_empty())));
        let area = |parts: &[Rect]| parts.iter().map(|it| it.size().element_product()).sum::<f32>();
        assert!(area(&bare) + area(&covered) == 1.0 && area(&covered) < 0.25);
        let all = [bare, covered].concat();
        assert!((0..all.len()).all(|n| all[..n].iter().all(|it| it.intersect(all[n]).is_empty())));
    }
}
