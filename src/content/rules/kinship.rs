//! What works with what, read from the records. The cards show it, and the bots go by it.

use super::{
    Condition, Effect, Form, Ground, GroundChange, On, Owner, Rules, Spell, Stat, Stats, Status,
};
use crate::content::Id;

/// Something that one record brings about and another asks for.
#[derive(Clone, Copy, PartialEq)]
enum Link {
    Status(Id<Status>),
    Ground(Ground),
    On(On),
}

impl Owner {
    pub(crate) fn shares_a_tag(self, other: Self, rules: &Rules) -> bool {
        let theirs = other.traits(rules).tags;
        self.traits(rules).tags.iter().any(|tag| theirs.contains(tag))
    }

    /// Whether either brings about what the other asks for. Fire alone is too common to count.
    pub(crate) fn feeds_or_is_fed_by(self, other: Self, rules: &Rules) -> bool {
        let feeds = |giver: Self, taker: Self| {
            let wanted = taker.wants(rules);
            giver.gives(rules).iter().any(|link| wanted.contains(link))
        };
        feeds(self, other) || feeds(other, self)
    }

    /// Whether it is a passive that raises a stat of this spell.
    pub(crate) fn raises(self, other: Self, rules: &Rules) -> bool {
        let (Self::Passive(passive), Self::Spell(spell)) = (self, other) else { return false };
        let spell = &rules.spells[spell];
        spell.stats(1, &rules.passives[passive].boosts) != spell.stats(1, &Stats::default())
    }

    fn gives(self, rules: &Rules) -> Vec<Link> {
        let of_spell = |spell: &Spell| {
            [spell.status.map(Link::Status), spell.oils.then_some(Link::Ground(Ground::Oiled))]
        };
        let mut links = Vec::new();
        if let Self::Spell(spell) = self {
            links.extend(of_spell(&rules.spells[spell]).into_iter().flatten());
        }
        for trigger in self.traits(rules).triggers.values() {
            let effect: &Effect = &trigger.effect;
            let cast = effect.cast.into_iter().flat_map(|spell| of_spell(&rules.spells[spell]));
            let own = [
                effect.status.map(Link::Status),
                effect.ground.and_then(|change| match change {
                    GroundChange::Oil => Some(Link::Ground(Ground::Oiled)),
                    GroundChange::Ash => Some(Link::Ground(Ground::Ash)),
                    GroundChange::Grow => Some(Link::Ground(Ground::Fuel)),
                    GroundChange::Wet | GroundChange::Freeze => None,
                }),
                effect.plant.map(|_| Link::Ground(Ground::Trees)),
                effect.plant.map(|_| Link::On(On::TreeFallen)),
                effect.turn_wind.then_some(Link::On(On::WindTurn)),
                (effect.heal > 0.0).then_some(Link::On(On::Heal)),
                effect.refresh_dash.then_some(Link::On(On::Dash)),
                effect.drop.map(|_| Link::On(On::Pickup)),
            ];
            links.extend(own.into_iter().chain(cast).flatten());
        }
        let of_ground = rules.statuses.iter().filter(|(_, status)| {
            status.from_ground.is_some_and(|ground| links.contains(&Link::Ground(ground)))
        });
        let of_ground = Vec::from_iter(of_ground.map(|(id, _)| Link::Status(id)));
        links.extend(of_ground);
        links
    }

    fn wants(self, rules: &Rules) -> Vec<Link> {
        let of_condition = |it: &Condition| {
            [it.target_has.map(Link::Status), it.ground.or(it.target_ground).map(Link::Ground)]
        };
        let traits = self.traits(rules);
        let conditions = (traits.triggers.values().map(|it| &it.condition))
            .chain(traits.whiles.values().map(|it| &it.condition));
        let mut links = Vec::from_iter(conditions.flat_map(of_condition).flatten());
        links.extend(traits.triggers.values().map(|trigger| Link::On(trigger.on)));

        // A status that it gives asks for those that it does something with.
        for given in self.gives(rules) {
            let Link::Status(given) = given else { continue };
            let meetings = rules.statuses[given].meets.iter();
            let fruitful = meetings.filter(|(_, it)| it.effect.is_some() || it.becomes.is_some());
            links.extend(fruitful.map(|(&other, _)| Link::Status(other)));
        }
        if let Self::Spell(spell) = self {
            let spell = &rules.spells[spell];
            links.extend((spell.scalds > 0.0).then_some(Link::Status(rules.roles.wet)));
            links.extend((spell.form == Form::Whirl).then_some(Link::On(On::WindTurn)));
            let needs_fuel = spell.has(Stat::Heat) && (spell.trails || spell.fans) && !spell.oils;
            links.extend(needs_fuel.then_some(Link::Ground(Ground::Oiled)));
        }
        links
    }
}
