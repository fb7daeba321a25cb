//! Who did what.

use bevy::prelude::*;

use crate::{
    sim::{
        SeatTally, Tally,
        hero::{HeroRef, HeroRefItem},
    },
    ui::{
        damage::{label, ranked},
        widgets::{Size, Widgets, column, each, grouped, row, square, stack, text},
    },
};

/// Of a seat's damage, each shown by its picture.
const BEST_SOURCES: usize = 4;

pub(super) fn panel(
    ui: &Widgets,
    tally: &Tally,
    heroes: &Query<HeroRef>,
    width: f32,
) -> impl Bundle + use<> {
    let (theme, texts) = (ui.theme(), ui.texts());
    let dealt = |own: &SeatTally| own.damage.values().sum::<f64>();
    let all = tally.seats.values().map(dealt).sum::<f64>().max(1.0);
    let wide = |layout| Node { width: Val::Percent(100.0), ..layout };
    let apart = || wide(Node { justify_content: JustifyContent::SpaceBetween, ..row(6.0) });
    let seats = heroes.iter().map(|HeroRefItem { seat: &seat, hero, .. }| {
        let own = &tally.seats[seat];
        let share = (100.0 * dealt(own) / all) as f32;
        let sources = ranked(&own.damage).into_iter().take(BEST_SOURCES);
        let sources = sources.map(|(source, _)| (label(ui, source).0, square(20.0)));
        let fill = (
            Node { width: Val::Percent(share), ..default() },
            BackgroundColor(ui.seat_colour(seat).into()),
        );
        let damage =
            [("damage", grouped(dealt(own) as u64).into()), ("percent", share.round().into())];
        let fought = [
            ("kills", grouped(own.kills).into()),
            ("tiles", grouped(own.tiles_burned.values().sum()).into()),
        ];
        let helped = [("rekindled", own.rekindled.into()), ("falls", hero.falls.into())];
        let lines = children![
            (
                apart(),
                children![
                    ui.seat_heading(seat, Some(hero.kind), Size::Small),
                    (row(1.0), each(sources.collect()))
                ]
            ),
            (
                wide(Node { height: Val::Px(6.0), ..default() }),
                BackgroundColor(theme.button.into()),
                children![fill]
            ),
            text(texts.with("results-seat-damage", damage), Size::Small, theme.accent),
            text(texts.with("results-seat-fought", fought), Size::Small, theme.text),
            text(texts.with("results-seat-helped", helped), Size::Small, theme.dim_text),
        ];
        (wide(stack(1.0)), lines)
    });
    let layout = Node {
        width: Val::Px(width),
        justify_content: JustifyContent::SpaceEvenly,
        overflow: Overflow::clip(),
        ..column(4.0)
    };
    (ui.panel(layout, 8.0), each(seats.collect()))
}
