// The world's small picture, enlarged. With INTERFACE, the interface is laid over it.

#import fists_of_fire::common::to_linear

@group(0) @binding(0) var for_world: sampler;
@group(0) @binding(1) var world: texture_2d<f32>;
@group(0) @binding(2) var overlay: texture_2d<f32>;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) area: vec4<f32>) -> Fragment {
    let uv = select(area.xy, area.zw, vec2((index & 1u) == 1u, index > 1u));
    return Fragment(vec4(uv * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0), uv);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    var colour = textureSampleLevel(world, for_world, in.uv, 0.0).rgb;
#ifdef FRUGAL
    colour = to_linear(colour);
#endif
#ifdef INTERFACE
    let over = textureLoad(overlay, vec2<i32>(in.clip.xy), 0);
    colour = colour * (1.0 - over.a) + over.rgb;
#endif
    return vec4(colour, 1.0);
}
