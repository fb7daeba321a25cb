// Paints patches of the ground from the terrain atlas into the baked texture, which wraps round. Borders
// between terrains follow the contours of the height map, not the edges of tiles.

#import fists_of_fire::common::{
    globals, clamped, terrain_atlas, ages_texture, relief_at, marks_at, noise_at, band_at, edge, corner_of,
    surface_at, cells_at, crust_line, Relief,
}

// The layout of the atlas, as in `content/art/atlas.rs`.
const SIDE: f32 = 480.0;
const MARGIN: f32 = 16.0;
const COLUMNS: u32 = 8u;
const TILES_A_TEXTURE: f32 = 8.0;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) place: vec2<f32>,
    @location(1) @interpolate(flat) pixel: f32,
    @location(2) @interpolate(flat) mip: f32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) square: vec3<f32>) -> Fragment {
    let place = square.xy + corner_of(index) * square.z;
    let pixel = globals.baked_texel;
    let mip = max(round(log2(pixel * SIDE / TILES_A_TEXTURE) - 0.2), 0.0);
    let middle = square.xy + square.z / 2.0;
    let uv = fract(middle / globals.baked_span) + (place - middle) / globals.baked_span;
    return Fragment(vec4(uv * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0), place, pixel, mip);
}

fn paint(cell: u32, within: vec2<f32>, mip: f32) -> vec3<f32> {
    let corner = vec2(f32(cell % COLUMNS), f32(cell / COLUMNS)) * (SIDE + 2.0 * MARGIN) + MARGIN;
    let uv = (corner + within * SIDE) / vec2<f32>(textureDimensions(terrain_atlas));
    return textureSampleLevel(terrain_atlas, clamped, uv, mip).rgb;
}

// Black char, then pale drifts, then shoots. `age` is from 0 to 1.
fn burnt_ground(place: vec2<f32>, grain: vec3<f32>, relief: Relief, fine: vec4<f32>, age: f32) -> vec3<f32> {
    let streaks = noise_at(vec2(place.x + place.y * 0.6, place.y * 2.6) + fine.xy * 0.5, 34.0);
    let specks = noise_at(place, 9.0);
    // Ash gathers on the slopes that the sun lights, which shows the relief twice over.
    let drift = streaks.y * 0.5 + streaks.z * 0.3 + streaks.w * 0.16 + specks.w * 0.06 + (relief.light - 1.0) * 1.6;
    let depth = drift + mix(-0.75, 0.22, smoothstep(0.05, 0.7, age));
    let pale = globals.old_ash.rgb * (0.62 + grain.g * 1.9);
    var colour = grain * mix(0.9, 1.2, age);
    colour = mix(colour, pale, 0.3 * edge(depth + 0.2, 0.25) + 0.42 * edge(depth, 0.05));

    let sprouting = smoothstep(0.68, 1.0, age);
    let lush = saturate(sprouting * 1.5 - 0.5 + fine.y * 0.9) * sprouting;
    colour = mix(colour, globals.shoots.rgb * 0.55, lush * 0.4);
    return mix(colour, globals.shoots.rgb * (0.9 + specks.z * 0.3), edge(specks.w - 1.1 + lush * 0.9, 0.1));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let fine = noise_at(in.place, 13.0);
    let broad = noise_at(in.place, 83.0);
    let relief = relief_at(in.place);
    let warped = in.place + fine.xy * 0.45;
    let marks = marks_at(warped);
    let surface = surface_at(warped);
    // Bending the texture a little keeps its repeats from lining up.
    let within = fract(in.place / TILES_A_TEXTURE + broad.xy * 0.16);
    let soft = max(in.pixel, 0.05);

    // The terrain, with the one below it showing through at the border.
    let height = relief.height + 0.5 + (fine.x * 0.5 + fine.z * 0.3) * relief.slope;
    let index = band_at(height);
    let band = globals.bands[index];
    var colour = paint(u32(band.y), within, in.mip);
    let inside = (height - band.x) / relief.slope;
    if index > 0u && inside < 1.2 {
        let below = paint(u32(globals.bands[index - 1u].y), within, in.mip);
        let lip = 1.0 - 0.1 * saturate(1.0 - inside * 2.5);
        let patchy = saturate(0.72 + inside * 0.3 + fine.w * 0.35);
        colour = mix(below, colour * lip, saturate(inside / (2.0 * soft)) * patchy);
    }
    if surface.covered > 0.004 {
        let cells = cells_at(warped);
        let first = select(colour, paint(u32(max(cells.first, 0)), within, in.mip), cells.first >= 0);
        let second = select(colour, paint(u32(max(cells.second, 0)), within, in.mip), cells.second >= 0);
        // A crust reaches the shore, though the tile there is land.
        let offshore = (globals.sea_level + 0.5 - relief.height) / relief.slope;
        let seam = edge(offshore + 0.45, soft) * edge(surface.floats - crust_line(relief) + 0.03, 0.02);
        let rim = 1.0 - 0.16 * saturate(1.0 - cells.lead * 4.0);
        let crust = select(second, first, cells.first >= 0);
        let is_edge = min(cells.first, cells.second) < 0;
        colour = mix(mix(second, first, edge(cells.lead, soft * 2.5)) * rim, crust, seam * f32(is_edge));
    }

    // Drier and lusher patches.
    colour *= 1.0 + broad.z * vec3(0.09, 0.045, -0.01);

    let burnt = marks.ash * (1.0 - max(surface.molten, surface.floats)) + fine.z * 0.2 + fine.w * 0.12;
    let is_ash = edge(burnt - 0.52, 0.08);
    // Lines where either of two noises is nothing: a net, like dried mud's.
    let web = abs(noise_at(in.place + fine.zw * 0.07, 17.0).yz);
    let crack = min(web.x * 1.7, web.y + max(fine.x, 0.0) * 0.35);
    if marks.ash > 0.02 {
        let age = textureSampleLevel(ages_texture, clamped, warped / globals.land_size, 0.0).r;
        var ash = burnt_ground(in.place, paint(globals.ash_cell, within, in.mip), relief, fine, age);
        ash *= 1.0 - 0.4 * (1.0 - age) * edge(0.07 - crack, 0.04);
        colour = mix(colour, colour * vec3(0.72, 0.55, 0.32), edge(burnt - 0.3, 0.2));
        colour = mix(colour, ash * (1.0 + (relief.light - 1.0) * 1.3), is_ash * 0.95);
    }

    // What floats is flat, and what is molten has its own light and throws some on its banks.
    let lit = mix(relief.light, 1.0, surface.floats) * (1.0 - marks.shade * vec3(0.42, 0.36, 0.24));
    let molten = smoothstep(0.35, 0.55, surface.molten);
    let bank = surface.molten * (1.0 - surface.molten) * 0.9;
    colour = colour * mix(lit, vec3(1.0), molten) + globals.glow.rgb * bank;

    // The bed of a fire is kept dark, so that flames and figures stand out from it. Its cracks glow on after it.
    let bed = smoothstep(0.8, 1.0, marks.fire) * 0.85;
    let heat = saturate(marks.fire * 1.5 + fine.y * 0.3 - 0.12) * saturate(marks.fire * 8.0) * is_ash;
    let halo = edge(0.1 - crack, 0.14) * heat * 0.5;
    let core = edge(0.04 * heat - crack, 0.03) * heat * (1.0 - bed * 0.7);
    colour = mix(colour, globals.glow.rgb * vec3(0.4, 0.22, 0.45), bed);
    colour = mix(colour, globals.glow.rgb * vec3(0.75, 0.35, 0.4), halo);
    colour = mix(colour, globals.glow.rgb * vec3(1.0, 0.6 + 0.45 * heat, 0.7), core);
    return vec4(colour, saturate(max(molten, bank) + bed + halo + core));
}
