//! A panic writes a report, and the next start says where it is.

use std::{
    backtrace::Backtrace,
    env::consts,
    fs::{self, File},
    io::{self, Write},
    panic,
    path::PathBuf,
    sync::{
        Mutex, Once,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use super::{Folders, Notice};

/// Holds the name of a report that the player has not been told of. Empty, it stands for a lost display.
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
    let is_gpu_lost = AtomicBool::new(false);
    panic::set_hook(Box::new(move |panic| {
        if crate::content::is_guarded() {
            return;
        }
        let message = panic.payload_as_str().unwrap_or_default();
        // From then on, every call to the driver fails in its own way.
        let follows_loss = is_gpu_lost.fetch_or(message.contains("device is lost"), Relaxed);
        if follows_loss
            || is_device_failure(panic.location().map_or("", |place| place.file()), message)
        {
            return bevy::log::warn!("a device has failed: {message}");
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

/// Whether a panic, in this source file, is one that the game outlives or explains in its own words.
fn is_device_failure(file: &str, message: &str) -> bool {
    let is_in = |crates: &[&str]| {
        file.split(['/', '\\']).any(|it| crates.iter().any(|name| it.starts_with(name)))
    };
    let tells_of_loss =
        ["swap chain", "urface", "lost", "Lost"].iter().any(|it| message.contains(it));
    is_in(&["kira-", "cpal-", "keepawake-"]) || (is_in(&["wgpu-", "bevy_render-"]) && tells_of_loss)
}

/// The next start says why the game closed.
pub(crate) fn note_lost_display(folders: &Folders) {
    _ = fs::create_dir_all(folders.data.join("crashes"));
    _ = File::create_new(folders.data.join(UNREAD));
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
    let id = if report.is_empty() { "notice-lost-display" } else { "notice-crashed" };
    Some(Notice::new(id).with("file", report))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_that_goes_away_is_no_crash_and_a_mistake_in_drawing_is() {
        let verdicts = [
            (r"C:\registry\kira-0.12.0\src\backend\cpal.rs", "called `Result::unwrap()`"),
            ("/registry/bevy_render-0.16.1/src/view/mod.rs", "Couldn't get swap chain texture"),
            ("/registry/wgpu-24.0.5/src/backend/wgpu_core.rs", "Parent device is lost"),
            ("/registry/wgpu-24.0.5/src/backend/wgpu_core.rs", "Validation Error: bind group"),
            ("src/sim/mod.rs", "a lost soul"),
        ];
        let verdicts = verdicts.map(|(file, message)| is_device_failure(file, message));
        assert_eq!(verdicts, [true, true, true, false, false]);
    }
}
