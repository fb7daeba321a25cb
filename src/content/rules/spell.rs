//! Spells and passives: what a hero can learn.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Stat, Stats, Status, Tag, Triggers, Whiles};
use crate::{
    content::{Id, Record, Table, reader::Reader},
    units::{Period, Share, Ticks, Whole, Within, one},
};

const MOST_LEVELS: usize = 100;

/// A form, some numbers, and traits that any form can have.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spell {
    /// What it does.
    pub(crate) form: Form,
    /// What it is cast at.
    #[serde(default)]
    pub(crate) aim: Aim,
    /// At level 1.
    stats: Stats,
    /// What each further level adds.
    #[serde(default)]
    levels: Vec<Stats>,
    /// It is offered when that spell is at its top level and the hero has a relic.
    pub(crate) evolves_from: Option<Id<Spell>>,
    /// Degrees between two shots or beams, or across a cone. It bends a wall round the hero.
    #[serde(default, with = "Within::<0, 360>")]
    pub(crate) spread: f32,
    /// A wet enemy takes this many times the damage, instead of resisting.
    #[serde(default, with = "Within::<0, 100>")]
    pub(crate) scalds: f32,
    /// It makes bare ground able to burn: sand, rock and ash.
    #[serde(default)]
    pub(crate) oils: bool,
    /// A cone that drives burning ground onwards, with its `heat`.
    #[serde(default)]
    pub(crate) fans: bool,
    /// It lights the ground that it passes over.
    #[serde(default)]
    pub(crate) trails: bool,
    /// Its patches hurt again and again while they last, instead of bursting.
    #[serde(default)]
    pub(crate) lingers: bool,
    /// It is no fire, so the wet do not resist it and water does not put it out.
    #[serde(default)]
    pub(crate) cold: bool,
    /// It brings cold to the ground wherever it strikes an enemy.
    #[serde(default)]
    pub(crate) freezes: bool,
    /// What each blow gives the enemy.
    pub(crate) status: Option<Id<Status>>,
    /// Between the shots of a turret, and the blows of a channel or a tether.
    #[serde(default = "usual_pulse", with = "Period")]
    pub(crate) pulse: Ticks,
    /// A turret that strikes along a line, instead of shooting.
    #[serde(default)]
    pub(crate) beams: bool,
    /// What one of its blows counts for, to a trigger on `hit`. Lower it for a spell that hits often.
    #[serde(default = "one", with = "Share")]
    pub(crate) hit_weight: f32,
    /// It is on no card. Only a trigger, or a hero who starts with it, casts it.
    #[serde(default)]
    pub(crate) hidden: bool,
    /// The sets that it counts for.
    #[serde(default)]
    pub(crate) tags: Vec<Id<Tag>>,
    /// While the hero knows it. `cast`, `hit` and `kill` count only its own.
    #[serde(default, rename = "trigger")]
    pub(crate) triggers: Triggers,
    /// Boosts on a condition, under names of your choice.
    #[serde(default, rename = "while")]
    pub(crate) whiles: Whiles,
}

fn usual_pulse() -> Ticks {
    Ticks::from_seconds(0.25)
}

impl Record for Spell {
    const TABLE: &str = "spell";
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Form {
    /// Flies `reach` at `speed` through `pierce` enemies, and bursts over `radius`.
    Shot,
    /// `count` bodies of `radius` circle the hero at `reach`, for `duration`.
    Orbit,
    /// Strikes all along a line `reach` long and twice `radius` wide.
    Beam,
    /// Strikes all within `radius` of the hero.
    Nova,
    /// Leaves a patch of `radius` underfoot, which bursts after `duration`.
    Trail,
    /// `count` shots fall on enemies within `reach`, after `duration`.
    Lob,
    /// Strikes all within `reach`, over `spread` degrees.
    Cone,
    /// `count` familiars hunt within `reach` of the hero, for `duration`.
    Summon,
    /// Leaps to `count` enemies, the first within `reach`. With `radius`, each bursts.
    Chain,
    /// `count` patches across the enemy's way, up to `reach` off, for `duration`.
    Wall,
    /// A pool of `radius`, up to `reach` off, that pulls enemies in by `knockback` for `duration`.
    Vortex,
    /// `count` blades of `radius` fly `reach` at `speed`, and come back to the hero. Each way hurts.
    Returning,
    /// `count` shots burst on an enemy and go on to the next, `pierce` times. Trees throw them back.
    Bounce,
    /// `count` mines within `reach` wait `duration` for an enemy, and burst over `radius`.
    Mine,
    /// Stands for `duration`, and each `pulse` looses `count` shots at the nearest enemy in `reach`.
    Turret,
    /// A cone that follows the hero's aim for `duration`, and strikes each `pulse`.
    Channel,
    /// `count` threads hold an enemy each for `duration`, and each `pulse` strike all along them.
    Tether,
    /// `count` whirlwinds of `radius` start upwind of the enemy, and drift with the wind at `speed`.
    Whirl,
    /// `count` stones of `radius` are bowled at `speed`, and roll downhill for `duration`.
    Roll,
    /// A ring twice `radius` thick grows from the hero to `reach` at `speed`, and strikes each once.
    Ring,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Aim {
    /// Where the player aims, while they hold the button.
    Hand,
    /// The nearest enemy in reach.
    #[default]
    Nearest,
    /// Any enemy in reach, and so most likely one in a crowd.
    Random,
    /// It needs no target.
    None,
}

impl Spell {
    pub(crate) fn top_level(&self) -> u32 {
        self.levels.len() as u32 + 1
    }

    /// What it is cast with, by a hero who has these boosts.
    pub(crate) fn stats(&self, level: u32, boosts: &Stats) -> Stats {
        let plain = self.stats_at(level);
        let mut stats = plain.boosted(boosts);
        if self.is_delayed() {
            stats[Stat::Duration] = plain[Stat::Duration];
        }
        stats
    }

    /// Whether its duration is a wait before it bursts, which nobody wants longer.
    pub(crate) fn is_delayed(&self) -> bool {
        matches!(self.form, Form::Lob | Form::Trail | Form::Wall) && !self.lingers
    }

    /// Whether it has this stat at any level.
    pub(crate) fn has(&self, stat: Stat) -> bool {
        self.levels.iter().chain([&self.stats]).any(|stats| stats[stat] != 0.0)
    }

    /// Whether this stat makes any difference to it.
    pub(crate) fn reads(&self, stat: Stat) -> bool {
        let looks_for_target = self.aim != Aim::None;
        self.form.needs().contains(&stat)
            || match stat {
                Stat::Damage | Stat::Heat | Stat::Burn => true,
                Stat::Reach => looks_for_target,
                Stat::Radius => !matches!(self.form, Form::Cone | Form::Channel),
                Stat::Pierce => matches!(self.form, Form::Shot | Form::Turret),
                Stat::Speed => self.form == Form::Turret && !self.beams,
                Stat::Knockback => match self.form {
                    Form::Summon => false,
                    Form::Chain => self.has(Stat::Radius),
                    Form::Trail => !self.lingers,
                    _ => true,
                },
                _ => false,
            }
    }

    fn stats_at(&self, level: u32) -> Stats {
        let gains = self.levels.iter().take(level.saturating_sub(1) as usize);
        gains.fold(self.stats, |stats, gain| stats.plus(gain, 1.0))
    }
}

impl Form {
    /// Whether it happens round the place that it is cast from, and is not sent anywhere.
    pub(crate) fn is_centred(self) -> bool {
        matches!(
            self,
            Self::Nova | Self::Trail | Self::Chain | Self::Mine | Self::Turret | Self::Ring
        )
    }

    /// The stats without which it would do nothing.
    fn needs(self) -> &'static [Stat] {
        use Stat::*;
        match self {
            Self::Shot => &[Rate, Count, Reach, Speed],
            Self::Orbit | Self::Summon => &[Rate, Count, Radius, Reach, Speed, Duration],
            Self::Beam => &[Rate, Count, Radius, Reach],
            Self::Nova => &[Rate, Radius],
            Self::Trail => &[Rate, Radius, Duration],
            Self::Lob | Self::Wall => &[Rate, Count, Radius, Reach, Duration],
            Self::Cone => &[Rate, Reach],
            Self::Chain => &[Rate, Count, Reach],
            Self::Vortex => &[Rate, Radius, Reach, Duration],
            Self::Returning => &[Rate, Count, Radius, Reach, Speed],
            Self::Bounce => &[Rate, Count, Reach, Speed, Pierce],
            Self::Mine | Self::Turret | Self::Tether => &[Rate, Count, Radius, Reach, Duration],
            Self::Channel => &[Rate, Reach, Duration],
            Self::Whirl | Self::Roll => &[Rate, Count, Radius, Speed, Duration],
            Self::Ring => &[Rate, Radius, Reach, Speed],
        }
    }
}

pub(super) fn read(reader: &mut Reader) -> Option<Table<Spell>> {
    let spells = reader.records::<Spell>()?;
    let mut is_sound = true;
    for (id, spell) in spells.iter() {
        let mut require = |rule, field, message: &str| {
            is_sound &=
                reader.require(rule, &[Spell::TABLE, spells.name(id), field], message).is_some();
        };
        if spell.levels.len() >= MOST_LEVELS {
            require(false, "levels", &format!("more than {MOST_LEVELS} levels"));
            continue;
        }
        let shoots = spell.form == Form::Turret && !spell.beams;
        for &stat in spell.form.needs().iter().chain(shoots.then_some(&Stat::Speed)) {
            require(
                (1..=spell.top_level()).all(|level| spell.stats_at(level)[stat] > 0.0),
                "stats",
                &format!("the form {:?} needs {stat:?} above 0", spell.form),
            );
        }
        require(
            !matches!(spell.form, Form::Cone | Form::Channel) || spell.spread > 0.0,
            "spread",
            "a cone needs a `spread` above 0",
        );
        let has_first_form =
            spell.evolves_from.is_none_or(|base| spells[base].evolves_from.is_none());
        require(has_first_form, "evolves_from", "an evolution cannot evolve again");
    }
    is_sound.then_some(spells)
}

/// An upgrade that is always at work.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Passive {
    /// How often it can be taken.
    #[serde(with = "Whole::<1, 100>")]
    pub(crate) levels: u32,
    /// For each level. `count`, `pierce` and `regeneration` are added as they are; the others are
    /// shares, so 0.1 is 10% more.
    pub(crate) boosts: Stats,
    /// The sets that it counts for.
    #[serde(default)]
    pub(crate) tags: Vec<Id<Tag>>,
    /// From its first level on, under names of your choice.
    #[serde(default, rename = "trigger")]
    pub(crate) triggers: Triggers,
    /// Boosts on a condition, under names of your choice.
    #[serde(default, rename = "while")]
    pub(crate) whiles: Whiles,
}

impl Record for Passive {
    const TABLE: &str = "passive";
}
