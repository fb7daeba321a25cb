//! Keeps a track under a ceiling.
//!
//! Kira's compressor works on each side by itself, which pulls a loud sound to the middle.

use kira::{
    Frame,
    effect::{Effect, EffectBuilder},
    info::Info,
};

/// Seconds in which it lets go.
const RELEASE: f32 = 0.15;

pub(super) struct Limiter {
    ceiling: f32,
    peak: f32,
}

impl Limiter {
    /// Full scale is 1.
    pub(super) fn new(ceiling: f32) -> Self {
        Self { ceiling, peak: 0.0 }
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], seconds_each: f64, _: &Info) {
        for frame in frames {
            let fallen = self.peak * (1.0 - seconds_each as f32 / RELEASE);
            self.peak = fallen.max(frame.left.abs()).max(frame.right.abs()).max(self.ceiling);
            *frame *= self.ceiling / self.peak;
        }
    }
}

impl EffectBuilder for Limiter {
    type Handle = ();

    fn build(self) -> (Box<dyn Effect>, ()) {
        (Box::new(self), ())
    }
}
