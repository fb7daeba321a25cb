//! A thread that loads the packs again when it is asked to, or when their files change.

use std::{
    path::{Path, PathBuf},
    sync::{
        Mutex,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, SystemTime},
};

use bevy::prelude::*;
use notify_debouncer_mini::{
    DebounceEventResult, Debouncer, new_debouncer,
    notify::{RecommendedWatcher, RecursiveMode},
};

use super::{
    Notice,
    installed::{self, ModChoices, ModLibrary},
    packs::{Loaded, PackSources},
};
use crate::content::Problems;

/// An editor saves in several steps. Loading waits until files have been left alone for this long.
const SETTLES_IN: Duration = Duration::from_millis(80);
/// How often it looks whether a pack as a whole has gone, come or been replaced.
const LOOKS_EVERY: Duration = Duration::from_millis(400);

pub(crate) enum Request {
    Reload,
    Choose(ModChoices),
    Install(PathBuf),
    /// The thread's watcher holds a sender too, so the thread cannot tell by itself.
    Stop,
}

pub(crate) enum Answer {
    Reloaded {
        result: Box<Result<(Loaded, ModLibrary), Problems>>,
        /// Whether files changed, and not the player's choice of mods.
        is_edit: bool,
    },
    /// With the file's name in the folder of mods.
    Installed(Result<String, Notice>),
}

#[derive(Resource)]
pub(crate) struct PackLoader {
    requests: mpsc::Sender<Request>,
    answers: Mutex<mpsc::Receiver<Answer>>,
}

impl PackLoader {
    pub(crate) fn new(sources: PackSources, choices: ModChoices) -> Self {
        let (requests, queue) = mpsc::channel();
        let (answer, answers) = mpsc::channel();
        let watcher = Watcher::new(sources.paths().map(Path::to_owned).collect(), requests.clone());
        thread::spawn(move || serve(&sources, choices, watcher, &queue, &answer));
        Self { requests, answers: Mutex::new(answers) }
    }

    pub(crate) fn ask(&self, request: Request) {
        _ = self.requests.send(request);
    }

    pub(crate) fn next_answer(&self) -> Option<Answer> {
        self.answers.lock().ok()?.try_recv().ok()
    }
}

impl Drop for PackLoader {
    fn drop(&mut self) {
        self.ask(Request::Stop);
    }
}

fn serve(
    sources: &PackSources,
    mut choices: ModChoices,
    mut watcher: Watcher,
    queue: &mpsc::Receiver<Request>,
    answer: &mpsc::Sender<Answer>,
) {
    loop {
        let first = match queue.recv_timeout(LOOKS_EVERY) {
            Ok(request) => request,
            Err(RecvTimeoutError::Timeout) if watcher.has_missed_a_change() => Request::Reload,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let mut is_edit = true;
        for request in [first].into_iter().chain(queue.try_iter()) {
            is_edit &= matches!(request, Request::Reload);
            match (request, &sources.folder) {
                (Request::Choose(now), _) => choices = now,
                (Request::Install(zip), Some(folder)) => {
                    _ = answer.send(Answer::Installed(installed::install(&zip, folder)))
                }
                (Request::Stop, _) => return,
                _ => {}
            }
        }
        watcher.watch_anew();
        _ = answer.send(Answer::Reloaded { result: Box::new(sources.load(&choices)), is_edit });
    }
}

/// A watch is on a file, and not on its name. So it ends when a pack is replaced, as many editors and
/// zip tools do it.
struct Watcher {
    paths: Vec<PathBuf>,
    requests: mpsc::Sender<Request>,
    watching: Option<Debouncer<RecommendedWatcher>>,
    /// How the paths stood when the watches were set.
    stamps: Vec<Stamp>,
}

/// When a file or folder was made, and last changed.
type Stamp = Option<[Option<SystemTime>; 2]>;

impl Watcher {
    fn new(paths: Vec<PathBuf>, requests: mpsc::Sender<Request>) -> Self {
        let mut watcher = Self { paths, requests, watching: None, stamps: Vec::new() };
        watcher.watch_anew();
        watcher
    }

    fn stamps_now(&self) -> Vec<Stamp> {
        let files = self.paths.iter().map(|path| path.metadata().ok());
        files.map(|file| file.map(|it| [it.created().ok(), it.modified().ok()])).collect()
    }

    fn has_missed_a_change(&self) -> bool {
        self.stamps != self.stamps_now()
    }

    fn watch_anew(&mut self) {
        self.stamps = self.stamps_now();
        let requests = self.requests.clone();
        let tell = move |changes: DebounceEventResult| {
            _ = changes.map(|_| requests.send(Request::Reload));
        };
        let complain = |error: &_| warn!("files will not be reloaded when they change: {error}");
        self.watching = new_debouncer(SETTLES_IN, tell).inspect_err(complain).ok();
        let Some(debouncer) = &mut self.watching else { return };
        for path in self.paths.iter().filter(|path| path.exists()) {
            _ = debouncer.watcher().watch(path, RecursiveMode::Recursive).inspect_err(complain);
        }
    }
}
