//! Loads the packs again while the game runs, and takes in the files that the player brings.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
    sync::{Mutex, mpsc},
};

use bevy::prelude::*;

use super::{
    Notice,
    installed::{self, ModChoices, ModLibrary},
    packs::{Loaded, PackSources},
    transfer::Import,
};
use crate::content::Problems;

pub(crate) enum Request {
    Reload,
    Choose(ModChoices),
    /// A mod to install, or stored files to import.
    Open(PathBuf),
    /// An installed zip file, by its name.
    Uninstall(String),
    /// A watcher may hold a sender too, so a thread cannot tell by itself.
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
    Imported(Box<Import>),
}

#[derive(Resource)]
pub(crate) struct PackLoader {
    requests: mpsc::Sender<Request>,
    next_answer: Mutex<Box<dyn FnMut() -> Option<Answer> + Send>>,
}

impl PackLoader {
    pub(crate) fn new(
        requests: mpsc::Sender<Request>,
        next_answer: impl FnMut() -> Option<Answer> + Send + 'static,
    ) -> Self {
        Self { requests, next_answer: Mutex::new(Box::new(next_answer)) }
    }

    /// It does its work in the frame that looks for an answer.
    pub(crate) fn in_frame(mut server: Server) -> Self {
        let (requests, queue) = mpsc::channel();
        let mut answers = VecDeque::new();
        Self::new(requests, move || {
            server.serve(queue.try_iter().collect(), || {}, |answer| answers.push_back(answer));
            answers.pop_front()
        })
    }

    pub(crate) fn ask(&self, request: Request) {
        _ = self.requests.send(request);
    }

    pub(crate) fn next_answer(&self) -> Option<Answer> {
        self.next_answer.lock().ok()?()
    }
}

impl Drop for PackLoader {
    fn drop(&mut self) {
        self.ask(Request::Stop);
    }
}

/// The side of a [`PackLoader`] that does the work.
pub(crate) struct Server {
    pub(crate) sources: PackSources,
    pub(crate) choices: ModChoices,
}

impl Server {
    /// However many of the requests change the packs, those are loaded once.
    pub(crate) fn serve(
        &mut self,
        requests: Vec<Request>,
        before_loading: impl FnOnce(),
        mut answer: impl FnMut(Answer),
    ) {
        let is_edit = requests.iter().all(|request| matches!(request, Request::Reload));
        let mut has_changed = false;
        for request in requests {
            match (request, &self.sources.folder) {
                (Request::Reload, _) => {}
                (Request::Choose(now), _) => self.choices = now,
                (Request::Uninstall(name), Some(folder)) => {
                    _ = self.sources.disk.remove(&folder.join(name))
                }
                (Request::Open(path), Some(folder)) => {
                    let opened = self.open(&path, folder);
                    has_changed |= matches!(opened, Answer::Installed(Ok(_)));
                    answer(opened);
                    continue;
                }
                _ => continue,
            }
            has_changed = true;
        }
        if has_changed {
            before_loading();
            answer(Answer::Reloaded {
                result: Box::new(self.sources.load(&self.choices)),
                is_edit,
            });
        }
    }

    fn open(&self, path: &Path, folder: &Path) -> Answer {
        let disk = &*self.sources.disk;
        match Import::read(disk, path) {
            Some(import) => Answer::Imported(Box::new(import)),
            None => Answer::Installed(installed::install(disk, path, folder)),
        }
    }
}
