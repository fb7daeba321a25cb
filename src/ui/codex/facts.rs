//! An entry's numbers and rules, read from its record.

use super::entry::Entry;
use crate::{
    content::{
        Id, Rules,
        rule_text::{RuleLine, RuleText, figure},
        rules::{
            Aim, Attack, Cause, EnemyKind, Gait, Modifier, Owner, Spell, Stat, Stats, Terrain,
        },
    },
    ui::widgets::{Widgets, clock_face},
};

#[derive(Default)]
pub(super) struct Facts {
    /// Each with its label.
    pub(super) figures: Vec<(String, String)>,
    pub(super) lines: Vec<RuleLine>,
}

struct Writer<'a> {
    facts: Facts,
    rules: &'a Rules,
    ui: &'a Widgets<'a>,
}

pub(super) fn of(entry: Entry, ui: &Widgets) -> Facts {
    let rules = &*ui.content.rules;
    let mut writer = Writer { facts: Facts::default(), rules, ui };
    match entry {
        Entry::Owner(owner) => writer.owner(owner),
        Entry::Modifier(id) => writer.modifier(&rules.modifiers[id]),
        Entry::Terrain(id) => writer.terrain(&rules.terrains[id]),
        Entry::Climate(id) => {
            let steps = rules.geographies[id].tides.iter().map(|it| clock_face(it.at));
            writer.say("fact-front", [("times", Vec::from_iter(steps).join(", "))]);
            let pool = rules.climates[id].enemies.keys().copied();
            let (bosses, horde): (Vec<_>, Vec<_>) =
                pool.partition(|&it| rules.enemies[it].boss.is_some());
            writer.names("fact-bosses", bosses.into_iter().map(Owner::Enemy));
            writer.names("fact-horde", horde.into_iter().map(Owner::Enemy));
        }
    }
    writer.facts
}

fn plain(value: f32) -> String {
    figure(Stat::Damage, value, false)
}

fn percent(share: f32) -> String {
    format!("{}%", plain(100.0 * share))
}

impl Writer<'_> {
    fn figure(&mut self, label: &str, value: String) {
        self.facts.figures.push((self.ui.texts().get(label), value));
    }

    /// Nothing is said of a zero.
    fn amount(&mut self, label: &str, value: f32, words: fn(f32) -> String) {
        if value != 0.0 {
            self.figure(label, words(value));
        }
    }

    fn line(&mut self, words: String) {
        self.facts.lines.push(RuleLine { words, is_price: false });
    }

    fn say<const N: usize>(&mut self, id: &str, variables: [(&str, String); N]) {
        self.line(self.ui.texts().with(id, variables.map(|(name, words)| (name, words.into()))));
    }

    fn names(&mut self, id: &str, owners: impl IntoIterator<Item = Owner>) {
        let names = Vec::from_iter(owners.into_iter().map(|it| Entry::Owner(it).name(self.ui)));
        if !names.is_empty() {
            self.say(id, [("names", names.join(", "))]);
        }
    }

    fn stat(&mut self, stat: Stat, value: String) {
        self.figure(&format!("stat-{stat:?}").to_lowercase(), value);
    }

    fn owner(&mut self, owner: Owner) {
        let rules = self.rules;
        let text = RuleText::new(&self.ui.content, 1.0);
        match owner {
            Owner::Hero(id) => {
                let hero = &rules.heroes[id];
                self.stat(Stat::Health, plain(hero.health));
                self.stat(Stat::Pace, plain(hero.speed));
                self.figure("fact-dash", plain(hero.dash.cooldown.seconds()));
                self.figure("fact-breath", plain(hero.breath.seconds()));
                self.names("fact-starts-with", hero.spells.iter().copied().map(Owner::Spell));
            }
            Owner::Spell(id) => self.spell(id),
            Owner::Passive(id) => {
                let passive = &rules.passives[id];
                self.figure("fact-ranks", passive.levels.to_string());
                for (stat, each) in passive.boosts.iter() {
                    let [first, last] =
                        [1, passive.levels].map(|it| figure(stat, each * it as f32, true));
                    self.stat(stat, format!("{first} › {last}"));
                }
            }
            Owner::Charm(id) => {
                self.say(&format!("cards-{:?}", rules.charms[id].rarity).to_lowercase(), [])
            }
            Owner::Tag(id) => self.figure("fact-needs", rules.tags[id].needs.to_string()),
            Owner::Status(id) => {
                let lasts = match id {
                    _ if id == rules.roles.burning => rules.fire.enemies_burn_for,
                    _ if id == rules.roles.wet => rules.fire.wet_for,
                    _ => rules.statuses[id].lasts,
                };
                self.stat(Stat::Duration, plain(lasts.seconds()));
                return self.line(text.of_status(id));
            }
            Owner::Enemy(id) => self.enemy(&rules.enemies[id]),
            Owner::Event(id) => {
                self.stat(Stat::Duration, plain(rules.events[id].lasts.seconds()));
                self.amount("hud-wind", rules.events[id].wind - 1.0, |it| {
                    figure(Stat::Damage, it, true)
                });
            }
            Owner::Site(id) => {
                self.figure("fact-claim", plain(rules.sites[id].claimed_in.seconds()));
                self.amount("fact-costs", rules.sites[id].costs, percent);
            }
            Owner::Depth(_) | Owner::Meeting(..) | Owner::Pickup(_) => {}
        }
        self.names("fact-tags", owner.traits(rules).tags.iter().copied().map(Owner::Tag));
        self.facts.lines.extend(text.of(owner));
    }

    /// From its first rank to its last.
    fn spell(&mut self, id: Id<Spell>) {
        let spell = &self.rules.spells[id];
        let [first, last] = [1, spell.top_level()].map(|it| spell.stats(it, &Stats::default()));
        for (stat, top) in last.iter() {
            let [from, to] = [first[stat], top].map(|it| figure(stat, it, stat == Stat::Burn));
            self.stat(stat, if from == to { to } else { format!("{from} › {to}") });
        }
        self.say(if spell.aim == Aim::Hand { "fact-by-hand" } else { "fact-by-itself" }, []);
        let later =
            self.rules.spells.iter().filter(|(_, it)| it.evolves_from == Some(id) && !it.hidden);
        self.names("fact-evolves", later.map(|(id, _)| Owner::Spell(id)));
    }

    fn enemy(&mut self, kind: &EnemyKind) {
        self.stat(Stat::Health, plain(kind.health));
        self.figure("fact-speed", plain(kind.speed));
        self.amount("fact-touch", kind.damage, plain);
        self.amount("fact-embers", kind.embers as f32 / kind.embers_from as f32, plain);
        self.amount("fact-shield", kind.shield, percent);
        if kind.gait != Gait::Walk {
            self.say(&format!("fact-{:?}", kind.gait).to_lowercase(), []);
        }
        self.names("fact-splits", kind.splits.iter().map(|it| Owner::Enemy(it.into)));
        for (below, attacks) in kind.phases().filter(|phase| !phase.1.is_empty()) {
            let attacks = Vec::from_iter(attacks.iter().map(|&it| self.attack(it))).join(", ");
            let id = if below < 1.0 { "fact-phase" } else { "fact-attacks" };
            self.say(id, [("health", percent(below)), ("attacks", attacks)]);
        }
    }

    /// Its form, its damage and the ground that it leaves.
    fn attack(&self, id: Id<Attack>) -> String {
        let attack = &self.rules.attacks[id];
        let form = self.ui.texts().get(&format!("attack-form-{:?}", attack.form).to_lowercase());
        let asides = [
            (attack.damage > 0.0).then(|| plain(attack.damage)),
            attack.enemy.map(|it| Entry::Owner(Owner::Enemy(it)).name(self.ui)),
            attack.leaves.and_then(|it| it.terrain).map(|it| Entry::Terrain(it).name(self.ui)),
        ];
        let asides = Vec::from_iter(asides.into_iter().flatten()).join(", ");
        if asides.is_empty() { form } else { format!("{form} ({asides})") }
    }

    fn modifier(&mut self, modifier: &Modifier) {
        self.stat(
            Stat::Health,
            format!("× {}", plain(self.rules.horde.elite_health * modifier.health)),
        );
        self.amount("fact-speed", modifier.pace - 1.0, |it| figure(Stat::Pace, it, true));
        self.amount("fact-shield", modifier.shield, percent);
        self.amount("stat-regeneration", modifier.heals, percent);
        if let Some(attack) = modifier.attack {
            self.say("fact-attacks", [("attacks", self.attack(attack))]);
        }
    }

    fn terrain(&mut self, terrain: &Terrain) {
        self.stat(Stat::Pace, percent(terrain.pace));
        if let Some(fuel) = terrain.fuel {
            self.figure("fact-burns-for", plain(fuel.burns_for.seconds()));
            self.figure("fact-flames", plain(fuel.damage));
        }
        if let Some(underfoot) = &terrain.underfoot {
            self.amount("fact-underfoot", underfoot.damage, plain);
            self.amount("fact-saps", underfoot.saps, percent);
            self.amount("stat-regeneration", underfoot.heal, plain);
            self.names("fact-gives", underfoot.status.map(Owner::Status));
        }
        for cause in [Cause::Fire, Cause::Water, Cause::Cold, Cause::Weight, Cause::Time] {
            let Some(change) = terrain.turns.by(cause) else { continue };
            let into = change.into.map_or_else(
                || self.ui.texts().get("fact-what-was"),
                |it| Entry::Terrain(it).name(self.ui),
            );
            let id = format!("fact-turns-{cause:?}").to_lowercase();
            self.say(&id, [("terrain", into), ("seconds", plain(change.after.seconds()))]);
            self.amount("fact-blast", change.hurts, plain);
        }
    }
}
