//! The announcement of an event, and what a site that is near asks and gives.

use bevy::prelude::*;

use crate::{
    content::{
        Id,
        rules::{self, Site},
    },
    scenes::{AppState, People, Play},
    sim::{Run, sites::Sites, weather::Happening},
    ui::widgets::{Size, Widgets, centred, column, row, text},
    units::Ticks,
};

/// An event is explained until it has been on for this long.
const EXPLAINED_FOR: Ticks = Ticks(240);
/// A site speaks from this far outside its ring.
const EARSHOT: f32 = 5.0;
/// Of a sentence.
const WIDTH: Val = Val::Px(500.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_events, show_site).run_if(in_state(AppState::Playing)));
}

/// What it shows.
#[derive(Component, Default, PartialEq)]
#[require(Node = column(4.0))]
pub(super) struct EventBanners(Vec<Banner>);

#[derive(PartialEq)]
struct Banner {
    event: Id<rules::Event>,
    /// Until it starts.
    seconds: u32,
    is_explained: bool,
}

#[derive(Component, Default, PartialEq)]
#[require(Node)]
pub(super) struct SitePrompt(Option<Id<Site>>);

fn show_events(
    mut commands: Commands,
    banners: Single<(Entity, &mut EventBanners)>,
    run: Res<Run>,
    ui: Widgets,
) {
    let (parent, mut shown) = banners.into_inner();
    let rules = &ui.content.rules;
    let banner = |it: Happening| Banner {
        event: it.event,
        seconds: it.starts_in.seconds().ceil() as u32,
        is_explained: it.age < EXPLAINED_FOR,
    };
    if !shown.set_if_neq(EventBanners(run.happenings(rules).take(2).map(banner).collect())) {
        return;
    }
    commands.entity(parent).despawn_related::<Children>().with_children(|parent| {
        for &Banner { event, seconds, is_explained } in &shown.0 {
            let (name, about) = ui.texts().describe(&rules.events, event);
            let heading = match seconds {
                0 => name,
                _ => ui.texts().with(
                    "hud-event-coming",
                    [("event", name.into()), ("seconds", seconds.into())],
                ),
            };
            let icon =
                ui.icon(ui.content.look.events[event].icon, if is_explained { 44.0 } else { 24.0 });

            parent.spawn((ui.panel(row(8.0), 4.0), children![icon])).with_children(|panel| {
                let heading = text(heading, Size::Body, ui.theme().accent);
                let mut lines = panel.spawn((
                    Node { align_items: AlignItems::Start, ..column(0.0) },
                    children![heading],
                ));
                if is_explained && !about.is_empty() {
                    lines.with_child((
                        text(about, Size::Small, ui.theme().text),
                        Node { width: WIDTH, ..default() },
                    ));
                }
            });
        }
    });
}

fn show_site(
    mut commands: Commands,
    prompt: Single<(Entity, &mut SitePrompt)>,
    people: People,
    sites: Res<Sites>,
    play: Res<State<Play>>,
    ui: Widgets,
) {
    let (parent, mut shown) = prompt.into_inner();
    let rules = &ui.content.rules;
    let gaps = people.standing().filter(|_| *play == Play::Running).flat_map(|own| {
        let open = sites.iter().filter(|it| it.is_open);
        open.map(move |it| (it.at.distance(own.body.at) - rules.sites[it.site].radius, it.site))
    });
    let near = gaps.filter(|(gap, _)| *gap < EARSHOT).min_by(|a, b| a.0.total_cmp(&b.0));
    if !shown.set_if_neq(SitePrompt(near.map(|(_, site)| site))) {
        return;
    }
    let mut parent = commands.entity(parent);
    parent.despawn_related::<Children>();
    let words = shown.0.map(|site| ui.texts().describe(&rules.sites, site));
    if let Some((name, about)) = words.filter(|(_, about)| !about.is_empty()) {
        parent.with_child((
            ui.panel(column(0.0), 6.0),
            children![
                text(name, Size::Body, ui.content.look.map.site),
                (centred(about, Size::Small, ui.theme().text), Node { width: WIDTH, ..default() })
            ],
        ));
    }
}
