//! Version 1 of `run.save`, as plain types. **This file never changes:** a test pins its hash.
//!
//! The deflated body of a save is a [`Label`] and then a [`State`], each as MessagePack with named
//! fields. Content is named by its ids.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

/// In tiles.
pub(crate) type Point = [f32; 2];
pub(crate) type TilePlace = [i32; 2];
/// There are 60 in a second.
pub(crate) type Ticks = u32;
pub(crate) type Stats = BTreeMap<Stat, f32>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Label {
    pub(crate) occasion: Occasion,
    pub(crate) seed: String,
    pub(crate) hero: String,
    pub(crate) ticks: Ticks,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Occasion {
    pub(crate) id: u32,
    pub(crate) is_daily: bool,
    pub(crate) mods: BTreeSet<String>,
}

/// Each list is in the order in which the tick visits it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct State {
    pub(crate) run: Run,
    pub(crate) dice: Dice,
    pub(crate) tally: Tally,
    pub(crate) land: Land,
    pub(crate) fire: Fire,
    pub(crate) wind: Wind,
    pub(crate) paths: Paths,
    pub(crate) springs: Springs,
    pub(crate) sites: Vec<Site>,
    pub(crate) drops: BTreeMap<String, Ticks>,
    pub(crate) heroes: Vec<(Hero, Build, Body)>,
    pub(crate) enemies: Vec<(Enemy, Body)>,
    pub(crate) shots: Vec<(Shot, Body)>,
    pub(crate) embers: Vec<(Ember, Body)>,
    pub(crate) threats: Vec<(Threat, Body)>,
    pub(crate) pickups: Vec<(String, Body)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Run {
    pub(crate) seed: String,
    pub(crate) hero: String,
    pub(crate) mode: String,
    pub(crate) difficulty: String,
    pub(crate) sandbox: Option<Sandbox>,
    pub(crate) now: Ticks,
    pub(crate) outcome: Outcome,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sandbox {
    pub(crate) at: Ticks,
    pub(crate) spawn: Vec<String>,
    pub(crate) give: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Outcome {
    Running,
    Died,
    Won,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Dice {
    pub(crate) wind: Pcg32,
    pub(crate) fire: Pcg32,
    pub(crate) waves: Pcg32,
    pub(crate) combat: Pcg32,
    pub(crate) offers: Pcg32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pcg32 {
    pub(crate) state: u64,
    pub(crate) increment: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tally {
    pub(crate) kills: u64,
    pub(crate) peak_enemies: usize,
    pub(crate) tiles_burned: u64,
    pub(crate) damage: BTreeMap<Cause, f64>,
    pub(crate) path: Vec<Point>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub(crate) enum Cause {
    Spell(String),
    BurningGround,
    BurningEnemy,
}

/// A square, row by row from the bottom.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Grid<T> {
    pub(crate) size: u32,
    pub(crate) cells: Vec<T>,
}

/// `tiles` holds indices into the `palette`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Land {
    pub(crate) heights: Grid<u8>,
    pub(crate) palette: Vec<Tile>,
    pub(crate) tiles: Grid<u16>,
    pub(crate) marks: Landmarks,
    pub(crate) level: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tile {
    pub(crate) terrain: String,
    pub(crate) prop: Option<String>,
    pub(crate) cover: Cover,
    pub(crate) scorched: bool,
    pub(crate) oiled: bool,
}

#[derive(Deserialize)]
pub(crate) enum Cover {
    Whole,
    Burning,
    Ash,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Landmarks {
    pub(crate) water_line: u8,
    pub(crate) peak: u8,
    pub(crate) tide_levels: Vec<u8>,
    pub(crate) start: TilePlace,
    pub(crate) summit: TilePlace,
}

/// Each blaze is with its heat.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fire {
    pub(crate) blazes: Vec<(Blaze, f32)>,
    pub(crate) ash: Ash,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Blaze {
    pub(crate) tile: TilePlace,
    pub(crate) lit: Ticks,
    pub(crate) out: Ticks,
}

/// When each tile grows back, in two orders.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ash {
    pub(crate) soonest_first: Vec<(Ticks, TilePlace)>,
    pub(crate) times: BTreeMap<TilePlace, Ticks>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Wind {
    pub(crate) blowing: Point,
    pub(crate) from: Heading,
    pub(crate) to: Heading,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Heading {
    pub(crate) angle: f32,
    pub(crate) strength: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Paths {
    pub(crate) to_hero: Pursuit,
    pub(crate) by_water: Pursuit,
    pub(crate) to_summit: FlowField,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pursuit {
    pub(crate) far: FlowField,
    pub(crate) near: FlowField,
    pub(crate) sight: Grid<u8>,
    pub(crate) centre: TilePlace,
}

/// In `toward`, 0 to 7 are the ways anticlockwise from the right, 8 is unreached and 9 the goal.
/// `frontier` has 128 lists, for the costs modulo that. A step costs 5, or 7 across a corner.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FlowField {
    pub(crate) origin: TilePlace,
    pub(crate) toward: Grid<u8>,
    pub(crate) cost: Grid<u16>,
    pub(crate) frontier: Vec<Vec<TilePlace>>,
    pub(crate) waiting: usize,
    pub(crate) front: u16,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Springs {
    pub(crate) open: Vec<Spring>,
    pub(crate) enemies_made: u32,
}

/// It closes 90 ticks after it `pours`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spring {
    pub(crate) at: Point,
    pub(crate) radius: f32,
    pub(crate) source: Source,
    pub(crate) announced: Ticks,
    pub(crate) pours: Ticks,
    pub(crate) waiting: Vec<String>,
    pub(crate) is_elite: bool,
    pub(crate) stampede: Option<Point>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Source {
    Water,
    Ground,
    Summit,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Site {
    pub(crate) site: String,
    pub(crate) at: Point,
    pub(crate) has_relic: bool,
    pub(crate) claimed_for: Ticks,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Body {
    pub(crate) at: Point,
    pub(crate) was: Point,
}

/// `slain_by` is an enemy. A hero who drowned has none.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hero {
    pub(crate) kind: String,
    pub(crate) health: f32,
    pub(crate) max_health: f32,
    pub(crate) boosts: Stats,
    pub(crate) level: u32,
    pub(crate) embers: u32,
    pub(crate) aim: Point,
    pub(crate) is_swimming: bool,
    pub(crate) breath: Ticks,
    pub(crate) immune_for: Ticks,
    pub(crate) dashing_for: Ticks,
    pub(crate) dash_ready_in: Ticks,
    pub(crate) dash_direction: Point,
    pub(crate) last_cast: Option<Ticks>,
    pub(crate) last_hit: Option<Ticks>,
    pub(crate) slain_by: Option<String>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stat {
    Damage,
    Rate,
    Count,
    Radius,
    Reach,
    Speed,
    Duration,
    Heat,
    Knockback,
    Pierce,
    Health,
    Pace,
    Regeneration,
    Armour,
    Magnet,
    DashRate,
    Burn,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Build {
    pub(crate) spells: Vec<KnownSpell>,
    pub(crate) passives: Vec<(String, u32)>,
    pub(crate) relics: u32,
    pub(crate) rerolls: u32,
    pub(crate) banishes: u32,
    pub(crate) banished: Vec<Card>,
    pub(crate) offer: Vec<Card>,
    pub(crate) offers_owed: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct KnownSpell {
    pub(crate) spell: String,
    pub(crate) level: u32,
    pub(crate) charge: f32,
    pub(crate) is_waiting: bool,
}

#[derive(Deserialize)]
pub(crate) enum Card {
    Spell(String),
    Passive(String),
    Feast,
}

/// It is rallied in every tick before `rallied_until`. `heat` counts only while it burns.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Enemy {
    pub(crate) serial: u32,
    pub(crate) kind: String,
    pub(crate) is_elite: bool,
    pub(crate) health: f32,
    pub(crate) max_health: f32,
    pub(crate) velocity: Point,
    pub(crate) facing: Point,
    pub(crate) action: Action,
    pub(crate) attacks_made: u16,
    pub(crate) wet_for: Ticks,
    pub(crate) burning_for: Ticks,
    pub(crate) heat: f32,
    pub(crate) rallied_until: Ticks,
    pub(crate) born: Ticks,
    pub(crate) last_action: Option<Ticks>,
    pub(crate) last_hit: Option<Ticks>,
}

#[derive(Deserialize)]
pub(crate) enum Action {
    Chasing { rests_until: Ticks },
    WindingUp { attack: String, aim: Point, until: Ticks },
    Rushing { velocity: Point, until: Ticks, rest: Ticks },
}

/// `struck` holds serials of enemies.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Shot {
    pub(crate) casting: Casting,
    pub(crate) motion: Motion,
    pub(crate) born: Ticks,
    pub(crate) ends: Ticks,
    pub(crate) struck: Vec<(u32, Ticks)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Casting {
    pub(crate) spell: String,
    pub(crate) stats: Stats,
}

#[derive(Deserialize)]
pub(crate) enum Motion {
    Bolt { direction: Point, tiles_left: f32, pierce: u32 },
    Orbit { side: Point },
    Familiar { velocity: Point, side: Point },
    Still { outwards: Point },
    Falling,
}

/// With no speed, it lies on the ground.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ember {
    pub(crate) value: u32,
    pub(crate) speed: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Threat {
    pub(crate) attack: String,
    pub(crate) by: String,
    pub(crate) form: ThreatForm,
    pub(crate) damage: f32,
    pub(crate) ends: Ticks,
}

#[derive(Deserialize)]
pub(crate) enum ThreatForm {
    Missile { velocity: Point, is_high: bool },
    Blast { shown: Ticks },
}
