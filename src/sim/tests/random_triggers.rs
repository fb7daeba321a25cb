//! Packs of random triggers, loops included, on a seed each.

use bevy::prelude::*;
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use super::harness::{Game, MIDDLE, Patch, cast, quiet_shipped};
use crate::{
    content::{Content, Rules},
    headless::Headless,
    sim::{Choice, HeroInput, PerSeat, SimEventKind, triggers::FIRINGS_A_TICK},
};

const ONS: [&str; 12] = [
    "hit",
    "hit",
    "kill",
    "kill",
    "cast",
    "heal",
    "hurt",
    "ground_lit",
    "wind_turn",
    "pickup",
    "tiles",
    "seconds",
];
const IFS: [&str; 6] =
    ["", "", "target_has = 'burning'", "ground = 'dry'", "enemies_near = 2", "target = 'downwind'"];

fn effect(rules: &Rules, rng: &mut Pcg32) -> String {
    let mut name = |table| rules.catalogue.names(table).choose(rng).unwrap().clone();
    let deeds = [
        format!("cast = '{}', power = 100", name("spell")),
        format!("status = '{}'", name("status")),
        format!("hero_status = '{}'", name("status")),
        format!("drop = '{}'", name("pickup")),
        format!("summon = '{}'", name("enemy")),
        "plant = 'tree', count = 50".into(),
        "boosts = { rate = 60, count = 60, radius = 20, pace = 3 }, lasts = 1, stacks = 100".into(),
    ];
    let plain = [
        "damage = 40",
        "push = 60",
        "pull = 60",
        "light = 20",
        "ground = 'ash'",
        "terrain = 'forest'",
        "turn_wind = true",
        "heal = 1",
        "costs = 9",
        "hurts = 1",
    ];
    let all = Vec::from_iter(deeds.iter().map(String::as_str).chain(plain));
    let chosen = Vec::from_iter(all.choose_multiple(rng, 3).copied()).join(", ");
    let at = ["target", "hero", "nearest", "crowd"].choose(rng).unwrap();
    let toward =
        ["", "toward = 'downhill', offset = 16,", "toward = 'behind',"].choose(rng).unwrap();
    format!("{{ at = '{at}', {toward} radius = {}, {chosen} }}", [0, 2, 16].choose(rng).unwrap())
}

fn pack(rng: &mut Pcg32) -> String {
    let rules = Content::shipped().rules;
    let owners = ["hero.mage", "hero.mage", "spell.fireball", "enemy.crab", "status.burning"];
    let mut data =
        format!("status.wet.meets.marked = {{ becomes = 'wet', do = {} }}\n", effect(&rules, rng));
    for number in 0..10 {
        let [owner, on, condition] = [&owners[..], &ONS, &IFS].map(|all| all.choose(rng).unwrap());
        let (every, chance) =
            ([0.01, 1.0].choose(rng).unwrap(), rng.random_range(0.5..1.5_f32).min(1.0));
        data += &format!(
            "{owner}.trigger.n{number} = {{ on = '{on}', if = {{ {condition} }}, every = {every}, chance = {chance}, do = {} }}\n",
            effect(&rules, rng)
        );
    }
    data
}

#[test]
fn random_triggers_keep_to_the_budget_and_resume_to_the_same_checksum() {
    let input = |tick: u32| {
        let way = Vec2::from_angle(tick as f32 / 20.0);
        HeroInput { walk: way, choice: Some(Choice::Take(0)), ..cast(way.perp() * 4.0) }
    };
    let mut busiest = 0;
    for seed in 0..12 {
        let data = pack(&mut Pcg32::seed_from_u64(seed));
        let content = quiet_shipped(&data);
        let mut game =
            Game::on_slope(&content, |it| if it.x < -5 { Patch::Shallow } else { Patch::Grass }, 1);
        game.spawn_block("crab", 300, MIDDLE, 1.2);

        let mut resumed = None;
        for tick in 0..90 {
            if tick == 30 + seed as u32 {
                resumed = Some(Headless::restore(&content, &game.headless.snapshot()).unwrap());
            }
            game.events.clear();
            game.tick(input(tick));
            resumed.iter_mut().for_each(|it| it.tick(PerSeat::from_fn(|_| input(tick))));
            // A meeting that only makes another status is no trigger.
            let is_trigger = |owner| content.rules.wiring.of(owner).next().is_some();
            let fired =
                game.count(|it| matches!(it, SimEventKind::Fired(owner, _) if is_trigger(owner)));
            assert!(fired <= FIRINGS_A_TICK, "{data}");
            busiest = busiest.max(fired);
        }
        let checksums = [&game.headless, &resumed.unwrap()].map(|it| it.snapshot().checksum());
        assert_eq!(checksums[0], checksums[1], "{data}");
        assert!(game.enemies().iter().all(|it| it.body.at.is_finite()), "{data}");
    }
    assert_eq!(busiest, FIRINGS_A_TICK);
}
