//! Where an entry is to be found.

use super::entry::{Entry, Knowledge};
use crate::{
    content::{
        Id, Rules,
        rules::{Climate, EnemyKind, Owner, Rarity, Status, allows},
    },
    ui::widgets::{Widgets, clock_face},
    units::never,
};

/// As many as a line has room for.
const MOST_NAMES: usize = 5;

/// `None` if there is nothing to say.
pub(super) fn of(entry: Entry, ui: &Widgets, known: &Knowledge) -> Option<String> {
    let (rules, texts) = (&*ui.content.rules, ui.texts());
    if let Some(feat) = entry.as_reward().and_then(|it| known.career.lock_on(it)) {
        return Some(
            texts.with("hero-locked", [("goal", texts.describe(&rules.feats, feat).1.into())]),
        );
    }
    let naming = |id, entries: Vec<Entry>| {
        let names = Vec::from_iter(entries.iter().take(MOST_NAMES).map(|it| it.name(ui)));
        (!names.is_empty()).then(|| texts.with(id, [("names", names.join(", ").into())]))
    };
    let found_in = |has_it: &dyn Fn(Id<Climate>) -> bool| {
        let climates = rules.climates_in_order().into_iter().filter(|&it| has_it(it));
        naming("codex-found-in", climates.map(Entry::Climate).collect())
    };
    let owners = |is_it: &dyn Fn(Owner) -> bool| {
        let listed = Owner::all(rules).filter(|&it| !matches!(it, Owner::Meeting(..)) && is_it(it));
        listed.map(Entry::Owner).collect()
    };
    let plain = |id| Some(texts.get(id));

    match entry {
        Entry::Climate(_)
        | Entry::Owner(Owner::Hero(_) | Owner::Meeting(..) | Owner::Pickup(_)) => None,
        Entry::Modifier(_) => plain("codex-of-elites"),
        Entry::Terrain(id) => found_in(&|it| {
            let land = &rules.geographies[it];
            rules.terrains[id].climate == Some(it)
                || land.bands.contains(&id)
                || land.patches.contains(&id)
        })
        .or_else(|| plain("codex-made")),
        Entry::Owner(Owner::Spell(id)) => match rules.spells[id].evolves_from {
            Some(base) => naming("codex-evolves", vec![Entry::Owner(Owner::Spell(base))]),
            None => plain("codex-offered"),
        },
        Entry::Owner(Owner::Passive(_)) => plain("codex-offered"),
        Entry::Owner(Owner::Charm(id)) if rules.charms[id].party => plain("codex-in-a-party"),
        Entry::Owner(Owner::Charm(id)) => plain(if rules.charms[id].rarity == Rarity::Common {
            "codex-in-chests"
        } else {
            "codex-in-hoards"
        }),
        Entry::Owner(Owner::Tag(tag)) => {
            naming("codex-tagged", owners(&|it| it.traits(rules).tags.contains(&tag)))
        }
        Entry::Owner(Owner::Status(id)) => {
            naming("codex-given-by", owners(&|it| gives(it, id, rules)))
                .or_else(|| plain("codex-in-fights"))
        }
        Entry::Owner(Owner::Enemy(id)) => {
            found_in(&|it| rules.climates[it].enemies.contains_key(&id))
                .or_else(|| {
                    naming(
                        "codex-comes-with",
                        owners(&|it| matches!(it, Owner::Enemy(by) if brings(by, id, rules))),
                    )
                })
                .or_else(|| plain("codex-in-fights"))
        }
        Entry::Owner(Owner::Event(id)) => {
            let event = &rules.events[id];
            let comes = event.odds.0 > 0.0 || event.at != never();
            let place = found_in(&|it| {
                (comes && allows(&event.climates, it))
                    || rules.climates[it].weather.contains_key(&id)
            });
            let time = (event.at != never())
                .then(|| texts.with("codex-comes-at", [("time", clock_face(event.at).into())]));
            let of_depths = owners(
                &|it| matches!(it, Owner::Depth(it) if rules.depths[it].weather.contains_key(&id)),
            );
            Some(
                Vec::from_iter(
                    [place, time, naming("codex-comes-with", of_depths)].into_iter().flatten(),
                )
                .join(" "),
            )
        }
        Entry::Owner(Owner::Site(id)) => naming(
            "codex-comes-with",
            owners(&|it| matches!(it, Owner::Event(it) if rules.events[it].site == Some(id))),
        )
        .or_else(|| found_in(&|it| allows(&rules.sites[id].climates, it))),
        Entry::Owner(Owner::Depth(id)) => match rules.depths[id].number {
            0 => plain("codex-of-the-day"),
            depth => Some(texts.with("codex-from-depth", [("depth", depth.into())])),
        },
    }
}

fn gives(owner: Owner, status: Id<Status>, rules: &Rules) -> bool {
    let by_itself = match owner {
        Owner::Spell(id) => !rules.spells[id].hidden && rules.spells[id].status == Some(status),
        Owner::Status(id) => rules.statuses[id].meets.values().any(|it| it.becomes == Some(status)),
        _ => false,
    };
    by_itself || owner.traits(rules).triggers.values().any(|it| it.effect.status == Some(status))
}

fn brings(by: Id<EnemyKind>, kind: Id<EnemyKind>, rules: &Rules) -> bool {
    let by = &rules.enemies[by];
    by.splits.as_ref().is_some_and(|it| it.into == kind)
        || by.phases().flat_map(|phase| phase.1).any(|&it| rules.attacks[it].enemy == Some(kind))
}
