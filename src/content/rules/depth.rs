//! Depths: rules that hold for a whole run.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Event, Knack, Pickup, Rules, Triggers, Whiles, climate::Every};
use crate::{
    content::{Id, Record, reader::Reader},
    units::{Share, Whole, Within},
};

/// Each that holds is asked in every tick.
const MOST_DEPTHS: usize = 256;

/// One named rule, of a depth or of the day. A wave may come only with it.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Depth {
    /// It holds at this depth, and at each deeper one. At 0 it is only ever a rule of the day.
    #[serde(default, with = "Whole::<0, 100>")]
    pub(crate) number: u32,
    /// It may be drawn as a rule of the day.
    #[serde(default)]
    pub(crate) daily: bool,
    /// Ash does not grow back by itself.
    #[serde(default)]
    pub(crate) ash_stays: bool,
    /// Above 0, a wave's boss comes twice, each with this share of its health and embers. Both last bosses must fall.
    #[serde(default, with = "Within::<0, 10>")]
    pub(crate) twins: f32,
    /// The front's last step goes this share of the way on to the last arena.
    #[serde(default, with = "Share")]
    pub(crate) overruns: f32,
    /// So many fewer cards are in each offer. There is always one.
    #[serde(default, with = "Whole::<0, 3>")]
    pub(crate) fewer_cards: usize,
    /// Pickups that no longer drop by the clock.
    #[serde(default)]
    pub(crate) withholds: Vec<Id<Pickup>>,
    /// Events that come again and again, each with the time from one to the next.
    #[serde(default)]
    pub(crate) weather: BTreeMap<Id<Event>, Every>,
    /// Rules that it turns off for each hero.
    #[serde(default)]
    pub(crate) knacks: Vec<Knack>,
    /// They work for each hero.
    #[serde(default, rename = "trigger")]
    pub(crate) triggers: Triggers,
    /// So do these.
    #[serde(default, rename = "while")]
    pub(crate) whiles: Whiles,
}

impl Record for Depth {
    const TABLE: &str = "depth";
}

impl Rules {
    /// 0 if the packs have no depths.
    pub(crate) fn deepest(&self) -> u32 {
        self.depths.values().iter().map(|depth| depth.number).max().unwrap_or(0)
    }

    /// The rules that hold at a depth, the shallowest first.
    pub(crate) fn down_to(&self, depth: u32) -> Vec<Id<Depth>> {
        let holds = |&id: &Id<Depth>| (1..=depth).contains(&self.depths[id].number);
        let mut all = Vec::from_iter(self.depths.ids().filter(holds));
        all.sort_by_key(|&id| self.depths[id].number);
        all
    }
}

pub(super) fn check(rules: &Rules, reader: &mut Reader) -> Option<()> {
    let is_few = rules.depths.values().len() <= MOST_DEPTHS;
    reader.require(is_few, &[Depth::TABLE], &format!("more than {MOST_DEPTHS} depths"))?;
    rules.depths.iter().try_for_each(|(id, depth)| {
        let record = [Depth::TABLE, rules.depths.name(id)];
        super::climate::check_weather(&depth.weather, record, &rules.events, reader)
    })
}
