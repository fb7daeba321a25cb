//! Depths and the daily island, in menus and as a run begins.

use bevy::prelude::*;

use super::widgets::{Size, Widgets, grouped, row, stack, text};
use crate::{
    content::{Content, Id, rules::Depth},
    scenes::{AppState, DailyRecord},
    sim::Run,
    storage::{Notice, Notices},
    units::Ticks,
};

const ICON: f32 = 30.0;
const GAP: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(AppState::Playing), announce_rules);
}

/// As a run begins: the rule that its depth adds, and those of the day.
fn announce_rules(mut notices: ResMut<Notices>, run: Res<Run>, content: Res<Content>) {
    let rules = &content.rules;
    let news = rules.down_to(run.depth).pop().into_iter().chain(run.rules_of_the_day(rules));
    for id in news.filter(|_| run.now == Ticks::ZERO) {
        let (name, about) = content.texts.describe(&rules.depths, id);
        notices.push(Notice::new("notice-rule").with("name", name).with("about", about));
    }
}

impl Widgets<'_> {
    /// Its icon, its name and what it does.
    pub(super) fn depth_rule(&self, id: Id<Depth>, width: f32) -> impl Bundle + use<> {
        let (name, about) = self.texts().describe(&self.content.rules.depths, id);
        let words = (
            Node { width: Val::Px(width - ICON - GAP), ..stack(0.0) },
            children![
                text(name, Size::Small, self.theme().accent),
                text(about, Size::Small, self.theme().text)
            ],
        );
        (row(GAP), children![self.icon(self.content.look.depths[id].icon, ICON), words])
    }

    pub(super) fn daily_words(&self, daily: &DailyRecord) -> String {
        let [today, ever] = [daily.best_today, daily.best_ever].map(|it| grouped(it).into());
        self.texts().with(
            "daily-record",
            [("today", today), ("ever", ever), ("streak", daily.streak.into())],
        )
    }

    pub(super) fn depth_name(&self, depth: u32) -> String {
        self.texts().with("at-depth", [("depth", depth.into())])
    }
}
