//! The director: waves open springs near a hero, and springs let enemies out.
//!
//! The simulation does not know what is on screen. So every enemy comes from a spring that was
//! announced beforehand, and nothing pops into view, whatever the zoom.

mod doubling;
mod muster;
mod places;
mod springs;

use bevy::prelude::*;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

pub(crate) use doubling::HordeSize;
pub(super) use muster::recruits_of;
pub(crate) use springs::{Spring, Springs};

use self::{
    muster::{Field, muster},
    places::Surroundings,
};
use super::{
    Begin, Run, RunRules, Step, Tick,
    deal::draw_modifiers,
    horde::{Enemy, Rank},
    party::Party,
    paths::Paths,
    rng::WaveRng,
    terrain::Land,
};
use crate::{
    content::rules::{Formation, Wave},
    units::Ticks,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Begin,
        (|mut commands: Commands| commands.init_resource::<Springs>()).in_set(Step::Waves),
    )
    .add_systems(
        Tick,
        (announce_waves, springs::pour_enemies, doubling::double_horde, doubling::fill_horde)
            .chain()
            .in_set(Step::Waves),
    );
}

fn announce_waves(
    mut springs: ResMut<Springs>,
    mut seeds: ResMut<WaveRng>,
    party: Res<Party>,
    enemies: Query<&Enemy>,
    land: Res<Land>,
    paths: Res<Paths>,
    run: Res<Run>,
    rules: Res<RunRules>,
) {
    let mode = &rules.modes[run.mode];
    // The first tick is number 1, and a wave may start at 0.
    let (_, time) = mode.round_at(run.now - Ticks(1));
    let is_boss = |kind| rules.enemies[kind].boss.is_some();
    // A sandbox that starts just after a boss was due still gets that boss.
    let was_skipped = |wave: &Wave| {
        let is_first_tick =
            run.sandbox.as_ref().is_some_and(|sandbox| run.now == sandbox.at + Ticks(1));
        let bosses = || wave.enemies.keys().filter_map(|&kind| rules.enemies[kind].boss.as_ref());
        is_first_tick
            && wave.start < time
            && bosses()
                .any(|boss| boss.wins || time - wave.start < rules.spawning.sandbox_boss_lingers)
    };
    let is_due = |wave: &&Wave| match wave.during {
        Some(event) => {
            run.happenings(&rules).any(|it| it.event == event && it.is_on() && wave.is_due(it.age))
        }
        None => wave.is_due(time) || was_skipped(wave),
    };
    let mut field = None;
    for wave in rules
        .waves
        .values()
        .iter()
        .filter(is_due)
        .filter(|it| it.comes_in(run.climate, run.mode, &rules))
        .filter(|it| mode.doubling.is_none() || !it.yields_to_doubling(&rules))
        .filter(|it| it.depth.is_none_or(|depth| run.depth_rules.contains(&depth)))
    {
        // One draw for each wave, so that how it is placed cannot change the ones after it.
        let seed: u64 = seeds.0.random();
        let rng = &mut Pcg32::seed_from_u64(seed);
        let hero = party[(seed % party.len() as u64) as usize];
        let field = field.get_or_insert_with(|| Field {
            enemies: enemies.iter().len() + springs.waiting(),
            has_boss: enemies.iter().any(|enemy| is_boss(enemy.kind)),
        });
        if !springs.has_room(wave.has_boss(&rules)) {
            continue;
        }
        let recruits = muster(wave, field, &run, &rules, rng);
        if recruits.is_empty() {
            continue;
        }
        field.enemies += recruits.len();
        let around = Surroundings { hero: hero.at, land: &land, paths: &paths, rules: &rules };
        let places = around.places_for(wave, rng);
        let middle = places.iter().sum::<Vec2>() / places.len() as f32;
        let stampede =
            (hero.at - middle).try_normalize().filter(|_| wave.formation == Formation::Stampede);
        let rank = if wave.elite { Rank::Elite } else { Rank::Common };
        for (group, &at) in
            recruits.chunks(recruits.len().div_ceil(places.len().max(1)).max(1)).zip(&places)
        {
            let spring = Spring::new(at, wave.source, group.to_vec(), run.now, &rules);
            let modifiers = if wave.elite {
                draw_modifiers(run.climate, run.now, &rules, rng)
            } else {
                default()
            };
            springs.open.push(Spring {
                rank,
                modifiers,
                might: run.deal.might(wave, &rules) * run.twins(&rules).unwrap_or(1.0),
                stampede,
                ..spring
            });
        }
    }
}
