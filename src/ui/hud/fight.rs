//! The strip of the hero's build, and the health of a boss or an elite.

use bevy::prelude::*;

use super::show;
use crate::{
    scenes::{AppState, Play, Player},
    sim::{Run, RunRules, growth::Card, hero::HeroRefItem, horde::EnemyRefItem},
    ui::{
        build::build_strip,
        widgets::{Size, Widgets, rewrite, row, text, whole},
    },
    view::{ViewSet, horde::Horde},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_build, show_boss).after(ViewSet::Horde).run_if(in_state(AppState::Playing)),
    );
}

/// The holdings and the relics that it shows.
#[derive(Component, Default, PartialEq)]
#[require(Node)]
pub(super) struct BuildStrip(Vec<(Card, u32)>, u32);

#[derive(Component)]
struct BossBar;

#[derive(Component)]
struct BossName;

#[derive(Component)]
struct BossHealth;

pub(super) fn boss_bar(ui: &Widgets) -> impl Bundle {
    let theme = ui.theme();
    let fill = (
        BossHealth,
        Node::default(),
        BackgroundColor(theme.boss.into()),
        BorderRadius::all(Val::Px(5.0)),
    );
    let name = (
        whole(Node { justify_content: JustifyContent::Center, ..row(0.0) }),
        children![(BossName, text(String::new(), Size::Body, theme.text))],
    );
    (
        BossBar,
        Visibility::Hidden,
        super::vitals::trough(ui, Vec2::new(520.0, 32.0)),
        children![fill, name],
    )
}

fn show_build(
    mut commands: Commands,
    strip: Single<(Entity, &mut BuildStrip, &mut Visibility)>,
    player: Player,
    play: Res<State<Play>>,
    ui: Widgets,
) {
    let Some(HeroRefItem { build, .. }) = player.get() else { return };
    let (strip, mut shown, mut visibility) = strip.into_inner();
    // The cards and the pause menu show the build themselves.
    show(&mut visibility, *play == Play::Running);
    if shown.set_if_neq(BuildStrip(build.holdings().collect(), build.relics)) {
        commands.entity(strip).despawn_related::<Children>().with_child(build_strip(&ui, build));
    }
}

fn show_boss(
    mut bar: Single<&mut Visibility, With<BossBar>>,
    mut name: Single<&mut Text, With<BossName>>,
    mut health: Single<&mut Node, With<BossHealth>>,
    horde: Horde,
    play: Res<State<Play>>,
    run: Res<Run>,
    rules: Res<RunRules>,
    ui: Widgets,
) {
    let newest = |it: &EnemyRefItem| it.enemy.serial;
    let boss = horde.bosses().max_by_key(newest).or_else(|| horde.elites().max_by_key(newest));
    // A menu's last lines lie where the bar does.
    show(&mut bar, boss.is_some() && *play == Play::Running);
    if let Some(boss) = boss {
        let own = ui.texts().describe(&rules.enemies, boss.enemy.kind).0;
        let modifiers =
            boss.history.modifiers.iter().map(|it| ui.texts().describe(&rules.modifiers, it).0);
        let own = modifiers.fold(own, |name, modifier| {
            ui.texts().with("hud-modified", [("name", name.into()), ("modifier", modifier.into())])
        });
        let is_enraged = boss.enemy.rage(boss.history, run.now, &rules) != 1.0;
        rewrite(
            &mut name,
            if is_enraged { ui.texts().with("hud-enraged", [("name", own.into())]) } else { own },
        );
        health.width = Val::Percent(100.0 * boss.health.share());
    }
}
