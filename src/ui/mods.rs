//! The installed mods: turn each on or off, and see what is wrong with it.

use bevy::prelude::*;

use super::{
    buttons::ListPage,
    menu_state::{AddScreen, Screen},
    notices::fault_panel,
    widgets::{Size, Widgets, column},
};
use crate::{
    scenes::Page,
    settings::Settings,
    storage::packs::{ModLibrary, PackSources},
};

const ROWS: usize = 5;
const WIDTH: f32 = 860.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Page(Page::Mods), spawn_mods);
}

fn spawn_mods(
    mut commands: Commands,
    ui: Widgets,
    mod_library: Res<ModLibrary>,
    list_page: Res<ListPage>,
    library: Option<Res<PackSources>>,
) {
    let texts = ui.texts();
    let advice = match library
        .as_ref()
        .filter(|library| !library.skips_installed)
        .and_then(|library| library.folder.as_ref())
    {
        Some(folder) => {
            texts.with("mods-folder", [("folder", folder.display().to_string().into())])
        }
        None => texts.get("mods-left-out"),
    };
    let (shown, dial) = ui.list_page(&mod_library.installed, ROWS, &list_page);
    commands
        .spawn((
            ui.screen(0.93),
            children![ui.say("menu-mods", Size::Large), ui.note(advice, WIDTH)],
        ))
        .with_children(|screen| {
            screen.spawn(column(5.0)).with_children(|list| {
                for installed in shown {
                    let file_name = installed.file_name.clone();
                    let label = installed.manifest.as_ref().map_or(file_name.clone(), |it| {
                        format!(
                            "{} ({file_name})",
                            [it.name.as_str(), &it.version].join(" ").trim()
                        )
                    });
                    let label =
                        label.chars().filter(|letter| !letter.is_control()).take(56).collect();
                    let state = match installed.problems {
                        _ if ui.settings.disabled_mods.contains(&file_name) => "value-false",
                        Some(_) => "mods-faulty",
                        None => "value-true",
                    };
                    list.spawn(ui.dial(label, texts.get(state), WIDTH, move |world, _| {
                        let disabled = &mut world.resource_mut::<Settings>().disabled_mods;
                        if !disabled.remove(&file_name) {
                            disabled.insert(file_name.clone());
                        }
                    }));
                }
                if shown.is_empty() {
                    list.spawn(ui.say("mods-none", Size::Body));
                }
                dial.map(|dial| list.spawn(dial));
            });
            // Turning it off shows the next one's.
            if let Some(problems) = shown.iter().find_map(|installed| installed.problems.as_ref()) {
                screen.spawn(fault_panel(&ui, "mods-fault", &problems.to_string()));
            }
            screen.spawn(ui.back_to(Page::Closed));
        });
}
