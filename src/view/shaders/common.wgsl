// What every layer is given, and the few functions that they share.
//
// Colours are mixed in sRGB, as a paint program would mix them, and made linear last. With FRUGAL they are
// blended and stored so too, and `enlarge.wgsl` makes them linear.

#define_import_path fists_of_fire::common

// `render/globals.rs` has the same two structs, and explains their fields.
struct Eye {
    clip_from_world: mat4x4<f32>,
    pixel: f32,
}

struct Globals {
    right: vec2<f32>,
    wind: vec2<f32>,
    wind_travel: vec2<f32>,
    time: f32,
    land_size: f32,
    sea_level: f32,
    flood_level: f32,
    swimming_depth: f32,
    front_level: f32,
    doomed_level: f32,
    front_way: f32,
    front_warning: f32,
    baked_span: f32,
    baked_texel: f32,
    ash_cell: u32,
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
    old_ash: vec4<f32>,
    shoots: vec4<f32>,
    daylight: vec4<f32>,
    sunrise: vec4<f32>,
    alarm: vec4<f32>,
    fire_light: vec4<f32>,
    hero_light: vec4<f32>,
    light_area: vec4<f32>,
    map_ink: vec4<f32>,
    map_fuel: vec4<f32>,
    map_ash: vec4<f32>,
    map_fire: vec4<f32>,
    map_flood: vec4<f32>,
    shower: vec4<f32>,
    shower_shade: vec4<f32>,
    bands: array<vec4<f32>, 16>,
    inks: array<vec4<f32>, 64>,
}

@group(0) @binding(0) var<uniform> eye: Eye;
@group(1) @binding(0) var<uniform> globals: Globals;
@group(1) @binding(1) var clamped: sampler;
@group(1) @binding(2) var tiled: sampler;
@group(1) @binding(3) var sprite_atlas: texture_2d_array<f32>;
@group(1) @binding(4) var terrain_atlas: texture_2d<f32>;
@group(1) @binding(5) var water_texture: texture_2d<f32>;
@group(1) @binding(6) var parchment_texture: texture_2d<f32>;
@group(1) @binding(7) var noise_texture: texture_2d<f32>;
@group(1) @binding(8) var relief_texture: texture_2d<f32>;
@group(1) @binding(9) var marks_texture: texture_2d<f32>;
@group(1) @binding(10) var light_texture: texture_2d<f32>;
@group(1) @binding(11) var surface_texture: texture_2d<f32>;
@group(1) @binding(12) var ages_texture: texture_2d<f32>;
@group(1) @binding(13) var veil_texture: texture_2d<f32>;
@group(1) @binding(14) var baked_texture: texture_2d<f32>;
// OpenGL lets a pipeline read each texture through only one sampler.
@group(1) @binding(15) var for_sprites: sampler;
@group(1) @binding(16) var for_ground: sampler;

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
    fuel: f32,
    shade: f32,
}

// Of terrain that is not the one of its height. Each from 0 to 1.
struct Surface {
    floats: f32,
    molten: f32,
    covered: f32,
}

// The two terrains that have most of the four tiles round a place. -1 is the one of its height.
struct Cells {
    first: i32,
    second: i32,
    // By how much the first has more: 0 on their border, and 1 half a tile from it.
    lead: f32,
}

fn relief_at(place: vec2<f32>) -> Relief {
    let texel = textureSampleLevel(relief_texture, clamped, place / globals.land_size, 0.0);
    return Relief(texel.r, texel.g, texel.b);
}

fn marks_at(place: vec2<f32>) -> Marks {
    let texel = textureSampleLevel(marks_texture, clamped, place / globals.land_size, 0.0);
    return Marks(texel.r, texel.g, texel.b, texel.a);
}

fn surface_at(place: vec2<f32>) -> Surface {
    let texel = textureSampleLevel(surface_texture, clamped, place / globals.land_size, 0.0);
    return Surface(texel.g, texel.b, texel.a);
}

fn cell_of(tile: vec2<f32>) -> i32 {
    let texel = textureSampleLevel(surface_texture, clamped, (tile + 0.5) / globals.land_size, 0.0);
    return select(-1, i32(texel.r * 255.0 + 0.5), texel.a > 0.5);
}

fn cells_at(place: vec2<f32>) -> Cells {
    let corner = floor(place - 0.5);
    let far = place - 0.5 - corner;
    let near = 1.0 - far;
    let weights = vec4(near.x * near.y, far.x * near.y, near.x * far.y, far.x * far.y);
    let cells = vec4(
        cell_of(corner), cell_of(corner + vec2(1.0, 0.0)), cell_of(corner + vec2(0.0, 1.0)), cell_of(corner + 1.0),
    );
    let shares = vec4(
        dot(weights, vec4<f32>(cells == cells.xxxx)), dot(weights, vec4<f32>(cells == cells.yyyy)),
        dot(weights, vec4<f32>(cells == cells.zzzz)), dot(weights, vec4<f32>(cells == cells.wwww)),
    );
    let first = largest(shares, cells);
    let others = select(shares, vec4(0.0), cells == vec4(i32(first.y)));
    let second = largest(others, cells);
    return Cells(i32(first.y), i32(second.y), first.x - second.x);
}

// The greatest of the shares, and its cell.
fn largest(shares: vec4<f32>, cells: vec4<i32>) -> vec2<f32> {
    let left = select(vec2(shares.x, f32(cells.x)), vec2(shares.y, f32(cells.y)), shares.y > shares.x);
    let right = select(vec2(shares.z, f32(cells.z)), vec2(shares.w, f32(cells.w)), shares.w > shares.z);
    return select(left, right, right.x > left.x);
}

// How much of the tiles round a place must float for it to be covered. Less near the shore, which follows a
// contour and not the tiles, or a seam of water would show there.
fn crust_line(relief: Relief) -> f32 {
    return mix(0.04, 0.62, smoothstep(0.2, 1.3, (globals.sea_level + 0.5 - relief.height) / relief.slope));
}

// How far a place lies within what the front takes next, and beyond what it has, in tiles.
fn doom_at(relief: Relief) -> vec2<f32> {
    let levels = vec2(globals.doomed_level + 0.5 - relief.height, relief.height - globals.front_level - 0.5);
    return levels * globals.front_way / relief.slope;
}

// From 0 outside a band of rain to 1 under it.
fn rain_at(place: vec2<f32>) -> f32 {
    return edge(globals.shower.w - abs(dot(place, globals.shower.xy) - globals.shower.z), 0.8) * globals.shower_shade.x;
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
    let clip = to_clip(place);
    let dawn = saturate(globals.sunrise.w * 4.0 - 1.7 + clip.x * 0.6 + clip.y * 0.9);
    let rained = globals.daylight.rgb * (1.0 - rain_at(place) * vec3(0.34, 0.28, 0.16));
    let sky = mix(rained, globals.sunrise.rgb * 1.12, dawn);
    let uv = (place - globals.light_area.xy) / globals.light_area.z;
    let lamps = textureSampleLevel(light_texture, clamped, uv, 0.0).rg * globals.daylight.w * (1.0 - dawn);
    let by_hero = mix(sky, globals.hero_light.rgb, lamps.g * globals.hero_light.a);
    let by_fire = mix(by_hero, globals.fire_light.rgb * 1.4, lamps.r * globals.fire_light.a);
    return mix(by_fire, globals.alarm.rgb * 1.9, saturate(globals.alarm.a * (length(clip.xy) * 3.0 - 2.0)));
}

// What changes on the ground from frame to frame. It is broad, so the vertices work it out.
struct Stir {
    light: vec3<f32>,
    // The brightness of what glows.
    throb: f32,
    // Gusts follow the contours of this, and show as this share of grass and of ash.
    gust: vec3<f32>,
    // In the baked texture. What is molten heaves.
    uv: vec2<f32>,
}

fn stir_at(place: vec2<f32>) -> Stir {
    let noise = noise_at(place, 31.0);
    let marks = marks_at(place);
    let swirl = sin(globals.time * vec2(0.9, 0.7) + noise.yx * 6.0);
    let flow = swirl * 0.16 * smoothstep(0.8, 1.0, surface_at(place).molten);
    let strength = 0.35 + 0.65 * length(globals.wind);
    let gust = noise_at(place - globals.wind_travel, 61.0).x * 1.1 + noise.y * 0.15;
    return Stir(
        light_at(place),
        0.98 + 0.1 * sin(globals.time * 2.6 + noise.z * 9.0),
        vec3(gust, vec2(marks.fuel * (1.0 - marks.ash), marks.ash * (1.0 - marks.fire)) * strength),
        (place + flow) / globals.baked_span,
    );
}

// The ground under the light of this frame. The baked alpha is how much it shines by itself.
fn ground_at(uv: vec2<f32>, light: vec4<f32>, gust: vec3<f32>) -> vec3<f32> {
    let baked = textureSampleLevel(baked_texture, for_ground, uv, 0.0);
    let wave = saturate(abs(fract(gust.x) - 0.5) * 5.0 - 1.5);
    let stirred = baked.rgb * (1.0 + wave * gust.y * 0.12) + wave * gust.z * 0.055;
    return stirred * mix(light.rgb, light.www, baked.a);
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
        band += u32(globals.bands[next].x <= height);
    }
    return band;
}

// The width of one pixel of the current camera, in tiles.
fn pixel_size() -> f32 {
    return eye.pixel;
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
    return eye.clip_from_world * vec4(place, 0.0, 1.0);
}

// A cubic that is within a percent of the sRGB curve, and much cheaper than its power.
fn to_linear(colour: vec3<f32>) -> vec3<f32> {
    return colour * (colour * (colour * 0.3053 + 0.6822) + 0.0125);
}

// A colour as the target blends it.
fn to_target(colour: vec3<f32>) -> vec3<f32> {
#ifdef FRUGAL
    return colour;
#else
    return to_linear(colour);
#endif
}
