//! From one run to the next: results, locks, depths, the codex, the records, and the ways out of a run.

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};

use super::*;
use crate::{
    content::rules::Reward,
    sim::{Outcome, growth::Build, horde::Enemy},
    storage::{
        career::Career,
        finished_run::{Ending, FinishedRun},
        records::Records,
        saved_run::SavedRun,
    },
    view::minimap::{MapMode, Minimap},
};

const DEPTHS: &str = "depth.first = { number = 1, look.icon = 'tide' }\ndepth.second = { number = 2, look.icon = 'tide' }";

impl TestApp {
    fn click_all<const N: usize>(&mut self, buttons: [&str; N]) {
        buttons.into_iter().for_each(|button| self.click(button));
    }

    fn win(&mut self) {
        self.0.world_mut().resource_mut::<Run>().outcome = Outcome::Won;
        self.wait_for(AppState::Results);
        self.frames(30);
    }

    fn pause(&mut self) {
        self.tap(KeyCode::Escape);
        self.wait_for(Play::Paused);
    }

    fn endings(&self) -> Vec<Ending> {
        self.get::<Records>().runs.iter().map(|run| run.outcome).collect()
    }
}

#[test]
fn one_key_leads_from_a_death_to_the_next_run_within_a_second_and_a_half_of_frames() {
    let mut game = TestApp::playing(Content::test_game());
    let seed = game.get::<Run>().seed.clone();
    game.kill_heroes();
    game.frames(75);
    game.tap(KeyCode::Enter);
    game.frames(10);
    assert_eq!(*game.get::<State<Play>>(), Play::Running);
    assert!(game.get::<Run>().seed != seed && game.endings() == [Ending::Died]);
}

#[test]
fn the_results_explain_the_score_and_name_the_three_nearest_feats() {
    let feats = [2, 3, 4, 5]
        .map(|goal| format!("feat.level_{goal} = {{ measure = 'level', at_least = {goal} }}\n"));
    let mut game = TestApp::playing(Content::modded(&feats.concat()).unwrap());
    game.win();
    let score = game.get::<Records>().runs[0].score.unwrap();
    assert!(game.says("Victory") && game.says("10\u{202f}000"));
    assert!(game.says(&format!("{}\u{202f}{:03}", score / 1000, score % 1000)));
    assert_eq!(
        [2, 3, 4, 5].map(|goal| game.says(&format!("1 / {goal}"))),
        [true, true, true, false]
    );
}

#[test]
fn a_depth_is_locked_until_the_one_before_is_won_and_the_results_lead_on_to_it() {
    let mut game = TestApp::new(Content::modded(DEPTHS).unwrap());
    game.click_all(["Play", "Depth"]);
    assert!(game.shows("Win at depth 0") && !game.says("Start"));
    game.click_all(["Depth", "Depth", "Start"]);
    game.wait_for(AppState::Playing);
    game.win();
    game.click("On to depth 1");
    game.wait_for(AppState::Playing);
    assert!(game.get::<Run>().depth == 1 && game.shows("first:"));
}

#[test]
fn a_won_run_goes_on_in_endless_and_both_parts_are_recorded() {
    let mut game = TestApp::playing(Content::test_game());
    game.win();
    let won_at = game.get::<Run>().now;
    game.click("Go on in endless");
    game.wait_for(Play::Running);
    assert!(game.get::<Run>().now > won_at);
    game.kill_heroes();
    game.wait_for(AppState::Results);
    let modes = game
        .get::<Records>()
        .runs
        .iter()
        .map(|run| (run.mode.as_str(), run.outcome, run.after_win));
    assert_eq!(
        Vec::from_iter(modes),
        [("standard", Ending::Won, false), ("endless", Ending::Died, true)]
    );
}

#[test]
fn restart_and_give_up_ask_twice_and_record_the_run_once() {
    let mut game = TestApp::playing(Content::test_game());
    let seed = game.get::<Run>().seed.clone();
    game.frames(60);
    game.pause();
    game.click("Restart");
    assert!(game.endings().is_empty());
    game.click("Really restart?");
    game.wait_for(Play::Running);
    assert!(game.get::<Run>().now < Ticks(30) && game.get::<Run>().seed == seed);
    game.pause();
    game.click_all(["Give up", "Really give up?"]);
    game.wait_for(AppState::Results);
    assert!(game.shows("You leave the island") && game.endings() == [Ending::GivenUp; 2]);
    assert!(!game.0.world().contains_resource::<SavedRun>());
}

#[test]
fn the_pause_screen_has_the_map_and_gives_the_corner_one_back() {
    let mut game = TestApp::playing(Content::test_game());
    game.pause();
    game.click("Map");
    assert_eq!(game.get::<Minimap>().mode, MapMode::InMenu);
    game.click("Resume");
    assert_eq!(game.get::<Minimap>().mode, MapMode::Corner);
}

#[test]
fn a_new_player_is_offered_no_locked_card_unless_everything_is_unlocked() {
    let content = Content::modded("growth.cards = 4\nfeat.quick_study.unlocks_charm = 'b'\ncharm = { a.look.icon = 'tide', b.look.icon = 'tide' }\npickup.chest.charm = 'common'\nhero.mage.trigger.gift = { on = 'seconds', every = 0.1, do.drop = 'chest' }").unwrap();
    let offered = [false, true].map(|unlocks_all| {
        let mut game = TestApp::new(content.clone());
        game.click_all(["Options", "General"]);
        if unlocks_all {
            game.click("Unlock everything");
        }
        game.click_all(["Back", "Play", "Start"]);
        game.wait_for(Play::LevelUp);
        let world = game.0.world_mut();
        world
            .query::<&Build>()
            .single(world)
            .unwrap()
            .offer
            .iter()
            .filter_map(|card| card.owner())
            .count()
    });
    assert_eq!(offered, [1, 2]);
}

#[test]
fn a_locked_climate_says_what_opens_it() {
    let mut game = TestApp::new(Content::shipped());
    game.click_all(["Play", "Climate"]);
    let Content { rules, texts, .. } = game.get::<Content>().clone();
    let glacier = Reward::Climate(rules.climates_in_order()[1]);
    let feat = Career::of(&Records::default(), &rules).lock_on(glacier).unwrap();
    assert!(game.shows(&texts.describe(&rules.feats, feat).1) && !game.says("Start"));
}

#[test]
fn a_dare_is_announced_as_it_is_done_and_not_over_the_results() {
    let mut game =
        TestApp::playing(Content::modded("feat.darer = { on = 'dash', at_least = 1 }").unwrap());
    assert!(!game.shows("Feat done"));
    game.tap(KeyCode::Space);
    game.frames(3);
    assert!(game.shows("Feat done: darer"));
    game.win();
    assert!(game.says("darer") && !game.shows("Feat done"));
}

#[test]
fn the_codex_opens_from_the_pause_screen_and_shows_a_mod_s_enemy_once_it_has_been_met() {
    let content = Content::modded(
        "enemy.aardvark = { health = 777, speed = 1, radius = 0.4, damage = 1, embers = 1, look.walk = 'crab_walk' }
        wave.it = { start = 1, source = 'ground', springs = 1, enemies.aardvark = 1 }
        horde = { nearest_spring = 5, farthest_inland = 6 }",
    );
    let mut game = TestApp::playing(content.unwrap());
    let known = [(); 2].map(|()| {
        game.pause();
        game.click_all(["Codex", "Enemies"]);
        let known = [game.says("Not yet met"), game.says("aardvark"), game.says("777")];
        game.click_all(["Back", "Resume"]);
        game.frames(200);
        known
    });
    let world = game.0.world_mut();
    assert!(world.query::<&Enemy>().iter(world).len() > 0);
    assert_eq!(known, [[true, false, false], [false, true, true]]);
}

#[test]
fn every_entry_of_the_codex_is_in_words_in_every_language() {
    let mut game = TestApp::new(Content::shipped());
    game.click("Codex");
    let chapters = [
        "heroes",
        "spells",
        "evolutions",
        "passives",
        "charms",
        "sets",
        "statuses",
        "enemies",
        "elites",
        "climates",
        "ground",
        "events",
        "sites",
        "depths",
    ];
    let mut seen = 0;
    for (language, unlocks_all) in
        [("en", false), ("en", true), ("de", true), ("pl", true), ("ru", true)]
    {
        game.set(|it| (it.language, it.unlock_all) = (language.into(), unlocks_all));
        game.frames(2);
        let texts = game.get::<Content>().texts.clone();
        for chapter in chapters {
            game.click(&texts.get(&format!("codex-{chapter}")));
            for place in 0.. {
                let world = game.0.world_mut();
                let mut cells = world.query_filtered::<(&Node, &mut Interaction), With<Button>>();
                let cells = cells.iter_mut(world).filter(|(node, _)| node.width == Val::Px(68.0));
                let Some((_, mut cell)) = cells.into_iter().nth(place) else { break };
                *cell = Interaction::Pressed;
                game.frames(1);
                seen += 1;
                for raw in ["codex-", "fact-", "stat-", "attack-form", "do-", "if-", "{", "_"] {
                    assert!(!game.shows(raw), "{raw} in {language}, {chapter}, {place}");
                }
            }
        }
    }
    assert!(seen > 1000);
}

#[test]
fn ten_thousand_runs_make_no_larger_a_screen_than_a_hundred_and_each_shows_its_build() {
    let sizes = [100, 10_000].map(|count| {
        let mut game = TestApp::new(Content::test_game());
        game.0.world_mut().resource_mut::<Records>().runs = (0..count)
            .map(|kills| FinishedRun {
                hero: "mage".into(),
                outcome: Ending::Won,
                depth: 7,
                kills,
                build: vec![
                    if kills + 8 < count { "spell.comet" } else { "charm.long_gone" }.into(),
                ],
                ..default()
            })
            .collect();
        game.click("Records");
        assert!(game.says("7"), "the grid has the deepest win");
        game.click("History");
        assert!(game.says("long_gone") && !game.says("Comet"));
        let wheel = MouseWheel {
            unit: MouseScrollUnit::Line,
            x: 0.0,
            y: -1.0,
            window: Entity::PLACEHOLDER,
        };
        game.0.world_mut().send_event(wheel);
        game.frames(3);
        assert!(game.says("Comet") && game.says(&format!("2 / {}", count.div_ceil(8))));
        let world = game.0.world_mut();
        world.query::<&Node>().iter(world).len()
    });
    assert!(sizes[1] < sizes[0] + 10, "{sizes:?}");
}
