// The ground: one quad a chunk. Borders between terrains follow the contours of the height map,
// not the edges of tiles.

#import fists_of_fire::common::{
    globals, clamped, terrain_atlas, relief_at, marks_at, noise_at, band_at, pixel_size, edge,
    corner_of, to_clip, to_linear, screen_up, light_at, unfixed, surface_at, cells_at, crust_line, doom_at,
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
    let pixel = pixel_size();
    let mip = max(round(log2(pixel * SIDE / TILES_A_TEXTURE) - 0.2), 0.0);
    return Fragment(to_clip(place), place, pixel, mip);
}

fn paint(cell: u32, within: vec2<f32>, mip: f32) -> vec3<f32> {
    let corner = vec2(f32(cell % COLUMNS), f32(cell / COLUMNS)) * (SIDE + 2.0 * MARGIN) + MARGIN;
    let uv = (corner + within * SIDE) / vec2<f32>(textureDimensions(terrain_atlas));
    return textureSampleLevel(terrain_atlas, clamped, uv, mip).rgb;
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
        let swirl = vec2(sin(globals.time * 0.7 + fine.y * 4.0), cos(globals.time * 0.5 + fine.x * 4.0));
        let flowed = fract(within + swirl * 0.03 * surface.molten);
        let first = select(colour, paint(u32(max(cells.first, 0)), flowed, in.mip), cells.first >= 0);
        let second = select(colour, paint(u32(max(cells.second, 0)), flowed, in.mip), cells.second >= 0);
        // A crust reaches the shore, though the tile there is land.
        let offshore = (globals.sea_level + 0.5 - relief.height) / relief.slope;
        let seam = edge(offshore + 0.45, soft) * edge(surface.floats - crust_line(relief) + 0.03, 0.02);
        let rim = 1.0 - 0.16 * saturate(1.0 - cells.lead * 4.0);
        let crust = select(second, first, cells.first >= 0);
        let is_edge = min(cells.first, cells.second) < 0;
        colour = mix(mix(second, first, edge(cells.lead, soft * 2.5)) * rim, crust, seam * f32(is_edge));
    }

    // Drier and lusher patches, and gusts that run over whatever can burn.
    colour *= 1.0 + broad.z * vec3(0.09, 0.045, -0.01);
    let gust = sin(noise_at(in.place - globals.wind_travel, 47.0).x * 5.0);
    colour *= 1.0 + 0.07 * marks.fuel * smoothstep(0.4, 1.0, gust);

    if marks.ash > 0.02 {
        let burnt = marks.ash * (1.0 - max(surface.molten, surface.floats)) + fine.z * 0.2 + fine.w * 0.12;
        colour = mix(colour, colour * vec3(0.72, 0.55, 0.32), edge(burnt - 0.3, 0.2));
        let ash = paint(globals.ash_cell, within, in.mip) * vec3(1.32, 1.25, 1.2);
        colour = mix(colour, ash, edge(burnt - 0.52, 0.08) * 0.93);
    }
    // What floats is flat, and what is molten has its own light and throws some on its banks.
    let lit = light_at(in.place) * mix(relief.light, 1.0, surface.floats) * (1.0 - marks.shade * vec3(0.42, 0.36, 0.24));
    let throb = 0.97 + 0.08 * sin(globals.time * 1.6 + fine.z * 5.0);
    colour *= mix(lit, vec3(throb), smoothstep(0.35, 0.55, surface.molten));
    colour += globals.glow.rgb * surface.molten * (1.0 - surface.molten) * 0.9;

    if marks.fire > 0.004 {
        // Coals: flecks that stay bright after the bed around them has dulled. The bed is kept dark,
        // so that flames and figures stand out from it.
        let coals = smoothstep(0.1, 0.75, noise_at(in.place, 6.7).w * 0.9 + fine.z * 0.55);
        let pulse = 0.8 + 0.2 * sin(globals.time * 5.0 + fine.x * 14.0);
        let bed = smoothstep(0.55, 1.0, marks.fire);
        colour = mix(colour, globals.glow.rgb * vec3(0.46, 0.26, 0.5), bed * 0.85);
        colour += globals.glow.rgb * vec3(0.75, 0.55, 0.3) * coals * saturate(marks.fire * 1.4) * marks.ash * pulse;
    }

    if unfixed(globals.front_warning, in.place.x) > 0.0 {
        let doom = doom_at(relief);
        let doomed = doom.x;
        let across = dot(in.place, globals.right + screen_up()) / max(1.5, in.pixel * 12.0);
        let stripes = edge(abs(fract(across - globals.time * 0.25) - 0.5) - 0.33, 0.04);
        let wash = edge(doomed, soft) * edge(doom.y + 0.5, 0.5) * (0.14 + 0.36 * stripes);
        let line = edge(max(0.13, in.pixel) - abs(doomed), soft) * (0.8 + 0.2 * sin(globals.time * 5.0));
        colour = mix(colour, globals.warning.rgb, wash * globals.front_warning);
        colour = mix(colour, globals.warning.rgb, line * globals.front_warning);
    }
    return vec4(to_linear(saturate(colour)), 1.0);
}
