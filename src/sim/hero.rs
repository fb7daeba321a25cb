//! A hero: walking, dashing and swimming.

use bevy::prelude::*;
use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::{
    Begin, Body, HeroInput, Run, RunRules, Seat, SimEvent, SimEventKind, Step, Tick,
    archetype::archetype,
    damage::{Damage, DamageSource, Element, Health, HeroVictim, Hit, Origin},
    fallen,
    fire::Fire,
    growth::Build,
    party::{Party, locate_party},
    paths::Paths,
    rng::CardRng,
    status::Statuses,
    terrain::{Footing, Land},
    tether::Tether,
    triggers::{Boon, Occasion, Occasions},
    underfoot::feel_ground,
};
use crate::{
    content::{
        Id, Rules,
        rules::{HeroKind, Knack, On, Owner, Stat, Stats},
    },
    spatial::{EDGES, centre_of, tile_at},
    units::{TICK, TICKS_PER_SECOND, Ticks, is_default},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Party>()
        .add_systems(Begin, (spawn_heroes, locate_party).chain().in_set(Step::Heroes))
        .add_systems(
            Tick,
            (
                move_heroes,
                fallen::drift_to_safety,
                fallen::rekindle,
                regenerate,
                breathe,
                feel_ground,
                locate_party,
            )
                .chain()
                .in_set(Step::Heroes),
        );
}

// Heroes are spawned in the order of their seats and stay to the end, so every query has that order.
archetype!(
    HeroBundle,
    HeroRef { seat: Seat, hero: Hero, health: Health, build: Build, cards: CardRng, body: Body }
);

#[derive(Component, Clone, Serialize, Deserialize)]
#[require(HeroInput)]
pub(crate) struct Hero {
    pub(crate) kind: Id<HeroKind>,
    /// The sum of the hero's own boosts and those of the passives, as they were when taken.
    pub(super) learned: Stats,
    /// Those, and the boosts of the charms.
    pub(crate) held: Stats,
    /// Those, and all that hold only for now: of conditions, sets, boons and statuses.
    pub(crate) boosts: Stats,
    pub(crate) knacks: EnumMap<Knack, bool>,
    pub(crate) boons: Vec<Boon>,
    pub(crate) statuses: Statuses,
    /// The events and the claimed sites whose rules work for them.
    pub(crate) guests: Vec<Owner>,
    /// The speed that blows have given them.
    pub(super) shove: Vec2,
    /// It takes blows in the place of health.
    pub(crate) shield: f32,
    /// Since they last walked.
    pub(super) still_for: Ticks,
    pub(crate) level: u32,
    /// Their part of the bar that all seats fill.
    pub(crate) embers: u32,
    /// From the hero to the place last aimed at. Never zero.
    pub(crate) aim: Vec2,
    pub(crate) is_swimming: bool,
    pub(crate) breath: Ticks,
    pub(crate) immune_for: Ticks,
    pub(crate) dashing_for: Ticks,
    pub(crate) dash_ready_in: Ticks,
    pub(super) dash_direction: Vec2,
    pub(crate) last_cast: Option<Ticks>,
    pub(crate) last_hit: Option<Ticks>,
    /// What took their last health.
    pub(crate) slain_by: Option<DamageSource>,
    /// From the end of the tick in which that happened. Until they are rekindled they do nothing, and
    /// nothing heeds them.
    pub(crate) is_down: bool,
    /// How often they have been down, in a party.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) falls: u32,
    /// How long partners have stood by their ember, all added up.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) rekindled_for: Ticks,
}

impl Hero {
    pub(super) fn can_be_hit(&self) -> bool {
        !self.is_down && !self.immune_for.is_running() && !self.dashing_for.is_running()
    }

    pub(super) fn max_health(&self, rules: &Rules) -> f32 {
        rules.heroes[self.kind].health * self.held.factor(Stat::Health)
    }

    /// Works `held` out again, and the full health that follows from it.
    pub(super) fn take_stock(&mut self, build: &Build, health: &mut Health, rules: &Rules) {
        let held = build
            .charms
            .iter()
            .fold(self.learned, |sum, &charm| sum.plus(&rules.charms[charm].boosts, 1.0));
        let before = std::mem::replace(&mut self.held, held);
        if held != before {
            self.boosts = self.boosts.shifted(&before, &held);
        }
        if held[Stat::Health] != before[Stat::Health] {
            health.set_max(self.max_health(rules));
        }
    }

    pub(super) fn stands_still(&self, rules: &Rules) -> bool {
        self.still_for.is_running() && self.still_for >= rules.triggering.still_after
    }

    /// What the damage of their triggers and statuses is multiplied by.
    pub(crate) fn trigger_growth(&self, rules: &Rules) -> f32 {
        1.0 + rules.triggering.gain_a_level * (self.level - 1) as f32
    }

    /// In deep water, with no gills.
    pub(super) fn flounders(&self) -> bool {
        self.is_swimming && !self.knacks[Knack::Gills]
    }

    /// What `rekindled_for` must come to.
    pub(crate) fn rekindled_in(&self, rules: &Rules) -> Ticks {
        let slower = rules.party.slower_each_fall.0.saturating_mul(self.falls.saturating_sub(1));
        Ticks(rules.party.rekindled_in.0.saturating_add(slower))
    }

    /// They are up again, and rid of all that had hold of them.
    pub(super) fn rise(&mut self, rules: &Rules) {
        self.is_down = false;
        self.slain_by = None;
        self.rekindled_for = Ticks::ZERO;
        self.statuses = Statuses::default();
        self.shove = Vec2::ZERO;
        self.dashing_for = Ticks::ZERO;
        self.dash_ready_in = Ticks::ZERO;
        self.breath = rules.heroes[self.kind].breath;
        self.immune_for = rules.party.immunity;
    }

    pub(crate) fn dash_cooldown(&self, rules: &Rules) -> Ticks {
        Ticks::from_seconds(
            rules.heroes[self.kind].dash.cooldown.seconds() / self.boosts.factor(Stat::DashRate),
        )
    }
}

fn spawn_heroes(mut commands: Commands, run: Res<Run>, rules: Res<RunRules>, land: Res<Land>) {
    let start = centre_of(land.marks().start);
    let beside = EDGES.map(|step| land.slide(start, step.as_vec2()));
    let places = [start].into_iter().chain(beside);
    for ((seat, &id), at) in Seat::all().zip(&run.party).zip(places) {
        let kind = &rules.heroes[id];
        let hero = Hero {
            kind: id,
            learned: kind.boosts,
            held: kind.boosts,
            boosts: kind.boosts,
            knacks: EnumMap::from_fn(|knack| kind.knacks.contains(&knack)),
            boons: Vec::new(),
            guests: Vec::new(),
            shove: Vec2::ZERO,
            statuses: Statuses::default(),
            shield: 0.0,
            still_for: Ticks::ZERO,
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
            is_down: false,
            falls: 0,
            rekindled_for: Ticks::ZERO,
        };
        let mut health = Health::full(kind.health);
        health.set_max(hero.max_health(&rules));
        commands.spawn(HeroBundle {
            seat,
            hero,
            health,
            build: Build::new(&kind.spells, &rules),
            cards: CardRng::new(&run.seed, seat),
            body: Body::new(at),
        });
    }
}

fn move_heroes(
    mut heroes: Query<(&Seat, &mut Hero, &mut Body, &HeroInput)>,
    mut occasions: ResMut<Occasions>,
    land: Res<Land>,
    fire: Res<Fire>,
    paths: Res<Paths>,
    run: Res<Run>,
    rules: Res<RunRules>,
    mut events: EventWriter<SimEvent>,
) {
    let tether = Tether { land: &land, paths: &paths, run: &run, rules: &rules };
    let standing = heroes.iter().filter(|(_, hero, ..)| !hero.is_down);
    let mut places = Vec::from_iter(standing.map(|(.., body, _)| body.at));
    for (&seat, mut hero, mut body, input) in &mut heroes {
        if hero.is_down {
            *body = Body::new(body.at);
            continue;
        }
        let input = input.made_safe();
        let kind = &rules.heroes[hero.kind];
        hero.immune_for.count_down();
        hero.dashing_for.count_down();
        hero.dash_ready_in.count_down();
        if input.aim.length_squared() > 1e-6 {
            hero.aim = input.aim;
        }

        let can_dash =
            !hero.dash_ready_in.is_running() && !hero.flounders() && !hero.knacks[Knack::NoDash];
        if input.dash && can_dash {
            occasions.push(Occasion::new(On::Dash, seat, body.at));
            events.write(SimEventKind::Dashed.at(body.at));
            hero.dashing_for = kind.dash.lasts;
            hero.dash_ready_in = hero.dash_cooldown(&rules);
            hero.dash_direction = input.walk.normalize_or(hero.aim.normalize());
        }

        let tile = tile_at(body.at);
        let walking = input.walk * kind.speed * hero.boosts.factor(Stat::Pace);
        let was_in_water = land.footing(tile).is_water();
        let velocity = if hero.dashing_for.is_running() {
            hero.dash_direction * kind.dash.speed
        } else if fire.heat(tile) > 0.0 {
            walking * kind.fire_pace
        } else if was_in_water && hero.knacks[Knack::Gills] {
            walking
        } else {
            walking * rules.terrains[land.surface(tile)].pace
        };
        let shove = hero.shove;
        hero.shove =
            shove.move_towards(Vec2::ZERO, shove.length().max(1.0) * rules.combat.shove_drag);
        let wished = (velocity + shove) * TICK;
        // A dash has its grip on any ground.
        let grip = land.grip(body.at).filter(|_| !hero.dashing_for.is_running());
        let to = land.slide(body.at, grip.map_or(wished, |grip| body.stride().lerp(wished, grip)));
        // Each is first in the list when their turn comes, and goes to its end.
        let to = tether.hold(places.remove(0), to, &places);
        places.push(to);

        match (was_in_water, land.footing_at(to).is_water()) {
            (false, true) => {
                events.write(SimEventKind::Waded.at(to));
                occasions.push(Occasion::new(On::EnterWater, seat, to));
            }
            (true, false) => occasions.push(Occasion::new(On::LeaveWater, seat, to)),
            _ => {}
        }
        hero.still_for =
            if velocity == Vec2::ZERO { hero.still_for + Ticks(1) } else { Ticks::ZERO };
        body.move_to(to);
        hero.is_swimming = land.footing_at(to) == Footing::Deep;
    }
}

fn regenerate(mut heroes: Query<(&Hero, &mut Health)>) {
    for (hero, mut health) in &mut heroes {
        health.heal(hero.boosts[Stat::Regeneration] * TICK);
    }
}

fn breathe(mut heroes: Query<HeroVictim>, damage: Damage, run: Res<Run>, rules: Res<RunRules>) {
    for mut swimmer in heroes.iter_mut().filter(|swimmer| !swimmer.hero.is_down) {
        let hero = &mut swimmer.hero;
        let kind = &rules.heroes[hero.kind];
        if !hero.flounders() {
            hero.breath = (hero.breath + Ticks(rules.combat.breath_recovery)).min(kind.breath);
        } else if hero.breath.is_running() {
            hero.breath.count_down();
        } else if run.now.0.is_multiple_of(TICKS_PER_SECOND) {
            let sea = Origin::new(DamageSource::Sea, None);
            damage.deal(&Hit::steady(sea, Element::Water, kind.drowning_damage), &mut swimmer);
        }
    }
}
