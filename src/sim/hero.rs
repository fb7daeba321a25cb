//! The hero: walking, dashing, swimming, and being hurt.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Begin, Body, HeroInput, Outcome, Run, RunRules, SimEvent, SimEventKind, Step, Tally, Tick,
    fire::Fire,
    growth::Build,
    terrain::{Footing, Land},
};
use crate::{
    content::{
        Id, Rules,
        rules::{EnemyKind, HeroKind, Stat, Stats},
    },
    spatial::{centre_of, tile_at},
    units::{TICK, Ticks},
};

/// For being touched and hit.
pub(crate) const RADIUS: f32 = 0.35;

/// Breath comes back this many times faster than it goes.
const BREATH_RECOVERY: u32 = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Begin, spawn_hero.in_set(Step::Hero))
        .add_systems(Tick, (move_hero, breathe).chain().in_set(Step::Hero))
        .add_systems(Tick, end_tick.in_set(Step::Outcome));
}

#[derive(Component, Clone, Serialize, Deserialize)]
#[require(HeroInput)]
pub(crate) struct Hero {
    pub(crate) kind: Id<HeroKind>,
    pub(crate) health: f32,
    pub(crate) max_health: f32,
    /// The sum of the hero's own boosts and those of the passives.
    pub(crate) boosts: Stats,
    pub(crate) level: u32,
    /// Gathered towards the next level.
    pub(crate) embers: u32,
    /// From the hero to the place last aimed at. Never zero.
    pub(crate) aim: Vec2,
    pub(crate) is_swimming: bool,
    pub(crate) breath: Ticks,
    pub(crate) immune_for: Ticks,
    pub(crate) dashing_for: Ticks,
    pub(crate) dash_ready_in: Ticks,
    dash_direction: Vec2,
    pub(crate) last_cast: Option<Ticks>,
    pub(crate) last_hit: Option<Ticks>,
    /// `None` for a hero who lives, or who drowned.
    pub(crate) slain_by: Option<Id<EnemyKind>>,
}

impl Hero {
    pub(super) fn can_be_hit(&self) -> bool {
        !self.immune_for.is_running() && !self.dashing_for.is_running()
    }

    pub(super) fn take_hit(&mut self, damage: f32, by: Id<EnemyKind>, run: &Run, rules: &Rules) {
        let damage =
            damage * rules.difficulties[run.difficulty].damage * (1.0 - self.boosts[Stat::Armour]);
        if self.health > 0.0 && self.health <= damage {
            self.slain_by = Some(by);
        }
        self.health = (self.health - damage).max(0.0);
        self.immune_for = rules.heroes[self.kind].immunity;
        self.last_hit = Some(run.now);
    }

    /// Health that is added to the most is added to what is left, too.
    pub(super) fn set_boosts(&mut self, boosts: Stats, rules: &Rules) {
        let before = self.max_health;
        self.boosts = boosts;
        self.max_health = rules.heroes[self.kind].health * boosts.factor(Stat::Health);
        self.heal((self.max_health - before).max(0.0));
    }

    pub(crate) fn dash_cooldown(&self, rules: &Rules) -> Ticks {
        Ticks::from_seconds(
            rules.heroes[self.kind].dash.cooldown.seconds() / self.boosts.factor(Stat::DashRate),
        )
    }

    pub(super) fn heal(&mut self, amount: f32) {
        if self.health > 0.0 {
            self.health = (self.health + amount).min(self.max_health);
        }
    }
}

fn spawn_hero(mut commands: Commands, run: Res<Run>, rules: Res<RunRules>, land: Res<Land>) {
    let kind = &rules.heroes[run.hero];
    let mut hero = Hero {
        kind: run.hero,
        health: kind.health,
        max_health: kind.health,
        boosts: Stats::default(),
        level: 1,
        embers: 0,
        aim: Vec2::X,
        is_swimming: false,
        breath: kind.breath,
        immune_for: Ticks::ZERO,
        dashing_for: Ticks::ZERO,
        dash_ready_in: Ticks::ZERO,
        dash_direction: Vec2::X,
        last_cast: None,
        last_hit: None,
        slain_by: None,
    };
    hero.set_boosts(kind.boosts, &rules);
    commands.spawn((
        hero,
        Build::new(&kind.spells, &rules),
        Body::new(centre_of(land.marks().start)),
    ));
}

fn move_hero(
    hero: Single<(&mut Hero, &mut Body, &HeroInput)>,
    land: Res<Land>,
    fire: Res<Fire>,
    rules: Res<RunRules>,
    mut events: EventWriter<SimEvent>,
) {
    let (mut hero, mut body, input) = hero.into_inner();
    let input = input.made_safe();
    let kind = &rules.heroes[hero.kind];
    hero.immune_for.count_down();
    hero.dashing_for.count_down();
    hero.dash_ready_in.count_down();
    if input.aim.length_squared() > 1e-6 {
        hero.aim = input.aim;
    }

    if input.dash && !hero.dash_ready_in.is_running() && !hero.is_swimming {
        events.write(SimEventKind::Dashed.at(body.at));
        hero.dashing_for = kind.dash.lasts;
        hero.dash_ready_in = hero.dash_cooldown(&rules);
        hero.dash_direction = input.walk.normalize_or(hero.aim.normalize());
    }

    let tile = tile_at(body.at);
    let walking = input.walk * kind.speed * hero.boosts.factor(Stat::Pace);
    let velocity = if hero.dashing_for.is_running() {
        hero.dash_direction * kind.dash.speed
    } else if fire.heat(tile) > 0.0 {
        walking * kind.fire_pace
    } else {
        walking * rules.terrains[land.surface(tile)].pace
    };
    let to = land.slide(body.at, velocity * TICK);
    if land.footing_at(to).is_water() && !land.footing(tile).is_water() {
        events.write(SimEventKind::Waded.at(to));
    }
    body.move_to(to);
    hero.is_swimming = land.footing_at(to) == Footing::Deep;
}

fn breathe(
    hero: Single<(&mut Hero, &Body)>,
    run: Res<Run>,
    rules: Res<RunRules>,
    mut events: EventWriter<SimEvent>,
) {
    let (mut hero, body) = hero.into_inner();
    let kind = &rules.heroes[hero.kind];
    let regained = hero.boosts[Stat::Regeneration].max(0.0) * TICK;
    hero.heal(regained);
    if !hero.is_swimming {
        hero.breath = (hero.breath + Ticks(BREATH_RECOVERY)).min(kind.breath);
    } else if hero.breath.is_running() {
        hero.breath.count_down();
    } else if run.now.0.is_multiple_of(crate::units::TICKS_PER_SECOND) {
        // Not a hit: drowning neither heeds immunity nor gives it.
        hero.health = (hero.health - kind.drowning_damage).max(0.0);
        hero.last_hit = Some(run.now);
        events.write(SimEventKind::HeroHit.at(body.at));
    }
}

fn end_tick(
    hero: Single<(&Hero, &Body, &mut HeroInput)>,
    mut run: ResMut<Run>,
    mut tally: ResMut<Tally>,
    mut events: EventWriter<SimEvent>,
) {
    let (hero, body, mut input) = hero.into_inner();
    // So no input outlives its tick, and a snapshot need not hold one.
    *input = HeroInput::default();
    if run.now.0.is_multiple_of(crate::units::TICKS_PER_SECOND) {
        tally.path.push(body.at);
    }
    if hero.health <= 0.0 && run.outcome == Outcome::Running {
        run.outcome = Outcome::Died;
        events.write(SimEventKind::HeroDied.at(body.at));
    }
}
