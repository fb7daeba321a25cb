//! What the run has come to so far.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, de::IgnoredAny};

use super::{
    PerSeat,
    damage::{DamageSource, Origin},
};
use crate::{content::Rules, units::is_default};

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Tally {
    /// By any cause.
    pub(crate) kills: u64,
    pub(crate) peak_enemies: usize,
    /// A tile that grows back and burns again counts again.
    pub(crate) tiles_burned: u64,
    /// The farthest that one fire has run over the ground.
    pub(crate) longest_fire: f32,
    /// By name, so that a run goes on if the packs lose one.
    pub(crate) bosses_slain: BTreeMap<String, u64>,
    pub(crate) seats: PerSeat<SeatTally>,
}

/// Damage is health taken, so a blow counts for no more than its victim had left.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct SeatTally {
    /// Enemies whose last health this seat took.
    pub(crate) kills: u64,
    #[serde(deserialize_with = "known_sources")]
    pub(crate) damage: BTreeMap<DamageSource, f64>,
    #[serde(deserialize_with = "known_sources")]
    pub(crate) hurt_by: BTreeMap<DamageSource, f64>,
    /// By what started each fire.
    #[serde(deserialize_with = "known_sources")]
    pub(crate) tiles_burned: BTreeMap<DamageSource, u64>,
    /// Where the hero was, each second.
    pub(crate) path: Vec<Vec2>,
    /// Partners brought back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) rekindled: u32,
    /// In a party: how many relics, and chests of each name, have come to this seat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) prizes: BTreeMap<String, u32>,
}

/// Leaves out the sources that the packs no longer have. A run does not need them to go on.
fn known_sources<'de, D: Deserializer<'de>, V: Deserialize<'de>>(
    input: D,
) -> Result<BTreeMap<DamageSource, V>, D::Error> {
    #[derive(PartialEq, Eq, PartialOrd, Ord, Deserialize)]
    #[serde(untagged)]
    enum Stored {
        Known(DamageSource),
        #[serde(deserialize_with = "ignore")]
        Gone,
    }
    fn ignore<'de, D: Deserializer<'de>>(input: D) -> Result<(), D::Error> {
        IgnoredAny::deserialize(input).map(drop)
    }
    let stored = BTreeMap::<Stored, V>::deserialize(input)?.into_iter();
    let known = stored.filter_map(|(source, amount)| match source {
        Stored::Known(source) => Some((source, amount)),
        Stored::Gone => None,
    });
    Ok(known.collect())
}

impl Tally {
    pub(super) fn count_burning_tile(&mut self, origin: Origin) {
        self.tiles_burned += 1;
        if let Some(seat) = origin.seat {
            *self.seats[seat].tiles_burned.entry(origin.source).or_default() += 1;
        }
    }

    /// What all seats together have dealt.
    pub(crate) fn damage(&self) -> BTreeMap<DamageSource, f64> {
        let mut all = BTreeMap::new();
        for (&source, amount) in self.seats.values().flat_map(|seat| &seat.damage) {
            *all.entry(source).or_default() += amount;
        }
        all
    }

    /// The share of all damage that burning ground and burning enemies dealt.
    pub(crate) fn ground_fire_share(&self, rules: &Rules) -> f64 {
        self.ground_fire_share_since(&Self::default(), rules)
    }

    /// The same, of the damage dealt after an `earlier` tally of this run.
    pub(crate) fn ground_fire_share_since(&self, earlier: &Self, rules: &Rules) -> f64 {
        let [now, earlier] = [self, earlier].map(Self::damage);
        let dealt = |source| now.get(source).unwrap_or(&0.0) - earlier.get(source).unwrap_or(&0.0);
        let total: f64 = now.keys().map(dealt).sum();
        let burning = DamageSource::Status(rules.roles.burning);
        let by_fire = dealt(&DamageSource::Ground) + dealt(&burning);
        if total > 0.0 { by_fire / total } else { 0.0 }
    }
}
