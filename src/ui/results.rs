//! The results screen.

use bevy::prelude::*;

use super::{
    menu::{First, Sudden},
    widgets::{Kit, Size, clock_face, column, row, text},
};
use crate::{
    controls::on_press,
    scenes::{self, Scene},
    settings::Action,
    sim::{Run, RunRules, Tally, hero::Hero},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Scene::Results), spawn_results)
        .add_systems(Update, leave.run_if(in_state(Scene::Results).and(on_press(Action::Back))));
}

fn spawn_results(
    mut commands: Commands,
    kit: Kit,
    (run, tally): (Res<Run>, Res<Tally>),
    hero: Single<&Hero>,
) {
    let (theme, texts) = (kit.theme(), kit.texts());
    let figure = |icon, label, value: String| {
        let layout = Node { width: Val::Px(140.0), ..column(2.0) };
        (
            layout,
            children![
                kit.icon(icon, 44.0),
                text(value, Size::Large, theme.accent),
                kit.say(label, Size::Small)
            ],
        )
    };
    let heading = if hero.is_swimming && !hero.breath.is_running() {
        "results-drowned"
    } else {
        "results-died"
    };
    commands.spawn((
        StateScoped(Scene::Results),
        kit.screen(0.8),
        children![
            kit.say(heading, Size::Huge),
            (
                kit.panel(row(0.0), 18.0),
                children![
                    figure(theme.tide, "results-time", clock_face(run.now)),
                    figure(theme.skull, "results-kills", tally.kills.to_string()),
                    figure(theme.ember, "results-level", hero.level.to_string()),
                    figure(theme.flame, "results-burned", tally.tiles_burned.to_string()),
                ],
            ),
            text(
                texts.with("seed", [("seed", run.seed.to_string().into())]),
                Size::Small,
                theme.dim_text
            ),
            (kit.button("menu-new-island", play_another), First, Sudden),
            kit.button("menu-same-island", replay),
            kit.button("menu-title", leave),
        ],
    ));
}

pub(super) fn replay(world: &mut World) {
    let setup = world.resource::<Run>().setup(world.resource::<RunRules>());
    scenes::play(world, setup);
}

fn play_another(world: &mut World) {
    let mut setup = world.resource::<Run>().setup(world.resource::<RunRules>());
    setup.seed = crate::island::Seed::new(&scenes::random_seed());
    scenes::play(world, setup);
}

fn leave(world: &mut World) {
    scenes::go_to(world, Scene::Title);
}
