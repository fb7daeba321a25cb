//! Big moments: when they come, what they do to the clock, and how they are skipped.

use super::*;
use crate::{
    content::look::MomentKind,
    scenes::moments::Moments,
    settings::Settings,
    sim::{
        Outcome, SimEvent, SimEventKind,
        growth::{Build, Card},
    },
    view::render::Canvas,
};

/// A boss that comes at once.
const BOSS: &str = "wave.early = { start = 0.2, springs = 1, enemies = { crab_king = 1 } }
horde.spring_warning = 0\nhero.mage.health = 1e5";

impl TestApp {
    fn moment(&self) -> Option<MomentKind> {
        self.get::<Moments>().current().map(|moment| moment.kind)
    }

    #[track_caller]
    fn wait_for_moment(&mut self, kind: MomentKind) {
        let has_come = (0..3000).any(|_| {
            self.frames(1);
            self.moment() == Some(kind)
        });
        assert!(has_come, "{kind:?} never came");
    }

    fn ticks_in(&mut self, frames: u32) -> u32 {
        let before = self.get::<Run>().now;
        self.frames(frames);
        (self.get::<Run>().now - before).0
    }

    fn options(&mut self) -> Mut<'_, Settings> {
        self.0.world_mut().resource_mut()
    }

    fn take_card(&mut self, card: Card) {
        let world = self.0.world_mut();
        world.query::<&mut Build>().single_mut(world).unwrap().offer = vec![card];
        self.wait_for(Play::LevelUp);
        self.frames(30);
        self.tap(KeyCode::Digit1);
        self.frames(2);
    }
}

#[test]
fn a_boss_s_coming_stops_the_clock_until_it_ends_or_is_skipped_and_the_skip_is_no_dash() {
    for is_skipped in [false, true] {
        let mut game = TestApp::playing(Content::modded(BOSS).unwrap());
        game.wait_for_moment(MomentKind::BossCame);
        game.tap(KeyCode::Space);
        assert_eq!(game.ticks_in(40), 0, "a press at its very start was meant for the game");
        assert!(game.shows("skip") && game.get::<Rig>().closeness > 1.2);
        if is_skipped {
            game.tap(KeyCode::Space);
        }
        game.frames(if is_skipped { 30 } else { 130 });
        assert!(game.get::<Rig>().closeness < 1.05);
        assert!(game.ticks_in(3) == 3 && !game.shows("skip"));
        assert!(!game.hero().0.dashing_for.is_running());
    }
}

#[test]
fn a_run_is_the_same_with_its_moments_and_without() {
    let content = Content::modded(BOSS).unwrap();
    let mut game = TestApp::playing(content.clone());
    let mut headless = Headless::restore(&content, &Snapshot::take(game.0.world())).unwrap();
    game.0.insert_resource(Autopilot::all(Bot::Novice));
    game.wait_for_moment(MomentKind::BossCame);
    game.frames(260);
    headless.play(Bot::Novice, game.get::<Run>().now);
    assert_eq!(Snapshot::take(game.0.world()).checksum(), headless.snapshot().checksum());
}

#[test]
fn with_moments_off_none_comes_and_with_shake_off_the_camera_stays() {
    let mut game = TestApp::playing(Content::modded(BOSS).unwrap());
    game.options().accessibility.moments = false;
    assert_eq!(game.ticks_in(120), 120);

    let mut game = TestApp::playing(Content::modded(BOSS).unwrap());
    game.options().accessibility.shake = false;
    game.wait_for_moment(MomentKind::BossCame);
    game.frames(60);
    let rig = game.get::<Rig>();
    assert_eq!((rig.detour, rig.closeness), (Vec2::ZERO, 1.0));
}

#[test]
fn an_evolution_and_a_rare_charm_have_a_moment_and_other_cards_have_none() {
    let charm = |name, rarity| {
        format!("charm.{name} = {{ rarity = '{rarity}', look.icon = 'coal', boosts.burn = 0.1 }}\n")
    };
    let content = Content::modded(&(charm("dull", "common") + &charm("fine", "rare"))).unwrap();
    let rules = content.rules.clone();
    let mut game = TestApp::playing(content);
    for (card, expected) in [
        (Card::Spell(rules.spells.find("fireball").unwrap()), None),
        (Card::Charm(rules.charms.find("dull").unwrap()), None),
        (Card::Charm(rules.charms.find("fine").unwrap()), Some(MomentKind::Charm)),
        (Card::Spell(rules.spells.find("comet").unwrap()), Some(MomentKind::Evolution)),
    ] {
        game.take_card(card);
        assert_eq!(game.moment(), expected, "{card:?}");
    }
    assert!(game.shows("Comet"));
}

#[test]
fn a_prize_flashes_only_for_a_player_who_can_bear_it() {
    let brightest = [true, false].map(|flashes| {
        let mut game = TestApp::playing(Content::test_game());
        game.options().accessibility.flashes = flashes;
        game.take_card(Card::Spell(game.get::<Content>().rules.spells.find("comet").unwrap()));
        let each_frame = (0..90).map(|_| {
            game.frames(1);
            let world = game.0.world_mut();
            let mut nodes = world.query::<(&Node, &BackgroundColor)>();
            let covering = nodes.iter(world).filter(|(node, _)| {
                node.position_type == PositionType::Absolute && node.height == Val::Percent(100.0)
            });
            covering.map(|(_, colour)| colour.0.luminance() * colour.0.alpha()).fold(0.0, f32::max)
        });
        each_frame.fold(0.0, f32::max)
    });
    assert!(brightest[0] > 0.3 && brightest[1] < 0.05, "{brightest:?}");
}

#[test]
fn a_chest_opens_before_its_cards_come() {
    let data = "pickup.heart = { every = 0.1, upgrades = 1 }\nloot.pickup_reach = 10\nwave.opening.start = 0.1";
    let mut game = TestApp::playing(Content::modded(data).unwrap());
    game.0.insert_resource(Autopilot::all(Bot::Novice));
    game.wait_for_moment(MomentKind::Chest);
    game.0.world_mut().remove_resource::<Autopilot>();
    game.frames(30);
    assert!(*game.get::<State<Play>>() == Play::Running && game.shows("Treasure"));
    game.wait_for(Play::LevelUp);
    assert_eq!(game.moment(), None);
}

#[test]
fn the_game_goes_on_through_the_front_s_advance_and_the_sea_draws_back_after_a_win() {
    let content = Content::modded("hero.mage.health = 1e5").unwrap();
    let step = content.rules.geographies[content.rules.default_climate].tides[0].at;
    let mut game = TestApp::playing(content);
    let usual = game.get::<Canvas>().globals.sea_level;
    game.0.world_mut().resource_mut::<Run>().now = step - Ticks(5);
    game.wait_for_moment(MomentKind::Front);
    assert_eq!(game.ticks_in(100), 100);
    game.tap(KeyCode::Space);
    assert_eq!(game.moment(), Some(MomentKind::Front), "a dash is no skip");
    assert!(game.get::<Canvas>().globals.sea_level > usual);

    game.0.world_mut().resource_mut::<Run>().outcome = Outcome::Won;
    game.wait_for_moment(MomentKind::Win);
    game.frames(300);
    let globals = game.get::<Canvas>().globals;
    assert!(globals.sea_level < usual && globals.flood_level > usual && globals.sunrise.w == 1.0);
    assert_eq!(*game.get::<State<AppState>>(), AppState::Playing);
    game.tap(KeyCode::Enter);
    game.frames(2);
    assert_eq!(*game.get::<State<AppState>>(), AppState::Results);
}

#[test]
fn the_last_boss_falls_before_the_sun_rises() {
    let mut game = TestApp::playing(Content::test_game());
    game.frames(2);
    let boss = game.get::<Content>().rules.enemies.find("crab_king").unwrap();
    let world = game.0.world_mut();
    world.send_event(SimEvent { kind: SimEventKind::EnemyDied(boss), at: Vec2::ZERO });
    world.resource_mut::<Run>().outcome = Outcome::Won;
    game.frames(30);
    assert_eq!(game.moment(), Some(MomentKind::BossDied));
    assert_eq!(game.get::<Canvas>().globals.sunrise.w, 0.0);
    game.wait_for_moment(MomentKind::Win);
    game.frames(30);
    assert!(game.get::<Canvas>().globals.sunrise.w > 0.0);
}

#[test]
fn a_skipped_death_comes_to_the_results_within_a_second() {
    let mut game = TestApp::playing(Content::test_game());
    game.kill_heroes();
    game.wait_for_moment(MomentKind::Death);
    game.frames(25);
    game.tap(KeyCode::Space);
    assert_eq!(game.moment(), Some(MomentKind::Death), "a dash that came too late does nothing");
    game.tap(KeyCode::Escape);
    game.frames(25);
    assert_eq!(*game.get::<State<AppState>>(), AppState::Results);
}
