use bevy::prelude::*;

use super::harness::{Game, MIDDLE, Patch, quiet, walk};
use crate::{
    content::{Content, rules::Stat},
    sim::{
        Body, Choice, HeroInput, Run, Tally,
        embers::Ember,
        growth::{Build, Card},
        hero::Hero,
        paths::Paths,
        pickups::Dropped,
        sites::Sites,
        terrain::Land,
    },
    spatial::{centre_of, tile_at},
};

fn sand() -> Game {
    Game::on(&quiet(""), |_| Patch::Sand)
}

impl Game {
    fn build(&mut self) -> Build {
        self.all::<Build>().remove(0).0
    }

    fn level_up(&mut self) -> Vec<Card> {
        let cost = self.content.clone().rules.growth.cost_of(self.hero().0.level);
        self.edit_hero(|hero: &mut Hero| hero.embers = cost);
        self.tick(default());
        self.build().offer
    }

    fn choose(&mut self, choice: Choice) -> Vec<Card> {
        self.tick(HeroInput { choice: Some(choice), ..default() });
        self.build().offer
    }
}

#[test]
fn a_level_offers_three_cards_and_the_clock_waits_for_one() {
    let mut game = sand();
    let offer = game.level_up();
    assert!(
        offer.len() == 3 && offer[0] != offer[1] && offer[1] != offer[2] && offer[0] != offer[2]
    );
    let now = game.get::<Run>().now;
    game.hold(walk(Vec2::X), 1.0);
    assert_eq!(game.choose(Choice::Take(3)), offer);
    assert_eq!((game.get::<Run>().now, game.hero().1), (now, MIDDLE));

    let level = game.build().level_of(offer[1]);
    assert_eq!(game.choose(Choice::Take(1)), []);
    assert_eq!(game.build().level_of(offer[1]), level + 1);
    game.tick(default());
    assert!(game.get::<Run>().now > now);
}

#[test]
fn the_same_seed_gives_the_same_first_offer_however_the_fight_went() {
    let [calm, busy] = [0.0, 3.0].map(|seconds| {
        let mut game = Game::new(&Content::test_game(), "offers");
        game.hold(super::harness::cast(Vec2::X * 3.0), seconds);
        game.level_up()
    });
    assert_eq!(calm, busy);
}

#[test]
fn rerolls_deal_other_cards_until_they_run_out() {
    let mut game = sand();
    let mut offer = game.level_up();
    for _ in 0..game.content.rules.growth.rerolls {
        let new = game.choose(Choice::Reroll);
        assert!(new.len() == 3 && new.iter().all(|card| !offer.contains(card)));
        offer = new;
    }
    assert_eq!(game.choose(Choice::Reroll), offer);
}

#[test]
fn a_banished_card_never_comes_back_and_a_skip_gives_embers() {
    let mut game = sand();
    let first = game.level_up();
    let second = game.choose(Choice::Banish(0));
    assert!(second.len() == 3 && second[..2] == first[1..]);
    for _ in 0..200 {
        game.choose(Choice::Skip);
        assert!(game.hero().0.embers > 0);
        assert!(!game.level_up().contains(&first[0]));
    }
    assert!(game.build().passives.is_empty());
}

#[test]
fn slots_are_limited_and_a_finished_build_is_offered_a_feast() {
    let mut game = sand();
    let rules = quiet("").rules;
    while game.level_up() != [Card::Feast] {
        game.choose(Choice::Take(0));
    }
    let build = game.build();
    assert_eq!(
        (build.spells.len(), build.passives.len()),
        (rules.growth.spell_slots, rules.growth.passive_slots)
    );
    assert!(build.spells.iter().all(|known| known.level == rules.spells[known.spell].top_level()));
    game.set_health(1.0);
    game.choose(Choice::Take(0));
    assert!(game.health().current() > 30_000.0);
}

#[test]
fn a_spell_evolves_only_at_its_top_level_and_only_with_a_relic() {
    let offers_evolution = |levels, relics| {
        let mut game = sand();
        (1..levels).for_each(|_| game.give("fireball"));
        game.edit_hero(|build: &mut Build| build.relics = relics);
        let rules = game.content.rules.clone();
        game.level_up().iter().position(|card| card.is_evolution(&rules)).map(|index| (game, index))
    };
    assert!(offers_evolution(5, 0).is_none() && offers_evolution(4, 1).is_none());
    let (mut game, index) = offers_evolution(5, 1).unwrap();
    game.choose(Choice::Take(index));
    let build = game.build();
    assert_eq!(
        (build.spells.len(), build.relics, game.content.rules.spells.name(build.spells[0].spell)),
        (1, 0, "comet")
    );
}

#[test]
fn each_passive_of_the_hero_does_what_its_card_says() {
    type Measure = fn(&mut Game) -> f32;
    let measures: [(&str, Measure); 7] = [
        ("heartstone", |game| game.health().max()),
        ("boots", |game| {
            game.hold(walk(Vec2::X), 1.0);
            game.hero().1.x - MIDDLE.x
        }),
        ("feather", |game| {
            game.tick(HeroInput { dash: true, ..default() });
            1.0 / game.hero().0.dash_ready_in.seconds()
        }),
        ("lodestone", |game| {
            (0..2000).for_each(|n| {
                _ = game
                    .world()
                    .spawn((Ember::new(1), Body::new(MIDDLE + Vec2::X * n as f32 / 200.0)))
            });
            game.wait(2.0);
            game.hero().0.embers as f32
        }),
        ("pitch", |game| {
            game.spawn_burning("turtle", MIDDLE + 20.0, 0.01);
            game.wait(1.0);
            game.get::<Tally>().damage().values().sum::<f64>() as f32
        }),
        ("scales", |game| {
            game.set_health(100.0);
            game.spawn("crab", MIDDLE + 0.1);
            game.wait(0.1);
            100.0 - game.health().current()
        }),
        ("salve", |game| {
            game.set_health(1.0);
            game.wait(1.0);
            game.health().current()
        }),
    ];
    let content = quiet("growth.max_embers = 5000");
    for (name, measure) in measures {
        let [mut plain, mut boosted] = [(); 2].map(|()| Game::on(&content, |_| Patch::Sand));
        let card = Card::Passive(content.rules.passives.find(name).unwrap());
        let (stat, _, stated) = card.changes(&plain.hero().0, &plain.build(), &content.rules)[0];
        boosted.give(name);
        let gain = measure(&mut boosted) / measure(&mut plain) - 1.0;
        let gain = if stat == Stat::Armour { -gain } else { gain };
        assert!((gain - stated).abs() < 0.01, "{name} gave {gain}, and its card says {stated}");
    }
}

#[test]
fn hearts_heal_magnets_draw_every_ember_and_chests_offer_cards() {
    let take = |name| {
        let mut game = sand();
        let pickup = game.content.rules.pickups.find(name).unwrap();
        game.set_health(1.0);
        game.world().spawn((Ember::new(1), Body::new(MIDDLE + 40.0)));
        game.world().spawn((Dropped(pickup), Body::new(MIDDLE)));
        game.wait(3.0);
        (game.health().current() > 1.0, game.hero().0.embers == 1, game.build().is_choosing())
    };
    assert_eq!([take("heart"), take("magnet")], [(true, false, false), (false, true, false)]);
    assert!(take("chest").2);
}

#[test]
fn relics_lie_on_ground_that_can_be_walked_to_and_that_the_tide_will_take() {
    let content = quiet("");
    for seed in 0..30 {
        let mut game = Game::new(&content, &seed.to_string());
        let sites = game.get::<Sites>().clone();
        let summit = game.get::<Land>().marks().summit;
        assert_eq!(sites.len(), content.rules.sites.values().len(), "seed {seed}");
        for site in sites.iter() {
            let is_fit = game.get::<Paths>().to_summit.reaches(tile_at(site.at))
                && !game.get::<Land>().footing_at(site.at).is_water();
            assert!(
                is_fit && site.at.distance(centre_of(summit)) > 20.0,
                "seed {seed}: {:?}",
                site.site
            );
        }

        game.place_hero(sites[0].at);
        game.wait(4.0);
        game.place_hero(centre_of(summit));
        game.set_clock(content.rules.geography().tides.last().unwrap().end());
        game.tick(default());
        assert!(
            game.build().relics == 1 && game.get::<Sites>().iter().all(|site| !site.is_open),
            "seed {seed}"
        );
    }
}

#[test]
fn a_spell_that_a_mod_has_since_shortened_can_still_evolve() {
    let mut game = Game::on(&quiet(""), |_| Patch::Sand);
    (0..3).for_each(|_| game.give("fireball"));
    game.edit_hero(|build: &mut Build| build.relics = 1);
    let shortened = quiet("spell.fireball.levels = [{ damage = 1 }]");
    game.headless =
        crate::headless::Headless::restore(&shortened, &game.headless.snapshot()).unwrap();
    game.edit_hero(|build: &mut Build| build.offers_owed = 1);
    game.tick(HeroInput::default());
    let comet = Card::Spell(shortened.rules.spells.find("comet").unwrap());
    assert!(game.seat(crate::sim::Seat::First).build.offer.contains(&comet));
}
