//! The installed mods: turn each on or off, put them in order, and see what keeps one out.

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use super::{
    buttons::ListPage,
    fingers::Footer,
    menu::{KeepsDarkBackground, OnPress, TakesFocus},
    menu_state::{AddScreen, Change, MenuSet, MenuState, Screen},
    notices::fault_panel,
    widgets::{Size, Widgets, column, row, shortened, text},
};
use crate::{
    content::{Texts, order::Obstacle},
    scenes::{Host, Page},
    settings::Settings,
    storage::{
        Notice, Notices,
        installed::{self, Hindrance, InstalledMod, ModChoices, ModLibrary},
        loader::{PackLoader, Request},
        packs::PackSources,
    },
};

const ROWS: usize = 5;
const WIDTH: f32 = 860.0;
const MOVE_WIDTH: f32 = 112.0;

pub(super) fn plugin(app: &mut App) {
    let redraw = |mut menu_state: ResMut<MenuState>| menu_state.ask(Change::Redraw);
    app.add_screen(Screen::Page(Page::Mods), spawn_mods).add_systems(
        Update,
        redraw.run_if(resource_changed::<ModLibrary>).in_set(MenuSet::Capture),
    );
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Up,
    Down,
}

/// The mod that has just been moved, so that the focus can go with it.
#[derive(Resource, PartialEq)]
struct Moved(String, Way);

/// As the settings have it now. The library follows only once the packs have been loaded again.
fn in_order(library: &ModLibrary, settings: &Settings) -> Vec<InstalledMod> {
    let mut mods = library.installed.clone();
    installed::sort(&mut mods, &ModChoices::of(settings));
    mods
}

fn spawn_mods(
    mut commands: Commands,
    ui: Widgets,
    library: Res<ModLibrary>,
    list_page: Res<ListPage>,
    sources: Option<Res<PackSources>>,
    moved: Option<Res<Moved>>,
) {
    commands.remove_resource::<Moved>();
    let texts = ui.texts();
    let sources = sources.as_deref().filter(|sources| !sources.skips_installed);
    let advice = match sources.and_then(|sources| sources.folder.as_ref()) {
        Some(_) if ui.host.is_page() => texts.get("mods-in-page"),
        Some(folder) => {
            texts.with("mods-folder", [("folder", folder.display().to_string().into())])
        }
        None => texts.get("mods-left-out"),
    };
    let mods = in_order(&library, &ui.settings);
    let (shown, dial) = ui.list_page(&mods, ROWS, &list_page);
    let heading = children![ui.say("menu-mods", Size::Large), ui.note(advice, WIDTH)];
    commands.spawn((ui.screen(0.93), heading)).with_children(|screen| {
        screen.spawn(column(5.0)).with_children(|list| {
            for installed in shown {
                let mut line = list.spawn(Node { align_items: AlignItems::Stretch, ..row(6.0) });
                line.with_child(switch(&ui, installed));
                for way in [Way::Up, Way::Down].into_iter().filter(|_| mods.len() > 1) {
                    let own = Moved(installed.file_name.clone(), way);
                    let has_moved = moved.as_deref() == Some(&own);
                    line.with_children(|line| {
                        line.spawn(mover(&ui, own)).insert_if(TakesFocus, || has_moved);
                    });
                }
                // A page has no folder to delete it from.
                if ui.host.is_page() && !library.in_play.contains(&installed.file_name) {
                    line.with_child(remover(&ui, installed.file_name.clone()));
                }
            }
            if shown.is_empty() {
                list.spawn(ui.say("mods-none", Size::Body));
            }
            dial.map(|dial| list.spawn(dial));
        });
        // Turning it off shows the next one's.
        if let Some(problems) = shown.iter().find_map(InstalledMod::problems) {
            screen.spawn(fault_panel(&ui, "mods-fault", &problems.to_string()));
        }
        screen.spawn((row(16.0), Footer)).with_children(|buttons| {
            if ui.host.is_page() {
                buttons.spawn(ui.button("mods-add", Host::pick_files));
            }
            buttons.spawn(ui.back_to(Page::Closed));
        });
    });
}

/// The mod's name and state, over what keeps it out.
fn switch(ui: &Widgets, installed: &InstalledMod) -> impl Bundle + use<> {
    let theme = ui.theme();
    let file_name = installed.file_name.clone();
    let label = installed.candidate.manifest.as_ref().map_or(file_name.clone(), |it| {
        format!("{} ({file_name})", format!("{} {}", it.name, it.version).trim())
    });
    let (state, obstacle) = match &installed.hindrance {
        _ if ui.settings.disabled_mods.contains(&file_name) => ("value-false", None),
        Some(Hindrance::Faulty(_)) => ("mods-faulty", None),
        Some(Hindrance::Blocked(obstacle)) => ("mods-blocked", Some(explain(obstacle, ui.texts()))),
        None => ("value-true", None),
    };
    let toggle = move |world: &mut World| {
        let disabled = &mut world.resource_mut::<Settings>().disabled_mods;
        if !disabled.remove(&file_name) {
            disabled.insert(file_name.clone());
        }
    };
    let title = (
        Node { justify_content: JustifyContent::SpaceBetween, ..row(12.0) },
        children![
            text(shortened(&label, 56), Size::Body, theme.text),
            text(ui.texts().get(state), Size::Body, theme.accent)
        ],
    );
    let reason = obstacle.map(|words| text(shortened(&words, 200), Size::Small, theme.water));
    let layout =
        Node { width: Val::Px(WIDTH - 100.0), align_items: AlignItems::Stretch, ..column(0.0) };
    (
        ui.panel(layout, 6.0),
        OnPress::new(toggle),
        KeepsDarkBackground,
        Children::spawn((Spawn(title), SpawnIter(reason.into_iter()))),
    )
}

fn explain(obstacle: &Obstacle, texts: &Texts) -> String {
    let notice = match obstacle {
        Obstacle::Copy { used } => Notice::new("mods-copy").with("used", used),
        Obstacle::Missing { id, range } => {
            let needed = if range == "*" { id.clone() } else { format!("{id} {range}") };
            Notice::new("mods-missing").with("needed", needed)
        }
        Obstacle::WrongVersion { id, range, found } => {
            let found = if found.is_empty() { "–" } else { found };
            Notice::new("mods-version").with("needed", format!("{id} {range}")).with("found", found)
        }
        Obstacle::Cycle(ids) => Notice::new("mods-cycle").with("mods", ids.join(" › ")),
    };
    notice.words(texts)
}

fn mover(ui: &Widgets, Moved(file_name, way): Moved) -> impl Bundle + use<> {
    let layout =
        Node { width: Val::Px(MOVE_WIDTH), justify_content: JustifyContent::Center, ..row(0.0) };
    (
        ui.panel(layout, 6.0),
        OnPress::new(move |world| move_mod(world, &file_name, way)),
        children![ui.say(if way == Way::Up { "mods-up" } else { "mods-down" }, Size::Small)],
    )
}

fn remover(ui: &Widgets, file_name: String) -> impl Bundle + use<> {
    ui.small_button(ui.texts().get("mods-remove"), move |world| {
        world.resource::<PackLoader>().ask(Request::Uninstall(file_name.clone()))
    })
}

/// Swaps it with its neighbour, unless one of the two must follow the other.
fn move_mod(world: &mut World, file_name: &str, way: Way) {
    let mut mods = in_order(world.resource(), world.resource());
    let Some(from) = mods.iter().position(|it| it.file_name == file_name) else { return };
    let to = if way == Way::Up { from.saturating_sub(1) } else { (from + 1).min(mods.len() - 1) };
    let [earlier, later] = [from.min(to), from.max(to)].map(|place| &mods[place]);
    let mut followed = later.candidate.manifest.iter().flat_map(|manifest| manifest.follows());
    if earlier.candidate.id().is_some_and(|id| followed.any(|other| other == id)) {
        let notice = Notice::new("notice-mod-follows").with("name", &later.file_name);
        return world.resource_mut::<Notices>().push(notice.with("other", &earlier.file_name));
    }
    drop(followed);
    mods.swap(from, to);
    world.resource_mut::<Settings>().mod_order = mods.into_iter().map(|it| it.file_name).collect();
    world.insert_resource(ListPage(to / ROWS));
    world.insert_resource(Moved(file_name.to_owned(), way));
}
