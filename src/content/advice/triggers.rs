//! Triggers that can never fire, and parts of them that do nothing.

use crate::content::{
    Rules,
    reader::Reader,
    rules::{On, Owner, Stat, Trigger, Wired},
};

const NO_HEALTH: &str = "full health changes only by the `boosts` of a hero, a passive or a charm";
const NO_ENEMY: &str = "this asks about an enemy, and only `hit`, `kill` and `hurt` have one";

pub(super) fn review(rules: &Rules, reader: &mut Reader) {
    for Wired { owner, path, trigger, .. } in rules.wiring.all() {
        let Trigger { on, condition, chance, effect, .. } = trigger;
        let (is_heard, hears) = match owner {
            Owner::Enemy(_) | Owner::Status(_) => (on.has_enemy(), "`hit`, `kill` and `hurt`"),
            Owner::Pickup(_) => (*on == On::Pickup, "`pickup`"),

            _ => (true, ""),
        };
        let deaf = format!("this never fires; a trigger of this {} hears only {hears}", path[0]);
        let has_count = effect.plant.is_some() || effect.summon.is_some();
        for (is_futile, field, message) in [
            (!is_heard, "on", deaf.as_str()),
            (*chance == 0.0, "chance", "this never fires; to take a trigger out, use `remove`"),
            (condition.needs_enemy() && !on.has_enemy(), "if", NO_ENEMY),
            (effect.is_idle(), "do", "this does nothing; give it `damage`, `cast` or the like"),
            (effect.boosts[Stat::Health] != 0.0, "do.boosts.health", NO_HEALTH),
            (
                !effect.has_gifts(),
                "do.to",
                "this does nothing without `boosts`, `heal` or the like",
            ),
            (effect.cast.is_none(), "do.power", "this does nothing without `cast`"),
            (effect.toward.is_none(), "do.offset", "this does nothing without `toward`"),
            (!effect.has_boosts(), "do.lasts", "this does nothing without `boosts`"),
            (!effect.has_boosts(), "do.stacks", "this does nothing without `boosts`"),
            (!has_count, "do.count", "this does nothing without `plant` or `summon`"),
        ] {
            if is_futile {
                let path = path.iter().map(String::as_str).chain(field.split('.'));
                reader.advise(&Vec::from_iter(path), message);
            }
        }
    }

    for owner in Owner::all(rules) {
        let (table, id) = owner.path(rules);
        for (name, boost) in owner.traits(rules).whiles {
            if boost.condition.needs_enemy() {
                reader.advise(&[table, id, "while", name, "if"], NO_ENEMY);
            }
            reader.advise(&[table, id, "while", name, "boosts", "health"], NO_HEALTH);
        }
        if matches!(owner, Owner::Tag(_) | Owner::Status(_)) {
            reader.advise(&[table, id, "boosts", "health"], NO_HEALTH);
        }
    }
}
