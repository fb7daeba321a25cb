//! Where messages go.
//!
//! On Windows the program has no console of its own, so that playing opens none. It borrows that of
//! whatever started it, and if there is none, shows a failure in a box.

pub(super) struct Terminal {
    #[cfg(windows)]
    is_attached: bool,
}

impl Terminal {
    /// Call it before anything is printed.
    pub(super) fn attach() -> Self {
        Self {
            #[cfg(windows)]
            is_attached: winsafe::AttachConsole(winsafe::PidParent::Parent).is_ok(),
        }
    }

    pub(super) fn report(&self, failure: &str) {
        eprintln!("{failure}");
        #[cfg(windows)]
        {
            use std::os::windows::io::AsRawHandle;

            use winsafe::prelude::Handle;
            // A script with no console may still be reading stderr, and would wait on the box for ever.
            if !self.is_attached && std::io::stderr().as_raw_handle().is_null() {
                _ = winsafe::HWND::NULL.MessageBox(
                    failure,
                    "Fists of Fire",
                    winsafe::co::MB::ICONERROR,
                );
            }
        }
    }
}
