//! Fire, wind and tide.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    content::{Id, Record, Table, reader::Reader},
    units::{Period, Positive, Seconds, Share, Ticks, Within},
};

/// How fire spreads, and what it does to enemies.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct FireRules {
    /// A full wind makes fire e to this power quicker and cheaper downwind.
    #[serde(with = "Within::<0, 2>")]
    pub(crate) wind_effect: f32,
    /// The steepest slope adds this share uphill, and takes it downhill.
    #[serde(with = "Share")]
    pub(crate) slope_effect: f32,
    /// From ash to grass.
    #[serde(with = "Period")]
    pub(crate) regrowth: Ticks,
    /// Once they have caught fire.
    #[serde(with = "Seconds")]
    pub(crate) enemies_burn_for: Ticks,
    /// Each second, to a burning enemy.
    #[serde(with = "Within::<0, 100_000>")]
    pub(crate) burning_damage: f32,
    /// Taken off the heat that a burning enemy passes on.
    #[serde(with = "Positive::<100>")]
    pub(crate) carry_loss: f32,
    /// The share of its heat that a burning enemy passes to the ground and its neighbours.
    #[serde(with = "Share")]
    pub(crate) carried_share: f32,
    /// After leaving the water. A wet enemy cannot catch fire.
    #[serde(with = "Seconds")]
    pub(crate) wet_for: Ticks,
    /// The share of fire damage that a wet enemy shrugs off.
    #[serde(with = "Share")]
    pub(crate) wet_resistance: f32,
    /// A spell with heat takes this much off the time that an enemy stays wet.
    #[serde(with = "Seconds")]
    pub(crate) blow_dries: Ticks,
    /// Ground fire and burning do this share more for each level of the hero.
    #[serde(with = "Within::<0, 10>")]
    pub(crate) gain_a_level: f32,
    /// How oiled ground burns.
    pub(crate) oil: super::Fuel,
}

/// The wind holds for a while, then turns.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct WindRules {
    /// The strongest is 1.
    #[serde(with = "Share")]
    pub(crate) weakest: f32,
    /// Between two turns.
    #[serde(with = "Period")]
    pub(crate) holds_for: Ticks,
    /// The length of a turn.
    #[serde(with = "Period")]
    pub(crate) turns_in: Ticks,
    /// In degrees.
    #[serde(with = "Within::<0, 180>")]
    pub(crate) widest_turn: f32,
    /// As a share of the widest.
    #[serde(default = "narrowest_turn", with = "Share")]
    pub(crate) narrowest_turn: f32,
}

impl WindRules {
    /// A cycle is a time of holding, and then a turn.
    pub(crate) fn time_into_cycle(&self, now: Ticks) -> Ticks {
        Ticks(now.0 % (self.holds_for + self.turns_in).0)
    }
}

fn narrowest_turn() -> f32 {
    0.3
}

/// One step of the front: of the tide, the ice or the lava.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tide {
    /// The climate whose front it is a step of.
    pub(crate) climate: Option<Id<super::Climate>>,
    /// When the front starts to move.
    #[serde(with = "Seconds")]
    pub(crate) at: Ticks,
    /// How long before that it is announced.
    #[serde(with = "Seconds")]
    pub(crate) warning: Ticks,
    /// How long it takes.
    #[serde(with = "Period")]
    pub(crate) rises_for: Ticks,
    /// It stops as soon as it leaves at most this share of the land.
    #[serde(with = "Positive::<1>")]
    pub(crate) dry_share: f32,
    /// The share of the way back to where the front began that it then goes.
    #[serde(default, with = "Share")]
    pub(crate) ebbs: f32,
    /// Before it ebbs.
    #[serde(default, with = "Seconds")]
    pub(crate) holds_for: Ticks,
    /// How long the ebb takes.
    #[serde(default, with = "Seconds")]
    pub(crate) ebbs_for: Ticks,
}

impl Record for Tide {
    const TABLE: &str = "tide";
}

impl Tide {
    pub(crate) fn end(&self) -> Ticks {
        self.at + self.rises_for
    }

    /// When it has ebbed too.
    pub(crate) fn rest(&self) -> Ticks {
        self.end() + self.holds_for + self.ebbs_for
    }
}

pub(super) fn in_order<'a>(
    steps: impl Iterator<Item = (Id<Tide>, &'a Tide)>,
    table: &Table<Tide>,
    reader: &mut Reader,
) -> Option<Vec<Tide>> {
    let mut steps = Vec::from_iter(steps);
    steps.sort_by_key(|(_, tide)| tide.at);
    for [(_, before), (id, tide)] in steps.array_windows() {
        let field = |field| [Tide::TABLE, table.name(*id), field];
        let overlaps = "this step begins before the one before it has finished rising or ebbing";
        reader.require(tide.at >= before.rest(), &field("at"), overlaps)?;
        let falls = "this step leaves more land dry than the one before it";
        reader.require(tide.dry_share <= before.dry_share, &field("dry_share"), falls)?;
    }
    Some(steps.into_iter().map(|(_, tide)| tide.clone()).collect())
}
