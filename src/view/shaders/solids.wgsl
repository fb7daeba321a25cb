// Solids: one small convex model, with a turn and a size for each instance. Back faces are culled,
// so it needs no depth buffer.

#import fists_of_fire::common::{globals, clamped, sprite_atlas, to_clip, to_target, screen_up}

// In the screen's axes: from the upper left, and in front.
const SUN: vec3<f32> = vec3(-0.48, 0.64, 0.6);
const AMBIENT: f32 = 0.55;

// `Solid` in `render/canvas.rs`.
struct Solid {
    @location(0) at_lift_size: vec4<f32>,
    @location(1) rotation: vec4<f32>,
    @location(2) place: vec4<f32>,
    @location(3) tint: vec4<f32>,
    @location(4) page: u32,
}

// `Vertex` in `content/art/model.rs`.
struct Vertex {
    @location(5) position: vec3<f32>,
    @location(6) normal: vec3<f32>,
    @location(7) uv: vec2<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) light: vec3<f32>,
    @location(2) @interpolate(flat) page: u32,
}

fn rotate(quaternion: vec4<f32>, vector: vec3<f32>) -> vec3<f32> {
    return vector + 2.0 * cross(quaternion.xyz, cross(quaternion.xyz, vector) + quaternion.w * vector);
}

@vertex
fn vertex(solid: Solid, vertex: Vertex) -> Fragment {
    let offset = rotate(solid.rotation, vertex.position) * solid.at_lift_size.w;
    let place = solid.at_lift_size.xy + globals.right * offset.x + screen_up() * (offset.y + solid.at_lift_size.z);
    let lambert = max(dot(rotate(solid.rotation, vertex.normal), SUN), 0.0);
    let uv = mix(solid.place.xy, solid.place.zw, clamp(vertex.uv, vec2(0.04), vec2(0.96)));
    return Fragment(to_clip(place), uv, solid.tint.rgb * (AMBIENT + lambert * 0.85), solid.page);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let colour = textureSampleLevel(sprite_atlas, clamped, in.uv, i32(in.page), 1.0).rgb * in.light;
    return vec4(to_target(saturate(colour)), 1.0);
}
