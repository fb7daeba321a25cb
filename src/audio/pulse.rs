//! A sign that a device is taking the sound. Kira gives none, and some devices just stop.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use kira::{
    Frame,
    effect::{Effect, EffectBuilder},
    info::Info,
};

#[derive(Clone, Default)]
pub(super) struct Pulse(Arc<AtomicBool>);

impl Pulse {
    /// Whether it has beaten since it was last felt.
    pub(super) fn feel(&self) -> bool {
        self.0.swap(false, Relaxed)
    }
}

impl Effect for Pulse {
    fn process(&mut self, _: &mut [Frame], _: f64, _: &Info) {
        self.0.store(true, Relaxed);
    }
}

impl EffectBuilder for Pulse {
    type Handle = ();

    fn build(self) -> (Box<dyn Effect>, ()) {
        (Box::new(self), ())
    }
}
