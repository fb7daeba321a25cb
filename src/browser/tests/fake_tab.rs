//! A made-up browser, and its tabs.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::{Mutex, MutexGuard},
    task::Waker,
};

use super::*;

/// What all its tabs share.
#[derive(Default)]
pub(super) struct Browser {
    items: BTreeMap<String, Vec<u8>>,
    pub(super) mods: BTreeMap<String, Vec<u8>>,
    pub(super) is_full: bool,
    pub(super) downloads: Vec<Vec<u8>>,
    pub(super) clipboard: String,
}

#[derive(Default)]
pub(super) struct FakeTab {
    browser: Arc<Mutex<Browser>>,
    query: String,
    news: Mutex<VecDeque<News>>,
    pub(super) save: Mutex<Option<Box<dyn Fn() + Send + Sync>>>,
    pub(super) shown: Mutex<Vec<String>>,
}

impl FakeTab {
    pub(super) fn at(query: &str) -> Arc<Self> {
        Arc::new(Self { query: query.into(), ..default() })
    }

    /// In the same browser.
    pub(super) fn beside(&self, query: &str) -> Arc<Self> {
        Arc::new(Self { browser: self.browser.clone(), query: query.into(), ..default() })
    }

    pub(super) fn browser(&self) -> MutexGuard<'_, Browser> {
        self.browser.lock().unwrap()
    }

    pub(super) fn open(self: &Arc<Self>) -> TestApp {
        let tab: Arc<dyn Tab> = self.clone();
        let mut game = TestApp::loading(game(in_checkout("tests/test-game"), &tab).unwrap());
        game.frames(6);
        game
    }

    pub(super) fn tell(&self, news: News, game: &mut TestApp) {
        self.news.lock().unwrap().push_back(news);
        game.frames(8);
    }

    pub(super) fn drop_file(&self, name: &str, bytes: &[u8], game: &mut TestApp) {
        self.tell(News::File { name: name.into(), bytes: Some(bytes.into()) }, game);
    }

    pub(super) fn saved(&self) -> Option<SavedRun> {
        self.item("run.save").map(|bytes| SavedRun::from_bytes(&bytes).unwrap())
    }

    fn show(&self, what: &str) {
        self.shown.lock().unwrap().push(what.into());
    }
}

fn keep(files: &mut BTreeMap<String, Vec<u8>>, name: &str, bytes: Option<&[u8]>) {
    files.remove(name);
    files.extend(bytes.map(|bytes| (name.to_owned(), bytes.to_vec())));
}

impl Tab for FakeTab {
    fn address(&self) -> String {
        "https://example.org/game/".into()
    }
    fn query(&self) -> String {
        self.query.clone()
    }
    fn next_news(&self) -> Option<News> {
        self.news.lock().unwrap().pop_front()
    }
    fn on_hiding(&self, save: Box<dyn Fn() + Send + Sync>) {
        *self.save.lock().unwrap() = Some(save);
    }
    fn wake_later(&self, task: Waker) {
        task.wake();
    }
    fn item(&self, name: &str) -> Option<Vec<u8>> {
        self.browser().items.get(name).cloned()
    }
    fn set_item(&self, name: &str, bytes: Option<&[u8]>) -> bool {
        let fits = bytes.is_none() || !self.browser().is_full;
        if fits {
            keep(&mut self.browser().items, name, bytes);
        }
        fits
    }
    fn take_kept_mods(&self) -> Vec<(String, Vec<u8>)> {
        self.browser().mods.clone().into_iter().collect()
    }
    fn keep_mod(&self, name: &str, bytes: Option<&[u8]>) {
        keep(&mut self.browser().mods, name, bytes);
    }
    fn download(&self, _: &str, bytes: &[u8]) {
        self.browser().downloads.push(bytes.into());
    }
    fn pick_files(&self) {
        self.show("picker");
    }
    fn copy_text(&self, text: &str) {
        self.browser().clipboard = text.into();
    }
    fn paste_text(&self) -> String {
        self.browser().clipboard.clone()
    }
    fn may_play_sound(&self) -> bool {
        false
    }
    fn is_touch_screen(&self) -> bool {
        false
    }
    fn set_fullscreen(&self, is_on: bool) {
        self.show(if is_on { "fullscreen" } else { "windowed" });
    }
    fn show_game(&self) {
        self.show("game");
    }
    fn show_report(&self, json: &str) {
        self.show(json);
    }
    fn show_refusal(&self, reason: &str) {
        self.show(reason);
    }
}
