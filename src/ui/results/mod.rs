//! The results screen.

mod party;
mod score;

use bevy::prelude::*;

use super::{
    buttons::ListPage,
    damage::{damage_bars, ranked},
    fingers::Footer,
    hud::map::framed,
    menu::{BackButton, DefaultFocus, IgnoresEarlyPress},
    menu_state::{AddScreen, Screen},
    sharing::{copy_code_of_run, copy_link_to_run, save_map},
    widgets::{Size, Widgets, column, each, row, short_seed, square, stack, text},
};
use crate::{
    audio::UiSound,
    content::{
        Id,
        rules::{Feat, Reward},
    },
    island::Seed,
    scenes::{self, AppState, Player, autosave::NewFeats},
    settings::Settings,
    sim::{
        Outcome, Run, RunRules, Seat, Tally,
        damage::DamageSource,
        hero::{Hero, HeroRef},
    },
    storage::{career::Career, finished_run::FinishedRun, records::Records, saved_run::RunMeta},
    view::minimap::Minimap,
};

/// As many as there is room for.
const DAMAGE_LINES: usize = 9;
const HURT_LINES: usize = 4;
const FEATS_A_PAGE: usize = 8;
const NEAREST_FEATS: usize = 3;
/// Of the row of panels.
const HEIGHT: f32 = 408.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastRun>()
        .add_screen(Screen::Results, spawn_results)
        .add_systems(OnEnter(AppState::Results), (note_run, announce_feats));
}

/// As the records have it, or would if it were no sandbox.
#[derive(Resource, Default, Deref)]
struct LastRun(FinishedRun);

fn note_run(world: &mut World) {
    let run = FinishedRun::of(world, world.resource::<RunMeta>());
    world.insert_resource(LastRun(run.unwrap_or_default()));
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
    last: Res<LastRun>,
    tally: Res<Tally>,
    map: Res<Minimap>,
    (player, heroes): (Player, Query<HeroRef>),
    records: Res<Records>,
    feats: Res<NewFeats>,
    list_page: Res<ListPage>,
) {
    let Some(own) = player.get() else { return };
    let career = ui.career(&records);
    let nearest = career.nearest_first().into_iter().filter(|&feat| !career.has_done(feat));
    let nearest =
        Vec::from_iter(nearest.take(NEAREST_FEATS).map(|it| ui.feat_card(it, &career, 410.0)));
    let done = Vec::from_iter(feats.iter().filter_map(|name| ui.content.rules.feats.get(name)));

    let screen = (ui.screen(0.9), children![heading(&ui, &run, own.hero)]);
    commands.spawn(screen).with_children(|screen| {
        let layout =
            Node { align_items: AlignItems::Stretch, height: Val::Px(HEIGHT), ..row(10.0) };
        screen.spawn(layout).with_children(|middle| {
            middle.spawn(island(&ui, &run, &map, if done.is_empty() { 380.0 } else { 290.0 }));
            middle.spawn(score::panel(&ui, &last, &records));
            if run.is_party() {
                middle.spawn(party::panel(
                    &ui,
                    &tally,
                    &heroes,
                    if done.is_empty() { 470.0 } else { 330.0 },
                ));
            } else {
                middle.spawn(account(
                    &ui,
                    &tally,
                    *own.seat,
                    if done.is_empty() { 200.0 } else { 50.0 },
                ));
            }
            if !done.is_empty() {
                spawn_earned(middle, &ui, &done, &list_page);
            }
        });
        screen.spawn((Node { align_items: AlignItems::Stretch, ..row(10.0) }, each(nearest)));
        screen
            .spawn((row(10.0), Footer))
            .with_children(|buttons| spawn_buttons(buttons, &ui, &run, &career));
    });
}

fn heading(ui: &Widgets, run: &Run, hero: &Hero) -> impl Bundle + use<> {
    let (texts, rules) = (ui.texts(), &ui.content.rules);
    let slayer = hero.slain_by.and_then(|source| match source {
        DamageSource::Terrain(terrain) => Some(texts.describe(&rules.terrains, terrain).0),
        _ => source.owner().map(|owner| ui.name_of(owner)),
    });
    let heading = match run.outcome {
        Outcome::Won => "results-won",
        Outcome::GivenUp => "results-given-up",
        _ if run.is_party() => "results-all-down",
        _ if hero.slain_by.is_none_or(|source| source == DamageSource::Sea) => "results-drowned",
        _ => "results-died",
    };
    let last_blow = slayer.filter(|_| run.outcome == Outcome::Died && !run.is_party());
    let heroes = run.party.iter().map(|&hero| texts.describe(&rules.heroes, hero).0);
    let facts = [
        Some(Vec::from_iter(heroes).join(", ")),
        Some(texts.describe(&rules.climates, run.climate).0),
        (run.depth > 0).then(|| ui.depth_name(run.depth)),
        last_blow.map(|name| texts.with("results-last-blow", [("enemy", name.into())])),
    ];
    let facts = Vec::from_iter(facts.into_iter().flatten()).join("   ·   ");
    (column(0.0), children![ui.say(heading, Size::Huge), text(facts, Size::Body, ui.theme().text)])
}

fn island(ui: &Widgets, run: &Run, map: &Minimap, side: f32) -> impl Bundle + use<> {
    let seed = ui.texts().with("seed", [("seed", short_seed(&run.seed.to_string()).into())]);
    (
        Node { justify_content: JustifyContent::Center, ..column(4.0) },
        children![framed(ui, &map.large, side), text(seed, Size::Small, ui.theme().text)],
    )
}

fn account(ui: &Widgets, tally: &Tally, seat: Seat, longest: f32) -> impl Bundle + use<> {
    let [dealt, taken] = [ranked(&tally.damage()), ranked(&tally.seats[seat].hurt_by)];
    (
        ui.panel(Node { min_width: Val::Px(300.0), ..column(5.0) }, 8.0),
        children![
            ui.say("results-damage", Size::Body),
            damage_bars(ui, &dealt[..dealt.len().min(DAMAGE_LINES)], longest, ui.theme().focus),
            ui.say("results-hurt", Size::Body),
            damage_bars(ui, &taken[..taken.len().min(HURT_LINES)], longest, ui.theme().water)
        ],
    )
}

/// Each feat over what it unlocks.
fn spawn_earned(
    parent: &mut ChildSpawnerCommands,
    ui: &Widgets,
    done: &[Id<Feat>],
    list_page: &ListPage,
) {
    let theme = ui.theme();
    let (shown, dial) = ui.list_page_within(274.0, done, FEATS_A_PAGE, list_page);
    let lines = shown.iter().map(|&feat| {
        let name = ui.texts().describe(&ui.content.rules.feats, feat).0;
        let line =
            |words, colour| (text(words, Size::Small, colour), TextLayout::new_with_no_wrap());
        let words = (
            stack(0.0),
            children![line(name, theme.accent), line(ui.reward_words(feat), theme.water)],
        );
        let picture = (ui.reward_picture(feat), Node { flex_shrink: 0.0, ..square(36.0) });
        (row(6.0), children![picture, words])
    });
    let list = Node {
        width: Val::Percent(100.0),
        flex_grow: 1.0,
        overflow: Overflow::clip_x(),
        ..stack(3.0)
    };
    let mut panel = parent.spawn((
        ui.panel(Node { width: Val::Px(300.0), ..column(4.0) }, 8.0),
        children![ui.say("results-earned", Size::Body), (list, each(lines.collect()))],
    ));
    dial.map(|dial| panel.with_child(dial));
}

fn spawn_buttons(buttons: &mut ChildSpawnerCommands, ui: &Widgets, run: &Run, career: &Career) {
    let button = |id, on_press: fn(&mut World)| ui.small_button(ui.texts().get(id), on_press);
    let depth = run.depth;
    let another = ui.button_saying(ui.texts().get("menu-new-island"), 190.0, move |world| {
        play_another(world, depth)
    });
    buttons.spawn((another, DefaultFocus, IgnoresEarlyPress));
    if run.outcome == Outcome::Won {
        if career.open_depth(run.climate) > depth {
            let words = ui.texts().with("menu-deeper", [("depth", (depth + 1).into())]);
            buttons.spawn(ui.small_button(words, move |world| play_another(world, depth + 1)));
        }
        if ui.content.rules.endless_mode().is_some() {
            buttons.spawn(button("menu-endless", scenes::go_on_endlessly));
        }
    }
    buttons.spawn(button("menu-same-island", scenes::replay));
    buttons.spawn(if ui.host.is_page() {
        button("menu-copy-link", copy_link_to_run)
    } else {
        button("menu-copy-code", copy_code_of_run)
    });
    buttons.spawn(button("menu-save-map", save_map));
    buttons
        .spawn((button("menu-title", |world| scenes::go_to(world, AppState::Title)), BackButton));
}

/// What the daily island or a code has only lent gives way to what is open.
pub(super) fn play_another(world: &mut World, depth: u32) {
    let (run, rules) = (world.resource::<Run>(), world.resource::<RunRules>());
    let career =
        Career::of(world.resource(), rules).unlocking_all(world.resource::<Settings>().unlock_all);
    let mut setup = run.setup(rules);
    setup.seed = Seed::new(&scenes::random_seed());
    setup.rules_of_the_day.clear();
    if run.sandbox.is_none() {
        let climate = Some(run.climate).filter(|&it| career.is_open(Reward::Climate(it)));
        setup.hero.take_if(|_| !career.is_open(Reward::Hero(run.hero(Seat::First))));
        for (name, &hero) in setup.partners.iter_mut().zip(&run.party[1..]) {
            if !career.is_open(Reward::Hero(hero)) {
                *name = rules.heroes.name(rules.defaults.hero).to_owned();
            }
        }
        setup.climate.take_if(|_| climate.is_none());
        setup.depth = depth.min(career.open_depth(climate.unwrap_or(rules.default_climate)));
    }
    scenes::play(world, setup, false);
}
