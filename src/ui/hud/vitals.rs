//! The heroes' bars: health, embers, dash and breath.

use bevy::prelude::*;

use super::show;
use crate::{
    content::{
        Id,
        look::{Colour, Icon},
    },
    scenes::AppState,
    sim::{
        Run, RunRules, Seat,
        growth::embers_of,
        hero::{HeroRef, HeroRefItem},
    },
    ui::widgets::{Size, Widgets, column, rewrite, row, text, whole},
};

/// How quickly a bar catches up with its value, each second.
const EASING: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fill_bars, label_bars, show_breath).run_if(in_state(AppState::Playing)),
    );
}

#[derive(Clone, Copy)]
pub(super) enum Gauge {
    Health,
    Embers,
    Dash,
    Breath,
}

/// What a bar's fill or its label shows, and of whom.
#[derive(Component, Clone, Copy)]
struct Shows(Gauge, Seat);

#[derive(Component)]
pub(super) struct BreathBar(pub(super) Seat);

pub(super) fn vitals(ui: &Widgets) -> impl Bundle {
    let theme = ui.theme();
    (
        Node { align_items: AlignItems::Start, ..column(3.0) },
        children![
            bar(ui, Gauge::Health, theme.heart, theme.health, Vec2::new(230.0, 26.0)),
            level_bar(ui, 190.0),
            bar(ui, Gauge::Dash, theme.dash, theme.text, Vec2::new(100.0, 12.0)),
        ],
    )
}

pub(super) fn level_bar(ui: &Widgets, width: f32) -> impl Bundle + use<> {
    let theme = ui.theme();
    bar(ui, Gauge::Embers, theme.ember, theme.accent.mix(theme.focus, 0.4), Vec2::new(width, 22.0))
}

pub(super) fn breath(ui: &Widgets) -> impl Bundle {
    let theme = ui.theme();
    (
        BreathBar(Seat::First),
        Visibility::Hidden,
        bar(ui, Gauge::Breath, theme.breath, theme.water, Vec2::new(130.0, 20.0)),
    )
}

fn bar(
    ui: &Widgets,
    gauge: Gauge,
    icon: Id<Icon>,
    colour: Colour,
    size: Vec2,
) -> impl Bundle + use<> {
    (row(5.0), children![ui.icon(icon, 30.0), plain_bar(ui, gauge, Seat::First, colour, size)])
}

pub(super) fn plain_bar(
    ui: &Widgets,
    gauge: Gauge,
    seat: Seat,
    colour: Colour,
    size: Vec2,
) -> impl Bundle + use<> {
    let fill = (
        Shows(gauge, seat),
        Node { width: Val::Percent(0.0), ..default() },
        BackgroundColor(colour.into()),
        BorderRadius::all(Val::Px(5.0)),
    );
    let label = (
        whole(Node { justify_content: JustifyContent::Center, ..row(0.0) }),
        children![(Shows(gauge, seat), text(String::new(), Size::Small, ui.theme().text))],
    );
    (trough(ui, size), children![fill, label])
}

/// What a bar lies in. The outline shows its full length on ground as dark as it is.
pub(super) fn trough(ui: &Widgets, size: Vec2) -> impl Bundle + use<> {
    let layout = Node {
        width: Val::Px(size.x),
        height: Val::Px(size.y),
        border: UiRect::all(Val::Px(3.0)),
        ..default()
    };
    let dark = Color::from(ui.theme().panel);
    (
        layout,
        BackgroundColor(dark),
        BorderColor(dark.with_alpha(1.0)),
        Outline::new(Val::Px(2.0), Val::ZERO, ui.theme().edge.into()),
        BorderRadius::all(Val::Px(8.0)),
    )
}

fn fill_bars(
    mut bars: Query<(&Shows, &mut Node), Without<Text>>,
    heroes: Query<HeroRef>,
    run: Res<Run>,
    rules: Res<RunRules>,
    time: Res<Time>,
) {
    let embers = embers_of(heroes.iter().map(|own| own.hero));
    for (Shows(gauge, seat), mut node) in &mut bars {
        let Some(HeroRefItem { hero, health, .. }) = heroes.iter().nth(seat.index()) else {
            continue;
        };
        let kind = &rules.heroes[hero.kind];
        let share = match gauge {
            Gauge::Health => health.share(),
            Gauge::Embers => embers as f32 / run.level_cost(hero.level, &rules) as f32,
            Gauge::Dash => 1.0 - hero.dash_ready_in.share_of(hero.dash_cooldown(&rules)),
            Gauge::Breath => hero.breath.share_of(kind.breath),
        };
        if let Val::Percent(mut shown) = node.width
            && (shown - 100.0 * share.min(1.0)).abs() > 0.1
        {
            shown.smooth_nudge(&(100.0 * share.min(1.0)), EASING, time.delta_secs());
            node.width = Val::Percent(shown);
        }
    }
}

fn label_bars(
    mut labels: Query<(&Shows, &mut Text)>,
    heroes: Query<HeroRef>,
    run: Res<Run>,
    ui: Widgets,
) {
    let texts = ui.texts();
    for (Shows(gauge, seat), mut label) in &mut labels {
        let Some(HeroRefItem { hero, health, .. }) = heroes.iter().nth(seat.index()) else {
            continue;
        };
        let words = match gauge {
            Gauge::Health => {
                let words = texts.with(
                    "hud-health",
                    [("now", health.current().ceil().into()), ("full", health.max().ceil().into())],
                );
                match hero.shield.ceil() {
                    0.0 => words,
                    shield => texts
                        .with("hud-shield", [("health", words.into()), ("shield", shield.into())]),
                }
            }
            Gauge::Embers => texts.with("hud-level", [("level", hero.level.into())]),
            Gauge::Breath if !hero.breath.is_running() && !run.is_party() => {
                texts.get("hud-drowning")
            }
            Gauge::Breath | Gauge::Dash => String::new(),
        };
        rewrite(&mut label, words);
    }
}

fn show_breath(
    mut bars: Query<(&BreathBar, &mut Visibility)>,
    heroes: Query<HeroRef>,
    rules: Res<RunRules>,
) {
    for (BreathBar(seat), mut visibility) in &mut bars {
        let hero = heroes.iter().nth(seat.index()).map(|own| own.hero);
        show(
            &mut visibility,
            hero.is_some_and(|hero| hero.breath < rules.heroes[hero.kind].breath),
        );
    }
}
