// The light of `solids.wgsl`, for a mesh that Bevy draws.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import fists_of_fire::common::to_linear

@group(2) @binding(0) var atlas: texture_2d<f32>;
@group(2) @binding(1) var atlas_sampler: sampler;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let lambert = max(dot(normalize(in.world_normal), vec3(-0.48, 0.64, 0.6)), 0.0);
    let colour = textureSampleLevel(atlas, atlas_sampler, in.uv, 1.0).rgb * (0.55 + lambert * 0.85);
    return vec4(to_linear(saturate(colour)), 1.0);
}
