//! A horde that doubles. It is kept at its size from a ring round the party, which widens as it grows.

use bevy::prelude::*;
use rand::{Rng, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use super::{Springs, recruits_of};
use crate::{
    content::{
        Id, Rules,
        rules::{Doubling, EnemyKind, Wave},
    },
    sim::{
        HeroInput, Run, RunRules, SimEvent, SimEventKind, Tally,
        geometry::any_direction,
        horde::{Enemy, EnemyBundle},
        party::Party,
        paths::Paths,
        rng::WaveRng,
        terrain::{Footing, Land},
    },
    spatial::tile_at,
    units::Ticks,
};

/// Places that are tried for each enemy. The later ones are nearer, for a map that the ring does not fit.
const TRIES: u32 = 12;
/// Or a small horde would be killed as fast as it came, and never have its size.
const LEAST_A_TICK: u32 = 16;
/// A wave that comes more rarely than this, or only once, lends its kinds as if it came so often.
const RAREST: Ticks = Ticks(3600);

/// How a horde that doubles stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HordeSize {
    pub(crate) now: u32,
    /// The largest that a hero was left standing against when its time was up.
    pub(crate) outlived: u32,
    /// When that of this one is.
    pub(crate) until: Ticks,
}

impl HordeSize {
    /// As it would be at this time, if no machine had held it back.
    fn at(now: Ticks, doubling: &Doubling, most: u32) -> Self {
        let times = now.0 / doubling.every.0;
        let after =
            |times: u32| 2_u32.saturating_pow(times).saturating_mul(doubling.first).min(most);
        Self {
            now: after(times),
            outlived: times.checked_sub(1).map_or(0, after),
            until: Ticks(times * doubling.every.0) + doubling.every,
        }
    }
}

impl Run {
    /// A factor on every enemy's speed and damage: 1, but in a horde that doubles.
    pub(in crate::sim) fn horde_fury(&self, rules: &Rules) -> f32 {
        let mode = &rules.modes[self.mode];
        mode.doubling.as_ref().zip(self.horde_size).map_or(1.0, |(doubling, size)| {
            1.0.lerp(doubling.fury, (size.now as f32 / mode.most_enemies as f32).sqrt().min(1.0))
        })
    }
}

pub(super) fn double_horde(
    mut run: ResMut<Run>,
    inputs: Query<&HeroInput>,
    tally: Res<Tally>,
    party: Res<Party>,
    rules: Res<RunRules>,
    mut events: EventWriter<SimEvent>,
) {
    let mode = &rules.modes[run.mode];
    let Some(doubling) = &mode.doubling else { return };
    let (now, most) = (run.now, mode.most_enemies as u32);
    let size = run.horde_size.get_or_insert_with(|| HordeSize::at(now, doubling, most));
    if size.until > now {
        return;
    }
    // A mod may leave it too little time, room or kinds to come to its size.
    let reached = size.now.min(tally.peak_enemies as u32);
    if reached > size.outlived {
        size.outlived = reached;
        events.write(SimEventKind::Outlived(reached).at(party.bounds.center()));
    }
    if !inputs.iter().any(|input| input.is_machine_full) {
        size.now = size.now.saturating_mul(2).min(most);
    }
    size.until = now + doubling.every;
}

pub(super) fn fill_horde(
    mut commands: Commands,
    mut springs: ResMut<Springs>,
    mut rng: ResMut<WaveRng>,
    enemies: Query<&Enemy>,
    party: Res<Party>,
    paths: Res<Paths>,
    land: Res<Land>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let doubling = rules.modes[run.mode].doubling.as_ref();
    let Some((doubling, size)) = doubling.zip(run.horde_size) else { return };
    let missing = size.now.saturating_sub(enemies.iter().len() as u32);
    let kinds = if missing > 0 { kinds_by_weight(&run, &rules) } else { return };

    // Outside those who are there already, once they have closed in.
    let inner = doubling.radius_of(size.now / 2).max(doubling.nearest);
    let width = doubling.radius_of(size.now) / 2.0;
    let is_usable = |at: &Vec2| {
        paths.to_hero.reaches(tile_at(*at))
            && land.footing_at(*at) != Footing::Blocked
            && !land.is_shunned(tile_at(*at))
            && party.nearest(*at).at.distance(*at) >= doubling.nearest
    };
    let rng = &mut rng.0;
    let mut newcomers = Vec::new();
    for _ in 0..missing.min(size.now.div_ceil(doubling.fills_in.0).max(LEAST_A_TICK)) {
        let mut places = (0..TRIES).map(|turn| {
            let nearness = (2.0 * turn as f32 / TRIES as f32 - 1.0).max(0.0);
            let wanted = inner + width * rng.random::<f32>();
            let distance = wanted.min(land.size() as f32 / 2.0).lerp(doubling.nearest, nearness);
            party.bounds.center() + any_direction(rng) * distance
        });
        if let Some(at) = places.find(is_usable)
            && let Ok(&(kind, _)) = kinds.choose_weighted(rng, |kind| kind.1)
        {
            newcomers.push(EnemyBundle::new(springs.next_serial(), kind, at, &run, &rules));
        }
    }
    commands.spawn_batch(newcomers);
}

/// Those of the common waves that have begun, or else of the first, as thick as those would send them.
fn kinds_by_weight(run: &Run, rules: &Rules) -> Vec<(Id<EnemyKind>, f32)> {
    let is_common = |wave: &&Wave| {
        wave.comes_in(run.climate, run.mode, rules)
            && wave.is_regular()
            && !wave.elite
            && !wave.has_boss(rules)
    };
    let waves = rules.waves.values().iter().filter(is_common);
    let time = waves.clone().map(|wave| wave.start).min().unwrap_or_default().max(run.now);
    let mut weights = rules.enemies.map(|_| 0.0);
    for wave in waves.filter(|wave| wave.start <= time) {
        for (kind, count) in recruits_of(wave, run, rules) {
            weights[kind] += count / wave.every.min(RAREST).seconds();
        }
    }
    weights.iter().map(|(kind, &weight)| (kind, weight)).filter(|it| it.1 > 0.0).collect()
}
