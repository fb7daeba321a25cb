// Added to `sea.wgsl` for the baselines, whose vertices come with their heights worked out.
@vertex
fn given_vertex(
    @location(0) corner: vec2<f32>,
    @location(1) within: vec2<f32>,
    @location(2) height_slope: vec3<f32>,
) -> Fragment {
    return heave(corner + within, height_slope.x, height_slope.yz, within, 1.0);
}
