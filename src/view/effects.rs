//! Which particles come from where: from the simulation's events, and from things that go on.

use bevy::prelude::*;

use super::{ViewSet, light::Sky, particles::Particles, sprites::Easel};
use crate::{
    content::rules::Source,
    sim::{
        Body, Happening, Run, SimEvent, director::Springs, fire::Fire, hero::Hero, horde::Enemy,
        spells::Shot, terrain::Land,
    },
    spatial::centre_of,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (mark_events, stream_from_bodies, stream_from_land).chain().in_set(ViewSet::Animate),
    );
}

fn mark_events(
    mut events: EventReader<SimEvent>,
    mut particles: ResMut<Particles>,
    easel: Easel,
    run: Res<Run>,
) {
    let look = &easel.content.look;
    for event in events.read().filter(|event| easel.visible.shows(event.at)) {
        let radius = match event.what {
            Happening::Burst(_, radius) => radius.max(0.5),
            Happening::Struck(attack) => easel.content.rules.attacks[attack].radius.max(0.5),
            _ => 1.0,
        };
        let emitters = match event.what {
            Happening::Ray { .. } | Happening::Warned(_) | Happening::Dashed | Happening::Waded => {
                continue;
            }
            Happening::BossCame(_) => &look.effects.boss_came,
            Happening::Struck(attack) => &look.attacks[attack].struck,
            Happening::Blocked => &look.effects.blocked,
            Happening::Found | Happening::RelicTaken => &look.effects.found,
            Happening::Cast(spell) => &look.spells[spell].cast,
            Happening::Burst(spell, _) => &look.spells[spell].burst,
            Happening::EnemyHit(kind, _) => &look.enemies[kind].hit,
            Happening::EnemyDied(kind) => &look.enemies[kind].death,
            Happening::HeroHit => &look.heroes[run.hero].hit,
            Happening::HeroDied => &look.heroes[run.hero].death,
            Happening::EmberTaken => &look.effects.ember_taken,
            Happening::LevelGained => &look.effects.level_gained,
            Happening::Steam => &look.fire.steam,
            Happening::PropBurnedDown(prop) => &look.props[prop].burned_down,
            Happening::PropFlooded(prop) => &look.props[prop].flooded,
        };
        particles.emit(emitters, event.at, (1.0, radius), look);
    }
}

fn stream_from_bodies(
    mut particles: ResMut<Particles>,
    (hero, enemies, shots): (Single<(&Hero, &Body)>, Query<(&Enemy, &Body)>, Query<(&Shot, &Body)>),
    land: Res<Land>,
    easel: Easel,
) {
    if !easel.is_close() {
        return;
    }
    let look = &easel.content.look;
    let mut stream = |emitters: &[_], body: &Body| {
        if easel.visible.shows(body.at) {
            particles.emit(emitters, easel.clock.place(body), (easel.clock.delta, 1.0), look);
        }
    };
    let (hero, body) = *hero;
    if hero.dashing_for.is_running() {
        stream(&look.effects.dash, body);
    }
    if land.footing_at(body.at).is_water() {
        stream(&look.sea.wake, body);
    }
    for (shot, body) in &shots {
        stream(&look.spells[shot.casting.spell].trail, body);
    }
    for (enemy, body) in &enemies {
        if land.footing_at(body.at).is_water() {
            stream(&look.sea.wake, body);
        } else if enemy.wet_for.is_running() {
            stream(&look.effects.drip, body);
        } else if enemy.burning_for.is_running() {
            stream(&look.fire.enemy, body);
        }
    }
}

fn stream_from_land(
    mut particles: ResMut<Particles>,
    (fire, land, springs, sky): (Res<Fire>, Res<Land>, Res<Springs>, Res<Sky>),
    easel: Easel,
) {
    let look = &easel.content.look;
    let mut stream = |emitters: &[_], at: Vec2| {
        if easel.visible.shows(at) {
            particles.emit(emitters, at, (easel.clock.delta, 1.0), look);
        }
    };
    for blaze in fire.blazes() {
        let has_prop = land[blaze.tile].standing_prop().is_some();
        stream(if has_prop { &look.fire.prop } else { &look.fire.ground }, centre_of(blaze.tile));
    }
    for spring in &springs.open {
        match spring.source {
            Source::Water | Source::Summit => stream(&look.effects.spring_spray, spring.at),
            Source::Ground => stream(&look.effects.burrow_dust, spring.at),
        }
    }
    let of_the_hour = if sky.darkness() < 0.8 { &look.effects.breeze } else { &look.effects.night };
    stream(of_the_hour, easel.lenses.follow.view.centre);
}
