//! Which particles come from where: from the simulation's events, and from things that go on.

use bevy::prelude::*;

use super::{ViewSet, horde::Horde, light::Sky, particles::Particles, sprites::Painter};
use crate::{
    content::rules::Source,
    sim::{
        Body, Run, SimEvent, SimEventKind, director::Springs, fire::Fire, hero::Hero,
        horde::EnemyRefItem, spells::Shot, terrain::Land, wind::Wind,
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
    painter: Painter,
    run: Res<Run>,
) {
    let look = &painter.content.look;
    for event in events.read().filter(|event| painter.visible.shows(event.at)) {
        let radius = match event.kind {
            SimEventKind::Burst(_, radius)
            | SimEventKind::Fired(_, radius)
            | SimEventKind::Turned(_, radius) => radius.max(0.5),
            SimEventKind::Struck(attack) => painter.content.rules.attacks[attack].radius.max(0.5),
            SimEventKind::SiteClaimed(site) => {
                particles.emit(&look.effects.found, event.at, 1.0, 1.0, look);
                painter.content.rules.sites[site].radius
            }
            _ => 1.0,
        };
        let emitters: &[_] = match event.kind {
            SimEventKind::Ray { .. }
            | SimEventKind::Warned(_)
            | SimEventKind::Dashed
            | SimEventKind::Took(..)
            | SimEventKind::Waded => {
                continue;
            }
            SimEventKind::BossCame(_) => &look.effects.boss_came,
            SimEventKind::Struck(attack) => &look.attacks[attack].struck,
            SimEventKind::Fired(owner, _) => look.of_firing(owner).0,
            SimEventKind::Blocked => &look.effects.blocked,
            SimEventKind::Found(_) => &look.effects.found,
            SimEventKind::SiteClaimed(site) => &look.sites[site].fired,
            SimEventKind::Turned(terrain, _) => &look.terrains[terrain].turned,
            SimEventKind::Cast(spell) => &look.spells[spell].cast,
            SimEventKind::Burst(spell, _) => &look.spells[spell].burst,
            SimEventKind::EnemyHit(kind, _) => &look.enemies[kind].hit,
            SimEventKind::EnemyDied(kind) => &look.enemies[kind].death,
            SimEventKind::HeroHit(seat) => &look.heroes[run.hero(seat)].hit,
            SimEventKind::HeroDied(seat) => &look.heroes[run.hero(seat)].death,
            SimEventKind::Rekindled(_) => &look.seats.rekindled,
            SimEventKind::EmberTaken => &look.effects.ember_taken,
            SimEventKind::LevelGained(_) | SimEventKind::Outlived(_) => &look.effects.level_gained,
            SimEventKind::Steam => &look.fire.steam,
            SimEventKind::PropBurnedDown(prop) => &look.props[prop].burned_down,
            SimEventKind::PropFlooded(prop) => &look.props[prop].flooded,
        };
        particles.emit(emitters, event.at, 1.0, radius, look);
    }
}

fn stream_from_bodies(
    mut particles: ResMut<Particles>,
    heroes: Query<(&Hero, &Body)>,
    horde: Horde,
    shots: Query<(&Shot, &Body)>,
    land: Res<Land>,
    painter: Painter,
) {
    if !painter.is_close() {
        return;
    }
    let look = &painter.content.look;
    let mut stream = |emitters: &[_], body: &Body| {
        if painter.visible.shows(body.at) {
            particles.emit(emitters, painter.clock.place(body), painter.clock.delta, 1.0, look);
        }
    };
    for (hero, body) in heroes.iter().filter(|(hero, _)| !hero.is_down) {
        if hero.dashing_for.is_running() {
            stream(&look.effects.dash, body);
        }
        if land.footing_at(body.at).is_water() {
            stream(&look.sea.wake, body);
        }
    }
    for (shot, body) in &shots {
        stream(&look.spells[shot.casting.spell].trail, body);
    }
    for EnemyRefItem { body, statuses, .. } in
        horde.detailed().filter(|it| horde.depth_of(it) < 0.3)
    {
        if land.footing_at(body.at).is_water() {
            stream(&look.sea.wake, body);
        } else if statuses.has(painter.content.rules.roles.wet) {
            stream(&look.effects.drip, body);
        } else if statuses.has(painter.content.rules.roles.burning) {
            stream(&look.fire.enemy, body);
        }
        statuses.held().for_each(|status| stream(&look.statuses[status].stream, body));
    }
}

fn stream_from_land(
    mut particles: ResMut<Particles>,
    fire: Res<Fire>,
    land: Res<Land>,
    springs: Res<Springs>,
    sky: Res<Sky>,
    wind: Res<Wind>,
    painter: Painter,
) {
    let look = &painter.content.look;
    let mut stream = |emitters: &[_], at: Vec2| {
        if painter.visible.is_near(at) {
            particles.emit(emitters, at, painter.clock.delta, 1.0, look);
        }
    };
    for blaze in fire.blazes().iter().filter(|_| sky.night_left() > 0.0) {
        let has_prop = land[blaze.tile].standing_prop().is_some();
        stream(if has_prop { &look.fire.prop } else { &look.fire.ground }, centre_of(blaze.tile));
    }
    for spring in &springs.open {
        match spring.source {
            Source::Water | Source::Summit => stream(&look.effects.spring_spray, spring.at),
            Source::Ground => stream(&look.effects.burrow_dust, spring.at),
        }
    }
    let scene = look.scene(land.climate());
    let of_the_hour = if sky.darkness() < 0.8 { scene.breeze } else { scene.night };
    let middle = painter.lenses.follow.view.centre;
    stream(of_the_hour, middle);
    particles.emit(
        &look.effects.wind,
        middle,
        painter.clock.delta * wind.blowing.length(),
        1.0,
        look,
    );
}
