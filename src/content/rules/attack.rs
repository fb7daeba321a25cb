//! What enemies do besides walking into the hero.

use serde::Deserialize;

use super::EnemyKind;
use crate::{
    content::{Id, Record, Table, reader::Reader},
    units::{Ticks, period, seconds, whole, within},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Attack {
    pub(crate) form: AttackForm,
    #[serde(deserialize_with = "within::<0, 64, _>")]
    pub(crate) range: f32,
    #[serde(deserialize_with = "seconds")]
    pub(crate) windup: Ticks,
    #[serde(deserialize_with = "period")]
    pub(crate) rest: Ticks,
    #[serde(default, deserialize_with = "seconds")]
    pub(crate) lasts: Ticks,
    #[serde(default, deserialize_with = "within::<0, 100_000, _>")]
    pub(crate) damage: f32,
    #[serde(default, deserialize_with = "within::<0, 30, _>")]
    pub(crate) speed: f32,
    #[serde(default, deserialize_with = "within::<0, 32, _>")]
    pub(crate) radius: f32,
    #[serde(default = "single", deserialize_with = "whole::<1, 200, _, _>")]
    pub(crate) count: u32,
    #[serde(default, deserialize_with = "within::<0, 360, _>")]
    pub(crate) spread: f32,
    #[serde(default, deserialize_with = "within::<0, 32, _>")]
    pub(crate) scatter: f32,
    pub(crate) enemy: Option<Id<EnemyKind>>,
    #[serde(default)]
    pub(crate) dies: bool,
}

impl Record for Attack {
    const TABLE: &str = "attack";
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum AttackForm {
    Charge,
    Volley,
    Slam,
    Barrage,
    Summon,
    Douse,
    Rally,
}

fn single() -> u32 {
    1
}

pub(super) fn read(reader: &mut Reader) -> Option<Table<Attack>> {
    let attacks = reader.records::<Attack>()?;
    for (id, attack) in attacks.iter() {
        let (moves, has_area) =
            (attack.speed > 0.0 && attack.lasts.is_running(), attack.radius > 0.0);
        let (is_whole, needs) = match attack.form {
            AttackForm::Charge => (moves, "`speed` and `lasts`"),
            AttackForm::Volley => (moves && has_area, "`speed`, `lasts` and `radius`"),
            AttackForm::Summon => (attack.enemy.is_some(), "an `enemy`"),
            AttackForm::Slam | AttackForm::Barrage | AttackForm::Douse | AttackForm::Rally => {
                (has_area, "a `radius`")
            }
        };
        reader.require(
            is_whole,
            &[Attack::TABLE, attacks.name(id), "form"],
            &format!("this form needs {needs}"),
        )?;
    }
    Some(attacks)
}
