// Added to `sea.wgsl` for the baselines, whose vertices come with their heights worked out.
@vertex
fn given_vertex(
    @location(0) corner: vec2<f32>,
    @location(1) within: vec2<f32>,
    @location(2) height_slope: vec3<f32>,
) -> Fragment {
    let rest = corner + within;
    let place = rest + screen_up() * height_slope.x * globals.wave_height;
    return Fragment(to_clip(place), place, rest, within, height_slope.yz, pixel_size(), 1.0);
}
