//! Builds a headless game, gives it input, and ticks it.

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use crate::{
    content::Content,
    headless::Headless,
    island::{Island, Landmarks},
    sim::{
        Body, HeroInput, Run, Setup, SimEvent, SimEventKind,
        director::Springs,
        fire::{Fire, Ground},
        growth::Build,
        hero::Hero,
        horde::Enemy,
        paths, run, sandbox,
        terrain::Land,
        wind::Wind,
    },
    spatial::{Grid, tile_at},
    units::Ticks,
};

/// Of a map made by [`Game::on`]. The hero starts in its middle.
pub(super) const SIZE: u32 = 96;
pub(super) const MIDDLE: Vec2 = Vec2::splat(48.5);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Patch {
    Deep,
    Shallow,
    Sand,
    Grass,
    Wood,
    Rock,
    Boulder,
}

pub(super) struct Game {
    pub(super) headless: Headless,
    pub(super) content: Content,
    /// Everything that has happened so far.
    pub(super) events: Vec<SimEvent>,
}

/// The shipped rules with no waves, no levels, a wind that holds, and a hero who lasts; then `data`.
pub(super) fn quiet(data: &str) -> Content {
    let rules = Content::shipped().rules;
    let waves =
        rules.waves.ids().map(|wave| format!("wave.{}.start = 86400\n", rules.waves.name(wave)));
    let calm = "wind.holds_for = 86400\nhero.mage.health = 100000\ngrowth.first_level = 100000\nhorde = { toughening = 0, steepening = 0 }\n";
    Content::layered(&[&(waves.collect::<String>() + calm), data]).unwrap()
}

impl Game {
    /// On a generated island.
    pub(super) fn new(content: &Content, seed: &str) -> Self {
        let headless = Headless::start(content, &Setup::new(seed)).unwrap();
        Self { headless, content: content.clone(), events: Vec::new() }
    }

    /// On level ground in still air. `patch` is given each tile's offset from the hero.
    pub(super) fn on(content: &Content, patch: impl Fn(IVec2) -> Patch) -> Self {
        Self::on_slope(content, patch, 0)
    }

    /// The same, on land that rises to the right by `rise` a tile, for 15 tiles each way.
    pub(super) fn on_slope(content: &Content, patch: impl Fn(IVec2) -> Patch, rise: i32) -> Self {
        let rules = &content.rules;
        let start = tile_at(MIDDLE);
        let patches = Grid::from_fn(SIZE, |tile| patch(tile - start));
        let terrain = |patch: &Patch| match patch {
            Patch::Deep => "deep_water",
            Patch::Shallow => "shallow_water",
            Patch::Sand => "sand",
            Patch::Grass => "grass",
            Patch::Wood => "forest",
            Patch::Rock | Patch::Boulder => "rock",
        };
        let island = Island {
            heights: Grid::from_fn(SIZE, |tile| match patches[tile] {
                Patch::Deep => 0,
                Patch::Shallow => 95,
                _ => (160 + rise * (tile - start).x.clamp(-15, 15)) as u8,
            }),
            bands: patches.map(|patch| rules.terrains.find(terrain(patch)).unwrap().index() as u8),
            props: patches.map(|patch| matches!(patch, Patch::Wood | Patch::Boulder)),
            landmarks: Landmarks {
                water_line: 100,
                peak: 255,
                tide_levels: Vec::new(),
                start,
                summit: start,
            },
        };
        let mut game =
            Self { headless: Headless::empty(), content: content.clone(), events: Vec::new() };
        let run = Run::new(&Setup::new("test"), rules).unwrap();
        run::begin(game.world(), rules, run, island);
        game.world().insert_resource(Wind::steady(0.0, 0.0));
        game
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

    pub(super) fn hero(&mut self) -> (Hero, Vec2) {
        self.all::<Hero>().remove(0)
    }

    pub(super) fn edit_hero<C: Component<Mutability = bevy::ecs::component::Mutable>>(
        &mut self,
        edit: impl FnOnce(&mut C),
    ) {
        let world = self.world();
        edit(&mut world.query_filtered::<&mut C, With<Hero>>().single_mut(world).unwrap());
    }

    pub(super) fn place_hero(&mut self, at: Vec2) {
        self.edit_hero(|body| *body = Body::new(at));
        self.world().run_system_once(paths::find_paths).unwrap();
    }

    /// One more level of a spell or a passive.
    pub(super) fn give(&mut self, name: &str) {
        let rules = self.content.rules.clone();
        let world = self.world();
        let (mut hero, mut build) =
            world.query::<(&mut Hero, &mut Build)>().single_mut(world).unwrap();
        build.take(sandbox::card_named(name, &rules).unwrap(), &mut hero, &rules);
    }

    pub(super) fn set_clock(&mut self, now: Ticks) {
        self.world().resource_mut::<Run>().now = now;
    }

    pub(super) fn spawn(&mut self, kind: &str, at: Vec2) -> Mut<'_, Enemy> {
        let rules = self.content.rules.clone();
        let serial = self.world().resource_mut::<Springs>().next_serial();
        let enemy =
            Enemy::new(serial, rules.enemies.find(kind).unwrap(), self.get::<Run>(), &rules);
        self.world().spawn((enemy, Body::new(at))).into_mut().unwrap()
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
        self.world()
            .run_system_once(move |mut ground: Ground| ground.ignite(tile_at(at), heat))
            .unwrap();
    }

    pub(super) fn tick(&mut self, input: HeroInput) {
        self.headless.tick(input);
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
                && game.all::<Enemy>().iter().all(|(enemy, _)| !enemy.burning_for.is_running())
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
