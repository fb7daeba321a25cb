//! The hero of a version 1 save, the horde, and what is in the air between them.

use enum_map::EnumMap;
use rand_pcg::Pcg32;

use super::{Migrated, SEAT, each, rank, stats};
use crate::{
    content::Rules,
    save_v1 as v1,
    sim::{
        Body, Outcome, Run,
        damage::{DamageSource, Health},
        embers::{Ember, EmberState},
        growth::{Build, Card, KnownSpell},
        hero::{Hero, HeroBundle},
        horde::{Action, Enemy, EnemyBundle, History, Modifiers, Threat, ThreatForm},
        rng::CardRng,
        spells::{Casting, Motion, Shot},
        status::{ActiveStatus, Statuses},
        triggers::Chain,
    },
    units::Ticks,
};

pub(super) fn hero(
    old: v1::Hero,
    old_build: v1::Build,
    body: Body,
    cards: Pcg32,
    run: &Run,
    rules: &Rules,
) -> Migrated<HeroBundle> {
    let health = Health::new(old.health, old.max_health);
    let boosts = stats(old.boosts);
    let hero = Hero {
        kind: rules.heroes.find(&old.kind)?,
        learned: boosts,
        held: boosts,
        boosts,
        knacks: EnumMap::default(),
        boons: Vec::new(),
        guests: Vec::new(),
        shove: bevy::math::Vec2::ZERO,
        statuses: Statuses::default(),
        shield: 0.0,
        still_for: Ticks::ZERO,
        level: old.level,
        embers: old.embers,
        aim: old.aim.into(),
        is_swimming: old.is_swimming,
        breath: Ticks(old.breath),
        immune_for: Ticks(old.immune_for),
        dashing_for: Ticks(old.dashing_for),
        dash_ready_in: Ticks(old.dash_ready_in),
        dash_direction: old.dash_direction.into(),
        last_cast: old.last_cast.map(Ticks),
        last_hit: old.last_hit.map(Ticks),
        slain_by: match old.slain_by {
            // Version 1 did not say whether it was a touch or an attack.
            Some(name) => Some(DamageSource::Touch(rules.enemies.find(&name)?)),
            None => health.is_empty().then_some(DamageSource::Sea),
        },
        is_down: run.outcome == Outcome::Died,
        falls: 0,
        rekindled_for: Ticks::ZERO,
    };
    let build = build(old_build, rules)?;
    Ok(HeroBundle { seat: SEAT, hero, health, build, cards: CardRng(cards), body })
}

fn build(old: v1::Build, rules: &Rules) -> Migrated<Build> {
    let card = |old| {
        Ok(match old {
            v1::Card::Spell(name) => Card::Spell(rules.spells.find(&name)?),
            v1::Card::Passive(name) => Card::Passive(rules.passives.find(&name)?),
            v1::Card::Feast => Card::Feast,
        })
    };
    let known = |old: v1::KnownSpell| {
        Ok(KnownSpell {
            spell: rules.spells.find(&old.spell)?,
            level: old.level,
            charge: old.charge,
            is_waiting: old.is_waiting,
        })
    };
    Ok(Build {
        spells: each(old.spells, known)?,
        passives: each(old.passives, |(name, level)| Ok((rules.passives.find(&name)?, level)))?,
        charms: Vec::new(),
        relics: old.relics,
        rerolls: old.rerolls,
        banishes: old.banishes,
        banished: each(old.banished, card)?,
        offer: each(old.offer, card)?,
        offers_owed: old.offers_owed,
        charms_owed: Vec::new(),
        least_rarity: None,
    })
}

pub(super) fn enemy(
    old: v1::Enemy,
    body: Body,
    now: Ticks,
    rules: &Rules,
) -> Migrated<EnemyBundle> {
    let statuses = vec![
        ActiveStatus::plain(rules.roles.wet, Ticks(old.wet_for)),
        ActiveStatus {
            status: rules.roles.burning,
            left: Ticks(old.burning_for),
            power: old.heat,
            seat: Some(SEAT),
        },
        ActiveStatus::plain(rules.roles.rallied, Ticks(old.rallied_until) - (now + Ticks(1))),
    ];
    Ok(EnemyBundle {
        enemy: Enemy {
            serial: old.serial,
            kind: rules.enemies.find(&old.kind)?,
            rank: rank(old.is_elite),
            target: SEAT,
            velocity: old.velocity.into(),
            facing: old.facing.into(),
        },
        body,
        health: Health::new(old.health, old.max_health),
        statuses: statuses.into(),
        action: match old.action {
            v1::Action::Chasing { rests_until } => {
                Action::Chasing { rests_until: Ticks(rests_until) }
            }
            v1::Action::WindingUp { attack, aim, until } => Action::WindingUp {
                attack: rules.attacks.find(&attack)?,
                aim: aim.into(),
                until: Ticks(until),
            },
            v1::Action::Rushing { velocity, until, rest } => Action::Rushing {
                velocity: velocity.into(),
                until: Ticks(until),
                rest: Ticks(rest),
            },
        },
        history: History {
            modifiers: Modifiers::default(),
            might: 1.0,
            born: Ticks(old.born),
            attacks_made: old.attacks_made,
            last_action: old.last_action.map(Ticks),
            last_hit: old.last_hit.map(Ticks),
        },
    })
}

pub(super) fn shot(old: v1::Shot, rules: &Rules) -> Migrated<Shot> {
    let spell = rules.spells.find(&old.casting.spell)?;
    Ok(Shot {
        casting: Casting {
            spell,
            source: DamageSource::Spell(spell),
            chain: Chain::default(),
            seat: SEAT,
            stats: stats(old.casting.stats),
        },
        motion: match old.motion {
            v1::Motion::Bolt { direction, tiles_left, pierce } => {
                Motion::Bolt { direction: direction.into(), tiles_left, pierce }
            }
            v1::Motion::Orbit { side } => Motion::Orbit { side: side.into() },
            v1::Motion::Familiar { velocity, side } => {
                Motion::Familiar { velocity: velocity.into(), side: side.into() }
            }
            v1::Motion::Still { outwards } => Motion::Still { outwards: outwards.into() },
            v1::Motion::Falling => Motion::Falling,
        },
        born: Ticks(old.born),
        ends: Ticks(old.ends),
        struck: old.struck.into_iter().map(|(serial, at)| (serial, Ticks(at))).collect(),
    })
}

pub(super) fn ember(old: v1::Ember) -> Ember {
    let state = if old.speed > 0.0 {
        EmberState::Flying { to: SEAT, speed: old.speed }
    } else {
        EmberState::Lying
    };
    Ember { value: old.value, state }
}

pub(super) fn threat(old: v1::Threat, rules: &Rules) -> Migrated<Threat> {
    Ok(Threat {
        attack: rules.attacks.find(&old.attack)?,
        source: DamageSource::Attack(
            rules.enemies.find(&old.by)?,
            rules.attacks.find(&old.attack)?,
        ),
        form: match old.form {
            v1::ThreatForm::Missile { velocity, is_high } => {
                ThreatForm::Missile { velocity: velocity.into(), is_high }
            }
            v1::ThreatForm::Blast { shown } => ThreatForm::Blast { shown: Ticks(shown) },
        },
        damage: old.damage,
        ends: Ticks(old.ends),
    })
}
