// Sprites: one quad an instance, cut to its picture's shape, and upright on the screen however the camera is
// turned. With VEILED, they thin out where they would hide what matters more.

#import fists_of_fire::common::{
    globals, clamped, for_sprites, sprite_atlas, veil_texture, corner_of, light_at, to_clip, to_linear, screen_up,
}

// How far a flame's tip swings, as a share of its width.
const WAVER: f32 = 0.12;

// `Quad` in `sprites/quad.rs` has the same layout, and explains the fields.
struct Quad {
    @location(0) at: vec2<f32>,
    @location(1) extent: vec4<f32>,
    @location(2) place: vec4<f32>,
    @location(3) angle_lift_lean: vec3<f32>,
    @location(4) tint: vec4<f32>,
    @location(5) flash_glow_waver_phase: vec4<f32>,
    @location(6) corners: vec4<f32>,
    @location(7) bottom_top_page_spared: vec4<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    // In the atlas; the phase of a wave that climbs the picture; and how far that moves it.
    @location(0) uv_wave: vec4<f32>,
    @location(1) @interpolate(flat) tint: vec4<f32>,
    // The flash, the share that it covers, and the left and right of its place in the atlas.
    @location(2) @interpolate(flat) effects: vec4<f32>,
    @location(3) @interpolate(flat) page: i32,
#ifdef VEILED
    @location(4) screen: vec2<f32>,
#endif
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Fragment {
    let effects = quad.flash_glow_waver_phase;
    let side = corner_of(index);
    let ends = mix(quad.corners.xy, quad.corners.zw, side.y);
    let y = mix(quad.bottom_top_page_spared.x, quad.bottom_top_page_spared.y, side.y);
    let swing = y * effects.z * WAVER;
    let corner = vec2(mix(ends.x - swing, ends.y + swing, side.x), y);

    var offset = mix(quad.extent.xy, quad.extent.zw, corner);
    offset.x += offset.y * quad.angle_lift_lean.z;
    let turn = vec2(cos(quad.angle_lift_lean.x), sin(quad.angle_lift_lean.x));
    offset = offset.x * turn + offset.y * vec2(-turn.y, turn.x);
    let place = quad.at + globals.right * offset.x + screen_up() * (offset.y + quad.angle_lift_lean.y);
    // What has any glow shines by itself.
    let light = select(mix(light_at(quad.at), vec3(1.0), quad.bottom_top_page_spared.w), vec3(1.0), effects.y > 0.0);
    let climb = y * 1.1 - fract(globals.time * 1.75) + effects.w;

    var out: Fragment;
    out.clip = to_clip(place);
    out.uv_wave = vec4(mix(quad.place.xw, quad.place.zy, corner), climb, swing * (quad.place.z - quad.place.x));
    out.tint = quad.tint * vec4(light, 1.0);
    out.effects = vec4(effects.x, 1.0 - effects.y, quad.place.xz);
    out.page = i32(quad.bottom_top_page_spared.z * 255.0 + 0.5);
#ifdef VEILED
    out.screen = out.clip.xy * 0.5 + 0.5;
#endif
    return out;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    // Two parabolas are near enough to a sine. Flames lick, and never in step.
    let phase = fract(in.uv_wave.z) * 2.0 - 1.0;
    let across = in.uv_wave.x + 4.0 * phase * (1.0 - abs(phase)) * in.uv_wave.w;
    let uv = vec2(clamp(across, in.effects.z, in.effects.w), in.uv_wave.y);
    let texel = textureSampleBias(sprite_atlas, for_sprites, uv, in.page, -0.4);

    let colour = mix(texel.rgb / max(texel.a, 0.004), vec3(1.0), in.effects.x) * in.tint.rgb;
    var alpha = texel.a * in.tint.a;
#ifdef VEILED
    alpha *= textureSampleLevel(veil_texture, clamped, in.screen, 0.0).r;
#endif
    // Premultiplied, so one blend mode serves both what covers and what only adds light.
    return vec4(to_linear(saturate(colour)) * alpha, alpha * in.effects.y);
}
