//! Notes in the records what the player meets, for the codex.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{AppState, People, Play};
use crate::{
    content::{
        Record,
        rules::{Modifier, Owner, Terrain},
    },
    sim::{Run, RunRules, hero::HeroRefItem, horde::EnemyRef, sites::Sites, terrain::Land},
    spatial::tiles_within,
    storage::records::Records,
    units::Ticks,
};

/// In tiles: what is surely on the screen.
const NEAR: f32 = 14.0;
const LOOKS_EVERY: Ticks = Ticks(30);

pub(super) fn plugin(app: &mut App) {
    let is_due = |run: Res<Run>, play: Res<State<Play>>, mut looked: Local<Ticks>| {
        let is_late = run.now.0.abs_diff(looked.0) >= LOOKS_EVERY.0;
        if is_late {
            *looked = run.now;
        }
        run.sandbox.is_none() && (is_late || play.is_changed() || *play == Play::LevelUp)
    };
    app.add_systems(PostUpdate, note_meetings.run_if(in_state(AppState::Playing).and(is_due)));
}

fn note_meetings(
    mut records: ResMut<Records>,
    people: People,
    enemies: Query<EnemyRef>,
    sites: Res<Sites>,
    land: Res<Land>,
    rules: Res<RunRules>,
) {
    let places = Vec::from_iter(people.iter().map(|own| own.body.at));
    let is_near = |at: Vec2| places.iter().any(|&hero| at.distance_squared(hero) < NEAR * NEAR);
    let mut owners = BTreeSet::new();
    for HeroRefItem { hero, build, .. } in people.iter() {
        owners.extend(build.at_work(hero, &rules));
        owners.extend(build.offer.iter().filter_map(|card| card.owner()));
        owners.extend(build.tags(hero, &rules).into_keys().map(Owner::Tag));
        owners.extend(hero.statuses.held().map(Owner::Status));
    }
    owners.extend(sites.iter().filter(|it| is_near(it.at)).map(|it| Owner::Site(it.site)));
    let mut modifiers = BTreeSet::new();
    for it in enemies.iter().filter(|it| is_near(it.body.at)) {
        owners.insert(Owner::Enemy(it.enemy.kind));
        owners.extend(it.statuses.held().map(Owner::Status));
        modifiers.extend(it.history.modifiers.iter());
    }
    let tiles = places
        .iter()
        .flat_map(|&at| tiles_within(at, NEAR))
        .filter(|&tile| land.tiles().contains(tile));
    let terrains = BTreeSet::from_iter(tiles.map(|tile| land.surface(tile)));

    let paths = (owners.into_iter().map(|owner| owner.path(&rules)))
        .chain(modifiers.into_iter().map(|it| (Modifier::TABLE, rules.modifiers.name(it))))
        .chain(terrains.into_iter().map(|it| (Terrain::TABLE, rules.terrains.name(it))));
    for path in paths.map(|(table, id)| format!("{table}.{id}")) {
        // A mere look must not count as a change, which would be saved.
        if !records.met.contains(&path) {
            records.met.insert(path);
        }
    }
}
