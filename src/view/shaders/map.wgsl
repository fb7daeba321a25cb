// The map: the island inked on parchment, from the same textures as the ground.

#import fists_of_fire::common::{
    globals, clamped, parchment_texture, relief_at, marks_at, band_at, pixel_size, edge,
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
    let burns = globals.bands[band_at(relief.height + 0.5)].burns;
    land = wash(land, globals.map_fuel, burns);
    land *= 1.0 - marks.shade * 0.4;
    land = wash(land, globals.map_ash, marks.ash);

    let doomed = (globals.flood_level + 0.5 - relief.height) / relief.slope;
    let across = dot(in.place, globals.right + screen_up()) / (in.pixel * 16.0);
    let stripes = edge(abs(fract(across) - 0.5) - 0.28, 0.08);
    let flood = edge(doomed, in.pixel) * (0.3 + 0.4 * stripes) + edge(in.pixel * 1.2 - abs(doomed), in.pixel);
    land = wash(land, globals.map_flood, flood * globals.flood_warning);
    land = wash(land, globals.map_flood, 0.4 * edge((globals.sea_level + 0.5 - relief.height) / relief.slope, in.pixel));
    land = wash(land, globals.map_fire, smoothstep(0.35, 0.7, marks.fire));

    var colour = mix(paper, land, edge(inland, in.pixel));
    colour = wash(colour, globals.map_ink, edge(in.pixel * 1.5 - abs(inland), in.pixel));
    return vec4(to_linear(saturate(colour)), 1.0);
}
