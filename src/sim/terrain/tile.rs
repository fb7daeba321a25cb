//! One tile of the land.

use serde::{Deserialize, Serialize};

use crate::content::{
    Id, Rules,
    rules::{Fuel, Prop, Terrain},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tile {
    /// The ground, whether or not the tide has covered it.
    pub(crate) terrain: Id<Terrain>,
    /// Once the tile is scorched, only its remains.
    pub(crate) prop: Option<Id<Prop>>,
    pub(crate) cover: Cover,
    /// Whether it has ever burned out.
    pub(crate) scorched: bool,
    /// Oil burns on any dry ground, ash included.
    pub(crate) oiled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Cover {
    Whole,
    Burning,
    Ash,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Footing {
    Dry = 0,
    Shallow = 1,
    Deep = 2,
    Blocked = 3,
}

impl Tile {
    pub(crate) fn standing_prop(self) -> Option<Id<Prop>> {
        self.prop.filter(|_| !self.scorched)
    }

    /// What it is once its ash, if it has any, has grown back.
    pub(in crate::sim) fn regrown(self, rules: &Rules) -> Self {
        let terrain = rules.terrains[self.terrain].regrows_as.unwrap_or(self.terrain);
        if self.cover == Cover::Ash { Self { terrain, cover: Cover::Whole, ..self } } else { self }
    }

    /// What burns here, or would if the tile were dry and whole.
    pub(crate) fn fuel(self, rules: &Rules) -> Option<Fuel> {
        match self.standing_prop() {
            Some(prop) => rules.props[prop].fuel,
            None if self.oiled => Some(rules.fire.oil),
            None => rules.terrains[self.terrain].fuel,
        }
    }
}

impl Footing {
    #[inline]
    pub(crate) fn is_water(self) -> bool {
        matches!(self, Self::Shallow | Self::Deep)
    }
}
