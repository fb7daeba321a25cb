//! What enemies do besides walking into the hero.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{EnemyKind, Mark, Status, single};
use crate::{
    content::{Id, Record, Table, reader::Reader},
    units::{Period, Seconds, Ticks, Whole, Within},
};

/// An enemy within `range` of the hero stands still for `windup`, strikes, and then has a `rest`.
/// Charges, slams, leaps and barrages are shown on the ground for the whole windup.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Attack {
    /// What it does.
    pub(crate) form: AttackForm,
    /// It begins when the hero is this near.
    #[serde(with = "Within::<0, 64>")]
    pub(crate) range: f32,
    /// From the warning to the blow.
    #[serde(with = "Seconds")]
    pub(crate) windup: Ticks,
    /// From the blow to the next attack.
    #[serde(with = "Period")]
    pub(crate) rest: Ticks,
    /// How long a charge, a leap or a missile goes on, or a dousing or a rally holds.
    #[serde(default, with = "Seconds")]
    pub(crate) lasts: Ticks,
    /// To the hero.
    #[serde(default, with = "Within::<0, 100_000>")]
    pub(crate) damage: f32,
    /// Of a charge or a missile.
    #[serde(default, with = "Within::<0, 30>")]
    pub(crate) speed: f32,
    /// Of a missile, a blast, a dousing or a rally.
    #[serde(default, with = "Within::<0, 32>")]
    pub(crate) radius: f32,
    /// Missiles, blasts or summoned enemies.
    #[serde(default = "single", with = "Whole::<1, 200>")]
    pub(crate) count: u32,
    /// Degrees over which a volley is spread.
    #[serde(default, with = "Within::<0, 360>")]
    pub(crate) spread: f32,
    /// How far off the blasts of a barrage, or a summoning, may land.
    #[serde(default, with = "Within::<0, 32>")]
    pub(crate) scatter: f32,
    /// What is summoned.
    pub(crate) enemy: Option<Id<EnemyKind>>,
    /// The attack is the enemy's last.
    #[serde(default)]
    pub(crate) dies: bool,
    /// For a hero whom it hits. A rally gives it to enemies, in the place of speed.
    pub(crate) status: Option<Id<Status>>,
    /// The speed at which a missile or a blast throws the hero away. Below 0, it drags them.
    #[serde(default, with = "Within::<-30, 30>")]
    pub(crate) shoves: f32,
    /// What it does to the ground where it lands.
    pub(crate) leaves: Option<Mark>,
}

impl Record for Attack {
    const TABLE: &str = "attack";
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum AttackForm {
    /// Rushes at `speed` for `lasts`, and hurts by touch.
    Charge,
    /// `count` missiles of `radius`, over `spread` degrees, fly at `speed` for `lasts`.
    Volley,
    /// A blast of `radius` around itself.
    Slam,
    /// `count` blasts: one on the hero, the others within `scatter` of them.
    Barrage,
    /// A spring of `count` of `enemy`, within `scatter`.
    Summon,
    /// Puts out the ground within `radius`, and wets the enemies there for `lasts`.
    Douse,
    /// Speeds up the enemies within `radius` for `lasts`.
    Rally,
    /// Jumps for `lasts` to where the hero stood, over any ground, and lands in a blast of `radius`.
    Leap,
}

impl AttackForm {
    /// Whether it lands as blasts that are shown on the ground beforehand.
    pub(crate) fn is_blast(self) -> bool {
        matches!(self, Self::Slam | Self::Barrage | Self::Leap)
    }
}

pub(super) fn read(reader: &mut Reader) -> Option<Table<Attack>> {
    let attacks = reader.records::<Attack>()?;
    for (id, attack) in attacks.iter() {
        let moves = attack.speed > 0.0 && attack.lasts.is_running();
        let has_area = attack.radius > 0.0;
        let (is_whole, needs) = match attack.form {
            AttackForm::Charge => (moves, "`speed` and `lasts`"),
            AttackForm::Volley => (moves && has_area, "`speed`, `lasts` and `radius`"),
            AttackForm::Leap => (attack.lasts.is_running() && has_area, "`lasts` and `radius`"),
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
