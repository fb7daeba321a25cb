//! What the cards, the pause menu and the results tell of a build.

use super::*;
use crate::sim::{
    Tally,
    damage::DamageSource,
    growth::{Build, Card},
};

const DATA: &str = "tag.flame = { needs = 2, boosts.burn = 0.5, look.icon = 'coal' }
spell.fireball.tags = ['flame']
[charm.tinderbox]\ntags = ['flame']\nlook.icon = 'coal'\ntrigger.it = { on = 'dash', do.heal = 3 }";

impl TestApp {
    fn build(&mut self) -> Mut<'_, Build> {
        let world = self.0.world_mut();
        world.query::<&mut Build>().single_mut(world).unwrap()
    }

    /// The charm, a level of the fireball, and a feast.
    fn offered() -> Self {
        let mut game = Self::playing(Content::modded(DATA).unwrap());
        let rules = game.get::<Content>().rules.clone();
        let charm = Card::Charm(rules.charms.find("tinderbox").unwrap());
        game.build().offer =
            vec![charm, Card::Spell(rules.spells.find("fireball").unwrap()), Card::Feast];
        game.wait_for(Play::LevelUp);
        game.frames(30);
        game
    }
}

#[test]
fn cards_show_their_rules_tags_partners_and_evolutions() {
    let mut game = TestApp::offered();
    for words in [
        "When you dash: heal 3.",
        "Flame 2/2",
        "Completes the Flame set. +50% Burn damage.",
        "Works with: Fireball",
        "Comet",
    ] {
        assert!(game.shows(words), "{words}");
    }
}

#[test]
fn the_number_keys_pick_cards() {
    let taken = [KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3].map(|key| {
        let mut game = TestApp::offered();
        game.tap(key);
        game.wait_for(Play::Running);
        let build = game.build();
        (build.charms.len(), build.spells[0].level)
    });
    assert_eq!(taken, [(1, 1), (0, 2), (0, 1)]);
}

#[test]
fn the_pause_menu_shows_the_build_and_its_damage_and_the_results_what_hurt() {
    let mut game = TestApp::offered();
    game.tap(KeyCode::Digit1);
    game.wait_for(Play::Running);
    let turtle = DamageSource::Touch(game.get::<Content>().rules.enemies.find("turtle").unwrap());
    let tally = &mut game.0.world_mut().resource_mut::<Tally>().into_inner().seats[default()];
    tally.damage.insert(DamageSource::Ground, 4321.0);
    tally.hurt_by.insert(turtle, 876.0);
    game.frames(3);

    game.tap(KeyCode::Escape);
    game.wait_for(Play::Paused);
    for words in ["Fireball", "Ember range", "+50%", "Burning ground", "4\u{202f}321"] {
        assert!(game.shows(words), "{words}");
    }
    for (tab, words) in
        [("Charms", "When you dash"), ("Sets", "Flame 2/2"), ("Controls", "Zoom in")]
    {
        game.click(tab);
        assert!(game.shows(words), "{words}");
    }

    game.click("Resume");
    game.kill_heroes();
    game.wait_for(AppState::Results);
    assert!(["What hurt you", "Turtle", "876"].iter().all(|words| game.shows(words)));
}

#[test]
fn a_planted_tree_is_drawn() {
    let data =
        "hero.mage.trigger.it = { on = 'dash', do = { plant = 'tree', count = 4, radius = 5 } }
        hero.mage.dash.speed = 0";
    let mut game = TestApp::playing(Content::modded(data).unwrap());
    game.frames(30);
    let before = game.get::<crate::view::culling::Visible>().props.len();
    game.tap(KeyCode::Space);
    game.frames(5);
    assert_eq!(game.get::<crate::view::culling::Visible>().props.len(), before + 4);
}

#[test]
fn a_feat_is_done_by_killing_its_own_boss() {
    let data = "feat.king = { measure = 'slain', enemy = 'crab_king', at_least = 1 }
        feat.squid = { measure = 'slain', enemy = 'kraken', at_least = 1 }
        wave.king = { start = 0.1, springs = 1, enemies.crab_king = 1 }\nhorde.spring_warning = 0
        enemy.crab_king.health = 1\nterrain.grass.underfoot = { damage = 100, spares = 'heroes' }
        status.wet.damage = 100";
    let mut game = TestApp::playing(Content::modded(data).unwrap());
    game.wait_until(|game| !game.get::<Tally>().bosses_slain.is_empty());
    game.kill_heroes();
    game.wait_for(AppState::Results);
    assert_eq!(game.get::<crate::storage::records::Records>().feats, ["king".into()].into());
}
