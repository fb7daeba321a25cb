//! Each `on`, `if` and `do` alone, on a charm that has nothing else.

use bevy::prelude::*;
use enum_map::EnumMap;

use super::harness::{Game, MIDDLE, Patch, cast, quiet, walk};
use crate::{
    content::{
        Content,
        rules::{On, Owner, Stat},
    },
    sim::{
        Choice, HeroInput, Seat, SimEventKind, Tally,
        damage::{DamageSource, Health},
        fire::Fire,
        hero::Hero,
        horde::{EnemyBundle, Rank},
        pickups::Dropped,
        spells::Shot,
        terrain::{Cover, Footing, Land, Tile},
        triggers::FIRINGS_A_TICK,
        wind::Wind,
    },
    spatial::tile_at,
    units::Ticks,
};

/// Enemies that stay where they are put, and a fireball that only hurts.
const STILL: &str = "enemy.crab = { speed = 0, health = 1000 }\nenemy.crab_king.speed = 0
spell.fireball = { tags = ['red'], stats = { heat = 0, knockback = 0, radius = 0.4 } }
tag.red = { needs = 9, look.icon = 'coal' }\ntag.blue = { needs = 9, look.icon = 'coal' }
status.dazed = { look.icon = 'coal' }\n";
const EAST: Vec2 = Vec2::new(MIDDLE.x + 4.0, MIDDLE.y);

fn probe(trigger: &str, more: &str) -> Content {
    quiet(&format!(
        "{STILL}{more}\n[charm.probe]\nlook.icon = 'coal'\ntrigger.it = {{ {trigger} }}"
    ))
}

fn holding(content: &Content, patch: impl Fn(IVec2) -> Patch) -> Game {
    let mut game = Game::on_slope(content, patch, 2);
    game.give("probe");
    game
}

impl Game {
    pub(super) fn firings(&self) -> usize {
        self.count(|kind| matches!(kind, SimEventKind::Fired(..)))
    }

    fn shoot(&mut self, at: Vec2) {
        self.tick(cast(at - self.hero().1));
        self.wait(0.7);
    }

    fn tile(&self, at: Vec2) -> Tile {
        self.get::<Land>()[tile_at(at)]
    }
}

#[test]
fn each_on_fires_once_when_that_happens_and_not_before() {
    for (on, ()) in EnumMap::<On, ()>::default() {
        let every = if matches!(on, On::Seconds | On::Tiles) { 3 } else { 1 };
        let trigger = format!("on = {}, every = {every}, do.embers = 1", serde_json::json!(on));
        let more = match on {
            On::Tide => "tide.first.at = 1",
            On::WindTurn => "wind.holds_for = 1",
            On::Boss => "wave.probe = { start = 0.5, springs = 1, enemies.crab_king = 1 }",
            _ => "",
        };
        let mut game = holding(&probe(&trigger, more), |tile| match tile.to_array() {
            [..-1, _] => Patch::Shallow,
            [4, 0] if matches!(on, On::TreeFallen | On::GroundLit) => Patch::Wood,
            _ => Patch::Sand,
        });
        if matches!(on, On::Fall | On::Rekindle) {
            game =
                Game::with_party(&probe(&trigger, more), &[Vec2::ZERO, Vec2::X], |_| Patch::Sand);
            game.give("probe");
        }
        game.wait(0.3);
        assert_eq!(game.firings(), 0, "{on:?}");

        match on {
            On::Cast => game.shoot(EAST),
            On::Hit => {
                game.spawn("crab", EAST);
                game.shoot(EAST);
            }
            On::Kill => {
                game.spawn_wounded("crab", EAST, 0.02);
                (0..2).for_each(|_| game.shoot(EAST));
            }
            On::Hurt => game.spawn("crab", MIDDLE + 0.1),
            On::Dash => game.tick(HeroInput { dash: true, ..walk(Vec2::X) }),
            On::Heal => game.drop("heart"),
            On::Pickup => game.drop("magnet"),
            On::Level => {
                game.edit_hero(|hero: &mut Hero| hero.embers = 100_000);
                game.hold(HeroInput { choice: Some(Choice::Take(0)), ..default() }, 0.1);
            }
            On::Relic => game.reach_relic(),
            On::Tiles => game.hold(walk(Vec2::Y), 0.7),
            On::EnterWater => game.hold(walk(Vec2::NEG_X), 0.6),
            On::LeaveWater => {
                game.hold(walk(Vec2::NEG_X), 0.6);
                assert_eq!(game.firings(), 0);
                game.hold(walk(Vec2::X), 0.8);
            }
            On::GroundLit => game.ignite(EAST, 1.0),
            On::TreeFallen => {
                game.ignite(EAST, 1.0);
                game.let_burn_out();
            }
            On::Seconds | On::Tide | On::WindTurn | On::Boss => game.wait(2.8),
            On::Fall => game.fell(Seat::Second),
            On::Rekindle => {
                game.fell(Seat::Second);
                game.wait(3.0);
            }
        }
        game.wait(0.2);
        assert_eq!(game.firings(), 1, "{on:?}");
    }
}

/// A fireball's blow on an enemy, in a scene that a condition can look at.
struct Scene {
    own: Patch,
    theirs: Patch,
    enemy: Vec2,
    kind: &'static str,
    edit: fn(&mut EnemyBundle),
    prepare: fn(&mut Game),
    walk: Vec2,
}

const PLAIN: Scene = Scene {
    own: Patch::Sand,
    theirs: Patch::Sand,
    enemy: Vec2::new(4.0, 0.0),
    kind: "crab",
    edit: |_| {},
    prepare: |_| {},
    walk: Vec2::ZERO,
};

fn holds(condition: &str, scene: &Scene) -> bool {
    let content = probe(&format!("on = 'hit', if = {{ {condition} }}, do.embers = 1"), "");
    let mut game = holding(&content, |tile| match (scene.own, tile.to_array()) {
        (Patch::Wood, [-2, 0]) => Patch::Wood,
        (Patch::Wood, _) => Patch::Sand,
        (own, [..2, _]) => own,
        _ => scene.theirs,
    });
    game.world().insert_resource(Wind::steady(0.0, 1.0));
    (scene.prepare)(&mut game);
    let at = game.hero().1 + scene.enemy;
    game.spawn_with(scene.kind, at, scene.edit);
    game.hold(walk(scene.walk * 0.1), 0.45);
    game.tick(HeroInput { walk: scene.walk * 0.1, ..cast(scene.enemy) });
    game.hold(walk(scene.walk * 0.1), 0.6);
    assert!(game.count(|kind| matches!(kind, SimEventKind::EnemyHit(..))) > 0, "{condition}");
    game.firings() > 0
}

#[test]
fn each_if_holds_in_its_own_scene_and_not_in_another() {
    let own = |own| Scene { own, ..PLAIN };
    let theirs = |theirs| Scene { theirs, ..PLAIN };
    let enemy = |x| Scene { enemy: Vec2::X * x, ..PLAIN };
    let walking = |walk| Scene { walk, ..PLAIN };
    let edited = |edit| Scene { edit, ..PLAIN };
    let prepared = |prepare| Scene { prepare, ..PLAIN };
    let weak = || prepared(|game| game.set_health(100.0));
    let low = || prepared(|game| game.place_hero(MIDDLE - Vec2::X * 15.0));
    let high = || prepared(|game| game.place_hero(MIDDLE + Vec2::X * 15.0));
    let elite = || edited(|it| it.enemy.rank = Rank::Elite);
    let ash = prepared(|game| game.edit_tile(MIDDLE, |tile| tile.cover = Cover::Ash));
    let oiled = prepared(|game| game.edit_tile(MIDDLE, |tile| tile.oiled = true));
    let burning = Scene { prepare: |game| game.ignite(MIDDLE, 0.01), ..own(Patch::Grass) };
    let crowded = prepared(|game| game.spawn("crab", MIDDLE + Vec2::Y * 3.0));

    for (condition, yes, no) in [
        ("ground = 'water'", own(Patch::Shallow), PLAIN),
        ("ground = 'dry'", PLAIN, own(Patch::Shallow)),
        ("ground = 'ash'", ash, PLAIN),
        ("ground = 'oiled'", oiled, PLAIN),
        ("ground = 'burning'", burning, own(Patch::Grass)),
        ("ground = 'fuel'", own(Patch::Grass), PLAIN),
        ("ground = 'trees'", own(Patch::Wood), own(Patch::Grass)),
        ("target_ground = 'fuel'", theirs(Patch::Grass), own(Patch::Grass)),
        ("terrain = 'rock'", own(Patch::Rock), theirs(Patch::Rock)),
        ("height = 'high'", high(), low()),
        ("height = 'low'", low(), high()),
        ("wind = 'behind'", walking(Vec2::X), walking(Vec2::Y)),
        ("wind = 'ahead'", walking(Vec2::NEG_X), walking(Vec2::X)),
        ("target = 'downwind'", enemy(4.0), enemy(-4.0)),
        ("target = 'upwind'", enemy(-4.0), enemy(4.0)),
        ("target = 'uphill'", enemy(4.0), enemy(-4.0)),
        ("target = 'downhill'", enemy(-4.0), enemy(4.0)),
        ("target = 'near'", enemy(4.0), enemy(6.0)),
        ("target = 'far'", enemy(8.0), enemy(6.0)),
        ("has = 'wet'", own(Patch::Shallow), theirs(Patch::Shallow)),
        ("target_has = 'wet'", theirs(Patch::Shallow), own(Patch::Shallow)),
        ("health_below = 0.5", weak(), PLAIN),
        ("health_above = 0.5", PLAIN, weak()),
        ("target_health_below = 0.5", edited(|it| it.health = Health::new(400.0, 1000.0)), PLAIN),
        ("rank = 'common'", PLAIN, elite()),
        ("rank = 'elite'", elite(), PLAIN),
        ("rank = 'boss'", Scene { kind: "crab_king", ..PLAIN }, elite()),
        ("moving = true", walking(Vec2::Y), PLAIN),
        ("moving = false", PLAIN, walking(Vec2::Y)),
        ("enemies_near = 2", crowded, PLAIN),
        ("alone = true", enemy(8.0), PLAIN),
    ] {
        assert_eq!([holds(condition, &yes), holds(condition, &no)], [true, false], "{condition}");
    }
    assert_eq!([holds("tag = 'red'", &PLAIN), holds("tag = 'blue'", &PLAIN)], [true, false]);
}

/// One dash with a crab four tiles to the east and another nine to the north; and the same with no charm.
fn after(effect: &str) -> [Game; 2] {
    let content = probe(&format!("on = 'dash', do = {{ {effect} }}"), "hero.mage.dash.speed = 0");
    [true, false].map(|has_charm| {
        let mut game = Game::on_slope(&content, |_| Patch::Grass, 2);
        has_charm.then(|| game.give("probe"));
        game.set_health(500.0);
        game.spawn("crab", EAST);
        game.spawn("crab", MIDDLE + Vec2::Y * 9.0);
        game.edit_tile(MIDDLE + 1.0, |tile| tile.cover = Cover::Ash);
        game.edit_tile(MIDDLE - 1.0, |tile| tile.oiled = true);
        game.tick(HeroInput { dash: true, aim: Vec2::Y, ..default() });
        game.wait(0.25);
        game
    })
}

#[test]
fn each_do_does_its_own_thing() {
    fn lost(game: &mut Game) -> Vec<f32> {
        game.enemies().iter().map(|it| 1000.0 - it.health.current()).collect()
    }
    fn moved(game: &mut Game) -> Vec2 {
        game.enemies()[0].body.at - EAST
    }
    fn props(game: &mut Game) -> usize {
        game.get::<Land>().tiles().cells().iter().filter(|tile| tile.prop.is_some()).count()
    }
    let checks: [(&str, fn(&mut Game) -> bool); _] = [
        ("damage = 7, radius = 5", |game| lost(game) == [7.0, 0.0]),
        ("damage = 7, at = 'nearest'", |game| lost(game) == [7.0, 0.0]),
        ("damage = 7, at = 'crowd'", |game| lost(game).iter().sum::<f32>() == 7.0),
        ("damage = 7, toward = 'aim', offset = 9, radius = 1", |game| lost(game) == [0.0, 7.0]),
        ("damage = 7, toward = 'uphill', offset = 4, radius = 1", |game| lost(game) == [7.0, 0.0]),
        ("cast = 'fireball', power = 2, at = 'nearest'", |game| lost(game) == [28.0, 0.0]),
        ("cast = 'imp'", |game| game.all::<Shot>().len() == 1),
        ("status = 'dazed', radius = 5", |game| game.enemies()[0].statuses.held().count() == 1),
        ("push = 9, radius = 5", |game| moved(game).x > 0.5),
        ("push = 9, radius = 5, toward = 'behind'", |game| moved(game).y < -0.5),
        ("push = 9, radius = 5, toward = 'downhill'", |game| moved(game).x < -0.5),
        ("pull = 9, radius = 5", |game| moved(game).x < -0.5),
        ("light = 1", |game| game.tile(MIDDLE).cover == Cover::Burning),
        ("ground = 'oil'", |game| game.tile(MIDDLE).oiled),
        ("ground = 'wet', radius = 2", |game| !game.tile(MIDDLE - 1.0).oiled),
        ("ground = 'grow', radius = 2", |game| game.tile(MIDDLE + 1.0).cover == Cover::Whole),
        ("ground = 'ash'", |game| game.tile(MIDDLE).cover == Cover::Ash),
        ("terrain = 'sand'", |game| {
            game.content.rules.terrains.name(game.tile(MIDDLE).terrain) == "sand"
        }),
        ("plant = 'tree', count = 3, radius = 5", |game| props(game) == 3),
        ("turn_wind = true", |game| game.get::<Wind>().blowing.abs_diff_eq(Vec2::Y, 1e-3)),
        ("boosts.pace = 0.5, lasts = 1", |game| game.hero().0.boosts[Stat::Pace] == 0.5),
        ("hero_status = 'dazed'", |game| game.hero().0.statuses.held().count() == 1),
        ("heal = 9", |game| game.health().current() == 509.0),
        ("shield = 9", |game| game.hero().0.shield == 9.0),
        ("costs = 9", |game| game.health().current() == 491.0),
        ("costs = 9000", |game| game.health().current() == 1.0),
        ("embers = 9", |game| game.hero().0.embers == 9),
        ("refresh_dash = true", |game| !game.hero().0.dash_ready_in.is_running()),
        ("drop = 'heart', at = 'nearest'", |game| game.all::<Dropped>().len() == 1),
        ("summon = 'gull', count = 2", |game| game.wait_until(4.0, |it| it.enemies().len() == 4)),
    ];
    for (effect, is_done) in checks {
        assert_eq!(after(effect).map(|mut game| is_done(&mut game)), [true, false], "{effect}");
    }
}

#[test]
fn boosts_stack_up_to_their_limit_and_end_together() {
    let trigger = "on = 'cast', do = { boosts.armour = 0.125, lasts = 1, stacks = 3 }";
    let mut game = holding(&probe(trigger, ""), |_| Patch::Sand);
    let armour = [(); 4].map(|()| {
        game.shoot(EAST);
        game.hero().0.boosts[Stat::Armour]
    });
    game.wait(0.4);
    assert_eq!((armour, game.hero().0.boosts[Stat::Armour]), ([0.125, 0.25, 0.375, 0.375], 0.0));
}

#[test]
fn a_conditional_boost_and_a_set_hold_just_while_they_should() {
    let more = "charm.wader = { tags = ['blue'], look.icon = 'coal', while.it = { if.ground = 'water', boosts.rate = 0.5 } }
        charm.other = { tags = ['blue'], look.icon = 'coal' }
        tag.blue = { needs = 2, boosts.rate = 0.25, look.icon = 'coal' }";
    let mut game =
        Game::on(&quiet(more), |tile| if tile.x < 0 { Patch::Shallow } else { Patch::Sand });
    let rates = [("wader", -1.0), ("wader", 1.0), ("other", 1.0)].map(|(charm, x)| {
        game.give(charm);
        game.hold(walk(Vec2::X * x), 0.8);
        game.hero().0.boosts[Stat::Rate]
    });
    assert_eq!(rates, [0.5, 0.0, 0.25]);
}

#[test]
fn a_shield_takes_blows_in_the_place_of_health() {
    let mut game = Game::on(&quiet(STILL), |_| Patch::Sand);
    game.edit_hero(|hero: &mut Hero| hero.shield = 8.0);
    game.spawn("crab", MIDDLE + 0.1);
    game.wait(0.1);
    assert_eq!((game.hero().0.shield, game.health().share()), (2.0, 1.0));
}

#[test]
fn chance_cooldown_and_a_spell_s_weight_thin_the_firings_out() {
    let firings = |limits: &str, weight: f32| {
        let more = format!(
            "spell.spark = {{ hit_weight = {weight}, stats = {{ rate = 20, count = 1, damage = 1, heat = 0 }} }}"
        );
        let content = probe(&format!("on = 'hit', {limits} do.embers = 1"), &more);
        let mut game = holding(&content, |_| Patch::Sand);
        game.give("spark");
        game.spawn("crab", EAST);
        game.wait(10.0);
        game.firings() as f32
    };
    for (limits, weight, expected, slack) in [
        ("", 1.0, 200.0, 1.0),
        ("", 0.25, 50.0, 1.0),
        ("every = 4,", 1.0, 50.0, 1.0),
        ("cooldown = 1,", 1.0, 10.0, 0.0),
        ("chance = 0.5,", 1.0, 100.0, 20.0),
        ("chance = 0.5,", 0.5, 50.0, 20.0),
    ] {
        let seen = firings(limits, weight);
        assert!((seen - expected).abs() <= slack, "{limits} at a weight of {weight}: {seen}");
    }
}

#[test]
fn a_trigger_never_fires_itself_and_a_chain_is_three_deep_at_most() {
    let healer = "on = 'heal', do.heal = 1";
    let firings = |others: usize| {
        let more = (0..others).map(|n| format!("hero.mage.trigger.n{n} = {{ {healer} }}\n"));
        let mut game = holding(&probe(healer, &String::from_iter(more)), |_| Patch::Sand);
        game.drop("heart");
        game.wait(1.0);
        game.firings()
    };
    // Of n triggers, every chain of one, two or three different ones.
    assert_eq!([0, 1, 3].map(firings), [1, 2 + 2, 4 + 4 * 3 + 4 * 3 * 2]);
}

#[test]
fn a_flood_of_firings_waits_its_turn() {
    let mut game = holding(&probe("on = 'hit', do.embers = 1", ""), |_| Patch::Sand);
    game.give("steam");
    game.spawn_block("crab", 100, MIDDLE, 0.4);
    game.tick(HeroInput::default());
    assert_eq!(game.firings(), FIRINGS_A_TICK);
    game.wait(0.2);
    assert_eq!(game.firings(), 100);
}

#[test]
fn a_spell_hears_only_its_own_blows_and_a_trigger_s_damage_goes_to_its_record() {
    let more = "spell.spark.stats.heat = 0\nspell.spark.trigger.it = { on = 'hit', do.embers = 1 }";
    let mut game = holding(
        &probe("on = 'cast', if.tag = 'red', do = { damage = 5, at = 'nearest' }", more),
        |_| Patch::Sand,
    );
    game.give("spark");
    game.spawn("crab", EAST);
    game.shoot(EAST);
    let charm = Owner::Charm(game.content.rules.charms.find("probe").unwrap());
    assert_eq!(game.hero().0.embers, 1);
    assert_eq!(game.get::<Tally>().seats[Seat::First].damage[&DamageSource::Trigger(charm)], 5.0);
}

#[test]
fn planting_never_closes_a_way() {
    let trigger = "on = 'seconds', every = 0.1, do = { plant = 'tree', count = 50, radius = 6 }";
    let mut game = holding(&probe(trigger, ""), |_| Patch::Grass);
    game.hold(walk(Vec2::X), 2.0);
    let land = game.get::<Land>();
    let trees =
        Vec::from_iter(land.tiles().tiles().filter(|&it| land.footing(it) == Footing::Blocked));
    let are_apart = |a: &IVec2| trees.iter().all(|b| a == b || (a - b).abs().max_element() > 1);
    assert!(trees.len() > 20 && trees.iter().all(are_apart));
}

#[test]
fn an_enemy_has_its_own_drops_and_does_something_when_it_is_hit_and_when_it_dies() {
    let more =
        "[enemy.urchin]\nspeed = 0\nhealth = 20\nattacks = []\ndrops = { chest = 1, heart = 0 }
        trigger.ouch = { on = 'hit', do.ground = 'oil' }
        trigger.pop = { on = 'kill', do = { hurts = 11, radius = 5 } }";
    let mut game = Game::on(&quiet(&format!("{STILL}{more}")), |_| Patch::Sand);
    game.spawn("urchin", EAST);
    game.shoot(EAST);
    assert!(game.tile(EAST).oiled && game.health().share() == 1.0);
    game.shoot(EAST);
    let pickups = game.all::<Dropped>();
    assert_eq!(
        Vec::from_iter(pickups.iter().map(|it| game.content.rules.pickups.name(it.0.0))),
        ["chest"]
    );
    assert_eq!(game.headless.report().hurt_by, [("urchin".into(), 11.0)].into());
}

#[test]
fn a_pickup_and_a_site_have_effects_of_their_own() {
    let more = "pickup.magnet.trigger.it = { on = 'pickup', do.shield = 5 }
        site.wreck.trigger.it = { on = 'relic', do.shield = 7 }";
    let mut game = Game::on(&quiet(more), |_| Patch::Sand);
    let shields = ["heart", "magnet"].map(|pickup| {
        game.drop(pickup);
        game.wait(0.1);
        game.hero().0.shield
    });
    game.reach_relic();
    game.wait(0.1);
    assert_eq!((shields, game.hero().0.shield), ([0.0, 5.0], 7.0));
}

#[test]
fn ground_hurts_heals_and_gives_a_status_to_the_side_that_it_does_not_spare() {
    let changes = |underfoot: &str| {
        let content = quiet(&format!("{STILL}terrain.sand.underfoot = {{ {underfoot} }}"));
        let mut game = Game::on(&content, |_| Patch::Sand);
        game.set_health(500.0);
        game.spawn_wounded("crab", EAST, 0.5);
        game.wait(1.0);
        let (hero, enemy) = (game.seat(Seat::First), &game.enemies()[0]);
        [(hero.health, hero.hero.statuses), (enemy.health, enemy.statuses)]
            .map(|(health, statuses)| (health.current() - 500.0, statuses.held().count()))
    };
    assert_eq!(changes("damage = 8"), [(-8.0, 0); 2]);
    assert_eq!(changes("heal = 8, spares = 'enemies'"), [(8.0, 0), (0.0, 0)]);
    assert_eq!(changes("status = 'dazed', spares = 'heroes'"), [(0.0, 0), (0.0, 1)]);
}

#[test]
fn each_knack_turns_its_rule_off() {
    let with = |knacks: &str, patch| {
        let mut game = Game::on(&quiet(&format!("hero.mage.knacks = [{knacks}]")), |_| patch);
        game.wait(0.1);
        game.tick(HeroInput { dash: true, ..cast(Vec2::X) });
        let (hero, _) = game.hero();
        [hero.last_cast.is_some(), hero.dashing_for.is_running(), hero.breath == Ticks(720)]
    };
    assert_eq!([with("", Patch::Deep), with("'gills'", Patch::Deep)], [[false; 3], [true; 3]]);
    assert_eq!(with("'no_spells'", Patch::Sand), [false, true, true]);
    assert_eq!(with("'no_dash'", Patch::Sand), [true, false, true]);
}

#[test]
fn a_reload_changes_a_held_charm_and_forgets_a_trigger_that_is_gone() {
    let charm = |rest: &str| quiet(&format!("[charm.probe]\nlook.icon = 'coal'\n{rest}"));
    let old = charm(
        "boosts.health = 1\ntrigger.a = { on = 'seconds', do = { boosts.pace = 1, lasts = 9 } }",
    );
    let mut game = holding(&old, |_| Patch::Sand);
    game.wait(1.5);
    assert_eq!((game.hero().0.boosts[Stat::Pace], game.health().max()), (1.0, 200_000.0));

    let new = charm("boosts.health = 0.5\ntrigger.b = { on = 'seconds', do.embers = 3 }");
    game.headless.snapshot().restore(game.world(), &new).unwrap();
    game.wait(1.5);
    let (hero, _) = game.hero();
    assert_eq!((hero.boosts[Stat::Pace], hero.embers, game.health().max()), (0.0, 3, 150_000.0));
}

#[test]
fn ground_that_is_put_out_and_lit_at_once_has_one_blaze_a_tile() {
    let trigger = "on = 'seconds', every = 0.01, do = { ground = 'wet', light = 0.01 }";
    let mut game = holding(&probe(trigger, ""), |_| Patch::Grass);
    game.wait(0.5);
    assert_eq!(game.get::<Fire>().blazes().len(), 1);
}

#[test]
fn the_triggers_of_two_statuses_fire_in_one_order_whichever_came_first() {
    let data = "status.a = { look.icon = 'coal', trigger.it = { on = 'hit', do.embers = 1 } }
        status.b = { look.icon = 'coal', trigger.it = { on = 'hit', do.embers = 1 } }";
    let content = quiet(&format!("{STILL}{data}"));
    let rules = &content.rules;
    let [one, other] = [["a", "b"], ["b", "a"]].map(|names| {
        let mut game = Game::on(&content, |_| Patch::Sand);
        let ids = names.map(|name| rules.statuses.find(name).unwrap());
        game.spawn_with("crab", EAST, |it| {
            ids.iter().for_each(|&id| it.statuses.give(id, None, rules))
        });
        game.shoot(EAST);
        assert_eq!(game.firings(), 2);
        game.events
    });
    assert_eq!(one, other);
}

#[test]
fn the_mightiest_cast_can_still_be_saved() {
    let trigger = "on = 'seconds', every = 0.1, do = { cast = 'imp', power = 100 }";
    let mut game = holding(&probe(trigger, "spell.imp.stats.damage = 100000"), |_| Patch::Sand);
    game.wait(0.2);
    let content = game.content.clone();
    assert!(game.headless.snapshot().restore(game.world(), &content).is_ok());
    assert_eq!(game.all::<Shot>()[0].0.casting.stats[Stat::Damage], 100_000.0);
}
