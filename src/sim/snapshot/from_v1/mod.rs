//! From a version 1 save to today's state. Its one hero takes the first seat, and all that was cast or
//! lit is theirs.
//!
//! Every value here is built field by field, with no `..`. So a change to the simulation's types does
//! not compile until it says what an old save means, and an old field that nothing reads is a warning.

mod entities;
mod land;

use rand_pcg::Pcg32;
use serde::{Deserialize, de::value::SeqDeserializer};

use super::state::State;
use crate::{
    content::{
        Rules,
        rules::{Source, Stat, Stats},
    },
    island::Seed,
    save_v1 as v1,
    sim::{
        Body, FeatCounts, Outcome, PerSeat, Run, Sandbox, Seat, Tally,
        damage::DamageSource,
        deal::Deal,
        director::{Spring, Springs},
        horde::{Modifiers, Rank},
        pickups::{Dropped, Drops},
        rng::{CombatRng, FireRng, TriggerRng, WaveRng, WindRng},
        sites::{PlacedSite, Sites},
        tally::SeatTally,
        terrain::{Changes, SavedLand},
        triggers::{Firings, Occasions},
        weather::Showers,
        wind::{Heading, Wind},
    },
    units::Ticks,
};

/// An error names the record that the packs lack.
type Migrated<T> = Result<T, String>;

const SEAT: Seat = Seat::First;
const SPRING_POURS_FOR: Ticks = Ticks(90);

pub(super) fn migrate(old: v1::State, rules: &Rules) -> Migrated<State<SavedLand>> {
    let run = run(old.run, rules)?;
    let cards = rng(old.dice.offers);
    Ok(State {
        land: land::land(old.land, run.climate, rules)?,
        changes: Changes::default(),
        feats: FeatCounts::unwatched(),
        showers: Showers::default(),
        fire: land::fire(old.fire.blazes),
        ash: land::ash(old.fire.ash),
        paths: land::paths(old.paths),
        tally: tally(old.tally, rules)?,
        wind: wind(old.wind),
        springs: Springs {
            open: each(old.springs.open, |old| spring(old, rules))?,
            enemies_made: old.springs.enemies_made,
        },
        sites: Sites(each(old.sites, |old| site(old, rules))?),
        drops: Drops(each(old.drops, |(name, at)| Ok((rules.pickups.find(&name)?, Ticks(at))))?),
        occasions: Occasions::default(),
        firings: Firings::default(),
        trigger_rng: TriggerRng::new(&run.seed),
        wind_rng: WindRng(rng(old.dice.wind)),
        fire_rng: FireRng(rng(old.dice.fire)),
        wave_rng: WaveRng(rng(old.dice.waves)),
        combat_rng: CombatRng(rng(old.dice.combat)),
        heroes: each(old.heroes, |(hero, build, place)| {
            entities::hero(hero, build, body(place), cards.clone(), &run, rules)
        })?,
        enemies: each(old.enemies, |(it, place)| entities::enemy(it, body(place), run.now, rules))?,
        shots: each(old.shots, |(it, place)| Ok((entities::shot(it, rules)?, body(place))))?,
        embers: each(old.embers, |(it, place)| Ok((entities::ember(it), body(place))))?,
        threats: each(old.threats, |(it, place)| Ok((entities::threat(it, rules)?, body(place))))?,
        pickups: each(old.pickups, |(name, place)| {
            Ok((Dropped(rules.pickups.find(&name)?), body(place)))
        })?,
        run,
    })
}

fn each<Old, New, All: FromIterator<New>>(
    old: impl IntoIterator<Item = Old>,
    migrate: impl FnMut(Old) -> Migrated<New>,
) -> Migrated<All> {
    old.into_iter().map(migrate).collect()
}

fn run(old: v1::Run, rules: &Rules) -> Migrated<Run> {
    Ok(Run {
        seed: Seed::as_stored(old.seed),
        party: vec![rules.heroes.find(&old.hero)?],
        mode: rules.modes.find(&old.mode)?,
        difficulty: rules.difficulties.find(&old.difficulty)?,
        // Its land is made of the terrains that name no climate, and its waves go on as they are written.
        climate: rules.plainest_climate,
        deal: Deal::default(),
        depth: 0,
        depth_rules: Vec::new(),
        won_in: None,
        horde_size: None,
        quelled: [].into(),
        sandbox: old.sandbox.map(|old| Sandbox {
            at: Ticks(old.at),
            spawn: old.spawn,
            give: old.give,
        }),
        now: Ticks(old.now),
        outcome: match old.outcome {
            v1::Outcome::Running => Outcome::Running,
            v1::Outcome::Died => Outcome::Died,
            v1::Outcome::Won => Outcome::Won,
        },
    })
}

/// Only its `Deserialize` takes a state as it is.
fn rng(old: v1::Pcg32) -> Pcg32 {
    let fields =
        SeqDeserializer::<_, serde::de::value::Error>::new([old.state, old.increment].into_iter());
    Pcg32::deserialize(fields).expect("it is made of these two numbers")
}

/// Version 1 did not count what hurt the hero, what started each fire, nor the bosses slain.
fn tally(old: v1::Tally, rules: &Rules) -> Migrated<Tally> {
    let source = |cause| {
        Migrated::Ok(match cause {
            v1::Cause::Spell(name) => DamageSource::Spell(rules.spells.find(&name)?),
            v1::Cause::BurningGround => DamageSource::Ground,
            v1::Cause::BurningEnemy => DamageSource::Status(rules.roles.burning),
        })
    };
    let mut seats = PerSeat::default();
    seats[SEAT] = SeatTally {
        rekindled: 0,
        prizes: Default::default(),
        kills: old.kills,
        damage: each(old.damage, |(cause, amount)| Ok((source(cause)?, amount)))?,
        hurt_by: [].into(),
        tiles_burned: [(DamageSource::Ground, old.tiles_burned)].into(),
        path: old.path.into_iter().map(Into::into).collect(),
    };
    Ok(Tally {
        kills: old.kills,
        peak_enemies: old.peak_enemies,
        tiles_burned: old.tiles_burned,
        longest_fire: 0.0,
        bosses_slain: [].into(),
        seats,
    })
}

fn wind(old: v1::Wind) -> Wind {
    let heading = |old: v1::Heading| Heading { angle: old.angle, strength: old.strength };
    Wind { blowing: old.blowing.into(), from: heading(old.from), to: heading(old.to), gust: 1.0 }
}

fn spring(old: v1::Spring, rules: &Rules) -> Migrated<Spring> {
    Ok(Spring {
        at: old.at.into(),
        radius: old.radius,
        source: match old.source {
            v1::Source::Water => Source::Water,
            v1::Source::Ground => Source::Ground,
            v1::Source::Summit => Source::Summit,
        },
        announced: Ticks(old.announced),
        pours: Ticks(old.pours),
        closes: Ticks(old.pours) + SPRING_POURS_FOR,
        waiting: each(old.waiting, |name| rules.enemies.find(&name))?,
        rank: rank(old.is_elite),
        modifiers: Modifiers::default(),
        might: 1.0,
        stampede: old.stampede.map(Into::into),
    })
}

fn site(old: v1::Site, rules: &Rules) -> Migrated<PlacedSite> {
    Ok(PlacedSite {
        site: rules.sites.find(&old.site)?,
        at: old.at.into(),
        is_open: old.has_relic,
        claimed_for: Ticks(old.claimed_for),
        // Version 1 did not say when, and none of its sites had a guard or a second picture.
        claimed_at: None,
    })
}

fn rank(is_elite: bool) -> Rank {
    if is_elite { Rank::Elite } else { Rank::Common }
}

fn body(old: v1::Body) -> Body {
    Body { at: old.at.into(), was: old.was.into() }
}

fn stats(old: v1::Stats) -> Stats {
    let mut stats = Stats::default();
    for (stat, value) in old {
        let stat = match stat {
            v1::Stat::Damage => Stat::Damage,
            v1::Stat::Rate => Stat::Rate,
            v1::Stat::Count => Stat::Count,
            v1::Stat::Radius => Stat::Radius,
            v1::Stat::Reach => Stat::Reach,
            v1::Stat::Speed => Stat::Speed,
            v1::Stat::Duration => Stat::Duration,
            v1::Stat::Heat => Stat::Heat,
            v1::Stat::Knockback => Stat::Knockback,
            v1::Stat::Pierce => Stat::Pierce,
            v1::Stat::Health => Stat::Health,
            v1::Stat::Pace => Stat::Pace,
            v1::Stat::Regeneration => Stat::Regeneration,
            v1::Stat::Armour => Stat::Armour,
            v1::Stat::Magnet => Stat::Magnet,
            v1::Stat::DashRate => Stat::DashRate,
            v1::Stat::Burn => Stat::Burn,
        };
        stats[stat] = value;
    }
    stats
}
