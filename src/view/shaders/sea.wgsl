// The sea: a triangle grid that is moved here, and lit by its slope. With SHORE it draws the ground that shows
// beside and under the water too, and with FLOES it keeps off what floats.

#import fists_of_fire::common::{
    globals, for_ground, water_texture, relief_at, noise_at, stir_at, ground_at, pixel_size, edge, to_clip,
    to_target, screen_up, surface_at, crust_line,
}

const PI: f32 = 3.14159265;
// Quads along a side of an instance, as in `render/layers.rs`.
#ifdef SHORE
const GRID: u32 = 1u;
#else
const GRID: u32 = 4u;
#endif

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    // The ground that lies behind this point on the screen, and where this piece of water is at rest. The
    // texture is tied to that, and so heaves.
    @location(0) place_rest: vec4<f32>,
    @location(1) cell_slope: vec4<f32>,
    @location(2) light: vec4<f32>,
    // How far the water has lapped up the beach, and a broad noise.
    @location(3) swell: vec2<f32>,
    // A pixel and a cell, in tiles, and the mip level of the glints.
    @location(4) @interpolate(flat) scale: vec3<f32>,
#ifdef SHORE
    @location(5) uv: vec2<f32>,
    @location(6) gust: vec3<f32>,
#endif
}

// A vertex of water that is `height` above its rest.
fn heave(rest: vec2<f32>, height: f32, slope: vec2<f32>, cell: vec2<f32>, cell_size: f32) -> Fragment {
    // Waves die at the shore and at a crust, so the grid meets the dry patches without a crack.
    let relief = relief_at(rest);
    let offshore = (globals.sea_level - relief.height) / relief.slope;
    let freedom = saturate(offshore * 0.3) * (1.0 - surface_at(rest).floats);
    let place = rest + screen_up() * height * globals.wave_height * freedom;
    let stir = stir_at(place);
    let broad = noise_at(place, 97.0);
    let pixel = pixel_size();

    var out: Fragment;
    out.clip = to_clip(place);
    out.place_rest = vec4(place, rest);
    // A coarse grid cannot follow the waves.
    out.cell_slope = vec4(cell, slope * saturate(2.0 - cell_size / 3.5));
    out.light = vec4(stir.light, stir.throb);
    out.swell = vec2(0.28 * sin(globals.time * 1.3 + broad.y * 9.0), broad.x);
    out.scale = vec3(pixel, cell_size, max(round(log2(pixel * 512.0 / 15.0)), 0.0));
#ifdef SHORE
    out.uv = stir.uv;
    out.gust = stir.gust;
#endif
    return out;
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) square: vec3<f32>) -> Fragment {
    let cell = vec2(f32(index % (GRID + 1u)), f32(index / (GRID + 1u)));
    let cell_size = square.z / f32(GRID);
    let rest = square.xy + cell * cell_size;

    // h = 1.4 · (sin(π(x + 3t)/10) + sin(π(y + 12t)/16))
    let frequency = PI / vec2(10.0, 16.0);
    let phase = (rest + vec2(3.0, 12.0) * globals.wave_time) * frequency;
    return heave(rest, 1.4 * (sin(phase.x) + sin(phase.y)), 1.4 * cos(phase) * frequency, cell, cell_size);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let place = in.place_rest.xy;
    let rest = in.place_rest.zw;
    let pixel = in.scale.x;
    let time = globals.time;
    let soft = max(pixel, 0.03);
    // From far away, ripples would only shimmer.
    let detail = saturate(1.6 - pixel * 7.0);
    let relief = relief_at(place);
    let depth = globals.sea_level + 0.5 - relief.height;
    let ripple = noise_at(rest + time * vec2(0.5, 0.35), 24.0);

    // The step in colour shows where wading ends and swimming begins.
    let past_wading = (depth - globals.swimming_depth) / relief.slope + ripple.x * 0.4;
    let wading = saturate(depth / globals.swimming_depth);
    var colour = mix(globals.shallow.rgb, globals.deep.rgb, wading * 0.45 + 0.55 * edge(past_wading, 0.5 + soft));
    colour = mix(colour, globals.abyss.rgb, smoothstep(0.0, 75.0, depth - globals.swimming_depth + in.swell.y * 14.0));

    // The normal is (tilt, 1), and the sun is at the upper left. Flat water has 1.
    let tilt = -in.cell_slope.zw * (0.25 + 0.45 * detail) - ripple.xy * 0.45 * detail;
    let lambert = max(1.0 + dot(tilt, screen_up() - globals.right) * 0.625, 0.0) * inverseSqrt(1.0 + dot(tilt, tilt));
    colour *= 0.7 + 0.3 * lambert;

    let drifted = rest / 15.0 + ripple.xy * 0.035 + time * vec2(0.012, 0.006);
    let net = textureSampleLevel(water_texture, for_ground, drifted, in.scale.z).r;
    let sparkle = saturate(0.45 + ripple.y * 0.9 + (lambert - 1.0) * 1.6);
    colour = mix(colour, globals.foam.rgb, net * sparkle * detail * mix(0.42, 0.2, wading));

#ifdef SHORE
    // In tiles from what floats, where that is near. Its edge is bent as in `bake.wgsl`.
    var off_crust = 100.0;
#ifdef FLOES
    let floats = surface_at(place + noise_at(place, 13.0).xy * 0.45).floats;
    off_crust = (crust_line(relief) - floats) * 1.3 + 100.0 * step(floats, 0.004);
#endif
    // In tiles from the water's edge, which laps up and down the beach.
    let lap = in.swell.x;
    let offshore = depth / relief.slope + lap + ripple.z * 0.16;
    let water = edge(min(offshore, off_crust), soft);

    // Foam: a rim at the edge, and broken lines that run in towards it.
    let rim = edge(max(0.24 + ripple.w * 0.16 + net * 0.22, pixel * 1.3) - min(offshore, off_crust * 1.6), soft);
    let crest = abs(fract(offshore * 0.55 + time * 0.22) - 0.5) / 0.55;
    let width = 0.2 * (1.0 - offshore / 3.2) + ripple.z * 0.13 + in.swell.y * 0.08 - 0.03;
    let foam = max(rim, edge(width - crest, soft) * 0.7 * detail * f32(offshore < 4.0));
    colour = mix(colour, globals.foam.rgb, foam) * in.light.rgb;

    let murk = min(mix(0.5, 0.88, sqrt(wading)) + 0.12 * edge(past_wading, 0.5), 1.0);
    let damp = 0.12 * edge(offshore + 0.6 - lap, 0.14) * (1.0 - water) * edge(off_crust + 0.2, 0.15);
    let ground = to_target(ground_at(in.uv, in.light, in.gust) * (1.0 - damp));
    colour = mix(ground, to_target(colour), max(murk, foam * 0.95) * water);
#else
    colour = to_target(colour * in.light.rgb);
#endif

    let within = fract(in.cell_slope.xy);
    let to_edge = min(min(within.x, within.y), abs(within.x + within.y - 1.0) * 0.7);
    let wire = edge(pixel * 0.6 - to_edge * in.scale.y, pixel * 0.5);
    return vec4(mix(colour, vec3(1.0), 0.3 * wire * globals.wireframe), 1.0);
}
