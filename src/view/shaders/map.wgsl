// The map: the island inked on parchment, from the same textures as the ground.

#import fists_of_fire::common::{
    globals, clamped, parchment_texture, relief_at, marks_at, pixel_size, edge, cells_at, doom_at, rain_at,
    corner_of, to_clip, to_linear, screen_up,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) place: vec2<f32>,
    @location(1) page: vec2<f32>,
    @location(2) @interpolate(flat) pixel: f32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) square: vec3<f32>) -> Fragment {
    let place = square.xy + corner_of(index) * square.z;
    let clip = to_clip(place);
    return Fragment(clip, place, clip.xy * vec2(0.5, -0.5) + 0.5, pixel_size());
}

fn wash(under: vec3<f32>, ink: vec4<f32>, amount: f32) -> vec3<f32> {
    return mix(under, ink.rgb, ink.a * saturate(amount));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let paper = textureSampleLevel(parchment_texture, clamped, in.page, 0.0).rgb;
    let relief = relief_at(in.place);
    let marks = marks_at(in.place);
    let inland = (relief.height - globals.map_level - 0.5) / relief.slope;

    let rise = saturate((relief.height - globals.map_level) / (255.0 - globals.map_level));
    var land = mix(paper, vec3(mix(0.82, 0.5, rise)), 0.75) * relief.light;
    land = wash(land, globals.map_fuel, marks.fuel);
    land *= 1.0 - marks.shade * 0.4;
    land = wash(land, globals.map_ash, marks.ash);

    let cell = cells_at(in.place).first;
    let ink = globals.inks[max(cell, 0)] * vec4(1.0, 1.0, 1.0, f32(cell >= 0));
    land = wash(land, ink, 0.9);

    let doom = doom_at(relief);
    let doomed = doom.x;
    let across = dot(in.place, globals.right + screen_up()) / (in.pixel * 16.0);
    let stripes = edge(abs(fract(across) - 0.5) - 0.28, 0.08);
    let flood = edge(doomed, in.pixel) * edge(doom.y, in.pixel) * (0.3 + 0.4 * stripes) + edge(in.pixel * 1.2 - abs(doomed), in.pixel);
    land = wash(land, globals.map_flood, flood * globals.front_warning);
    let drowned = edge((globals.flood_level + 0.5 - relief.height) / relief.slope, in.pixel);
    land = wash(land, globals.map_flood, 0.4 * drowned * (1.0 - marks.ash));
    land = wash(land, globals.map_fire, smoothstep(0.55, 0.85, marks.fire));

    var colour = mix(wash(paper, ink, 0.9), land, edge(inland, in.pixel));
    colour = mix(colour, vec3(0.25, 0.35, 0.55), 0.3 * rain_at(in.place));
    colour = wash(colour, globals.map_ink, edge(in.pixel * 1.5 - abs(inland), in.pixel));
    return vec4(to_linear(saturate(colour)), 1.0);
}
