//! What the player is told over any screen: notices that pass, and a bad edit until it is mended.

use bevy::{prelude::*, ui::FocusPolicy};

use super::widgets::{Size, Widgets, column, text};
use crate::{
    scenes::{AppState, Play, reload::ReloadFault},
    storage::Notices,
};

/// More wait their turn.
const MOST_SHOWN: usize = 3;
const WIDTH: f32 = 860.0;
const FAULT_LINES: usize = 8;
const AT_TOP: Val = Val::Px(8.0);
/// Clear of the HUD's clock and tide warning.
const BELOW_HUD: Val = Val::Px(124.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Play::Running), move_board(BELOW_HUD))
        .add_systems(OnExit(Play::Running), move_board(AT_TOP));
    app.add_systems(Startup, spawn_board).add_systems(
        Update,
        (
            show_notices.run_if(not(in_state(AppState::Loading))),
            show_fault.run_if(resource_changed::<ReloadFault>),
        ),
    );
}

#[derive(Component)]
struct Board;

#[derive(Component)]
pub(super) struct Shown {
    id: &'static str,
    words: String,
    seconds_left: f32,
}

#[derive(Component)]
struct Fault;

fn spawn_board(mut commands: Commands) {
    let layout = Node {
        position_type: PositionType::Absolute,
        top: AT_TOP,
        width: Val::Percent(100.0),
        ..column(4.0)
    };
    commands.spawn((Board, layout, GlobalZIndex(20), FocusPolicy::Pass));
}

fn move_board(top: Val) -> impl Fn(Query<&mut Node, With<Board>>) {
    move |mut boards| boards.iter_mut().for_each(|mut board| board.top = top)
}

/// A system that takes back each notice with this message, shown or waiting.
pub(super) fn withdraw(
    id: &'static str,
) -> impl Fn(Commands, ResMut<Notices>, Query<(Entity, &Shown)>) {
    move |mut commands, mut notices, shown| {
        notices.retain(|notice| notice.id != id);
        for (entity, _) in shown.iter().filter(|(_, notice)| notice.id == id) {
            commands.entity(entity).despawn();
        }
    }
}

fn show_notices(
    mut commands: Commands,
    mut notices: ResMut<Notices>,
    mut shown: Query<(Entity, &mut Shown)>,
    board: Single<Entity, With<Board>>,
    time: Res<Time<Real>>,
    ui: Widgets,
) {
    for (entity, mut notice) in &mut shown {
        // A long frame is no time to read in.
        notice.seconds_left -= time.delta_secs().min(0.2);
        if notice.seconds_left <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
    if notices.is_empty() || shown.iter().len() >= MOST_SHOWN {
        return;
    }
    let notice = notices.remove(0);
    let words = notice.words(ui.texts());
    info!("notice: {words}");
    if shown.iter().all(|(_, other)| other.words != words) {
        let seconds_left = 3.0 + words.chars().count() as f32 / 15.0;
        let line = children![text(words.replace('`', "\""), Size::Small, ui.theme().accent)];
        commands.spawn((
            ChildOf(*board),
            Shown { id: notice.id, words, seconds_left },
            ui.panel(Node { max_width: Val::Px(WIDTH), ..default() }, 8.0),
            line,
        ));
    }
}

fn show_fault(
    mut commands: Commands,
    fault: Res<ReloadFault>,
    old: Query<Entity, With<Fault>>,
    board: Single<Entity, With<Board>>,
    ui: Widgets,
) {
    old.iter().for_each(|old| commands.entity(old).despawn());
    if let Some(report) = fault.as_deref() {
        commands.spawn((ChildOf(*board), Fault, fault_panel(&ui, "reload-fault", report)));
    }
}

/// A heading, and the start of a report. Its underlines are left out: they need a fixed-width font.
pub(super) fn fault_panel(ui: &Widgets, heading: &str, report: &str) -> impl Bundle + use<> {
    let lines = report
        .lines()
        .filter(|line| !line.trim_start().starts_with('|') && !line.is_empty())
        .take(FAULT_LINES);
    let lines: Vec<String> =
        lines.map(|line| line.replace('`', "\"").chars().take(200).collect()).collect();
    let layout = Node {
        width: Val::Px(WIDTH),
        max_height: Val::Px(230.0),
        overflow: Overflow::clip(),
        align_items: AlignItems::Start,
        ..column(4.0)
    };
    let theme = ui.theme();
    (
        ui.panel(layout, 10.0),
        children![
            text(ui.texts().get(heading), Size::Body, theme.accent),
            text(lines.join("\n"), Size::Small, theme.text)
        ],
    )
}
