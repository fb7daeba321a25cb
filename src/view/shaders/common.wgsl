// What every layer is given, and the few functions that they share.
//
// Colours are mixed in sRGB, as a paint program would mix them, and made linear last.

#define_import_path fists_of_fire::common

#import bevy_sprite::mesh2d_view_bindings::view

// `Globals` in `render/globals.rs` has the same fields, and explains them.
struct Globals {
    right: vec2<f32>,
    wind: vec2<f32>,
    wind_travel: vec2<f32>,
    time: f32,
    land_size: f32,
    sea_level: f32,
    swimming_depth: f32,
    flood_level: f32,
    flood_warning: f32,
    wave_time: f32,
    wave_height: f32,
    wireframe: f32,
    terrain_count: u32,
    map_level: f32,
    shallow: vec4<f32>,
    deep: vec4<f32>,
    abyss: vec4<f32>,
    foam: vec4<f32>,
    warning: vec4<f32>,
    glow: vec4<f32>,
    daylight: vec4<f32>,
    fire_light: vec4<f32>,
    hero_light: vec4<f32>,
    light_area: vec4<f32>,
    map_ink: vec4<f32>,
    map_fuel: vec4<f32>,
    map_ash: vec4<f32>,
    map_fire: vec4<f32>,
    map_flood: vec4<f32>,
    bands: array<Band, 16>,
}

struct Band {
    floor: f32,
    cell: u32,
    regrown_cell: u32,
    burns: f32,
}

@group(1) @binding(0) var<uniform> globals: Globals;
@group(1) @binding(1) var clamped: sampler;
@group(1) @binding(2) var tiled: sampler;
@group(1) @binding(3) var sprite_atlas: texture_2d<f32>;
@group(1) @binding(4) var terrain_atlas: texture_2d<f32>;
@group(1) @binding(5) var water_texture: texture_2d<f32>;
@group(1) @binding(6) var parchment_texture: texture_2d<f32>;
@group(1) @binding(7) var noise_texture: texture_2d<f32>;
@group(1) @binding(8) var relief_texture: texture_2d<f32>;
@group(1) @binding(9) var marks_texture: texture_2d<f32>;
@group(1) @binding(10) var light_texture: texture_2d<f32>;

struct Relief {
    height: f32,
    // Around 1: more on slopes that face the sun.
    light: f32,
    // In heights a tile. A difference in height over this is a distance.
    slope: f32,
}

// Each from 0 to 1.
struct Marks {
    fire: f32,
    ash: f32,
    regrown: f32,
    shade: f32,
}

fn relief_at(place: vec2<f32>) -> Relief {
    let texel = textureSampleLevel(relief_texture, clamped, place / globals.land_size, 0.0);
    return Relief(texel.r, texel.g, texel.b);
}

fn marks_at(place: vec2<f32>) -> Marks {
    let texel = textureSampleLevel(marks_texture, clamped, place / globals.land_size, 0.0);
    return Marks(texel.r, texel.g, texel.b, texel.a);
}

// A uniform's `value`, made to look as if it depended on `local`. Every condition that would read only
// uniforms goes through this. Otherwise Mesa 22's software Vulkan driver compiles the shader again with
// the values filled in, on every frame, and never frees the copies.
fn unfixed(value: f32, local: f32) -> f32 {
    return select(value, 0.0, local < -1e30);
}

// What to multiply a colour by. A lamp takes the place of the sky's light, so that it is warm and not
// merely bright.
fn light_at(place: vec2<f32>) -> vec3<f32> {
    if unfixed(globals.daylight.w, place.x) == 0.0 {
        return globals.daylight.rgb;
    }
    let uv = (place - globals.light_area.xy) / globals.light_area.z;
    let lamps = textureSampleLevel(light_texture, clamped, uv, 0.0).rg * globals.daylight.w;
    let by_hero = mix(globals.daylight.rgb, globals.hero_light.rgb, lamps.g * globals.hero_light.a);
    return mix(by_hero, globals.fire_light.rgb * 1.4, lamps.r * globals.fire_light.a);
}

// Four unrelated noises from -1 to 1, the first two broad, that repeat after `period` tiles.
fn noise_at(place: vec2<f32>, period: f32) -> vec4<f32> {
    return textureSampleLevel(noise_texture, tiled, place / period, 0.0) * 2.0 - 1.0;
}

// The index of the highest band whose floor is at or below `height`.
fn band_at(height: f32) -> u32 {
    var band = 0u;
    let count = u32(unfixed(f32(globals.terrain_count), height));
    for (var next = 1u; next < count; next++) {
        band += u32(globals.bands[next].floor <= height);
    }
    return band;
}

// The width of one pixel of the current camera, in tiles.
fn pixel_size() -> f32 {
    return 2.0 / (view.clip_from_view[0][0] * view.viewport.z);
}

// 1 where `distance` is positive, 0 where negative, and smooth over `softness` each way.
fn edge(distance: f32, softness: f32) -> f32 {
    return saturate(0.5 + 0.5 * distance / softness);
}

fn screen_up() -> vec2<f32> {
    return vec2(-globals.right.y, globals.right.x);
}

// Of a quad, from (0, 0) to (1, 1).
fn corner_of(vertex: u32) -> vec2<f32> {
    return vec2(f32(vertex & 1u), f32(vertex >> 1u));
}

fn to_clip(place: vec2<f32>) -> vec4<f32> {
    return view.clip_from_world * vec4(place, 0.0, 1.0);
}

// A cubic that is within a percent of the sRGB curve, and much cheaper than its power.
fn to_linear(colour: vec3<f32>) -> vec3<f32> {
    return colour * (colour * (colour * 0.3053 + 0.6822) + 0.0125);
}
