//! Statuses: what holds an enemy or a hero for a time.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Effect, Ground, Stats, Triggers, single};
use crate::{
    content::{Id, Record, Table, reader::Reader},
    units::{Period, Positive, Ticks, Whole, Within, one},
};

/// What an enemy or a hero has for a time. Each holds four at most; a fifth takes the place of the one
/// that would end first.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Status {
    /// Ties it to rules of the game's own. Each role has exactly one status.
    role: Option<Role>,
    /// From the last time that it was given. Burning and wet go by `[fire]` instead.
    #[serde(default = "usual_time", with = "Period")]
    pub(crate) lasts: Ticks,
    /// How many times it adds up. `damage`, `pace`, `takes` and `boosts` count once for each.
    #[serde(default = "single", with = "Whole::<1, 20>")]
    pub(crate) stacks: u32,
    /// Each second. From a hero, it grows as a trigger's damage does.
    #[serde(default, with = "Within::<0, 100_000>")]
    pub(crate) damage: f32,
    /// A factor on an enemy's speed.
    #[serde(default = "one", with = "Positive::<3>")]
    pub(crate) pace: f32,
    /// The share more damage that an enemy takes.
    #[serde(default, with = "Within::<-1, 10>")]
    pub(crate) takes: f32,
    /// An enemy neither moves nor attacks nor hurts by touch, unless it is an elite or a boss.
    #[serde(default)]
    pub(crate) stuns: bool,
    /// For a hero who has it. `health` counts for nothing here.
    #[serde(default)]
    pub(crate) boosts: Stats,
    /// Enemies that walk on this ground get it.
    pub(crate) from_ground: Option<Ground>,
    /// Enemies that have it keep it while they walk on this ground.
    pub(crate) kept_by: Option<Ground>,
    /// What happens when an enemy has this and another, under the other's id.
    #[serde(default)]
    pub(crate) meets: BTreeMap<Id<Status>, Meeting>,
    /// On a `hit` or a `kill` of an enemy that has it, or when such an enemy `hurt` the hero.
    #[serde(default, rename = "trigger")]
    pub(crate) triggers: Triggers,
}

impl Record for Status {
    const TABLE: &str = "status";
}

fn usual_time() -> Ticks {
    Ticks::from_seconds(3.0)
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Role {
    /// What heat gives. It hurts and spreads as `[fire]` says.
    Burning,
    /// What water gives. It keeps fire off as `[fire]` says.
    Wet,
    /// What a rally gives.
    Rallied,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Meeting {
    /// What is used up.
    #[serde(default)]
    pub(crate) ends: Ends,
    /// A status that the enemy gets.
    pub(crate) becomes: Option<Id<Status>>,
    /// What is done there, for the hero who gave either.
    #[serde(rename = "do")]
    pub(crate) effect: Option<Effect>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, serde::Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ends {
    /// Both statuses.
    #[default]
    Both,
    /// The one that has this meeting.
    This,
    /// The one that it meets.
    Other,
}

/// The statuses that the game's own rules give.
#[derive(Clone, Copy)]
pub(crate) struct Roles {
    pub(crate) burning: Id<Status>,
    pub(crate) wet: Id<Status>,
    pub(crate) rallied: Id<Status>,
}

pub(super) fn read(reader: &mut Reader) -> Option<(Table<Status>, Roles)> {
    let statuses = reader.records::<Status>()?;
    let [burning, wet, rallied] = [Role::Burning, Role::Wet, Role::Rallied].map(|role| {
        let holders = Vec::from_iter(statuses.ids().filter(|&id| statuses[id].role == Some(role)));
        let message = format!("exactly one must have `role = \"{role:?}\"`").to_lowercase();
        let path = match holders.last() {
            Some(&last) => vec![Status::TABLE, statuses.name(last), "role"],
            None => vec![Status::TABLE],
        };
        reader.require(holders.len() == 1, &path, &message).map(|()| holders[0])
    });
    for (id, status) in statuses.iter() {
        let path = [Status::TABLE, statuses.name(id), "meets", statuses.name(id)];
        reader.require(!status.meets.contains_key(&id), &path, "a status cannot meet itself")?;
    }
    Some((statuses, Roles { burning: burning?, wet: wet?, rallied: rallied? }))
}
