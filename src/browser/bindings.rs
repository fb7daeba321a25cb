//! The [`Tab`] that calls `web/tab.js`.

use std::{process::ExitCode, sync::Arc, task::Waker};

use wasm_bindgen::prelude::*;

use super::tab::{LARGEST_FILE, News, Tab};

mod js {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./tab.js")]
    extern "C" {
        pub(super) type Message;
        #[wasm_bindgen(method, getter)]
        pub(super) fn kind(this: &Message) -> String;
        #[wasm_bindgen(method, getter)]
        pub(super) fn text(this: &Message) -> String;
        #[wasm_bindgen(method, getter)]
        pub(super) fn bytes(this: &Message) -> Option<Vec<u8>>;

        pub(super) fn address() -> String;
        pub(super) fn query() -> String;
        #[wasm_bindgen(js_name = nextNews)]
        pub(super) fn next_news() -> Option<Message>;
        #[wasm_bindgen(js_name = onHiding)]
        pub(super) fn on_hiding(save: JsValue);
        pub(super) fn later(wake: JsValue);
        pub(super) fn item(name: &str) -> Option<Vec<u8>>;
        #[wasm_bindgen(js_name = setItem)]
        pub(super) fn set_item(name: &str, bytes: Option<&[u8]>) -> bool;
        #[wasm_bindgen(js_name = nextKeptMod)]
        pub(super) fn next_kept_mod() -> Option<Message>;
        #[wasm_bindgen(js_name = keepMod)]
        pub(super) fn keep_mod(name: &str, bytes: Option<&[u8]>);
        pub(super) fn download(name: &str, bytes: &[u8]);
        #[wasm_bindgen(js_name = acceptFiles)]
        pub(super) fn accept_files(largest: u32);
        #[wasm_bindgen(js_name = pickFiles)]
        pub(super) fn pick_files();
        #[wasm_bindgen(js_name = copyText)]
        pub(super) fn copy_text(text: &str);
        #[wasm_bindgen(js_name = pasteText)]
        pub(super) fn paste_text() -> String;
        #[wasm_bindgen(js_name = mayPlaySound)]
        pub(super) fn may_play_sound() -> bool;
        #[wasm_bindgen(js_name = isTouchScreen)]
        pub(super) fn is_touch_screen() -> bool;
        #[wasm_bindgen(js_name = setFullscreen)]
        pub(super) fn set_fullscreen(is_on: bool);
        #[wasm_bindgen(js_name = showGame)]
        pub(super) fn show_game();
        #[wasm_bindgen(js_name = showReport)]
        pub(super) fn show_report(json: &str);
        #[wasm_bindgen(js_name = showRefusal)]
        pub(super) fn show_refusal(reason: &str);
        #[wasm_bindgen(js_name = showCrash)]
        pub(super) fn show_crash(report: &str);
    }
}

/// Starts the game in its page, and returns while it runs.
pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| js::show_crash(&panic.to_string())));
    js::accept_files(LARGEST_FILE);
    super::start(Arc::new(RealTab));
    ExitCode::SUCCESS
}

struct RealTab;

impl Tab for RealTab {
    fn address(&self) -> String {
        js::address()
    }

    fn query(&self) -> String {
        js::query()
    }

    fn next_news(&self) -> Option<News> {
        let message = js::next_news()?;
        Some(match message.kind().as_str() {
            "hidden" => News::Hidden,
            "context-lost" => News::ContextLost,
            "fullscreen" => News::Fullscreen(true),
            "windowed" => News::Fullscreen(false),
            "file" => News::File { name: message.text(), bytes: message.bytes() },
            "downloaded" => News::Downloaded { path: message.text(), bytes: message.bytes()? },
            "no-storage" => News::NoStorage,
            "stored-elsewhere" => News::StoredElsewhere,
            "new-release" => News::NewRelease,
            other => unreachable!("the page has no news of the kind `{other}`"),
        })
    }

    fn on_hiding(&self, save: Box<dyn Fn() + Send + Sync>) {
        js::on_hiding(Closure::<dyn Fn()>::new(save).into_js_value());
    }

    fn wake_later(&self, task: Waker) {
        js::later(Closure::once_into_js(move || task.wake()));
    }

    fn item(&self, name: &str) -> Option<Vec<u8>> {
        js::item(name)
    }

    fn set_item(&self, name: &str, bytes: Option<&[u8]>) -> bool {
        js::set_item(name, bytes)
    }

    fn take_kept_mods(&self) -> Vec<(String, Vec<u8>)> {
        std::iter::from_fn(js::next_kept_mod)
            .filter_map(|it| Some((it.text(), it.bytes()?)))
            .collect()
    }

    fn keep_mod(&self, name: &str, bytes: Option<&[u8]>) {
        js::keep_mod(name, bytes);
    }

    fn download(&self, name: &str, bytes: &[u8]) {
        js::download(name, bytes);
    }

    fn pick_files(&self) {
        js::pick_files();
    }

    fn copy_text(&self, text: &str) {
        js::copy_text(text);
    }

    fn paste_text(&self) -> String {
        js::paste_text()
    }

    fn may_play_sound(&self) -> bool {
        js::may_play_sound()
    }

    fn is_touch_screen(&self) -> bool {
        js::is_touch_screen()
    }

    fn set_fullscreen(&self, is_on: bool) {
        js::set_fullscreen(is_on);
    }

    fn show_game(&self) {
        js::show_game();
    }

    fn show_report(&self, json: &str) {
        js::show_report(json);
    }

    fn show_refusal(&self, reason: &str) {
        js::show_refusal(reason);
    }
}
