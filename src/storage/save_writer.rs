//! Does all the writing, in order. Where there are threads it has one, so that a slow disk never holds up a frame.

use std::{
    sync::{Arc, Mutex, mpsc},
    thread,
};

use bevy::prelude::*;

use super::{Folders, Notice};

pub(crate) type Job = Box<dyn FnOnce(&Folders, &mut Vec<Notice>) + Send>;
type Queue = Arc<dyn Fn(Job) + Send + Sync>;

/// Without this resource, nothing is stored.
#[derive(Resource)]
pub(crate) struct SaveWriter {
    queue: Queue,
    notices: Mutex<mpsc::Receiver<Notice>>,
    last_will: Arc<Mutex<Option<Job>>>,
}

impl SaveWriter {
    pub(crate) fn on_thread(folders: Folders) -> Self {
        let (jobs, waiting) = mpsc::channel();
        let (work, notices) = worker(folders);
        thread::spawn(move || waiting.into_iter().for_each(work));
        Self::new(Arc::new(move |job| _ = jobs.send(job)), notices)
    }

    /// Each job is done as it is queued.
    pub(crate) fn in_frame(folders: Folders) -> Self {
        let (work, notices) = worker(folders);
        let work = Mutex::new(work);
        Self::new(Arc::new(move |job| _ = work.lock().map(|mut work| work(job))), notices)
    }

    fn new(queue: Queue, notices: mpsc::Receiver<Notice>) -> Self {
        Self { queue, notices: Mutex::new(notices), last_will: default() }
    }

    pub(crate) fn queue(&self, job: impl FnOnce(&Folders, &mut Vec<Notice>) + Send + 'static) {
        (self.queue)(Box::new(job));
    }

    /// Holds a job back, in the place of any other, to be done if the app ends without a last frame.
    pub(crate) fn bequeath(&self, job: Option<Job>) {
        _ = self.last_will.lock().map(|mut held| *held = job);
    }

    /// A function that queues the job which is held back then. It needs no frame.
    pub(crate) fn executor(&self) -> impl Fn() + Send + Sync + use<> {
        let (queue, last_will) = (self.queue.clone(), self.last_will.clone());
        move || last_will.lock().ok().and_then(|mut held| held.take()).into_iter().for_each(&*queue)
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

/// What does a job, and where its notices come out.
fn worker(folders: Folders) -> (impl FnMut(Job), mpsc::Receiver<Notice>) {
    let (tell, notices) = mpsc::channel();
    // A full disk is news once, and not at each save.
    let mut told = Vec::new();
    let work = move |job: Job| {
        let mut notices = Vec::new();
        job(&folders, &mut notices);
        for notice in notices {
            if !told.contains(&notice) {
                told.push(notice.clone());
                _ = tell.send(notice);
            }
        }
    };
    (work, notices)
}

/// The world is dropped with no warning by Cmd+Q on macOS, and when the compositor goes away.
impl Drop for SaveWriter {
    fn drop(&mut self) {
        self.executor()();
        self.wait();
    }
}
