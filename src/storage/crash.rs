//! A panic writes a report, and the next start says where it is.

use std::{
    backtrace::Backtrace,
    env::consts,
    fs,
    io::{self, Write},
    panic,
    path::PathBuf,
    sync::{Mutex, Once},
};

use super::{Folders, Notice};

/// Holds the name of a report that the player has not been told of.
const UNREAD: &str = "crashes/unread";

/// A panic hook can reach nothing but statics.
static SEED: Mutex<String> = Mutex::new(String::new());
static ADAPTER: Mutex<String> = Mutex::new(String::new());

pub(crate) fn note_seed(seed: String) {
    _ = SEED.lock().map(|mut noted| *noted = seed);
}

pub(crate) fn note_adapter(adapter: String) {
    _ = ADAPTER.lock().map(|mut noted| *noted = adapter);
}

pub(crate) fn report_panics(folders: Folders) {
    let usual = panic::take_hook();
    // One panic sets off others, and only the first says what happened.
    let first = Once::new();
    panic::set_hook(Box::new(move |panic| {
        if crate::content::is_guarded() {
            return;
        }
        usual(panic);
        first.call_once(|| {
            _ = match write_report(&folders, panic) {
                Ok(path) => writeln!(
                    io::stderr(),
                    "The game has crashed. A report is in {}",
                    path.display()
                ),
                Err(error) => writeln!(
                    io::stderr(),
                    "The game has crashed, and cannot write a report: {error}"
                ),
            };
        });
    }));
}

fn write_report(folders: &Folders, panic: &panic::PanicHookInfo) -> io::Result<PathBuf> {
    let [seed, adapter] = [&SEED, &ADAPTER]
        .map(|noted| noted.try_lock().map(|noted| noted.clone()).unwrap_or_default());
    let path = folders
        .data
        .join(format!("crashes/{}.txt", jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S")));
    let version = env!("CARGO_PKG_VERSION");
    let backtrace = Backtrace::force_capture();
    let system = [consts::OS, consts::ARCH].join(" ");
    fs::create_dir_all(folders.data.join("crashes"))?;
    fs::write(
        &path,
        format!(
            "version: {version}\nsystem: {system}\nadapter: {adapter}\nseed: {seed}\n\n{panic}\n\n{backtrace}"
        ),
    )?;
    fs::write(folders.data.join(UNREAD), path.display().to_string())?;
    Ok(path)
}

pub(crate) fn take_unread(folders: &Folders) -> Option<Notice> {
    let report = fs::read_to_string(folders.data.join(UNREAD)).ok()?;
    _ = fs::remove_file(folders.data.join(UNREAD));
    Some(Notice::new("notice-crashed").with("file", report))
}
