//! Fire, wind and tide.

use serde::Deserialize;

use crate::{
    content::{Id, Record, reader::Reader},
    units::{Ticks, period, positive, seconds, share, within},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FireRules {
    #[serde(deserialize_with = "within::<0, 2, _>")]
    pub(crate) wind_effect: f32,
    #[serde(deserialize_with = "share")]
    pub(crate) slope_effect: f32,
    #[serde(deserialize_with = "period")]
    pub(crate) regrowth: Ticks,
    #[serde(deserialize_with = "seconds")]
    pub(crate) enemies_burn_for: Ticks,
    #[serde(deserialize_with = "within::<0, 100_000, _>")]
    pub(crate) burning_damage: f32,
    #[serde(deserialize_with = "positive::<100, _>")]
    pub(crate) carry_loss: f32,
    #[serde(deserialize_with = "share")]
    pub(crate) carried_share: f32,
    #[serde(deserialize_with = "seconds")]
    pub(crate) wet_for: Ticks,
    #[serde(deserialize_with = "share")]
    pub(crate) wet_resistance: f32,
    #[serde(deserialize_with = "seconds")]
    pub(crate) blow_dries: Ticks,
    #[serde(deserialize_with = "within::<0, 10, _>")]
    pub(crate) gain_a_level: f32,
    pub(crate) oil: super::Fuel,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WindRules {
    #[serde(deserialize_with = "share")]
    pub(crate) weakest: f32,
    #[serde(deserialize_with = "period")]
    pub(crate) holds_for: Ticks,
    #[serde(deserialize_with = "period")]
    pub(crate) turns_in: Ticks,
    #[serde(deserialize_with = "within::<0, 180, _>")]
    pub(crate) widest_turn: f32,
}

/// One step of the tide.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tide {
    #[serde(deserialize_with = "seconds")]
    pub(crate) at: Ticks,
    #[serde(deserialize_with = "seconds")]
    pub(crate) warning: Ticks,
    #[serde(deserialize_with = "period")]
    pub(crate) rises_for: Ticks,
    #[serde(deserialize_with = "positive::<1, _>")]
    pub(crate) dry_share: f32,
    /// Its id, which the order of time does not show.
    #[serde(skip)]
    pub(crate) id: Option<Id<Tide>>,
}

impl Record for Tide {
    const TABLE: &str = "tide";
}

impl Tide {
    pub(crate) fn end(&self) -> Ticks {
        self.at + self.rises_for
    }
}

pub(super) fn read_tides(reader: &mut Reader) -> Option<Vec<Tide>> {
    let table = reader.records::<Tide>()?;
    let mut steps: Vec<_> = table.iter().collect();
    steps.sort_by_key(|(_, tide)| tide.at);
    for [(_, before), (id, tide)] in steps.array_windows() {
        let field = |field| [Tide::TABLE, table.name(*id), field];
        let overlaps = "this step begins before the one before it has finished rising";
        reader.require(tide.at >= before.end(), &field("at"), overlaps)?;
        let falls = "this step leaves more land dry than the one before it";
        reader.require(tide.dry_share <= before.dry_share, &field("dry_share"), falls)?;
    }
    Some(steps.into_iter().map(|(id, tide)| Tide { id: Some(id), ..tide.clone() }).collect())
}
