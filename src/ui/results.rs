//! The results screen.

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use super::{
    buttons::ListPage,
    damage::{damage_bars, ranked},
    hud::map::framed,
    menu::{BackButton, DefaultFocus, IgnoresEarlyPress},
    menu_state::{AddScreen, Screen},
    widgets::{Size, Widgets, clock_face, column, row, short_seed, text},
};
use crate::{
    audio::UiSound,
    content::{Id, rules::Feat},
    scenes::{self, AppState, Player, autosave::NewFeats},
    sim::{Outcome, Run, RunRules, Seat, Tally, damage::DamageSource, hero::HeroRefItem},
    storage::{records::Records, saved_run::RunMeta},
    view::minimap::Minimap,
};

/// As many as there is room for.
const DAMAGE_LINES: usize = 9;
const HURT_LINES: usize = 4;
const FEATS_A_PAGE: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Results, spawn_results)
        .add_systems(OnEnter(AppState::Results), announce_feats);
}

fn announce_feats(feats: Res<NewFeats>, mut ui_sounds: EventWriter<UiSound>) {
    if !feats.is_empty() {
        ui_sounds.write(UiSound(|audio| audio.feat));
    }
}

fn spawn_results(
    mut commands: Commands,
    ui: Widgets,
    run: Res<Run>,
    tally: Res<Tally>,
    map: Res<Minimap>,
    player: Player,
    feats: Res<NewFeats>,
    list_page: Res<ListPage>,
) {
    let Some(HeroRefItem { seat, hero, .. }) = player.get() else { return };
    let theme = ui.theme();
    let texts = ui.texts();
    let figure = |icon, label, value: String| {
        let layout = Node { width: Val::Px(128.0), ..column(0.0) };
        (
            layout,
            children![
                ui.icon(icon, 36.0),
                text(value, Size::Large, theme.accent),
                ui.say(label, Size::Small)
            ],
        )
    };
    let figures = children![
        figure(theme.tide, "results-time", clock_face(run.now)),
        figure(theme.skull, "results-kills", tally.kills.to_string()),
        figure(theme.ember, "results-level", hero.level.to_string()),
        figure(theme.flame, "results-burned", tally.tiles_burned.to_string()),
    ];
    let rules = &ui.content.rules;
    let slayer =
        hero.slain_by.filter(|_| run.outcome == Outcome::Died).and_then(|source| match source {
            DamageSource::Terrain(terrain) => Some(texts.describe(&rules.terrains, terrain).0),
            _ => source.enemy().map(|kind| texts.describe(&rules.enemies, kind).0),
        });
    let heading = match run.outcome {
        Outcome::Won => "results-won",
        _ if hero.slain_by.is_none_or(|source| source == DamageSource::Sea) => "results-drowned",
        _ => "results-died",
    };
    let last_blow = slayer.map(|name| {
        text(texts.with("results-last-blow", [("enemy", name.into())]), Size::Body, theme.text)
    });
    let heading = (
        column(0.0),
        Children::spawn((Spawn(ui.say(heading, Size::Huge)), SpawnIter(last_blow.into_iter()))),
    );
    let seed = text(
        texts.with("seed", [("seed", short_seed(&run.seed.to_string()).into())]),
        Size::Body,
        theme.text,
    );
    let island = (
        column(4.0),
        children![framed(&ui, &map.large, if feats.is_empty() { 440.0 } else { 390.0 }), seed],
    );
    let dealt = ranked(&tally.damage());
    let taken = ranked(&tally.seats[*seat].hurt_by);
    let account = (
        ui.panel(column(5.0), 10.0),
        children![
            (row(0.0), figures),
            ui.say("results-damage", Size::Body),
            damage_bars(&ui, &dealt[..dealt.len().min(DAMAGE_LINES)], 230.0, theme.focus),
            ui.say("results-hurt", Size::Body),
            damage_bars(&ui, &taken[..taken.len().min(HURT_LINES)], 230.0, theme.water)
        ],
    );
    let buttons = children![
        (ui.button("menu-new-island", play_another), DefaultFocus, IgnoresEarlyPress),
        ui.button("menu-same-island", replay),
        (ui.button("menu-title", |world| scenes::go_to(world, AppState::Title)), BackButton),
    ];
    let all = &ui.content.rules.feats;
    let done = Vec::from_iter(feats.iter().filter_map(|name| all.find(name).ok()));
    let (shown, dial) = ui.list_page(&done, FEATS_A_PAGE, &list_page);
    commands.spawn((ui.screen(0.85), children![heading])).with_children(|screen| {
        let layout = Node { align_items: AlignItems::Start, ..row(16.0) };
        let mut middle = screen.spawn((layout, children![island, account]));
        if !shown.is_empty() {
            middle.with_child(feat_list(&ui, shown));
        }
        dial.map(|dial| screen.spawn(dial));
        screen.spawn((row(16.0), buttons));
    });
}

/// Each feat over what it unlocks.
fn feat_list(ui: &Widgets, feats: &[Id<Feat>]) -> impl Bundle + use<> {
    let theme = ui.theme();
    let all = &ui.content.rules.feats;
    let lines = feats.iter().map(|&feat| {
        let reward = super::records::reward(ui, &all[feat]);
        let name = text(ui.texts().describe(all, feat).0, Size::Small, theme.accent);
        let reward = reward.map(|words| text(words, Size::Small, theme.water));
        let words = (
            Node { align_items: AlignItems::Start, ..column(0.0) },
            Children::spawn((Spawn(name), SpawnIter(reward.into_iter()))),
        );
        (row(6.0), children![ui.icon(theme.trophy, 30.0), words])
    });
    let layout = Node { align_items: AlignItems::Start, width: Val::Px(270.0), ..column(5.0) };
    (ui.panel(layout, 10.0), Children::spawn(SpawnIter(Vec::from_iter(lines).into_iter())))
}

fn replay(world: &mut World) {
    let setup = world.resource::<Run>().setup(world.resource::<RunRules>());
    scenes::play(world, setup, world.resource::<RunMeta>().is_daily);
}

fn play_another(world: &mut World) {
    let run = world.resource::<Run>();
    let rules = world.resource::<RunRules>();
    let mut setup = run.setup(rules);
    setup.seed = crate::island::Seed::new(&scenes::random_seed());
    // The daily island lends its heroes.
    if world.resource::<RunMeta>().is_daily
        && world.resource::<Records>().lock_on(run.hero(Seat::First), rules).is_some()
    {
        setup.hero = None;
    }
    scenes::play(world, setup, false);
}
