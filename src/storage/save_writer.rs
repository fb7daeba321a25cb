//! One thread does all the writing, in order, so that a slow disk never holds up a frame.

use std::{
    sync::{Mutex, mpsc},
    thread,
};

use bevy::prelude::*;

use super::{Folders, Notice};

pub(crate) type Job = Box<dyn FnOnce(&Folders, &mut Vec<Notice>) + Send>;

/// Without this resource, nothing is stored.
#[derive(Resource)]
pub(crate) struct SaveWriter {
    jobs: mpsc::Sender<Job>,
    notices: Mutex<mpsc::Receiver<Notice>>,
    last_will: Mutex<Option<Job>>,
}

impl SaveWriter {
    pub(crate) fn new(folders: Folders) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let (tell, notices) = mpsc::channel();
        thread::spawn(move || {
            // A full disk is news once, and not at each save.
            let mut told = Vec::new();
            for job in queue {
                let mut notices = Vec::new();
                job(&folders, &mut notices);
                for notice in notices {
                    if !told.contains(&notice) {
                        told.push(notice.clone());
                        _ = tell.send(notice);
                    }
                }
            }
        });
        Self { jobs, notices: Mutex::new(notices), last_will: default() }
    }

    pub(crate) fn queue(&self, job: impl FnOnce(&Folders, &mut Vec<Notice>) + Send + 'static) {
        _ = self.jobs.send(Box::new(job));
    }

    /// Holds a job back, in the place of any other, to be done if the app ends without a last frame.
    pub(crate) fn bequeath(&self, job: Option<Job>) {
        _ = self.last_will.lock().map(|mut held| *held = job);
    }

    /// Returns when all that was asked has been done.
    pub(crate) fn wait(&self) {
        let (done, wait) = mpsc::channel();
        self.queue(move |_, _| _ = done.send(()));
        _ = wait.recv();
    }

    pub(crate) fn take_notices(&self) -> Vec<Notice> {
        self.notices.lock().map(|notices| notices.try_iter().collect()).unwrap_or_default()
    }
}

/// The world is dropped with no warning by Cmd+Q on macOS, and when the compositor goes away.
impl Drop for SaveWriter {
    fn drop(&mut self) {
        if let Some(job) = self.last_will.get_mut().ok().and_then(Option::take) {
            self.queue(job);
        }
        self.wait();
    }
}
