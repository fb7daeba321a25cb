//! What has been chosen for the next run, and whether it may be played.

use bevy::prelude::*;

use crate::{
    content::{
        Content, Id, Record, Rules, Table,
        rules::{Climate, Feat, HeroKind, Reward},
    },
    controls::Clipboard,
    scenes::{
        self,
        share_code::{CodeError, read_code},
    },
    sim::{Seat, Setup},
    storage::{Notice, Notices, career::Career},
    ui::sharing::no_clipboard,
};

/// By name, since turning a mod on or off changes what an id means.
#[derive(Resource, Default)]
pub(super) struct Picks {
    pub(super) hero: String,
    /// The heroes of the later seats, whether or not those are taken.
    partners: [String; 3],
    pub(super) climate: String,
    pub(super) difficulty: String,
    pub(super) mode: String,
    pub(super) depth: u32,
    pub(super) seed: String,
    pub(super) is_daily: bool,
    /// The run that a code gave. It may be played whatever is locked.
    lent: Option<Setup>,
}

impl Picks {
    pub(super) fn hero(&self, rules: &Rules) -> Id<HeroKind> {
        rules.heroes.get(&self.hero).unwrap_or(rules.defaults.hero)
    }

    pub(super) fn may_play(&self, hero: Id<HeroKind>, career: &Career) -> bool {
        self.is_daily || career.is_open(Reward::Hero(hero))
    }

    /// The first seat's may be locked, to be looked at. A partner's never is.
    pub(super) fn hero_of(&self, seat: Seat, career: &Career, rules: &Rules) -> Id<HeroKind> {
        let Some(partner) = seat.index().checked_sub(1) else { return self.hero(rules) };
        let picked = rules.heroes.get(&self.partners[partner]);
        picked.filter(|&hero| self.may_play(hero, career)).unwrap_or(rules.defaults.hero)
    }

    pub(super) fn set_hero(&mut self, seat: Seat, name: &str) {
        *seat
            .index()
            .checked_sub(1)
            .map_or(&mut self.hero, |partner| &mut self.partners[partner]) = name.into();
    }

    /// The later seats move up.
    pub(super) fn drop_seat(&mut self, seat: Seat) {
        if seat == Seat::First {
            self.hero = self.partners[0].clone();
        }
        self.partners[seat.index().saturating_sub(1)..].rotate_left(1);
    }

    pub(super) fn climate(&self, rules: &Rules) -> Id<Climate> {
        rules.climates.get(&self.climate).unwrap_or(rules.default_climate)
    }

    /// A name that the packs do not have gives way to their default.
    pub(super) fn setup(&self, rules: &Rules) -> Setup {
        fn known<T: Record>(table: &Table<T>, name: &str) -> Option<String> {
            table.get(name).map(|_| name.to_owned())
        }
        let hero = known(&rules.heroes, &self.hero);
        if self.is_daily {
            return Setup { hero, ..scenes::daily_setup(jiff::Timestamp::now(), rules) };
        }
        Setup {
            hero,
            difficulty: known(&rules.difficulties, &self.difficulty),
            mode: known(&rules.modes, &self.mode),
            climate: known(&rules.climates, &self.climate),
            depth: self.depth.min(rules.deepest()),
            ..Setup::new(&self.seed)
        }
    }

    fn is_lent(&self, rules: &Rules) -> bool {
        let Setup { seed, hero, climate, depth, .. } = self.setup(rules);
        let is_it = |it: &Setup| {
            (&it.seed, &it.hero, &it.climate, it.depth) == (&seed, &hero, &climate, depth)
        };
        self.is_daily || self.lent.as_ref().is_some_and(is_it)
    }

    /// What keeps this run from being played.
    pub(super) fn lock(&self, career: &Career, rules: &Rules) -> Option<Lock> {
        let climate = self.climate(rules);
        let rewards = [Reward::Hero(self.hero(rules)), Reward::Climate(climate)];
        let by_feat = rewards.into_iter().find_map(|it| career.lock_on(it)).map(Lock::Feat);
        let depth = self.setup(rules).depth;
        let by_depth = (depth > career.open_depth(climate)).then(|| Lock::Win { depth: depth - 1 });
        by_feat.or(by_depth).filter(|_| !self.is_lent(rules))
    }

    pub(super) fn take_code(&mut self, text: &str, rules: &Rules) -> Result<(), CodeError> {
        let setup = read_code(text, rules)?;
        let name = |name: &Option<String>| name.clone().unwrap_or_default();
        *self = Self {
            hero: name(&setup.hero),
            partners: self.partners.clone(),
            climate: name(&setup.climate),
            difficulty: name(&setup.difficulty),
            mode: name(&setup.mode),
            depth: setup.depth,
            seed: setup.seed.to_string(),
            is_daily: false,
            lent: Some(setup),
        };
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub(super) enum Lock {
    Feat(Id<Feat>),
    /// One in the chosen climate.
    Win {
        depth: u32,
    },
}

pub(super) fn refusal(error: CodeError) -> Notice {
    match error {
        CodeError::Missing => Notice::new("notice-no-code"),
        CodeError::CutShort => Notice::new("notice-cut-code"),
        CodeError::Unknown(reason) => Notice::new("notice-foreign-code").with("reason", reason),
    }
}

pub(super) fn paste_code(world: &mut World) {
    let rules = world.resource::<Content>().rules.clone();
    let text = world.resource_mut::<Clipboard>().paste().map_err(no_clipboard);
    let taken = text
        .and_then(|text| world.resource_mut::<Picks>().take_code(&text, &rules).map_err(refusal));
    world.resource_mut::<Notices>().extend(taken.err());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::records::Records;

    #[test]
    fn a_code_lends_what_is_locked_for_its_own_run_alone() {
        let rules = Content::shipped().rules;
        let career = Career::of(&Records::default(), &rules);
        let mut picks = Picks::default();
        picks.take_code("fof/smith/marsh/3/bakoti", &rules).unwrap();
        let Setup { hero, climate, depth, seed, .. } = picks.setup(&rules);
        assert_eq!((hero.as_deref(), climate.as_deref(), depth), (Some("smith"), Some("marsh"), 3));
        assert!(seed.to_string() == "bakoti" && picks.lock(&career, &rules).is_none());
        picks.seed = "another".into();
        assert!(picks.lock(&career, &rules).is_some());
    }
}
