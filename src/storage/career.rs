//! What the records add up to: how far each feat is, what is unlocked, and how deep the player has been.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    finished_run::{Ending, FinishedRun},
    records::Records,
};
use crate::{
    content::{
        Id, Rules,
        rules::{Climate, Difficulty, Feat, HeroKind, Mode, Reward},
    },
    sim::Locked,
};

/// It takes one pass over the runs to make, and none to ask.
pub(crate) struct Career<'a> {
    rules: &'a Rules,
    /// For each feat, by its index. One that is done has its goal.
    progress: Vec<u64>,
    /// The depth of the deepest win. A hero that the packs have lost is `None`.
    wins: BTreeMap<(Id<Climate>, Option<Id<HeroKind>>), u32>,
    locks: BTreeMap<Reward, Id<Feat>>,
    unlocks_all: bool,
}

/// What a feat may ask of a run before it counts.
pub(super) struct RunFacts {
    /// One for each seat.
    heroes: Vec<Option<Id<HeroKind>>>,
    climate: Option<Id<Climate>>,
    difficulty: Option<Id<Difficulty>>,
    mode: Option<Id<Mode>>,
    depth: u32,
    is_daily: bool,
    after_win: bool,
}

impl RunFacts {
    pub(super) fn of(run: &FinishedRun, rules: &Rules) -> Self {
        Self {
            heroes: [&run.hero]
                .into_iter()
                .chain(&run.partners)
                .map(|it| rules.heroes.get(it))
                .collect(),
            climate: run.climate(rules),
            difficulty: rules.difficulties.get(&run.difficulty),
            mode: rules.modes.get(&run.mode),
            depth: run.depth,
            is_daily: run.meta.is_daily,
            after_win: run.after_win,
        }
    }

    /// A run that went on from a win adds nothing up, since most of its figures have been added once.
    pub(super) fn suit(&self, feat: &Feat) -> bool {
        (feat.hero.is_none() || self.heroes.contains(&feat.hero))
            && feat.players as usize <= self.heroes.len()
            && (feat.climate.is_none() || feat.climate == self.climate)
            && (feat.difficulty.is_none() || feat.difficulty == self.difficulty)
            && (feat.mode.is_none() || feat.mode == self.mode)
            && feat.depth <= self.depth
            && (!feat.daily || self.is_daily)
            && !(feat.adds_up && self.after_win)
    }
}

impl<'a> Career<'a> {
    pub(crate) fn of(records: &Records, rules: &'a Rules) -> Self {
        let feats = &rules.feats;
        let mut progress = vec![0; feats.values().len()];
        let bests = records.bests.iter().filter_map(|(name, &best)| Some((feats.get(name)?, best)));
        let done = records.feats.iter().filter_map(|name| Some((feats.get(name)?, u64::MAX)));
        bests.chain(done).for_each(|(feat, count)| progress[feat.index()] = count);

        let is_open = |(id, feat): &(Id<Feat>, &Feat)| {
            progress[id.index()] < feat.at_least && (feat.measure.is_some() || feat.adds_up)
        };
        let open = Vec::from_iter(feats.iter().filter(is_open));
        let mut wins = BTreeMap::new();
        for run in &records.runs {
            let facts = RunFacts::of(run, rules);
            if let Some(climate) = facts.climate.filter(|_| run.outcome == Ending::Won) {
                for &hero in &facts.heroes {
                    let deepest = wins.entry((climate, hero)).or_default();
                    *deepest = run.depth.max(*deepest);
                }
            }
            for &(id, feat) in open.iter().filter(|(_, feat)| facts.suit(feat)) {
                let counted = run.counts.iter().find(|(name, _)| feats.get(name) == Some(id));
                let count = run.proves(feat, rules).max(counted.map_or(0, |(_, &count)| count));
                let so_far = &mut progress[id.index()];
                *so_far =
                    if feat.adds_up { so_far.saturating_add(count) } else { count.max(*so_far) };
            }
        }
        let undone = feats.iter().filter(|(id, feat)| progress[id.index()] < feat.at_least);
        let mut locks = BTreeMap::from_iter(
            undone.flat_map(|(id, feat)| feat.rewards().map(move |it| (it, id))),
        );
        // There is always something to play.
        locks.remove(&Reward::Hero(rules.defaults.hero));
        locks.remove(&Reward::Climate(rules.default_climate));
        Self { rules, progress, wins, locks, unlocks_all: false }
    }

    /// With every lock and depth open, if that is what the player has chosen. Feats are still to be done.
    pub(crate) fn unlocking_all(self, unlocks_all: bool) -> Self {
        if unlocks_all { Self { unlocks_all, locks: BTreeMap::new(), ..self } } else { self }
    }

    /// No more than the goal.
    pub(crate) fn progress(&self, feat: Id<Feat>) -> u64 {
        self.progress[feat.index()].min(self.rules.feats[feat].at_least)
    }

    /// From 0 to 1.
    pub(crate) fn share(&self, feat: Id<Feat>) -> f32 {
        self.progress(feat) as f32 / self.rules.feats[feat].at_least as f32
    }

    pub(crate) fn has_done(&self, feat: Id<Feat>) -> bool {
        self.progress(feat) == self.rules.feats[feat].at_least
    }

    /// A feat that stands between the player and this.
    pub(crate) fn lock_on(&self, reward: Reward) -> Option<Id<Feat>> {
        self.locks.get(&reward).copied()
    }

    pub(crate) fn is_open(&self, reward: Reward) -> bool {
        self.lock_on(reward).is_none()
    }

    pub(crate) fn locks(&self) -> BTreeSet<Reward> {
        self.locks.keys().copied().collect()
    }

    pub(crate) fn locked_cards(&self) -> Locked {
        let mut locked = Locked::default();
        for reward in self.locks() {
            let name = reward.path(self.rules).1.to_owned();
            match reward {
                Reward::Spell(_) => locked.spells.push(name),
                Reward::Charm(_) => locked.charms.push(name),
                Reward::Hero(_) | Reward::Climate(_) => {}
            }
        }
        locked
    }

    pub(crate) fn deepest_win(&self, climate: Id<Climate>, hero: Id<HeroKind>) -> Option<u32> {
        self.wins.get(&(climate, Some(hero))).copied()
    }

    /// The deepest that can be chosen: one below the deepest win there, with any hero.
    pub(crate) fn open_depth(&self, climate: Id<Climate>) -> u32 {
        let won = self.wins.iter().filter(|((there, _), _)| *there == climate);
        let earned = won.map(|(_, depth)| depth.saturating_add(1)).max().unwrap_or(0);
        if self.unlocks_all { self.rules.deepest() } else { earned.min(self.rules.deepest()) }
    }

    /// Whether the hero, the climate and the depth that it asks for can be chosen.
    pub(crate) fn can_try(&self, feat: Id<Feat>) -> bool {
        let Feat { hero, climate, depth, .. } = self.rules.feats[feat];
        let mut climates =
            self.rules.climates.ids().filter(|&it| climate.is_none_or(|own| own == it));
        hero.is_none_or(|hero| self.is_open(Reward::Hero(hero)))
            && climates.any(|it| self.is_open(Reward::Climate(it)) && self.open_depth(it) >= depth)
    }

    /// All feats: first those that can be tried, then the other open ones, and the nearest first of each.
    pub(crate) fn nearest_first(&self) -> Vec<Id<Feat>> {
        let mut feats = Vec::from_iter(self.rules.feats.ids());
        feats.sort_by(|&a, &b| self.share(b).total_cmp(&self.share(a)));
        // Someone who plays alone is not urged to find company.
        let needs_company = |feat| self.rules.feats[feat].players > 1 && self.progress(feat) == 0;
        feats.sort_by_cached_key(|&feat| {
            (self.has_done(feat), needs_company(feat) || !self.can_try(feat))
        });
        feats
    }
}
