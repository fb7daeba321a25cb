//! Events: those that the seed has dealt, those with a time of their own, and the weather. Only where their rain falls is state.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Begin, Body, Run, RunRules, Step, Tick,
    fire::{GroundEffect, GroundEffects},
    front::Surge,
    hero::Hero,
    party::Party,
    wind::Wind,
};
use crate::{
    content::{
        Id, Rules,
        rules::{Event, Owner, Rain, Site, allows},
    },
    units::Ticks,
};

/// An event takes so long to come to its full strength, and to pass.
const SWELL: Ticks = Ticks(300);
const RAINS_EVERY: Ticks = Ticks(20);
/// Any more at one time are left out. Only a mod can come near it.
const MOST_HAPPENINGS: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Begin,
        (|mut commands: Commands| commands.init_resource::<Showers>()).in_set(Step::Events),
    )
    .add_systems(Tick, (lend_rules, gather_clouds, rain).chain().in_set(Step::Events));
}

/// An event that has been announced, and has not yet passed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Happening {
    pub(crate) event: Id<Event>,
    /// Zero once it has begun.
    pub(crate) starts_in: Ticks,
    pub(crate) age: Ticks,
    pub(crate) left: Ticks,
}

impl Happening {
    pub(crate) fn is_on(self) -> bool {
        !self.starts_in.is_running()
    }

    /// From 0 to 1.
    pub(crate) fn strength(self) -> f32 {
        self.age.min(self.left).share_of(SWELL)
    }

    pub(super) fn surge(self, rules: &Rules) -> Option<Surge> {
        let heights = rules.events[self.event].surge;
        let starts_in = (self.age < SWELL).then_some(self.starts_in);
        (heights > 0).then_some(Surge { heights, share: self.strength(), starts_in })
    }
}

impl Run {
    /// The weather last.
    pub(crate) fn happenings<'a>(
        &'a self,
        rules: &'a Rules,
    ) -> impl Iterator<Item = Happening> + 'a {
        let time = rules.modes[self.mode].round_at(self.now).1;
        let of_depths = self.depths(rules).flat_map(|depth| &depth.weather);
        let weather = rules.climates[self.climate].weather.iter().chain(of_depths).map(
            move |(&event, every)| {
                let turn = (time + rules.events[event].warning).0 / every.0.0;
                (event, Ticks(turn.max(1) * every.0.0))
            },
        );
        let timed = rules.events.iter().filter(|(_, it)| allows(&it.climates, self.climate));
        let timed = timed.map(|(event, it)| (event, it.at));
        let all = timed.chain(self.deal.events.iter().copied()).chain(weather);
        let current = all.filter_map(move |(event, starts)| {
            let Event { warning, lasts, .. } = rules.events[event];
            let it = Happening {
                event,
                starts_in: starts - time,
                age: time - starts,
                left: starts + lasts - time,
            };
            let is_quelled = || {
                it.is_on() && self.quelled.get(&event).is_some_and(|&at| self.now - at <= it.age)
            };
            (it.starts_in <= warning && it.left.is_running() && !is_quelled()).then_some(it)
        });
        current.take(MOST_HAPPENINGS)
    }

    /// The events that are on, and that end when their site is claimed.
    pub(crate) fn goals<'a>(
        &'a self,
        rules: &'a Rules,
    ) -> impl Iterator<Item = (Id<Event>, Id<Site>)> + 'a {
        let on = self.happenings(rules).filter(|it| it.is_on());
        on.filter_map(|it| Some((it.event, rules.events[it.event].goal()?)))
    }
}

#[derive(Resource, Clone, Default, Deref, Serialize, Deserialize)]
pub(crate) struct Showers(Vec<Shower>);

/// The band of an event's rain.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Shower {
    pub(crate) event: Id<Event>,
    /// Where it is halfway through.
    through: Vec2,
    /// A unit vector.
    pub(crate) way: Vec2,
    /// How far along `way` its middle is, from the map's corner.
    pub(crate) middle: f32,
    pub(crate) half_width: f32,
    /// It is seen coming before it does.
    pub(crate) is_raining: bool,
}

impl Shower {
    #[inline]
    pub(crate) fn soaks(&self, at: Vec2) -> bool {
        self.is_raining && (at.dot(self.way) - self.middle).abs() <= self.half_width
    }
}

impl Showers {
    #[inline]
    pub(super) fn soak(&self, at: Vec2) -> bool {
        self.iter().any(|shower| shower.soaks(at))
    }
}

/// A depth's triggers and boosts work for each hero, and so do an event's while it lasts.
fn lend_rules(mut heroes: Query<&mut Hero>, run: Res<Run>, rules: Res<RunRules>) {
    for mut hero in &mut heroes {
        hero.guests.retain(|guest| !matches!(guest, Owner::Event(_) | Owner::Depth(_)));
        hero.guests.extend(run.depth_rules.iter().copied().map(Owner::Depth));
        hero.guests.extend(
            run.happenings(&rules).filter(|it| it.is_on()).map(|it| Owner::Event(it.event)),
        );
    }
}

fn gather_clouds(
    mut showers: ResMut<Showers>,
    party: Res<Party>,
    wind: Res<Wind>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let current = run.happenings(&rules).filter_map(|it| {
        let Event { rain, lasts, .. } = rules.events[it.event];
        let Rain { width, speed } = rain?;
        let known = showers.iter().find(|shower| shower.event == it.event);
        let (through, way) = known
            .map_or((party[0].at, wind.blowing.normalize_or(Vec2::X)), |it| (it.through, it.way));
        let seconds = it.age.seconds() - it.starts_in.seconds() - lasts.seconds() / 2.0;
        let middle = through.dot(way) + speed * seconds;
        Some(Shower {
            event: it.event,
            through,
            way,
            middle,
            half_width: width / 2.0,
            is_raining: it.is_on(),
        })
    });
    showers.0 = current.collect();
}

fn rain(
    mut ground: ResMut<GroundEffects>,
    mut heroes: Query<(&mut Hero, &Body)>,
    showers: Res<Showers>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    if !run.now.0.is_multiple_of(RAINS_EVERY.0) {
        return;
    }
    ground.extend(showers.iter().filter(|it| it.is_raining).map(|&it| GroundEffect::Rain(it)));
    for (mut hero, _) in heroes.iter_mut().filter(|(_, body)| showers.soak(body.at)) {
        hero.statuses.give(rules.roles.wet, None, &rules);
    }
}
