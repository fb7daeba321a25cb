//! The pause menu, and the page beside it.

use bevy::{
    ecs::spawn::{Spawn, SpawnIter},
    prelude::*,
};

use super::{
    bindings::action_name,
    buttons::{ListPage, open, turn_to_first_page},
    hud::map::{framed, legend},
    menu::{DefaultFocus, IgnoresEarlyPress, Turn},
    menu_state::{AddScreen, Screen},
    pause_pages::{spawn_build, spawn_charms, spawn_sets},
    prompts::Prompts,
    sharing::copy_code_of_run,
    title::quit,
    widgets::{Size, Widgets, column, each, grid, row, text},
};
use crate::{
    controls::Device,
    scenes::{self, AppState, Page, Play, Player, PlayerSeat, Roster},
    settings::Action,
    sim::{Run, Seat, Tally},
    view::minimap::{MapMode, Minimap},
};

const RULES_A_PAGE: usize = 5;

pub(super) fn plugin(app: &mut App) {
    let forget = |mut doubt: ResMut<Doubt>| doubt.0 = None;
    app.init_resource::<PauseTab>()
        .init_resource::<Doubt>()
        .add_screen(Screen::Pause, spawn_pause)
        .add_systems(OnExit(Play::Paused), (turn_to_first_page, forget, put_map_back))
        .add_systems(OnExit(Page::Closed), (turn_to_first_page, forget));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, enum_map::Enum)]
enum PauseTab {
    #[default]
    Build,
    Charms,
    Sets,
    Map,
    Controls,
}

/// The message of the button that would end the run, once it has been pressed the first time.
#[derive(Resource, Default)]
struct Doubt(Option<&'static str>);

fn spawn_pause(
    mut commands: Commands,
    mut map: ResMut<Minimap>,
    ui: Widgets,
    run: Res<Run>,
    tally: Res<Tally>,
    device: Res<Device>,
    tab: Res<PauseTab>,
    doubt: Res<Doubt>,
    list_page: Res<ListPage>,
    player: Player,
    roster: Res<Roster>,
) {
    let Some(own) = player.get() else { return };
    if *tab == PauseTab::Map {
        map.mode = MapMode::InMenu;
    }
    let layout = Node { width: Val::Px(930.0), min_height: Val::Px(480.0), ..column(8.0) };
    let page = commands
        .spawn(ui.panel(layout, 12.0))
        .with_children(|page| match *tab {
            PauseTab::Build => spawn_build(page, &ui, own, &tally, &list_page),
            PauseTab::Charms => spawn_charms(page, &ui, own, &list_page),
            PauseTab::Sets => spawn_sets(page, &ui, own, &list_page),
            PauseTab::Map => spawn_map(page, &ui, &map, &run, &list_page),
            PauseTab::Controls => {
                _ = page.spawn(controls(&ui, &Prompts::of_seat(*own.seat, &roster, &ui, &device)))
            }
        })
        .id();
    let book =
        commands.spawn((column(4.0), children![ui.tabs("pause-tab", *tab)])).add_child(page).id();
    // Resume is level with the tabs: right leads to them, and up still wraps round to Quit.
    let layout = Node { align_items: AlignItems::Start, ..row(20.0) };
    let sides = commands
        .spawn((layout, children![side(&ui, &run, *own.seat, &doubt)]))
        .add_child(book)
        .id();
    let mut heading = commands.spawn((row(40.0), children![ui.say("paused", Size::Huge)]));
    if run.is_party() {
        heading.with_child(ui.seat_heading(*own.seat, Some(own.hero.kind), Size::Large));
    }
    let heading = heading.id();
    commands.spawn(ui.screen(0.8)).add_children(&[heading, sides]);
}

fn side(ui: &Widgets, run: &Run, shown: Seat, doubt: &Doubt) -> impl Bundle + use<> {
    let ending = |id: &'static str, then: fn(&mut World)| {
        let is_asked = doubt.0 == Some(id);
        let words = ui.texts().get(&if is_asked { format!("{id}-sure") } else { id.into() });
        ui.button_saying(words, 268.0, move |world| {
            world.insert_resource(Doubt(Some(id)));
            if is_asked {
                scenes::give_up(world);
                then(world);
            }
        })
    };
    let seats = run.party.len();
    let whose = run.is_party().then(|| {
        ui.dial(
            ui.texts().get("pause-whose"),
            (shown.index() + 1).to_string(),
            268.0,
            move |world, turn: Turn| {
                world.insert_resource(PlayerSeat(turn.among(Seat::all().take(seats), shown)))
            },
        )
    });
    let resume =
        || (ui.button("menu-resume", |world| scenes::go_to(world, Play::Running)), DefaultFocus);
    let menu = (
        Node { align_items: AlignItems::Stretch, ..column(10.0) },
        Children::spawn((
            SpawnIter((!run.is_party()).then(resume).into_iter()),
            // The others are still fighting when one pauses.
            SpawnIter(run.is_party().then(|| (resume(), IgnoresEarlyPress)).into_iter()),
            SpawnIter(whose.into_iter()),
            SpawnIter(
                run.is_party().then(|| ui.button("menu-seats", open(Page::Seats))).into_iter(),
            ),
            Spawn(ui.button("menu-options", open(Page::Options))),
            Spawn(ui.button("menu-codex", open(Page::Codex))),
            Spawn(ui.button("menu-copy-code", copy_code_of_run)),
            Spawn(ending("menu-restart", scenes::replay)),
            Spawn(ending("menu-give-up", |world| scenes::go_to(world, AppState::Results))),
            Spawn(ui.button("menu-title", |world| scenes::go_to(world, AppState::Title))),
            SpawnIter((!ui.host.is_page()).then(|| ui.button("menu-quit", quit)).into_iter()),
        )),
    );
    let seed = ui.texts().with("seed", [("seed", run.seed.to_string().into())]);
    let saved =
        ui.texts().get(if run.sandbox.is_some() { "paused-sandbox" } else { "paused-saved" });
    (column(16.0), children![menu, ui.note(saved, 268.0), ui.note(seed, 268.0)])
}

/// With the rules that hold on this island, the newest first.
fn spawn_map(
    page: &mut ChildSpawnerCommands,
    ui: &Widgets,
    map: &Minimap,
    run: &Run,
    list_page: &ListPage,
) {
    let depth_rules = Vec::from_iter(run.depth_rules.iter().rev().copied());
    let (shown, dial) = ui.list_page_within(290.0, &depth_rules, RULES_A_PAGE, list_page);
    let sides = children![framed(ui, &map.large, 450.0), legend(ui, run, default())];
    page.spawn((row(8.0), sides)).with_children(|sides| {
        if !shown.is_empty() {
            let lines = shown.iter().map(|&id| ui.depth_rule(id, 290.0));
            let layout = Node {
                height: Val::Px(450.0),
                justify_content: JustifyContent::SpaceBetween,
                ..column(4.0)
            };
            let mut list = sides.spawn((layout, children![(column(6.0), each(lines.collect()))]));
            dial.map(|dial| list.with_child(dial));
        }
    });
}

fn put_map_back(mut map: ResMut<Minimap>) {
    if map.mode == MapMode::InMenu {
        map.mode = MapMode::Corner;
    }
}

fn controls(ui: &Widgets, prompts: &Prompts) -> impl Bundle {
    let moving = ["control-walk", "control-aim"]
        .map(|id| ui.texts().get(id))
        .into_iter()
        .zip([prompts.walk(), prompts.aim()]);
    let actions = [
        Action::Cast,
        Action::Dash,
        Action::Map,
        Action::Overview,
        Action::ZoomIn,
        Action::ZoomOut,
    ];
    let lines =
        moving.chain(actions.map(|action| (action_name(ui, action), prompts.button(action))));
    let cells = Vec::from_iter(lines.flat_map(|(what, how)| {
        [text(what, Size::Body, ui.theme().accent), text(how, Size::Body, ui.theme().text)]
    }));
    (
        Node { margin: UiRect::vertical(Val::Auto), ..grid(2, Vec2::new(40.0, 14.0)) },
        Children::spawn(SpawnIter(cells.into_iter())),
    )
}
