//! The camera's arithmetic, with no ECS in it.

use bevy::prelude::*;

use crate::{content::look::CameraLook, spatial::TurnedRect, units::TICKS_PER_SECOND};

/// What a camera sees, and the screen that it fills.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lens {
    pub(crate) view: TurnedRect,
    /// In logical pixels, as the cursor's position is.
    pub(crate) screen: Vec2,
}

impl Lens {
    /// The same number of tiles across at any resolution, until the screen gets too wide.
    pub(super) fn following(focus: Vec2, zoom: f32, screen: Vec2, look: &CameraLook) -> Self {
        let pixels_a_unit = (screen.x / look.width).min(screen.y / look.least_height) * zoom;
        Self {
            view: TurnedRect::new(focus, screen / (pixels_a_unit * look.tile * 2.0), look.rotation),
            screen,
        }
    }

    /// The nearest zoom that has room for a party of this half size. For one hero there is no limit.
    pub(super) fn zoom_for(spread: Vec2, screen: Vec2, look: &CameraLook) -> f32 {
        let usual = Self::following(Vec2::ZERO, 1.0, screen, look).view.half_size;
        (usual * Vec2::new(look.party_width, look.party_height) / spread.max(Vec2::splat(1e-3)))
            .min_element()
    }

    /// As close as it can be while it shows all of `area`.
    pub(crate) fn fitting(area: TurnedRect, screen: Vec2) -> Self {
        let half_size = screen * (area.half_size / screen).max_element();
        Self { view: TurnedRect { half_size, ..area }, screen }
    }

    pub(crate) fn pixels_a_tile(&self) -> f32 {
        self.screen.x / (2.0 * self.view.half_size.x)
    }

    /// Screen positions are counted from the top left corner.
    pub(crate) fn to_world(self, pixel: Vec2) -> Vec2 {
        let from_middle = (pixel - self.screen / 2.0) * Vec2::new(1.0, -1.0);
        self.view.centre + self.view.to_world(from_middle / self.pixels_a_tile())
    }

    /// Makes a Bevy camera see what this lens does.
    pub(crate) fn aim(&self, transform: &mut Transform, projection: &mut Projection) {
        let [width, height] = (self.view.half_size * 2.0).to_array();
        transform.translation = self.view.centre.extend(0.0);
        transform.rotation = Quat::from_rotation_z(self.view.right.to_angle());
        if let Projection::Orthographic(projection) = projection {
            projection.scaling_mode = bevy::render::camera::ScalingMode::Fixed { width, height };
        }
    }
}

/// Where a camera at `focus` is after `seconds`, in which its target went straight from `was` to
/// `is`. It closes the share `follow` of the gap each 1/60 s.
///
/// This is the exact solution, so it does not matter how the time is cut into frames.
pub(super) fn chase(focus: Vec2, was: Vec2, is: Vec2, follow: f32, seconds: f32) -> Vec2 {
    let decay = -ops::ln((1.0 - follow).max(1e-6)) * TICKS_PER_SECOND as f32 * seconds;
    if decay < 1e-6 {
        return focus;
    }
    let lag = (is - was) / decay;
    is - lag + (focus - was + lag) * ops::exp(-decay)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;

    fn lens(width: f32, height: f32) -> Lens {
        Lens::following(
            Vec2::new(90.0, 140.0),
            1.0,
            Vec2::new(width, height),
            &Content::shipped().look.camera,
        )
    }

    #[test]
    fn it_closes_seven_percent_in_a_sixtieth_of_a_second() {
        let follow = Content::shipped().look.camera.follow;
        let focus = chase(Vec2::ZERO, Vec2::X, Vec2::X, follow, 1.0 / 60.0);
        assert!((focus.x - 0.07).abs() < 1e-5, "{focus}");
    }

    #[test]
    fn it_is_in_the_same_place_after_a_second_at_any_frame_rate() {
        let hero = |seconds: f32| Vec2::new(20.0 + 6.0 * seconds, -3.0 * seconds);
        let [slow, usual, fast] = [30_u8, 60, 144].map(|rate| {
            let frame = 1.0 / f32::from(rate);
            let starts = (0..rate).map(|n| f32::from(n) * frame);
            starts.fold(Vec2::ZERO, |focus, t| chase(focus, hero(t), hero(t + frame), 0.07, frame))
        });
        assert!(
            slow.distance(usual) < 1e-3 && fast.distance(usual) < 1e-3,
            "{slow} {usual} {fast}"
        );
        assert!((0.5..3.0).contains(&usual.distance(hero(1.0))), "it trails the hero: {usual}");
    }

    #[test]
    fn every_resolution_shows_42_tiles_across_until_21_by_9() {
        for (width, height) in [(800.0, 600.0), (1280.0, 720.0), (3840.0, 2160.0), (2520.0, 1080.0)]
        {
            assert!((lens(width, height).view.half_size.x * 2.0 - 42.0).abs() < 1e-3);
        }
        assert!(lens(5120.0, 1440.0).view.half_size.abs_diff_eq(Vec2::new(32.0, 9.0), 1e-3));
    }

    /// The way back is Bevy's own projection, so this also shows that the picture agrees.
    #[test]
    fn a_point_survives_screen_to_world_and_back() {
        use bevy::render::camera::CameraProjection;

        for screen in [(1024.0, 768.0), (1920.0, 1080.0), (5120.0, 1440.0)].map(Vec2::from) {
            let lens = lens(screen.x, screen.y);
            let mut transform = Transform::default();
            let mut projection = Projection::Orthographic(OrthographicProjection::default_2d());
            lens.aim(&mut transform, &mut projection);
            projection.update(screen.x, screen.y);
            let to_clip = projection.get_clip_from_view() * transform.compute_matrix().inverse();

            for pixel in [Vec2::ZERO, screen, screen / 2.0, Vec2::new(17.0, 700.0)] {
                let clip = to_clip.project_point3(lens.to_world(pixel).extend(0.0)).truncate();
                let back = (clip * Vec2::new(0.5, -0.5) + 0.5) * screen;
                assert!(back.distance(pixel) < 0.05, "{pixel} came back as {back} on {screen}");
            }
        }
    }
}
