//! The text of a record's rules, made from the record, so that it cannot say what is not so.

use std::fmt::Debug;

use fluent_bundle::FluentValue;

use super::{
    Content, Id, Record, Table,
    rules::{Condition, Effect, On, Owner, Place, Stat, Stats, Status, Trigger, Whom},
};

/// One sentence.
pub(crate) struct RuleLine {
    pub(crate) words: String,
    /// It does the hero nothing but harm.
    pub(crate) is_price: bool,
}

pub(crate) struct RuleText<'a> {
    content: &'a Content,
    /// What the hero's level and boosts multiply a trigger's damage by.
    damage_factor: f32,
}

/// A stat's value, or a boost to it, with no more digits than it needs.
pub(crate) fn figure(stat: Stat, value: f32, is_boost: bool) -> String {
    match (is_boost, stat.is_flat()) {
        (false, _) => rounded(value).to_string(),
        (true, true) => format!("{:+}", rounded(value)),
        (true, false) => format!("{:+}%", (value * 100.0).round()),
    }
}

fn rounded(value: f32) -> f64 {
    let value = f64::from(value);
    if value >= 10.0 { value.round() } else { (value * 100.0).round() / 100.0 }
}

fn number(value: f32) -> FluentValue<'static> {
    rounded(value).into()
}

fn is_loss(boosts: &Stats) -> bool {
    boosts.iter().all(|(_, value)| value < 0.0)
}

impl<'a> RuleText<'a> {
    pub(crate) fn new(content: &'a Content, damage_factor: f32) -> Self {
        Self { content, damage_factor }
    }

    pub(crate) fn of(&self, owner: Owner) -> Vec<RuleLine> {
        let traits = owner.traits(&self.content.rules);
        let mut lines = Vec::new();
        let mut add = |words, is_price| lines.push(RuleLine { words, is_price });

        if let Owner::Spell(spell) = owner
            && let Some(status) = self.content.rules.spells[spell].status
        {
            add(self.say("effect-inflicts", "status", self.status(status)), false);
        }
        for &knack in traits.knacks {
            add(self.word("knack", knack), knack.is_price());
        }

        for trigger in traits.triggers.values() {
            add(self.trigger(trigger), trigger.effect.is_price());
        }
        for boost in traits.whiles.values() {
            let boosts = self.boosts(&boost.boosts);
            let words = match self.conditions(&boost.condition, None) {
                Some(conditions) => {
                    self.pair("rule-while", ("conditions", conditions), ("boosts", boosts))
                }
                None => self.say("rule-always", "boosts", boosts),
            };
            add(words, is_loss(&boost.boosts));
        }
        for (stat, value) in traits.boosts.into_iter().flat_map(|boosts| boosts.iter()) {
            add(self.say("rule-always", "boosts", self.boost(stat, value)), value < 0.0);
        }
        lines.sort_by_key(|line| line.is_price);
        lines
    }

    /// What a status does to an enemy, and how it meets others.
    pub(crate) fn of_status(&self, id: Id<Status>) -> String {
        let status = &self.content.rules.statuses[id];
        let percent = |share: f32| number(100.0 * share);
        let effects = [
            status.stuns.then(|| self.content.texts.get("effect-stuns")),
            (status.damage > 0.0)
                .then(|| self.say("effect-damage", "damage", number(status.damage))),
            (status.pace < 1.0)
                .then(|| self.say("effect-slower", "percent", percent(1.0 - status.pace))),
            (status.pace > 1.0)
                .then(|| self.say("effect-faster", "percent", percent(status.pace - 1.0))),
            (status.takes != 0.0).then(|| {
                self.say("effect-takes", "value", figure(Stat::Damage, status.takes, true))
            }),
        ];
        let (name, about) = self.content.texts.describe(&self.content.rules.statuses, id);
        let stacks = (status.stacks > 1).then(|| self.say("do-stacks", "stacks", status.stacks));
        let effects = self.list(effects).map(|effects| self.aside(effects, [stacks]));
        let effects = effects.unwrap_or_else(|| about.trim_end_matches('.').to_owned());

        let meetings = status.meets.iter().filter_map(|(&other, meeting)| {
            let becomes =
                meeting.becomes.map(|it| self.say("effect-becomes", "status", self.status(it)));
            let deeds = self.list([becomes, meeting.effect.as_ref().map(|it| self.deeds(it))])?;
            Some(self.pair("rule-meeting", ("other", self.status(other)), ("deeds", deeds)))
        });
        let first = self.pair("rule-status", ("status", name), ("effects", effects));
        let triggers = status.triggers.values().map(|trigger| self.trigger(trigger));
        Vec::from_iter([first].into_iter().chain(meetings).chain(triggers)).join(" ")
    }

    fn trigger(&self, trigger: &Trigger) -> String {
        let &Trigger { on, every, chance, cooldown, .. } = trigger;
        let when = self.say(&format!("on-{on:?}").to_lowercase(), "every", number(every));
        let when = match self.conditions(&trigger.condition, Some(on)) {
            Some(conditions) => self.pair("rule-if", ("when", when), ("conditions", conditions)),
            None => when,
        };
        let counts_itself =
            on.has_source() || matches!(on, On::Seconds | On::Tiles | On::GroundLit);
        let fine_print = [
            (every != 1.0 && !counts_itself).then(|| self.say("on-every", "every", number(every))),
            (chance < 1.0).then(|| self.say("rule-chance", "percent", number(100.0 * chance))),
            cooldown
                .is_running()
                .then(|| self.say("rule-cooldown", "seconds", number(cooldown.seconds()))),
        ];
        let weighed = (on == On::Hit).then(|| self.content.texts.get("rule-weighed"));
        let when = self.aside(when, fine_print.into_iter().chain([weighed]));
        self.pair("rule-trigger", ("when", when), ("deeds", self.deeds(&trigger.effect)))
    }

    fn conditions(&self, it: &Condition, on: Option<On>) -> Option<String> {
        let Content { rules, texts, .. } = self.content;
        let percent = |id, share: f32| self.say(id, "percent", number(100.0 * share));
        let of_tag = if on.is_some_and(On::has_source) { "if-source-tag" } else { "if-held-tag" };
        // With no `..`, so that a new field cannot be left out of the text.
        let &Condition {
            ground,
            target_ground,
            terrain,
            target_terrain,
            height,
            wind,
            target,
            has,
            target_has,
            health_below,
            health_above,
            target_health_below,
            rank,
            enemy,
            by,
            moving,
            tag,
            enemies_near,
            alone,
            partner,
            target_shared,
        } = it;
        let clauses = [
            rank.map(|rank| self.word("if-target", rank)),
            enemy.map(|kind| self.say("if-target-enemy", "enemy", self.name(&rules.enemies, kind))),
            by.map(|agent| self.word("if-by", agent)),
            target_terrain
                .map(|id| self.say("if-target-terrain", "terrain", self.name(&rules.terrains, id))),
            target_has.map(|status| self.say("if-target-has", "status", self.status(status))),
            target_shared.then(|| texts.get("if-target-shared")),
            (target_health_below < 1.0).then(|| percent("if-target-health", target_health_below)),
            target.map(|bearing| self.word("if-target", bearing)),
            target_ground.map(|ground| self.word("if-target", ground)),
            tag.map(|tag| self.say(of_tag, "tag", self.name(&rules.tags, tag))),
            ground.map(|ground| self.word("if-ground", ground)),
            terrain.map(|id| self.say("if-terrain", "terrain", self.name(&rules.terrains, id))),
            height.map(|height| self.word("if-height", height)),
            wind.map(|tack| self.word("if-wind", tack)),
            has.map(|status| self.say("if-has", "status", self.status(status))),
            (health_below < 1.0).then(|| percent("if-health-below", health_below)),
            (health_above > 0.0).then(|| percent("if-health-above", health_above)),
            moving.map(|moving| texts.get(if moving { "if-moving" } else { "if-still" })),
            (enemies_near > 0).then(|| self.say("if-crowded", "count", enemies_near)),
            alone.then(|| texts.get("if-alone")),
            partner.map(|company| self.word("if-partner", company)),
        ];
        self.join("rule-and", clauses)
    }

    fn deeds(&self, it: &Effect) -> String {
        let Content { rules, texts, .. } = self.content;
        let &Effect {
            at,
            toward,
            offset: _,
            radius,
            cast,
            power,
            damage,
            status,
            push,
            pull,
            light,
            ground,
            terrain,
            plant,
            turn_wind,
            to,
            ref boosts,
            lasts,
            stacks,
            hero_status,
            heal,
            shield,
            costs,
            hurts,
            strike,
            embers,
            refresh_dash,
            drop,
            summon,
            count,
        } = it;
        let amount =
            |id, variable, value: f32| (value > 0.0).then(|| self.say(id, variable, number(value)));
        let harm = |base: f32| amount("do-damage", "damage", (base * self.damage_factor).round());
        let plain = |is_done: bool, id| is_done.then(|| texts.get(id));
        let counted =
            |id, variable, name| self.pair(id, ("count", count.to_string()), (variable, name));

        let there = [
            plain(turn_wind, "do-turn-wind"),
            cast.map(|spell| {
                let base = rules.spells[spell].stats(1, &Stats::default())[Stat::Damage];
                self.aside(
                    self.say("do-cast", "spell", self.name(&rules.spells, spell)),
                    [harm(base * power)],
                )
            }),
            harm(damage),
            status.map(|status| self.say("do-status", "status", self.status(status))),
            plain(push > 0.0, "do-push"),
            plain(pull > 0.0, "do-pull"),
            terrain.map(|id| self.say("do-terrain", "terrain", self.name(&rules.terrains, id))),
            ground.map(|change| self.word("do-ground", change)),
            plant.map(|prop| counted("do-plant", "prop", self.name(&rules.props, prop))),
            plain(light > 0.0, "do-light"),
            amount("do-hurts", "damage", hurts),
            strike.map(|attack| {
                self.say("do-strike", "damage", number(rules.attacks[attack].damage))
            }),
            drop.map(|id| self.say("do-drop", "pickup", self.name(&rules.pickups, id))),
            summon.map(|kind| counted("do-summon", "enemy", self.name(&rules.enemies, kind))),
        ];
        let place = [
            (at != Place::Target).then(|| self.word("at", at)),
            toward.map(|heading| self.word("toward", heading)),
        ];
        let there = self.list(there).map(|deeds| {
            let placed = [Some(deeds)].into_iter().chain(place).flatten();
            self.aside(Vec::from_iter(placed).join(" "), [amount("at-radius", "radius", radius)])
        });

        let boon = it.has_boosts().then(|| {
            let seconds = rounded(lasts.seconds()).to_string();
            let boon =
                self.pair("do-boosts", ("boosts", self.boosts(boosts)), ("seconds", seconds));
            self.aside(boon, [(stacks > 1).then(|| self.say("do-stacks", "stacks", stacks))])
        });
        let gifts = self.list([
            boon,
            hero_status.map(|status| self.say("do-hero-status", "status", self.status(status))),
            amount("do-heal", "health", heal),
            amount("do-shield", "health", shield),
            plain(
                refresh_dash,
                if to == Whom::Hero { "do-refresh-dash" } else { "do-refresh-dashes" },
            ),
        ]);
        let gifts = gifts.map(|gifts| match to {
            Whom::Hero => gifts,
            Whom::Partners => self.say("to-partners", "deeds", gifts),
            Whom::Party => self.say("to-party", "deeds", gifts),
        });
        let all = [
            there,
            gifts,
            amount("do-embers", "count", embers as f32),
            amount("do-costs", "health", costs),
        ];
        self.list(all).unwrap_or_default()
    }

    fn boosts(&self, boosts: &Stats) -> String {
        self.list(boosts.iter().map(|(stat, value)| Some(self.boost(stat, value))))
            .unwrap_or_default()
    }

    fn boost(&self, stat: Stat, value: f32) -> String {
        self.pair(
            "rule-boost",
            ("value", figure(stat, value, true)),
            ("stat", self.word("stat", stat)),
        )
    }

    fn status(&self, status: Id<Status>) -> String {
        self.name(&self.content.rules.statuses, status)
    }

    fn name<T: Record>(&self, table: &Table<T>, id: Id<T>) -> String {
        self.content.texts.name::<T>(table.name(id))
    }

    /// The message `PREFIX-choice`.
    fn word(&self, prefix: &str, choice: impl Debug) -> String {
        self.content.texts.get(&format!("{prefix}-{choice:?}").to_lowercase())
    }

    fn say(
        &self,
        id: &str,
        variable: &'static str,
        value: impl Into<FluentValue<'static>>,
    ) -> String {
        self.content.texts.with(id, [(variable, value.into())])
    }

    fn pair(&self, id: &str, first: (&str, String), second: (&str, String)) -> String {
        self.content.texts.with(id, [first, second].map(|(name, words)| (name, words.into())))
    }

    fn join(&self, id: &str, parts: impl IntoIterator<Item = Option<String>>) -> Option<String> {
        let parts = parts.into_iter().flatten();
        parts.reduce(|first, second| self.pair(id, ("first", first), ("second", second)))
    }

    fn list(&self, parts: impl IntoIterator<Item = Option<String>>) -> Option<String> {
        self.join("rule-list", parts)
    }

    fn aside(&self, words: String, parts: impl IntoIterator<Item = Option<String>>) -> String {
        match self.list(parts) {
            Some(aside) => self.pair("rule-aside", ("words", words), ("aside", aside)),
            None => words,
        }
    }
}
