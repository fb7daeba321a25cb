// Sprites: one quad an instance, upright on the screen however the camera is turned.

#import fists_of_fire::common::{
    globals, clamped, sprite_atlas, corner_of, light_at, to_clip, to_linear, screen_up,
}

// `Quad` in `sprites/quad.rs` has the same layout, and explains the fields.
struct Quad {
    @location(0) at: vec2<f32>,
    @location(1) extent: vec4<f32>,
    @location(2) place: vec4<f32>,
    @location(3) angle_lift_lean: vec3<f32>,
    @location(4) tint: vec4<f32>,
    @location(5) flash_glow_waver_phase: vec4<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) corner: vec2<f32>,
    @location(1) @interpolate(flat) place: vec4<f32>,
    @location(2) @interpolate(flat) tint: vec4<f32>,
    @location(3) @interpolate(flat) effects: vec4<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Fragment {
    let corner = corner_of(index);
    var offset = mix(quad.extent.xy, quad.extent.zw, corner);
    offset.x += offset.y * quad.angle_lift_lean.z;
    let turn = vec2(cos(quad.angle_lift_lean.x), sin(quad.angle_lift_lean.x));
    offset = offset.x * turn + offset.y * vec2(-turn.y, turn.x);
    let place = quad.at + globals.right * offset.x + screen_up() * (offset.y + quad.angle_lift_lean.y);
    // What has any glow shines by itself. The rest is spared some of the night, to stand out from the
    // ground.
    let light = select(mix(light_at(quad.at), vec3(1.0), 0.35), vec3(1.0), quad.flash_glow_waver_phase.y > 0.0);
    let tint = quad.tint * vec4(light, 1.0);
    return Fragment(to_clip(place), corner, quad.place, tint, quad.flash_glow_waver_phase);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    // A wave that climbs the picture, wider towards the top: flames lick, and never in step.
    let climb = in.corner.y * 7.0 - globals.time * 11.0 + in.effects.w * 6.2832;
    let across = saturate(in.corner.x + sin(climb) * in.corner.y * in.effects.z * 0.12);
    let uv = mix(in.place.xw, in.place.zy, vec2(across, in.corner.y));
    let texel = textureSampleBias(sprite_atlas, clamped, uv, -0.4);

    let own = texel.rgb / max(texel.a, 0.004);
    let colour = mix(own * in.tint.rgb, vec3(1.0), in.effects.x);
    let alpha = texel.a * in.tint.a;
    // Premultiplied, so one blend mode serves both what covers and what only adds light.
    return vec4(to_linear(saturate(colour)) * alpha, alpha * (1.0 - in.effects.y));
}
