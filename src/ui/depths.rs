//! Depths and the daily island, as lines of a menu.

use bevy::prelude::*;

use super::widgets::{Size, Widgets, grouped, row, stack, text};
use crate::{
    content::{Id, rules::Depth},
    scenes::DailyRecord,
};

const ICON: f32 = 30.0;
const GAP: f32 = 8.0;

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
