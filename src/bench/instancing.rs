//! `instancing`: the embers' solids in one draw, and as a Bevy mesh with a draw each.

use bevy::{
    asset::{RenderAssetUsages, weak_handle},
    prelude::*,
    render::{
        batching::NoAutomaticBatching,
        mesh::{MeshVertexBufferLayoutRef, PrimitiveTopology},
        render_resource::*,
    },
    sprite::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};

use super::{
    Error, Request,
    render_bench::{BaselineEntity, RenderBench, during, on_turn_of},
    sheet::Sheet,
    sprites::Field,
};
use crate::view::{
    ViewSet,
    loot::ember_solid,
    render::{Canvas, Model},
    sprites::Painter,
};

const SHADER: Handle<Shader> = weak_handle!("6f1c2a94-53be-4d0e-9a57-0c3f7b21e8d4");

pub(super) fn set_up(request: &Request) -> Result<RenderBench, Error> {
    let field = Field::of(request.count);
    let mut render_bench = RenderBench::bare(
        request,
        request.content,
        || false,
        |app| {
            app.world_mut().resource_mut::<Assets<Shader>>().insert(
                &SHADER,
                Shader::from_wgsl(include_str!("one_solid.wgsl"), "one_solid.wgsl"),
            );
            let theirs = (spawn_meshes.run_if(on_turn_of("one-draw-each")), tumble_meshes)
                .chain()
                .run_if(during("one-draw-each"));
            app.insert_resource(field)
                .add_plugins(Material2dPlugin::<Lit>::default())
                .add_systems(Update, (paint.run_if(during("game")), theirs).after(ViewSet::Paint));
        },
    )?;
    render_bench.look_at(field.area());
    Ok(render_bench)
}

fn paint(mut canvas: ResMut<Canvas>, field: Res<Field>, painter: Painter) {
    canvas
        .solids
        .extend((0..field.count).map(|number| ember_solid(field.place(number, 0.0), 1, &painter)));
}

#[derive(Asset, AsBindGroup, Clone, TypePath)]
struct Lit {
    #[texture(0)]
    #[sampler(1)]
    atlas: Handle<Image>,
}

impl Material2d for Lit {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    /// The phase that our own layers are in, and that is counted.
    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        pipeline.primitive.cull_mode = Some(Face::Back);
        Ok(())
    }
}

#[derive(Component)]
struct Home(Vec2);

fn spawn_meshes(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Lit>>,
    field: Res<Field>,
    model: Res<Model>,
    sheet: Res<Sheet>,
    painter: Painter,
) {
    let area = sheet.area_of(painter.content.look.effects.ember_texture);
    let in_atlas = |uv: Vec2| (area.min + area.size() * uv) / sheet.size;
    let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::all())
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_POSITION,
            Vec::from_iter(model.0.iter().map(|vertex| vertex.position)),
        )
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_NORMAL,
            Vec::from_iter(model.0.iter().map(|vertex| vertex.normal)),
        )
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_UV_0,
            Vec::from_iter(model.0.iter().map(|vertex| in_atlas(vertex.uv))),
        );
    let solid = (
        Mesh2d(meshes.add(mesh)),
        MeshMaterial2d(materials.add(Lit { atlas: sheet.image.clone() })),
    );
    commands.spawn_batch(Vec::from_iter((0..field.count).map(|number| {
        (BaselineEntity, NoAutomaticBatching, Home(field.place(number, 0.0)), solid.clone())
    })));
}

fn tumble_meshes(mut meshes: Query<(&Home, &mut Transform)>, painter: Painter) {
    for (&Home(at), mut transform) in &mut meshes {
        let solid = ember_solid(at, 1, &painter);
        *transform = Transform {
            translation: (at + Vec2::Y * solid.lift).extend(0.0),
            rotation: Quat::from_array(solid.rotation),
            scale: Vec3::splat(solid.size),
        };
    }
}
