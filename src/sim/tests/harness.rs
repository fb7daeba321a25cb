//! Builds a headless game, gives it input, and ticks it.

use bevy::{
    ecs::{component::Mutable, system::RunSystemOnce},
    prelude::*,
};

pub(super) use super::maps::{MIDDLE, Patch};
use crate::{
    content::{Content, Rules, rules::Source},
    headless::Headless,
    sim::{
        Body, HeroInput, PerSeat, Run, Seat, Setup, SimEvent, SimEventKind,
        archetype::Rows,
        damage::{DamageSource, Health, Origin},
        director::{Spring, Springs},
        fire::{self, Fire, GroundEffect, GroundEffects, Spark},
        growth::Build,
        hero::{Hero, HeroBundle},
        horde::{Enemy, EnemyBundle},
        party, paths,
        pickups::Dropped,
        sandbox,
        sites::{PlacedSite, Sites},
        terrain::{Land, Tile},
    },
    spatial::tile_at,
    units::Ticks,
};

pub(super) struct Game {
    pub(super) headless: Headless,
    pub(super) content: Content,
    /// Everything that has happened so far.
    pub(super) events: Vec<SimEvent>,
}

/// The test game with no waves, no levels, a wind that holds, and heroes who last; then `data`.
pub(super) fn quiet(data: &str) -> Content {
    Content::layered(&[&calm(&Content::test_game().rules), data]).unwrap()
}

/// The same of the game as it ships, for what must hold of each of its records.
pub(super) fn quiet_shipped(data: &str) -> Content {
    let shipped = Content::shipped();
    shipped.with_data(&calm(&shipped.rules)).unwrap().with_data(data).unwrap()
}

fn calm(rules: &Rules) -> String {
    let waves =
        rules.waves.ids().map(|wave| format!("wave.{}.start = 86400\n", rules.waves.name(wave)));
    let heroes = rules
        .heroes
        .ids()
        .map(|hero| format!("hero.{}.health = 100000\n", rules.heroes.name(hero)));
    String::from_iter(waves.chain(heroes))
        + "dealing = { sites = 0, most_events = 0 }\nwind.holds_for = 86400\ngrowth.first_level = 100000\nhorde = { toughening = 0, steepening = 0 }\n"
}

impl Game {
    /// On a generated island.
    pub(super) fn new(content: &Content, seed: &str) -> Self {
        Self::start(content, &Setup::new(seed))
    }

    /// On a generated island of a climate.
    pub(super) fn of_climate(content: &Content, climate: &str, seed: &str) -> Self {
        Self::start(content, &Setup { climate: Some(climate.into()), ..Setup::new(seed) })
    }

    pub(super) fn start(content: &Content, setup: &Setup) -> Self {
        let headless = Headless::start(content, setup).unwrap();
        Self { headless, content: content.clone(), events: Vec::new() }
    }

    /// The name of what is on top there.
    pub(super) fn surface(&self, at: Vec2) -> &str {
        self.content.rules.terrains.name(self.get::<Land>().surface(tile_at(at)))
    }

    pub(super) fn world(&mut self) -> &mut World {
        self.headless.app.world_mut()
    }

    pub(super) fn get<R: Resource>(&self) -> &R {
        self.headless.app.world().resource()
    }

    pub(super) fn all<C: Component + Clone>(&mut self) -> Vec<(C, Vec2)> {
        let world = self.world();
        world
            .query::<(&C, &Body)>()
            .iter(world)
            .map(|(thing, body)| (thing.clone(), body.at))
            .collect()
    }

    pub(super) fn enemies(&self) -> Vec<EnemyBundle> {
        Rows::copy_rows(self.headless.app.world())
    }

    pub(super) fn seat(&self, seat: Seat) -> HeroBundle {
        HeroBundle::copy_rows(self.headless.app.world()).remove(seat.index())
    }

    /// Of the first seat, as in all that follows and names none.
    pub(super) fn hero(&self) -> (Hero, Vec2) {
        let HeroBundle { hero, body, .. } = self.seat(Seat::First);
        (hero, body.at)
    }

    pub(super) fn health(&self) -> Health {
        self.seat(Seat::First).health
    }

    pub(super) fn set_health(&mut self, current: f32) {
        self.edit_hero(|health: &mut Health| *health = Health::new(current, health.max()));
    }

    pub(super) fn edit_seat<C: Component<Mutability = Mutable>>(
        &mut self,
        seat: Seat,
        edit: impl FnOnce(&mut C),
    ) {
        let world = self.world();
        edit(
            &mut world
                .query_filtered::<&mut C, With<Hero>>()
                .iter_mut(world)
                .nth(seat.index())
                .unwrap(),
        );
    }

    pub(super) fn edit_hero<C: Component<Mutability = Mutable>>(
        &mut self,
        edit: impl FnOnce(&mut C),
    ) {
        self.edit_seat(Seat::First, edit);
    }

    pub(super) fn place_hero(&mut self, at: Vec2) {
        self.edit_hero(|body| *body = Body::new(at));
        self.find_paths();
    }

    pub(super) fn find_paths(&mut self) {
        self.world().run_system_once(party::locate_party).unwrap();
        self.world().run_system_once(paths::find_paths).unwrap();
    }

    /// One more level of a spell or a passive, or a charm.
    pub(super) fn give(&mut self, name: &str) {
        self.give_to(Seat::First, name);
    }

    pub(super) fn give_to(&mut self, seat: Seat, name: &str) {
        let rules = self.content.rules.clone();
        let world = self.world();
        let mut heroes = world.query::<(&mut Hero, &mut Health, &mut Build)>();
        let (mut hero, mut health, mut build) = heroes.iter_mut(world).nth(seat.index()).unwrap();
        build.take(sandbox::card_named(name, &rules).unwrap(), &mut hero, &mut health, &rules);
    }

    pub(super) fn edit_tile(&mut self, at: Vec2, edit: impl FnOnce(&mut Tile)) {
        self.world().resource_mut::<Land>().edit(tile_at(at), edit);
    }

    /// At the hero's feet.
    pub(super) fn drop(&mut self, pickup: &str) {
        let dropped =
            (Dropped(self.content.rules.pickups.find(pickup).unwrap()), Body::new(self.hero().1));
        self.world().spawn(dropped);
    }

    /// The hero claims a wreck in the next tick.
    pub(super) fn reach_relic(&mut self) {
        let site = self.content.rules.sites.find("wreck").unwrap();
        let claimed_for = self.content.rules.sites[site].claimed_in;
        let placed = PlacedSite { claimed_for, ..PlacedSite::new(site, self.hero().1) };
        self.world().insert_resource(Sites(vec![placed]));
    }

    /// Leaves the oldest enemy with no health.
    pub(super) fn fell_oldest(&mut self) {
        let world = self.world();
        let mut enemies = world.query::<(&Enemy, &mut Health)>();
        let (_, mut health) = enemies.iter_mut(world).min_by_key(|it| it.0.serial).unwrap();
        *health = Health::new(0.0, health.max());
    }

    pub(super) fn call_boss(&mut self) {
        let rules = &self.content.rules;
        let boss = vec![rules.enemies.find("crab_king").unwrap()];
        let spring = Spring::new(MIDDLE + 10.0, Source::Ground, boss, self.get::<Run>().now, rules);
        self.world().resource_mut::<Springs>().open.push(spring);
    }

    pub(super) fn set_clock(&mut self, now: Ticks) {
        self.world().resource_mut::<Run>().now = now;
    }

    pub(super) fn spawn(&mut self, kind: &str, at: Vec2) {
        self.spawn_with(kind, at, |_| {});
    }

    pub(super) fn spawn_with(
        &mut self,
        kind: &str,
        at: Vec2,
        edit: impl FnOnce(&mut EnemyBundle),
    ) -> Entity {
        let serial = self.world().resource_mut::<Springs>().next_serial();
        let rules = &self.content.rules;
        let mut enemy =
            EnemyBundle::new(serial, rules.enemies.find(kind).unwrap(), at, self.get(), rules);
        edit(&mut enemy);
        self.world().spawn(enemy).id()
    }

    /// With this share of its health left.
    pub(super) fn spawn_wounded(&mut self, kind: &str, at: Vec2, share: f32) {
        self.spawn_with(kind, at, |it| {
            it.health = Health::new(it.health.max() * share, it.health.max())
        });
    }

    pub(super) fn spawn_burning(&mut self, kind: &str, at: Vec2, heat: f32) {
        let rules = self.content.rules.clone();
        self.spawn_with(kind, at, |it| it.statuses.catch_fire(heat, Some(Seat::First), &rules));
    }

    /// `count` enemies in a square block around `centre`, `gap` apart.
    pub(super) fn spawn_block(&mut self, kind: &str, count: u32, centre: Vec2, gap: f32) {
        let side = count.isqrt() + 1;
        for index in 0..count {
            let place = UVec2::new(index % side, index / side).as_vec2() - side as f32 / 2.0;
            self.spawn(kind, centre + place * gap);
        }
    }

    pub(super) fn ignite(&mut self, at: Vec2, heat: f32) {
        self.ignite_all(at, 0.0, heat);
    }

    pub(super) fn ignite_all(&mut self, at: Vec2, radius: f32, heat: f32) {
        let origin = Origin::new(DamageSource::Ground, Some(Seat::First));
        let light = GroundEffect::Light { at, radius, spark: Spark { heat, origin } };
        self.world().resource_mut::<GroundEffects>().push(light);
        fire::mark_ground_now(self.world());
    }

    pub(super) fn tick(&mut self, input: HeroInput) {
        self.tick_seats(&[input]);
    }

    pub(super) fn tick_seats(&mut self, inputs: &[HeroInput]) {
        self.headless.tick(PerSeat::from_fn(|seat: Seat| {
            inputs.get(seat.index()).copied().unwrap_or_default()
        }));
        let mut events = self.headless.app.world_mut().resource_mut::<Events<SimEvent>>();
        self.events.extend(events.drain());
    }

    pub(super) fn hold(&mut self, input: HeroInput, seconds: f32) {
        (0..Ticks::from_seconds(seconds).0).for_each(|_| self.tick(input));
    }

    pub(super) fn wait(&mut self, seconds: f32) {
        self.hold(HeroInput::default(), seconds);
    }

    /// Whether `is_done` came true within the time.
    pub(super) fn wait_until(
        &mut self,
        seconds: f32,
        mut is_done: impl FnMut(&mut Self) -> bool,
    ) -> bool {
        (0..Ticks::from_seconds(seconds).0).any(|_| {
            self.tick(HeroInput::default());
            is_done(self)
        })
    }

    /// Waits until nothing burns, neither ground nor enemy.
    pub(super) fn let_burn_out(&mut self) {
        let is_out = |game: &mut Self| {
            game.get::<Fire>().blazes().is_empty()
                && game
                    .enemies()
                    .iter()
                    .all(|enemy| !enemy.statuses.has(game.content.rules.roles.burning))
        };
        assert!(self.wait_until(50.0, is_out), "the fire never went out");
    }

    pub(super) fn scorched(&self) -> Vec<IVec2> {
        let land = self.get::<Land>();
        land.tiles().tiles().filter(|&tile| land[tile].scorched).collect()
    }

    pub(super) fn count(&self, is_it: impl Fn(SimEventKind) -> bool) -> usize {
        self.events.iter().filter(|event| is_it(event.kind)).count()
    }
}

pub(super) fn walk(walk: Vec2) -> HeroInput {
    HeroInput { walk, ..default() }
}

pub(super) fn cast(aim: Vec2) -> HeroInput {
    HeroInput { aim, cast: true, ..default() }
}
