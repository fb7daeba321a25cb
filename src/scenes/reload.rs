//! Loads the packs again when a file changes or a mod is turned on or off, and swaps the result into
//! the running game. The rules are swapped by taking a snapshot and restoring it.

use bevy::prelude::*;

use super::{AppState, importing, start_backdrop};
use crate::{
    content::Content,
    settings::Settings,
    sim::{Run, Snapshot},
    storage::{
        Notice, Notices,
        installed::{InstalledMod, ModChoices, ModLibrary},
        loader::{Answer, PackLoader, Request},
        packs::Loaded,
        saved_run::RunMeta,
    },
};

pub(super) fn plugin(app: &mut App) {
    let has_loader = resource_exists::<PackLoader>;
    app.init_resource::<ReloadFault>()
        .add_systems(Startup, note_choices)
        .add_systems(OnEnter(AppState::Title), try_again.run_if(has_loader))
        .add_systems(OnEnter(AppState::Playing), try_again.run_if(has_loader))
        // Before any other system of the frame, none of which may see content and run disagree.
        .add_systems(
            First,
            ((pass_on_wishes, take_answer).chain().run_if(has_loader), choose_language).chain(),
        );
}

/// What is wrong with the latest edit. The game goes on with the last good content meanwhile.
#[derive(Resource, Default, Deref, PartialEq)]
pub(crate) struct ReloadFault(Option<String>);

/// What the loader was last told.
#[derive(Resource)]
struct Chosen(ModChoices);

fn note_choices(mut commands: Commands, settings: Res<Settings>) {
    commands.insert_resource(Chosen(ModChoices::of(&settings)));
}

/// An edit may have been refused only because of what was in the last run.
fn try_again(fault: Res<ReloadFault>, loader: Res<PackLoader>) {
    if fault.is_some() {
        loader.ask(Request::Reload);
    }
}

fn pass_on_wishes(
    mut drops: EventReader<FileDragAndDrop>,
    mut chosen: ResMut<Chosen>,
    loader: Res<PackLoader>,
    settings: Res<Settings>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            loader.ask(Request::Open(path_buf.clone()));
        }
    }
    if settings.is_changed() && chosen.0 != ModChoices::of(&settings) {
        chosen.0 = ModChoices::of(&settings);
        loader.ask(Request::Choose(chosen.0.clone()));
    }
}

fn take_answer(world: &mut World) {
    match world.resource::<PackLoader>().next_answer() {
        Some(Answer::Reloaded { result, is_edit }) => {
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
        Some(Answer::Installed(Ok(file_name))) => {
            world.resource_mut::<Settings>().disabled_mods.remove(&file_name);
            let notice = Notice::new("notice-installed").with("name", file_name);
            world.resource_mut::<Notices>().push(notice);
        }
        Some(Answer::Installed(Err(notice))) => world.resource_mut::<Notices>().push(notice),
        Some(Answer::Imported(import)) => importing::take_in(world, *import),
        None => {}
    }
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
        .filter_map(InstalledMod::problems);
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
    let told = Vec::from_iter(world.resource::<ModLibrary>().notices());
    let news = mod_library.notices().filter(|notice| !told.contains(notice));
    world.resource_mut::<Notices>().extend(news);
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
