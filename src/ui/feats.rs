//! A feat as a card, what it unlocks, and the news that one has just been done.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{
    notices::withdraw,
    widgets::{Size, Widgets, clock_face, grouped, row, square, stack, text},
};
use crate::{
    audio::UiSound,
    content::{
        Content, Id,
        rules::{Feat, Owner, Reward},
    },
    scenes::{AppState, Play},
    sim::{FeatCounts, Run},
    storage::{
        Notice, Notices, career::Career, finished_run::FinishedRun, records::Records,
        saved_run::RunMeta,
    },
    units::Ticks,
};

const FEAT_DONE: &str = "notice-feat";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, announce_dares.run_if(in_state(Play::Running)));
    // The results list them, under a heading that the notices would cover.
    app.add_systems(OnEnter(AppState::Results), withdraw(FEAT_DONE));
}

impl Widgets<'_> {
    pub(super) fn reward_picture(&self, feat: Id<Feat>) -> ImageNode {
        match self.content.rules.feats[feat].rewards().next() {
            Some(Reward::Hero(id)) => self.picture_of(Owner::Hero(id)),
            Some(Reward::Climate(id)) => self.image(self.emblem(id)),
            Some(Reward::Spell(id)) => self.picture_of(Owner::Spell(id)),
            Some(Reward::Charm(id)) => self.picture_of(Owner::Charm(id)),
            None => self.image(self.theme().trophy),
        }
    }

    /// What it unlocks, each with its kind. Empty if that is nothing.
    pub(super) fn reward_words(&self, feat: Id<Feat>) -> String {
        let rules = &self.content.rules;
        let names = rules.feats[feat].rewards().map(|reward| {
            let (table, id) = reward.path(rules);
            let is_evolution =
                matches!(reward, Reward::Spell(it) if rules.spells[it].evolves_from.is_some());
            let message = format!("reward-{}", if is_evolution { "evolution" } else { table });
            self.texts().with(&message, [("name", self.texts().name_in(table, id).into())])
        });
        Vec::from_iter(names).join(", ")
    }

    /// Its goal, its progress and its reward.
    pub(super) fn feat_card(
        &self,
        id: Id<Feat>,
        career: &Career,
        width: f32,
    ) -> impl Bundle + use<> {
        let theme = self.theme();
        let feats = &self.content.rules.feats;
        let (name, about) = self.texts().describe(feats, id);
        let figure = |value: u64| {
            if feats[id].counts_seconds() {
                clock_face(Ticks::from_seconds(value as f32))
            } else {
                grouped(value)
            }
        };
        let (progress, colour) = if career.has_done(id) {
            (self.texts().get("records-feat-done"), theme.synergy)
        } else {
            (
                format!("{} / {}", figure(career.progress(id)), figure(feats[id].at_least)),
                theme.focus,
            )
        };
        let mut picture = self.reward_picture(id);
        picture.color.set_alpha(if career.can_try(id) { 1.0 } else { 0.35 });
        let reward = Some(self.reward_words(id)).filter(|words| !words.is_empty());
        let reward = reward.map(|words| self.texts().with("unlocks", [("name", words.into())]));

        let wide = |layout| Node { width: Val::Percent(100.0), ..layout };
        let head = (
            wide(Node { justify_content: JustifyContent::SpaceBetween, ..row(8.0) }),
            children![
                text(name, Size::Small, theme.accent),
                (text(progress, Size::Small, theme.dim_text), TextLayout::new_with_no_wrap())
            ],
        );
        let filled = Node { width: Val::Percent(100.0 * career.share(id)), ..default() };
        let bar = (
            wide(Node { height: Val::Px(4.0), margin: UiRect::top(Val::Px(3.0)), ..default() }),
            BackgroundColor(theme.button.into()),
            children![(filled, BackgroundColor(colour.into()))],
        );
        let lines = (
            Node { width: Val::Px(width - 74.0), ..stack(0.0) },
            children![
                head,
                text(about, Size::Small, theme.text),
                text(reward.unwrap_or_default(), Size::Small, theme.water),
                bar
            ],
        );
        (
            self.panel(Node { width: Val::Px(width), ..row(10.0) }, 5.0),
            children![(picture, square(46.0)), lines],
        )
    }
}

/// A feat that is counted in play is news the moment that it is reached. The records get it when the run ends.
fn announce_dares(world: &mut World, mut weighed: Local<(Option<u32>, BTreeSet<Id<Feat>>)>) {
    let Some(meta) = world.get_resource::<RunMeta>() else { return };
    let content = world.resource::<Content>().clone();
    let feats = &content.rules.feats;
    // What a resumed run had reached was news then.
    let is_another_run = weighed.0 != Some(meta.id);
    if is_another_run {
        *weighed = (Some(meta.id), BTreeSet::new());
    }
    let counts = world.resource::<FeatCounts>().bests();
    let reached =
        counts.filter_map(|(name, best)| feats.get(name).filter(|&it| best >= feats[it].at_least));
    let reached = Vec::from_iter(reached.filter(|&feat| weighed.1.insert(feat)));
    if is_another_run || reached.is_empty() || world.resource::<Run>().sandbox.is_some() {
        return;
    }
    let Some(run) = FinishedRun::of(world, meta) else { return };
    let mut done = world.resource::<Records>().without_runs().add(run, &content.rules);
    done.retain(|feat| reached.contains(feat));
    for feat in done {
        let notice = Notice::new(FEAT_DONE).with("name", content.texts.describe(feats, feat).0);
        world.resource_mut::<Notices>().push(notice);
        world.send_event(UiSound(|audio| audio.feat));
    }
}
