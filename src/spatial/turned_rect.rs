//! A rectangle at an angle: what a rotated camera sees.

use bevy::math::{Rect, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TurnedRect {
    pub(crate) centre: Vec2,
    pub(crate) half_size: Vec2,
    /// The unit vector along the rectangle's width.
    pub(crate) right: Vec2,
}

impl TurnedRect {
    pub(crate) fn new(centre: Vec2, half_size: Vec2, angle: f32) -> Self {
        Self { centre, half_size, right: Vec2::from_angle(angle) }
    }

    /// The unit vector along the rectangle's height.
    pub(crate) fn up(&self) -> Vec2 {
        self.right.perp()
    }

    /// A vector given as (right, up), in world axes.
    pub(crate) fn to_world(self, vector: Vec2) -> Vec2 {
        self.right.rotate(vector)
    }

    /// A vector in world axes, as (right, up).
    pub(crate) fn to_local(self, vector: Vec2) -> Vec2 {
        Vec2::new(vector.dot(self.right), vector.dot(self.up()))
    }

    pub(crate) fn padded(self, margin: f32) -> Self {
        Self { half_size: self.half_size + margin, ..self }
    }

    pub(crate) fn corners(&self) -> [Vec2; 4] {
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|sign| self.centre + self.to_world(Vec2::from(sign) * self.half_size))
    }

    /// The smallest upright rectangle around this one.
    pub(crate) fn bounds(&self) -> Rect {
        let reach = self.right.abs() * self.half_size.x + self.up().abs() * self.half_size.y;
        Rect::from_center_half_size(self.centre, reach)
    }

    pub(crate) fn contains(&self, point: Vec2) -> bool {
        self.to_local(point - self.centre).abs().cmple(self.half_size).all()
    }

    /// Whether the two share a point: none of their four axes separates them.
    pub(crate) fn touches(&self, rect: Rect) -> bool {
        let bounds = self.bounds();
        let half = rect.half_size();
        let reach = Vec2::new(half.dot(self.right.abs()), half.dot(self.up().abs()));
        bounds.min.cmple(rect.max).all()
            && rect.min.cmple(bounds.max).all()
            && self.to_local(rect.center() - self.centre).abs().cmple(self.half_size + reach).all()
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::FRAC_PI_4;

    use super::*;

    #[test]
    fn a_diamond_misses_the_corners_of_its_bounds() {
        let diamond = TurnedRect::new(Vec2::ZERO, Vec2::ONE, FRAC_PI_4);
        let box_at = |x, y| Rect::from_center_half_size(Vec2::new(x, y), Vec2::splat(0.1));
        assert!(diamond.touches(box_at(1.4, 0.0)));
        assert!(diamond.touches(box_at(0.75, 0.75)));
        assert!(!diamond.touches(box_at(0.9, 0.9)));
        assert!(!diamond.touches(box_at(1.55, 0.0)));
    }
}
