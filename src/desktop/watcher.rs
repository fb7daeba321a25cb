//! A thread that loads the packs again when it is asked to, or when their files change.

use std::{
    path::{Path, PathBuf},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, SystemTime},
};

use bevy::prelude::*;
use notify_debouncer_mini::{
    DebounceEventResult, Debouncer, new_debouncer,
    notify::{RecommendedWatcher, RecursiveMode},
};

use crate::storage::loader::{Answer, PackLoader, Request, Server};

/// An editor saves in several steps. Loading waits until files have been left alone for this long.
const SETTLES_IN: Duration = Duration::from_millis(80);
/// How often it looks whether a pack as a whole has gone, come or been replaced.
const LOOKS_EVERY: Duration = Duration::from_millis(400);

pub(crate) fn watching_loader(server: Server) -> PackLoader {
    let (requests, queue) = mpsc::channel();
    let (answer, answers) = mpsc::channel();
    let watcher =
        Watcher::new(server.sources.paths().map(Path::to_owned).collect(), requests.clone());
    thread::spawn(move || serve(server, watcher, &queue, &answer));
    PackLoader::new(requests, move || answers.try_recv().ok())
}

fn serve(
    mut server: Server,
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
        let requests = Vec::from_iter([first].into_iter().chain(queue.try_iter()));
        if requests.iter().any(|request| matches!(request, Request::Stop)) {
            return;
        }
        server.serve(requests, || watcher.watch_anew(), |it| _ = answer.send(it));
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
