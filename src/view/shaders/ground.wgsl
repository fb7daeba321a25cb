// Dry ground: one quad a patch, and one read of the baked texture a pixel.

#import fists_of_fire::common::{stir_at, ground_at, corner_of, to_clip, to_target}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) light: vec4<f32>,
    @location(2) gust: vec3<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) square: vec3<f32>) -> Fragment {
    let place = square.xy + corner_of(index) * square.z;
    let stir = stir_at(place);
    return Fragment(to_clip(place), stir.uv, vec4(stir.light, stir.throb), stir.gust);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return vec4(to_target(ground_at(in.uv, in.light, in.gust)), 1.0);
}
