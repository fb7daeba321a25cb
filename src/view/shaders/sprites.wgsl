// Sprites: one quad an instance, cut to its picture's shape, and upright on the screen however the camera is
// turned. With VEILED, they thin out where they would hide what matters more.

#import fists_of_fire::common::{
    globals, clamped, for_sprites, sprite_atlas, veil_texture, corner_of, light_at, to_clip, to_target, screen_up,
}

// How far a flame's tip swings, as a share of its width.
const WAVER: f32 = 0.12;
const TAU: f32 = 6.2831853;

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
    @location(0) uv: vec2<f32>,
    @location(1) @interpolate(flat) tint: vec4<f32>,
    @location(2) @interpolate(flat) flash: f32,
    @location(3) @interpolate(flat) page: i32,
#ifdef VEILED
    @location(4) screen: vec2<f32>,
#endif
#ifndef FRUGAL
    // The phase of a wave that climbs the picture, and how far that moves it.
    @location(5) wave: vec2<f32>,
    // The left and right of its place in the atlas, and the share that it covers.
    @location(6) @interpolate(flat) sides_cover: vec3<f32>,
#endif
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Fragment {
    let effects = quad.flash_glow_waver_phase;
    let side = corner_of(index);
    let ends = mix(quad.corners.xy, quad.corners.zw, side.y);
    let y = mix(quad.bottom_top_page_spared.x, quad.bottom_top_page_spared.y, side.y);
    let swing = y * effects.z * WAVER;
    let climb = y * 1.1 - fract(globals.time * 1.75) + effects.w;
#ifdef FRUGAL
    let corner = vec2(mix(ends.x, ends.y, side.x), y);
    let sway = vec2(swing * sin(climb * TAU), 0.0);
#else
    let corner = vec2(mix(ends.x - swing, ends.y + swing, side.x), y);
    let sway = vec2(0.0);
#endif

    var offset = mix(quad.extent.xy, quad.extent.zw, corner + sway);
    offset.x += offset.y * quad.angle_lift_lean.z;
    let turn = vec2(cos(quad.angle_lift_lean.x), sin(quad.angle_lift_lean.x));
    offset = offset.x * turn + offset.y * vec2(-turn.y, turn.x);
    let place = quad.at + globals.right * offset.x + screen_up() * (offset.y + quad.angle_lift_lean.y);
    // What has any glow shines by itself.
    let light = select(mix(light_at(quad.at), vec3(1.0), quad.bottom_top_page_spared.w), vec3(1.0), effects.y > 0.0);
    let tint = quad.tint.rgb * light;

    var out: Fragment;
    out.clip = to_clip(place);
    out.uv = mix(quad.place.xw, quad.place.zy, corner);
    out.flash = effects.x;
    out.page = i32(quad.bottom_top_page_spared.z * 255.0 + 0.5);
#ifdef VEILED
    out.screen = out.clip.xy * 0.5 + 0.5;
#endif
#ifdef FRUGAL
    out.tint = vec4(tint, 1.0 - effects.y) * quad.tint.a;
#else
    out.tint = vec4(tint, quad.tint.a);
    out.wave = vec2(climb, swing * (quad.place.z - quad.place.x));
    out.sides_cover = vec3(quad.place.xz, 1.0 - effects.y);
#endif
    return out;
}

// Premultiplied, so one blend mode serves both what covers and what only adds light.
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
#ifdef FRUGAL
    let texel = textureSample(sprite_atlas, for_sprites, in.uv, in.page);
    var colour = mix(texel, texel.aaaa, in.flash) * in.tint;
#else
    // Two parabolas are near enough to a sine. Flames lick, and never in step.
    let phase = fract(in.wave.x) * 2.0 - 1.0;
    let across = in.uv.x + 4.0 * phase * (1.0 - abs(phase)) * in.wave.y;
    let uv = vec2(clamp(across, in.sides_cover.x, in.sides_cover.y), in.uv.y);
    let texel = textureSampleBias(sprite_atlas, for_sprites, uv, in.page, -0.4);
    let paint = mix(texel.rgb / max(texel.a, 0.004), vec3(1.0), in.flash) * in.tint.rgb;
    var colour = vec4(to_target(saturate(paint)), in.sides_cover.z) * texel.a * in.tint.a;
#endif
#ifdef VEILED
    colour *= textureSampleLevel(veil_texture, clamped, in.screen, 0.0).r;
#endif
    return colour;
}
