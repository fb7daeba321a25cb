//! Faults in triggers, and the text that is made from them.

use super::*;
use crate::content::{rule_text::RuleText, rules::Owner};

fn charm(fields: &str) -> Result<Content, Problems> {
    Content::modded(&format!("[charm.it]\nlook.icon = 'coal'\n{fields}"))
}

#[test]
fn a_fault_in_a_trigger_is_shown_at_its_line_with_its_cause() {
    for (trigger, cause) in [
        ("on = 'kil', do.heal = 1", "did you mean `kill`?"),
        ("on = 'kill', if.target_has = 'burnin', do.heal = 1", "did you mean `burning`?"),
        ("on = 'kill', do.cast = 'metor'", "did you mean `meteor`?"),
        ("on = 'kill', do.heel = 1", "did you mean `heal`?"),
        ("on = 'kill', chance = 20, do.heal = 1", "from 0 to 1"),
        ("on = 'kill', do.boosts.pace = 1", "need `lasts`"),
        ("on = 'kill', do.terrain = 'deep_water'", "cannot be turned into water"),
    ] {
        let report = charm(&format!("trigger.a = {{ {trigger} }}")).err().unwrap().to_string();
        assert!(report.contains("test.toml:3:") && report.contains(cause), "{report}");
    }
}

#[test]
fn a_trigger_that_can_do_nothing_gets_a_warning() {
    for (fields, cause) in [
        ("trigger.a = { on = 'kill', do.radius = 3 }", "this does nothing"),
        ("trigger.a = { on = 'dash', if.rank = 'boss', do.heal = 1 }", "asks about an enemy"),
        ("while.a = { if.alone = true, boosts.health = 1 }", "full health changes only"),
        ("[enemy.crab.trigger.a]\non = 'dash'\ndo.heal = 1", "never fires"),
    ] {
        let warnings = charm(fields).unwrap().warnings().to_string();
        assert!(warnings.contains(cause), "{warnings}");
    }
}

#[test]
fn a_card_s_text_follows_its_record() {
    let content = charm(
        "boosts.health = -0.25\nwhile.a = { if.wind = 'behind', boosts.pace = 0.15 }
        trigger.a = { on = 'kill', if = { target_has = 'burning', ground = 'ash' }, chance = 0.2, \
        cooldown = 0.5, do = { cast = 'meteor', power = 0.5, heal = 2 } }",
    )
    .unwrap();
    let lines =
        RuleText::new(&content, 2.0).of(Owner::Charm(content.rules.charms.find("it").unwrap()));
    assert_eq!(
        Vec::from_iter(lines.iter().map(|line| (line.words.as_str(), line.is_price))),
        [
            (
                "On a kill, if it is Burning and you are on ash (20% chance, once in 0.5 s): \
                cast Meteor (42 damage), heal 2.",
                false
            ),
            ("While you run with the wind: +15% Walking speed.", false),
            ("-25% Health.", true),
        ]
    );
}

#[test]
fn every_shipped_rule_reads_whole_in_every_language() {
    let shipped = Content::shipped();
    for language in shipped.texts.languages() {
        let content = Content { texts: shipped.texts.speaking(language), ..shipped.clone() };
        let writer = RuleText::new(&content, 1.0);
        let lines = Owner::all(&content.rules).flat_map(|it| writer.of(it)).map(|it| it.words);
        for line in lines.chain(content.rules.statuses.ids().map(|id| writer.of_status(id))) {
            let gaps = ["{", "_", "if-", "do-", "rule-", "on-e", "at-", ": .", "()"];
            assert!(gaps.iter().all(|gap| !line.contains(gap)), "{language}: {line}");
        }
    }
}

#[test]
fn a_feat_a_depth_or_a_strike_that_cannot_work_is_refused_with_the_cause() {
    for (data, cause) in [
        ("feat.it.at_least = 1", "either a `measure` or an `on`"),
        ("feat.it = { measure = 'kills', on = 'kill', at_least = 1 }", "and not both"),
        ("feat.it = { measure = 'kills', if.moving = true, at_least = 1 }", "needs an `on`"),
        ("feat.it = { measure = 'kills', within = 3, at_least = 1 }", "needs an `on`"),
        ("feat.it = { measure = 'score', before = 60, at_least = 1 }", "only after the run"),
        ("hero.mage.trigger.it = { on = 'dash', do.strike = 'lunge' }", "barrage"),
        (
            "depth.it = { weather.it = 1, look.icon = 'tide' }
            event.it = { warning = 1, lasts = 1, look.icon = 'tide' }",
            "shorter than the event's",
        ),
    ] {
        assert_says(Content::modded(data).err(), &[cause]);
    }
}
