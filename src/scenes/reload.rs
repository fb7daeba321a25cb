//! Loads the packs again when a file changes or a mod is turned on or off, and swaps the result into
//! the running game. The rules are swapped by taking a snapshot and restoring it.

use std::{
    collections::BTreeSet,
    sync::{Mutex, mpsc},
    thread,
    time::Duration,
};

use bevy::prelude::*;
use notify_debouncer_mini::{
    DebounceEventResult, Debouncer, new_debouncer,
    notify::{self, RecommendedWatcher, RecursiveMode},
};

use super::{AppState, start_backdrop};
use crate::{
    content::{Content, Problems},
    settings::Settings,
    sim::{Run, Snapshot},
    storage::{
        Notice, Notices,
        packs::{Loaded, ModLibrary, PackSources},
        saved_run::RunMeta,
    },
};

/// An editor saves in several steps. Loading waits until files have been left alone for this long.
const SETTLES_IN: Duration = Duration::from_millis(80);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReloadFault>()
        .add_systems(Startup, start_reloader.run_if(resource_exists::<PackSources>))
        .add_systems(OnEnter(AppState::Title), try_again)
        .add_systems(OnEnter(AppState::Playing), try_again)
        // Before any other system of the frame, none of which may see content and run disagree.
        .add_systems(
            First,
            (swap_content.run_if(resource_exists::<Reloader>), choose_language).chain(),
        );
}

/// What is wrong with the latest edit. The game goes on with the last good content meanwhile.
#[derive(Resource, Default, Deref, PartialEq)]
pub(crate) struct ReloadFault(Option<String>);

enum Cause {
    FileChanged,
    ModsChosen(BTreeSet<String>),
}

struct Reloaded {
    result: Result<(Loaded, ModLibrary), Problems>,
    is_edit: bool,
}

#[derive(Resource)]
struct Reloader {
    causes: mpsc::Sender<Cause>,
    results: Mutex<mpsc::Receiver<Reloaded>>,
    disabled: BTreeSet<String>,
    _watcher: Option<Debouncer<RecommendedWatcher>>,
}

fn start_reloader(mut commands: Commands, sources: Res<PackSources>, settings: Res<Settings>) {
    let (causes, queue) = mpsc::channel();
    let (send, results) = mpsc::channel();
    let watcher = watch(&sources, causes.clone())
        .inspect_err(|error| warn!("files will not be reloaded when they change: {error}"));
    let sources = sources.clone();
    let mut disabled = settings.disabled_mods.clone();
    commands.insert_resource(Reloader {
        causes,
        results: Mutex::new(results),
        disabled: disabled.clone(),
        _watcher: watcher.ok(),
    });
    thread::spawn(move || {
        while let Ok(first) = queue.recv() {
            let mut is_edit = true;
            for cause in [first].into_iter().chain(queue.try_iter()) {
                if let Cause::ModsChosen(now) = cause {
                    disabled = now;
                    is_edit = false;
                }
            }
            _ = send.send(Reloaded { result: sources.load(&disabled), is_edit });
        }
    });
}

fn watch(
    sources: &PackSources,
    causes: mpsc::Sender<Cause>,
) -> notify::Result<Debouncer<RecommendedWatcher>> {
    let mut debouncer = new_debouncer(SETTLES_IN, move |changes: DebounceEventResult| {
        if changes.is_ok() {
            _ = causes.send(Cause::FileChanged);
        }
    })?;
    for path in sources.paths().filter(|path| path.exists()) {
        debouncer.watcher().watch(path, RecursiveMode::Recursive)?;
    }
    Ok(debouncer)
}

/// An edit may have been refused only because of what was in the last run.
fn try_again(fault: Res<ReloadFault>, reloader: Option<Res<Reloader>>) {
    if let Some(reloader) = reloader.filter(|_| fault.is_some()) {
        _ = reloader.causes.send(Cause::FileChanged);
    }
}

fn swap_content(world: &mut World) {
    let disabled = world.resource::<Settings>().disabled_mods.clone();
    let mut reloader = world.resource_mut::<Reloader>();
    if reloader.disabled != disabled {
        reloader.disabled = disabled.clone();
        _ = reloader.causes.send(Cause::ModsChosen(disabled));
    }
    let Some(Reloaded { result, is_edit }) =
        reloader.results.get_mut().ok().and_then(|results| results.try_recv().ok())
    else {
        return;
    };
    let fault = result
        .map_err(|problems| problems.to_string())
        .and_then(|(loaded, mod_library)| swap(world, loaded, mod_library, is_edit))
        .err();
    match &fault {
        Some(fault) => warn!("not reloaded:\n{fault}"),
        None => info!("reloaded"),
    }
    world.insert_resource(ReloadFault(fault));
}

fn swap(
    world: &mut World,
    Loaded { content, art, sounds }: Loaded,
    mod_library: ModLibrary,
    is_edit: bool,
) -> Result<(), String> {
    let in_play = &world.resource::<ModLibrary>().in_play;
    let mut broken = mod_library
        .installed
        .iter()
        .filter(|it| is_edit && in_play.contains(&it.file_name))
        .filter_map(|it| it.problems.as_ref());
    if let Some(problems) = broken.next() {
        return Err(problems.to_string());
    }

    let is_title = *world.resource::<State<AppState>>() == AppState::Title;
    let goes_on = world.contains_resource::<Run>() && (is_edit || !is_title);
    let restored = goes_on.then(|| Snapshot::take(world).restore(world, &content));
    if let Some(Err(error)) = &restored
        && !is_title
    {
        return Err(format!("error: {error}"));
    }
    if let Some(mut meta) = world.get_resource_mut::<RunMeta>() {
        meta.mods.extend(mod_library.in_play.iter().cloned());
    }
    world.insert_resource(content);
    world.insert_resource(art);
    world.insert_resource(sounds);
    world.insert_resource(mod_library);
    if is_title && !matches!(restored, Some(Ok(()))) {
        start_backdrop(world);
    }
    if is_edit {
        world.resource_mut::<Notices>().push(Notice::new("notice-reloaded"));
    }
    Ok(())
}

fn choose_language(mut content: ResMut<Content>, settings: Res<Settings>) {
    let texts = content.texts.speaking(&settings.language);
    if texts.language() != content.texts.language() {
        content.texts = texts;
    }
}
