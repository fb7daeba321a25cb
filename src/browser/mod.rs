//! The platform of a web page: one thread, the browser's storage, and a canvas.
//!
//! `web/` has the page's own side. All that passes between the two is in [`Tab`].

#[cfg(target_family = "wasm")]
mod bindings;
mod news;
mod store;
mod tab;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use bevy::{app::PanicHandlerPlugin, log::LogPlugin, prelude::*, window::PresentMode};
use clap::ValueEnum;

#[cfg(target_family = "wasm")]
pub use self::bindings::run;
use self::{store::Store, tab::Tab};
use crate::{
    app::{self, Launch, Platform},
    audio::{Mixer, SoundDevice},
    bot::Bot,
    content::{Content, Pack, Problems},
    controls::{Clipboard, SystemClipboard},
    headless::Headless,
    scenes::{Host, Invitation, NextRun, WebPage, link::Link},
    storage::{Notice, SaveWriter, loader::PackLoader, packs::PackSources},
    units::parse_seconds,
};

/// Does what the page's address asks for. A game goes on after this has returned.
fn start(tab: Arc<dyn Tab>) {
    let started = match Link::read(&tab.query()) {
        Ok(link) if link.get("bot").is_some() => {
            simulate(&link).map(|report| tab.show_report(&report))
        }
        _ => game(Pack::built_in(), &tab).map(play).map_err(|problems| problems.to_string()),
    };
    started.unwrap_or_else(|reason| tab.show_refusal(&reason));
}

/// Gives the line that `simulate --json` prints.
fn simulate(link: &Link) -> Result<String, String> {
    let content = Content::load(&[Pack::built_in()]).map_err(|problems| problems.to_string())?;
    let name = link.get("bot").unwrap_or_default();
    let bot = Bot::from_str(name, true).map_err(|_| format!("there is no bot `{name}`"))?;
    let until = parse_seconds(link.get("seconds").unwrap_or("3600"))?;
    let mut game = Headless::start(&content, &link.setup(&content.rules)?)
        .map_err(|error| error.to_string())?;
    game.play(bot, until);
    serde_json::to_string(&game.report()).map_err(|error| error.to_string())
}

fn platform(base: Pack, tab: &Arc<dyn Tab>, store: Arc<Store>) -> Platform {
    let folders = store.folders();
    let [for_sound, for_files, for_tasks] = [(); 3].map(|()| tab.clone());
    let page = WebPage {
        address: tab.address(),
        pick_files: Arc::new(move || for_files.pick_files()),
        wake_later: Arc::new(move |task| for_tasks.wake_later(task)),
    };
    Platform {
        packs: PackSources {
            folder: Some(folders.mods()),
            skips_installed: form_urlencoded::parse(tab.query().as_bytes())
                .any(|(key, _)| key == "no-mods"),
            ..PackSources::new(base, store)
        },
        loader: PackLoader::in_frame,
        writer: SaveWriter::in_frame(folders.clone()),
        folders,
        sound: SoundDevice::opened_by(Mixer::on_default_device)
            .once(move || for_sound.may_play_sound()),
        clipboard: Clipboard::of(tab.clone()),
        host: Host { page: Some(page) },
    }
}

/// Loads what the browser has kept, and returns what adds the game to an app.
fn game(base: Pack, tab: &Arc<dyn Tab>) -> Result<impl FnOnce(&mut App) + use<>, Problems> {
    let store = Arc::new(Store::of(tab.clone()));
    let platform = platform(base, tab, store.clone());
    // A hidden tab gets no more frames, and may never be shown again.
    tab.on_hiding(Box::new(platform.writer.executor()));
    let mut launch = Launch::on(platform)?;
    let rules = &launch.content().rules;
    let asked = Link::read(&tab.query())
        .and_then(|link| link.names_a_run().then(|| link.setup(rules)).transpose());
    let setup = asked.unwrap_or_else(|reason| {
        launch.notices.push(Notice::new("notice-bad-link").with("reason", reason));
        None
    });
    let tab = tab.clone();
    Ok(move |app: &mut App| {
        launch.add_to(app);
        app.add_plugins(news::plugin(tab, store));
        if let Some(setup) = setup {
            app.insert_resource(Invitation(NextRun::New { setup, is_daily: false }));
        }
    })
}

fn play(add_game: impl FnOnce(&mut App)) {
    let window = Window {
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        present_mode: PresentMode::AutoVsync,
        // `web/input.js` does it, and lets the browser's own shortcuts through.
        prevent_default_event_handling: false,
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(LogPlugin { filter: app::LOG_FILTER.into(), ..default() })
            .disable::<PanicHandlerPlugin>(),
    );
    add_game(&mut app);
    app.add_plugins(app::real_time_plugin).run();
}

impl SystemClipboard for Arc<dyn Tab> {
    fn copy(&mut self, text: &str) -> Result<(), String> {
        self.copy_text(text);
        Ok(())
    }

    fn paste(&mut self) -> Result<String, String> {
        Ok(self.paste_text())
    }
}
