//! `waves`: the sea moved by the vertex shader, rebuilt on the CPU, and played back from stored frames.
//! All three have the game's fragment shader.

use std::f32::consts::PI;

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    ecs::system::{SystemParamItem, lifetimeless::SRes},
    prelude::*,
    render::{
        Extract, Render, RenderApp, RenderSet,
        render_phase::*,
        render_resource::*,
        renderer::{RenderDevice, RenderQueue},
        view::ExtractedView,
    },
};

use super::{
    Error, Request,
    render_bench::{RenderBench, Variant, during},
};
use crate::view::{
    ViewSet,
    render::{Canvas, Gpu, Layer, SEA_GRID, Shows, Square, filled_buffer, phase_item},
};

/// Open sea, beyond the map. Its side is a whole number of waves each way.
const CORNER: Vec2 = Vec2::splat(-320.0);
const SIDE: f32 = 160.0;
/// The waves repeat after this many tiles, and after this many seconds.
const PATCH: Vec2 = Vec2::new(20.0, 32.0);
const CYCLE: f32 = 40.0 / 3.0;
const BAKED_FRAMES: u32 = 200;
/// Cells along a side of one of the game's squares.
const GRID: u32 = SEA_GRID as u32;

pub(super) fn set_up(request: &Request) -> Result<RenderBench, Error> {
    let squares = (request.count as f32 / (2 * GRID * GRID) as f32).sqrt().round() as u32;
    let paint = move |mut canvas: ResMut<Canvas>| {
        let side = SIDE / squares as f32;
        canvas.sea.extend((0..squares * squares).map(|n| Square {
            corner: CORNER + UVec2::new(n % squares, n / squares).as_vec2() * side,
            side,
        }));
    };
    let mut render_bench = RenderBench::bare(
        request,
        request.content,
        || false,
        |app| {
            let source =
                concat!(include_str!("../view/shaders/sea.wgsl"), include_str!("given_sea.wgsl"));
            let shader = app.world_mut().add_asset(Shader::from_wgsl(source, "given_sea.wgsl"));
            app.add_systems(Update, paint.run_if(during("game")).after(ViewSet::Paint))
                .sub_app_mut(RenderApp)
                .insert_resource(Order { shader, cells: squares * GRID, variant: "" })
                .add_render_command::<Transparent2d, DrawSea>()
                .add_systems(
                    ExtractSchedule,
                    |mut order: ResMut<Order>, variant: Extract<Res<Variant>>| {
                        if variant.is_changed() {
                            order.variant = variant.0
                        }
                    },
                )
                .add_systems(
                    Render,
                    (
                        build_sea.run_if(resource_changed::<Order>),
                        (move_sea, queue_sea).run_if(resource_exists::<GivenSea>),
                    )
                        .chain()
                        .in_set(RenderSet::Queue),
                );
        },
    )?;
    render_bench.look_at(Rect::from_corners(CORNER, CORNER + SIDE));
    Ok(render_bench)
}

#[derive(Resource)]
struct Order {
    shader: Handle<Shader>,
    cells: u32,
    variant: &'static str,
}

#[derive(Resource)]
struct GivenSea {
    pipeline: CachedRenderPipelineId,
    /// Of one piece of mesh, in tiles and in cells.
    size: Vec2,
    cells: UVec2,
    /// The corner of each piece.
    pieces: (Buffer, u32),
    indices: Buffer,
    /// One frame, or all of the cycle's.
    vertices: Buffer,
    frame: Option<u32>,
}

/// Each vertex's place, height and slope.
fn vertices(size: Vec2, cells: UVec2, time: f32) -> impl Iterator<Item = [f32; 5]> {
    let frequency = PI / Vec2::new(10.0, 16.0);
    (0..=cells.y).flat_map(move |y| {
        (0..=cells.x).map(move |x| {
            let at = UVec2::new(x, y).as_vec2() / cells.as_vec2() * size;
            let phase = (at + Vec2::new(3.0, 12.0) * time) * frequency;
            let (sin_x, cos_x) = ops::sin_cos(phase.x);
            let (sin_y, cos_y) = ops::sin_cos(phase.y);
            [
                at.x,
                at.y,
                1.4 * (sin_x + sin_y),
                1.4 * cos_x * frequency.x,
                1.4 * cos_y * frequency.y,
            ]
        })
    })
}

fn build_sea(
    mut commands: Commands,
    order: Res<Order>,
    gpu: Res<Gpu>,
    device: Res<RenderDevice>,
    cache: Res<PipelineCache>,
) {
    let (size, frames) = match order.variant {
        "rebuilt-on-cpu" => (Vec2::splat(SIDE), 1),
        "pre-baked" => (PATCH, BAKED_FRAMES),
        _ => return commands.remove_resource::<GivenSea>(),
    };
    let cells = (size / SIDE * order.cells as f32).round().as_uvec2();
    let pieces = (SIDE / size).as_uvec2();
    let corners = Vec::from_iter(
        (0..pieces.element_product())
            .map(|n| CORNER + UVec2::new(n % pieces.x, n / pieces.x).as_vec2() * size),
    );
    let firsts = (0..cells.element_product()).map(|cell| cell + cell / cells.x);
    let indices =
        Vec::from_iter(firsts.flat_map(|at| {
            [at, at + 1, at + cells.x + 1, at + cells.x + 1, at + 1, at + cells.x + 2]
        }));
    let baked = Vec::from_iter(
        (0..frames).flat_map(|frame| vertices(size, cells, CYCLE * frame as f32 / frames as f32)),
    );

    let mut pipeline = gpu.describe(Layer::Sea, &order.shader);
    pipeline.vertex.entry_point = "given_vertex".into();
    pipeline.vertex.buffers = vec![
        VertexBufferLayout::from_vertex_formats(
            VertexStepMode::Instance,
            [VertexFormat::Float32x2],
        ),
        VertexBufferLayout::from_vertex_formats(
            VertexStepMode::Vertex,
            [VertexFormat::Float32x2, VertexFormat::Float32x3],
        )
        .offset_locations_by(1),
    ];
    commands.insert_resource(GivenSea {
        pipeline: cache.queue_render_pipeline(pipeline),
        size,
        cells,
        pieces: (filled_buffer(&device, BufferUsages::VERTEX, &corners), corners.len() as u32),
        indices: filled_buffer(&device, BufferUsages::INDEX, &indices),
        vertices: filled_buffer(&device, BufferUsages::VERTEX | BufferUsages::COPY_DST, &baked),
        frame: (frames > 1).then_some(0),
    });
}

fn move_sea(mut sea: ResMut<GivenSea>, canvas: Res<Canvas>, queue: Res<RenderQueue>) {
    let time = canvas.globals.wave_time;
    match &mut sea.frame {
        Some(frame) => *frame = (time / CYCLE * BAKED_FRAMES as f32) as u32 % BAKED_FRAMES,
        None => queue.write_buffer(
            &sea.vertices,
            0,
            bytemuck::cast_slice(&Vec::from_iter(vertices(sea.size, sea.cells, time))),
        ),
    }
}

fn queue_sea(
    mut phases: ResMut<ViewSortedRenderPhases<Transparent2d>>,
    views: Query<&ExtractedView, With<Shows>>,
    functions: Res<DrawFunctions<Transparent2d>>,
    sea: Res<GivenSea>,
) {
    for view in &views {
        if let Some(phase) = phases.get_mut(&view.retained_view_entity) {
            phase.add(phase_item(0, sea.pipeline, functions.read().id::<DrawSea>()));
        }
    }
}

type DrawSea = (SetItemPipeline, DrawPieces);

struct DrawPieces;

impl RenderCommand<Transparent2d> for DrawPieces {
    type Param = (SRes<Gpu>, SRes<GivenSea>);
    type ViewQuery = ();
    type ItemQuery = ();

    fn render<'w>(
        _: &Transparent2d,
        (): (),
        _: Option<()>,
        (gpu, sea): SystemParamItem<'w, '_, Self::Param>,
        pass: &mut TrackedRenderPass<'w>,
    ) -> RenderCommandResult {
        let sea = sea.into_inner();
        if gpu.into_inner().bind(Layer::Sea, pass).is_none() {
            return RenderCommandResult::Skip;
        }
        let frame_bytes =
            u64::from((sea.cells + 1).element_product()) * size_of::<[f32; 5]>() as u64;
        pass.set_index_buffer(sea.indices.slice(..), 0, IndexFormat::Uint32);
        pass.set_vertex_buffer(0, sea.pieces.0.slice(..));
        pass.set_vertex_buffer(
            1,
            sea.vertices.slice(u64::from(sea.frame.unwrap_or(0)) * frame_bytes..),
        );
        pass.draw_indexed(0..sea.cells.element_product() * 6, 0, 0..sea.pieces.1);
        RenderCommandResult::Success
    }
}
