//! The size of a horde that doubles, and how long it has yet to be outlived.

use bevy::prelude::*;

use crate::{
    scenes::{AppState, Capacity},
    sim::Run,
    ui::widgets::{Size, Widgets, clock_face, column, grouped, rewrite, text},
};

/// For so long after it has doubled, the number is larger. In seconds.
const SWELLS_FOR: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_size.run_if(in_state(AppState::Playing)));
}

#[derive(Component)]
enum Reading {
    Size,
    Next,
}

pub(super) fn panel(ui: &Widgets) -> impl Bundle + use<> {
    (
        ui.panel(Node { min_width: Val::Px(272.0), ..column(0.0) }, 4.0),
        children![
            (Reading::Size, text(String::new(), Size::Large, ui.theme().boss)),
            (Reading::Next, text(String::new(), Size::Small, ui.theme().text)),
        ],
    )
}

fn show_size(
    mut readings: Query<(&Reading, &mut Text, &mut Transform)>,
    capacity: Res<Capacity>,
    run: Res<Run>,
    ui: Widgets,
) {
    let mode = &ui.content.rules.modes[run.mode];
    let Some((doubling, size)) = mode.doubling.as_ref().zip(run.horde_size) else { return };
    let left = size.until - run.now;
    let is_largest = size.now as usize >= mode.most_enemies;
    let next = match (size.outlived == size.now, is_largest) {
        (true, true) => "hud-horde-largest",
        (true, false) if capacity.is_full() => "hud-horde-held",
        _ if is_largest || capacity.is_full() => "hud-horde-outlive",
        _ => "hud-horde-doubles",
    };
    let news = 1.0 - (doubling.every - left).seconds() / SWELLS_FOR;
    for (reading, mut text, mut transform) in &mut readings {
        let words = match reading {
            Reading::Size => {
                let is_new = size.outlived < size.now;
                transform.scale = Vec3::splat(1.0 + 0.35 * news.max(0.0) * f32::from(is_new));
                ui.texts().with("hud-horde", [("size", grouped(size.now.into()).into())])
            }
            Reading::Next => ui.texts().with(next, [("time", clock_face(left).into())]),
        };
        rewrite(&mut text, words);
    }
}
