// Stripes on the ground that the front takes next, and a line where it will stop.

#import fists_of_fire::common::{
    globals, relief_at, doom_at, pixel_size, edge, corner_of, to_clip, to_target, screen_up,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) place: vec2<f32>,
    @location(1) @interpolate(flat) pixel_pulse: vec2<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) square: vec3<f32>) -> Fragment {
    let place = square.xy + corner_of(index) * square.z;
    return Fragment(to_clip(place), place, vec2(pixel_size(), 0.85 + 0.15 * sin(globals.time * 5.0)));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let pixel = in.pixel_pulse.x;
    let soft = max(pixel, 0.04);
    let doom = doom_at(relief_at(in.place));
    let across = dot(in.place, globals.right + screen_up()) / max(1.5, pixel * 12.0);
    let stripes = edge(abs(fract(across - globals.time * 0.25) - 0.5) - 0.33, 0.04);
    let wash = edge(doom.x, soft) * edge(doom.y, 0.4) * (0.08 + 0.36 * stripes);
    // The line has a pale core, so that it shows on dark ground and in grey.
    let width = max(0.15, pixel * 1.5);
    let line = edge(width - abs(doom.x), soft) * in.pixel_pulse.y;
    let colour = mix(globals.warning.rgb, vec3(1.0), 0.75 * edge(width * 0.35 - abs(doom.x), soft));
    return vec4(to_target(colour), 1.0) * max(wash, line) * globals.front_warning;
}
