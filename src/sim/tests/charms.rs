//! Every shipped rule in a scene that is made for it from its record, and where charms come from.

use bevy::prelude::*;

use super::harness::{Game, MIDDLE, Patch, cast, quiet, quiet_shipped, walk};
use crate::{
    content::{
        Content,
        rules::{Bearing, Condition, Ground, Height, On, Owner, Rarity, Standing, Tack, Trigger},
    },
    sim::{
        Choice, HeroInput, Seat, SimEventKind, Tally,
        damage::Health,
        growth::{Build, Card},
        hero::Hero,
        horde::{Enemy, Rank},
        pickups::Dropped,
        terrain::{Cover, Land},
        wind::Wind,
    },
    spatial::tile_at,
    units::Ticks,
};

/// The mage has no rule of her own here, so that any record can be tried on her.
const BARE: &str = "hero.mage = { health = 200, while.stoked.boosts.rate = 0, tags = [] }
enemy.crab = { speed = 0, damage = 1, health = 1000, embers = 0 }
wind.holds_for = 600\nspell.fireball.stats = { knockback = 0, heat = 0 }";

/// The wind blows to the east, and the land rises that way.
struct Scene<'a> {
    game: Game,
    condition: &'a Condition,
}

impl<'a> Scene<'a> {
    fn new(content: &Content, condition: &'a Condition) -> Self {
        let mut game = Game::on_slope(
            content,
            |tile| match condition.ground {
                Some(Ground::Water) => Patch::Shallow,
                Some(Ground::Trees) if tile.x == -2 && tile.y % 2 == 1 => Patch::Wood,
                _ if tile.x < -20 => Patch::Shallow,
                _ if tile == IVec2::new(20, 20) => Patch::Wood,
                _ => Patch::Grass,
            },
            3,
        );
        game.world().insert_resource(Wind::steady(0.0, 1.0));
        game.place_hero(match condition.height {
            Some(Height::Low) => MIDDLE - Vec2::X * 14.0,
            _ => MIDDLE + Vec2::X * f32::from(condition.height.is_some()) * 8.0,
        });
        Self { game, condition }
    }

    /// From the hero.
    fn enemy_place(&self) -> Vec2 {
        match self.condition.target {
            Some(Bearing::Upwind | Bearing::Downhill) => Vec2::X * -3.5,
            _ if self.condition.alone => Vec2::X * 8.0,
            Some(Bearing::Far) => Vec2::X * 8.0,
            _ => Vec2::X * 3.5,
        }
    }

    /// Makes the condition true again, and plays half a second in which `on` happens.
    fn play(&mut self, on: On, round: u32) {
        let it = self.condition;
        let rules = self.game.content.rules.clone();
        let (aim, hero) = (self.enemy_place(), self.game.hero().1);
        let game = &mut self.game;

        let share = if it.health_above > 0.0 { 1.0 } else { it.health_below.min(0.5) };
        game.set_health(game.health().max() * share);
        game.edit_hero(|hero: &mut Hero| {
            it.has.into_iter().for_each(|has| hero.statuses.give(has, None, &rules))
        });
        // Something to grow back.
        game.edit_tile(hero + Vec2::X * 2.0, |tile| tile.cover = Cover::Ash);
        for (ground, at) in [(it.ground, hero), (it.target_ground, hero + aim)] {
            for at in (-1..=4).flat_map(|y| [-0.4, 0.4].map(|x| at + Vec2::new(x, y as f32))) {
                match ground {
                    Some(Ground::Ash) => game.edit_tile(at, |tile| tile.cover = Cover::Ash),
                    Some(Ground::Oiled) => game.edit_tile(at, |tile| tile.oiled = true),
                    Some(Ground::Burning) => game.ignite(at, 0.01),
                    _ => {}
                }
            }
        }
        if on == On::Kill && it.target_ground.is_some() {
            // Or the living would crowd the dying off that ground.
            let world = game.world();
            let living = Vec::from_iter(world.query_filtered::<Entity, With<Enemy>>().iter(world));
            living.into_iter().for_each(|crab| _ = world.despawn(crab));
        }
        if on == On::Tiles {
            game.spawn("crab", hero + Vec2::X);
        }
        for number in 0..it.enemies_near.max(3) {
            game.spawn_with("crab", hero + aim + Vec2::Y * 0.1 * number as f32, |crab| {
                let left = if on == On::Kill && number == 0 {
                    0.001
                } else {
                    0.99 * it.target_health_below
                };
                crab.health = Health::new(1000.0 * left, 1000.0);
                crab.enemy.rank =
                    if it.rank == Some(Standing::Elite) { Rank::Elite } else { Rank::Common };
                it.target_has.into_iter().for_each(|has| crab.statuses.give(has, None, &rules));
            });
        }

        let mut input = match it.wind {
            Some(Tack::Behind) => walk(Vec2::X * 0.1),
            Some(Tack::Ahead) => walk(Vec2::X * -0.1),
            None if on == On::Tiles && round < 20 => walk(Vec2::Y * 0.5),
            None => walk(Vec2::Y * 0.1 * f32::from(it.moving == Some(true))),
        };
        match on {
            On::Cast | On::Hit | On::Kill => input = HeroInput { walk: input.walk, ..cast(aim) },
            On::Hurt => game.spawn("crab", hero + 0.1),
            On::Dash => input = HeroInput { dash: true, aim: Vec2::Y, ..input },
            On::Heal | On::Pickup => game.drop("heart"),
            On::Level => {
                game.edit_hero(|hero: &mut Hero| hero.embers = rules.growth.cost_of(hero.level))
            }
            On::Relic => game.reach_relic(),
            On::EnterWater | On::LeaveWater => {
                game.place_hero(MIDDLE - Vec2::X * 20.0);
                game.hold(walk(Vec2::NEG_X), 0.3);
                input = walk(Vec2::X);
            }
            On::Tide => game.set_clock(rules.geography().tides[0].at - Ticks(5)),
            On::WindTurn => game.set_clock(rules.wind(rules.default_climate).holds_for - Ticks(5)),
            On::Boss if round == 0 => game.call_boss(),
            On::GroundLit => game.ignite(hero + 3.0, 5.0),
            On::TreeFallen => {
                game.spawn("crab", MIDDLE + Vec2::new(20.0, 21.0));
                game.ignite(MIDDLE + 20.0, 0.01);
            }
            On::Seconds | On::Tiles | On::Boss | On::Fall | On::Rekindle => {}
        }
        game.hold(HeroInput { choice: Some(Choice::Skip), ..input }, 0.5);
    }

    /// All that a player could notice.
    fn outward(&mut self) -> String {
        let own = self.game.seat(Seat::First);
        let Hero { boosts, shield, embers, dash_ready_in, statuses, .. } = own.hero;
        let enemies = self.game.enemies().into_iter();
        let enemies =
            Vec::from_iter(enemies.map(|it| (it.health, it.body.at, Vec::from(it.statuses))));
        let pickups = self.game.all::<Dropped>().len();
        let (land, wind) = (self.game.get::<Land>(), self.game.get::<Wind>().blowing);
        let tiles = Vec::from_iter(
            crate::spatial::tiles_within(own.body.at, 14.0).map(|it| land.tiles().get(it)),
        );
        let dealt: f64 = self.game.get::<Tally>().damage().values().sum();
        let hero = (
            boosts,
            shield,
            embers,
            dash_ready_in,
            Vec::from(statuses),
            own.health,
            tile_at(own.body.at),
        );
        format!("{hero:?} {enemies:?} {pickups} {tiles:?} {wind} {dealt}")
    }
}

/// The test's mage with one rule of another record, and nothing else of it.
fn lend(content: &Content, owner: Owner, field: &str, name: &str) -> Content {
    let (table, id) = owner.path(&content.rules);
    let files =
        crate::content::Pack::built_in_files().into_iter().filter(|it| it.0.starts_with("data"));
    let mut tables = files.map(|(_, bytes)| toml::from_slice::<toml::Table>(bytes).unwrap());
    let rule = tables.find_map(|data| data.get(table)?.get(id)?.get(field)?.get(name).cloned());
    content.with_data(&format!("hero.mage.{field}.lent = {}", rule.unwrap())).unwrap()
}

/// A party's charms are tried in `together`.
fn rulers(content: &Content) -> impl Iterator<Item = Owner> {
    Owner::all(&content.rules)
        .filter(|it| matches!(it, Owner::Charm(_) | Owner::Tag(_) | Owner::Hero(_)))
        .filter(|it| !matches!(it, Owner::Charm(id) if content.rules.charms[*id].party))
}

#[test]
fn every_trigger_of_every_shipped_charm_set_and_hero_fires_and_changes_something() {
    let bare = quiet_shipped(BARE);
    let mut idle = Vec::new();
    for owner in rulers(&bare) {
        for (name, Trigger { on, condition, .. }) in owner.traits(&bare.rules).triggers {
            let lent = lend(&bare, owner, "trigger", name);
            let [mut with, mut without] = [&lent, &bare].map(|it| Scene::new(it, condition));
            let has_fired = |scene: &Scene| {
                scene.game.count(|it| matches!(it, SimEventKind::Fired(Owner::Hero(_), _))) > 0
            };
            let tells = (0..80).any(|round| {
                with.play(*on, round);
                without.play(*on, round);
                has_fired(&with) && with.outward() != without.outward()
            });
            idle.extend((!tells).then(|| (owner.path(&bare.rules), name, has_fired(&with))));
        }
    }
    assert!(idle.is_empty(), "each with whether it fired: {idle:?}");
}

#[test]
fn every_conditional_boost_of_a_shipped_charm_set_and_hero_can_hold() {
    let shipped = Content::shipped();
    let bare = quiet_shipped(BARE);
    for owner in rulers(&shipped) {
        for (name, boost) in owner.traits(&shipped.rules).whiles {
            let mut scene = Scene::new(&lend(&bare, owner, "while", name), &boost.condition);
            scene.play(On::Seconds, 0);
            assert_eq!(scene.game.hero().0.boosts, boost.boosts, "{:?}", owner.path(&bare.rules));
        }
    }
}

#[test]
fn no_shipped_charm_or_hero_is_only_a_number() {
    let content = Content::shipped();
    for owner in rulers(&content) {
        let traits = owner.traits(&content.rules);
        let rules = traits.triggers.len() + traits.whiles.len() + traits.knacks.len();
        assert!(rules > 0, "{:?}", owner.path(&content.rules));
    }
}

fn offer(game: &mut Game) -> Vec<Card> {
    game.wait(0.1);
    let offer = game.all::<Build>().remove(0).0.offer;
    game.tick(HeroInput { choice: Some(Choice::Take(0)), ..default() });
    offer
}

#[test]
fn chests_sites_and_hoards_offer_charms_and_a_hoard_no_common_one() {
    let mut game = Game::on(&quiet_shipped(""), |_| Patch::Sand);
    let rules = game.content.rules.clone();
    let mut rarities = |fetch: fn(&mut Game)| {
        fetch(&mut game);
        let cards = offer(&mut game).into_iter();
        Vec::from_iter(cards.map(|card| match card {
            Card::Charm(charm) => rules.charms[charm].rarity,
            other => panic!("{other:?} is no charm"),
        }))
    };
    assert_eq!(rarities(|game| game.drop("chest")).len(), 3);
    assert_eq!(rarities(Game::reach_relic).len(), 3);
    for _ in 0..5 {
        assert!(rarities(|game| game.drop("hoard")).iter().all(|&it| it > Rarity::Common));
    }
    assert_eq!(game.all::<Build>()[0].0.charms.len(), 7);
}

#[test]
fn with_no_charm_left_a_chest_offers_what_a_level_does() {
    let data = "charm.only.look.icon = 'coal'\npickup.chest = { upgrades = 0, charm = 'common' }";
    let mut game = Game::on(&quiet(data), |_| Patch::Sand);
    let [first, second] = [(); 2].map(|()| {
        game.drop("chest");
        offer(&mut game)
    });
    assert!(matches!(first[..], [Card::Charm(_), Card::Feast]), "{first:?}");
    assert!(second.iter().all(|card| matches!(card, Card::Spell(_) | Card::Passive(_))));
}
