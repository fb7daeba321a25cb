//! Where messages go.
//!
//! On Windows the program has no console of its own, so that playing opens none. It borrows that of
//! whatever started it, and if there is none, shows a failure in a box. Borrowing one points both streams
//! at it, which would undo `> file`. So while either leads somewhere, that waits until the other is needed.

#[cfg(windows)]
use std::{
    io::{stderr, stdout},
    os::windows::io::AsRawHandle,
};

/// Call it before anything is printed.
pub(crate) fn attach() {
    #[cfg(windows)]
    if stderr().as_raw_handle().is_null() {
        attach_for_result();
    }
}

/// Call it before the result goes to stdout.
pub(crate) fn attach_for_result() {
    #[cfg(windows)]
    if stdout().as_raw_handle().is_null() {
        _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
    }
}

pub(crate) fn report(failure: &str) {
    // A script with no console may still be reading stderr, and would wait on the box for ever.
    #[cfg(windows)]
    if stderr().as_raw_handle().is_null()
        && winsafe::AttachConsole(winsafe::PidParent::Parent).is_err()
    {
        use winsafe::prelude::Handle;
        _ = winsafe::HWND::NULL.MessageBox(failure, "Fists of Fire", winsafe::co::MB::ICONERROR);
    }
    _ = std::io::Write::write_fmt(&mut std::io::stderr(), format_args!("{failure}\n"));
}
