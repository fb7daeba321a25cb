// The sea: squares of one triangle grid, moved here and lit by their slope.

#import fists_of_fire::common::{
    globals, tiled, water_texture, relief_at, noise_at, light_at, unfixed, pixel_size, edge, to_clip,
    to_linear, screen_up, surface_at, crust_line,
}

const PI: f32 = 3.14159265;
// Quads along a side of the grid, as in `render/layers.rs`.
const GRID: u32 = 16u;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    // The ground that lies behind this point on the screen.
    @location(0) place: vec2<f32>,
    // Where this piece of water is at rest. The texture is tied to it, and so heaves.
    @location(1) rest: vec2<f32>,
    @location(2) cell: vec2<f32>,
    @location(3) slope: vec2<f32>,
    @location(4) @interpolate(flat) pixel: f32,
    @location(5) @interpolate(flat) cell_size: f32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) square: vec3<f32>) -> Fragment {
    let cell = vec2(f32(index % (GRID + 1u)), f32(index / (GRID + 1u)));
    let cell_size = square.z / f32(GRID);
    let rest = square.xy + cell * cell_size;

    // h = 1.4 · (sin(π(x + 3t)/10) + sin(π(y + 12t)/16))
    let frequency = PI / vec2(10.0, 16.0);
    let phase = (rest + vec2(3.0, 12.0) * globals.wave_time) * frequency;
    let height = 1.4 * (sin(phase.x) + sin(phase.y));
    let slope = 1.4 * cos(phase) * frequency;

    let place = rest + screen_up() * height * globals.wave_height;
    return Fragment(to_clip(place), place, rest, cell, slope, pixel_size(), cell_size);
}

fn glints(uv: vec2<f32>, mip: f32) -> f32 {
    return textureSampleLevel(water_texture, tiled, uv, mip).r;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let relief = relief_at(in.place);
    let depth = globals.sea_level + 0.5 - relief.height;
    if depth / relief.slope < -1.2 && unfixed(globals.wireframe, in.place.x) == 0.0 {
        discard;
    }
    // In tiles from what floats, where that is near. Its edge is bent as in `ground.wgsl`.
    var off_crust = 100.0;
    if unfixed(globals.has_crust, in.place.x) > 0.0 {
        let floats = surface_at(in.place + noise_at(in.place, 13.0).xy * 0.45).floats;
        if floats > 0.9 {
            discard;
        }
        off_crust = (crust_line(relief) - floats) * 1.3 + 100.0 * step(floats, 0.004);
    }
    let time = globals.time;
    let soft = max(in.pixel, 0.03);
    // From far away, ripples would only shimmer.
    let detail = saturate(1.6 - in.pixel * 7.0);
    let ripple = noise_at(in.rest + time * vec2(0.5, 0.35), 24.0);
    let broad = noise_at(in.place, 97.0);

    // In tiles from the water's edge, which laps up and down the beach.
    let lap = 0.28 * sin(time * 1.3 + broad.z * 7.0);
    let offshore = depth / relief.slope + lap + ripple.z * 0.16;
    let water = edge(min(offshore, off_crust), soft);

    // The step in colour shows where wading ends and swimming begins.
    let past_wading = (depth - globals.swimming_depth) / relief.slope + ripple.x * 0.4;
    let wading = saturate(depth / globals.swimming_depth);
    var colour = mix(globals.shallow.rgb, globals.deep.rgb, wading * 0.45 + 0.55 * edge(past_wading, 0.5 + soft));
    colour = mix(colour, globals.abyss.rgb, smoothstep(0.0, 75.0, depth - globals.swimming_depth + broad.x * 14.0));
    var alpha = min(mix(0.55, 0.9, sqrt(wading)) + 0.1 * edge(past_wading, 0.5), 1.0);

    let normal = normalize(vec3(-in.slope * (0.25 + 0.45 * detail) - ripple.xy * 0.45 * detail, 1.0));
    let sun = normalize(vec3((screen_up() - globals.right) * 0.5, 0.8));
    let lambert = max(dot(normal, sun), 0.0) / sun.z;
    colour *= 0.7 + 0.3 * lambert;

    let mip = max(round(log2(in.pixel * 512.0 / 15.0)), 0.0);
    let net = glints(in.rest / 15.0 + ripple.xy * 0.035 + time * vec2(0.012, 0.006), mip);
    let sparkle = saturate(0.45 + ripple.y * 0.9 + (lambert - 1.0) * 1.6);
    colour = mix(colour, globals.foam.rgb, net * sparkle * detail * mix(0.42, 0.2, wading));

    // Foam: a rim at the edge, and broken lines that run in towards it.
    let rim = edge(max(0.24 + ripple.w * 0.16 + net * 0.22, in.pixel * 1.3) - min(offshore, off_crust * 1.6), soft);
    let crest = abs(fract(offshore * 0.55 + time * 0.22) - 0.5) / 0.55;
    let width = 0.2 * (1.0 - offshore / 3.2) + ripple.z * 0.13 + broad.w * 0.08 - 0.03;
    let foam = max(rim, edge(width - crest, soft) * 0.7 * detail * f32(offshore < 4.0));
    colour = mix(colour, globals.foam.rgb, foam);
    alpha = max(alpha, foam * 0.95) * water;

    let damp = 0.24 * edge(offshore + 0.6 - lap, 0.14) * (1.0 - water) * edge(off_crust + 0.2, 0.15);
    var out = vec4(to_linear(saturate(colour * light_at(in.place))) * alpha, alpha + damp);

    if unfixed(globals.wireframe, in.place.x) > 0.0 {
        let within = fract(in.cell);
        let to_edge = min(min(within.x, within.y), abs(within.x + within.y - 1.0) * 0.7);
        out = mix(out, vec4(1.0), 0.3 * edge(in.pixel * 0.6 - to_edge * in.cell_size, in.pixel * 0.5));
    }
    return out;
}
