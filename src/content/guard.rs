//! A decoder from another crate may panic on a damaged file. That is the file's fault, not a crash.

use std::{
    cell::Cell,
    panic::{self, AssertUnwindSafe},
    sync::Once,
};

thread_local! {
    static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn guarded<T>(decode: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    static HUSH: Once = Once::new();
    HUSH.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            // Where a panic cannot be caught, its message is all that there is to show.
            if !IS_GUARDED.get() || cfg!(panic = "abort") {
                usual(panic)
            }
        }));
    });
    IS_GUARDED.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(decode));
    IS_GUARDED.set(false);
    result.unwrap_or_else(|_| Err("the file is damaged".into()))
}

/// Whether a panic on this thread would be caught, and reported as a damaged file.
pub(crate) fn is_guarded() -> bool {
    IS_GUARDED.get()
}
