//! The light of the day, and after dark the light of fire.
//!
//! Fire's light is added up here on a small grid that covers the view. The shaders read it as a
//! texture, so a burning hillside costs them no more than one flame does.

use bevy::{math::FloatPow, prelude::*};

use super::{
    ViewSet,
    horde::Horde,
    render::{Canvas, Repaint, Textures},
    run_is_new,
    sprites::Painter,
    view_grid::ViewGrid,
};
use crate::{
    content::{
        Id, Look,
        look::{Colour, MomentKind},
        rules::Climate,
    },
    scenes::moments::Moments,
    sim::{Body, Outcome, Run, SimEvent, SimEventKind, fire::Fire, hero::Hero, spells::Shot},
    spatial::{Grid, centre_of, tile_at, tiles_within},
    units::Ticks,
};

/// Texels along a side of the grid.
pub(super) const SIDE: u32 = 64;
/// How far each kind of light reaches, in tiles.
const HERO_REACH: f32 = 10.0;
const SHOT_REACH: f32 = 4.5;
/// The share of the night that the overview is spared, because it is for reading the land.
const OVERVIEW_LIGHT: f32 = 0.35;
const MOST_LAMPS: usize = 60;
const FLARE_SECONDS: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sky>().add_systems(
        Update,
        (
            (|mut sky: ResMut<Sky>| sky.light = None).run_if(run_is_new),
            follow_the_day,
            gather_light,
        )
            .chain()
            .in_set(ViewSet::Animate),
    );
}

#[derive(Resource, Default)]
pub(super) struct Sky {
    light: Option<Vec3>,
    /// How far the sun has risen after a win, from 0 to 1.
    pub(super) dawn: f32,
    /// Bursts that still glow.
    flares: Vec<Lamp>,
}

#[derive(Clone, Copy)]
struct Lamp {
    at: Vec2,
    reach: f32,
    strength: f32,
}

impl Sky {
    /// Of the horde and the flames, which the first of the dawn puts out.
    pub(super) fn night_left(&self) -> f32 {
        (1.0 - self.dawn * 4.0).max(0.0)
    }

    /// 0 in full day, and 1 when half of its light has gone.
    pub(super) fn darkness(&self) -> f32 {
        self.light.map_or(0.0, |light| (2.0 - light.element_sum() / 1.5).clamp(0.0, 1.0))
    }
}

fn daylight(look: &Look, climate: Id<Climate>, time: Ticks) -> Vec3 {
    let light = match look.daylight_around(climate, time) {
        (Some(before), Some(after)) => before
            .light
            .parts()
            .lerp(after.light.parts(), (time - before.at).share_of(after.at - before.at)),
        (before, after) => before.or(after).map_or(Colour::WHITE, |only| only.light).parts(),
    };
    light.truncate()
}

fn follow_the_day(
    mut sky: ResMut<Sky>,
    mut canvas: ResMut<Canvas>,
    run: Res<Run>,
    moments: Res<Moments>,
    painter: Painter,
) {
    let look = &painter.content.look;
    let rules = &painter.content.rules;
    let tints =
        run.happenings(rules).filter(|it| it.is_on()).filter_map(|it| look.events[it.event].light);
    let wanted = tints.fold(
        daylight(look, run.climate, rules.modes[run.mode].round_at(run.now).1),
        |light, tint| light * tint.parts().truncate(),
    );
    // Eased, so that a new round dawns.
    let light = sky.light.get_or_insert(wanted);
    light.smooth_nudge(&wanted, 0.5, painter.clock.delta);
    let lifted = light.lerp(Vec3::ONE, if painter.is_close() { 0.0 } else { OVERVIEW_LIGHT });
    let dying = moments.of_kind(MomentKind::Death).map_or(0.0, |it| it.share(look).sqrt());
    let gloom = Vec3::ONE.lerp(look.moments.death.colour.parts().truncate() * 0.5, dying);
    canvas.globals.daylight = (lifted * gloom).extend(sky.darkness());

    let rising = painter.clock.delta / look.moments.win.peak().max(0.1);
    let is_dawn = run.outcome == Outcome::Won && moments.of_kind(MomentKind::BossDied).is_none();
    sky.dawn = if is_dawn { (sky.dawn + rising).min(1.0) } else { 0.0 };
    canvas.globals.sunrise = look.moments.win.colour.parts().with_w(sky.dawn);
    canvas.globals.lamps = [look.fire.light, look.effects.hero_light].map(Colour::parts);
}

fn gather_light(
    mut canvas: ResMut<Canvas>,
    mut sky: ResMut<Sky>,
    mut events: EventReader<SimEvent>,
    (fire, textures): (Res<Fire>, Res<Textures>),
    heroes: Query<&Body, With<Hero>>,
    shots: Query<&Body, With<Shot>>,
    horde: Horde,
    painter: Painter,
) {
    sky.flares.retain_mut(|flare| {
        flare.strength -= painter.clock.delta / FLARE_SECONDS;
        flare.strength > 0.0
    });
    for event in events.read().filter(|_| painter.settings.accessibility.flashes) {
        if let SimEventKind::Burst(_, radius) = event.kind
            && sky.flares.len() < MOST_LAMPS
        {
            sky.flares.push(Lamp { at: event.at, reach: radius + 3.0, strength: 1.0 });
        }
    }
    if sky.darkness() == 0.0 {
        return;
    }

    let grid @ ViewGrid { corner, cell } = ViewGrid::round(painter.lenses.active.view, SIDE, 4);

    let mut flames = Grid::filled(SIDE, 0.0);
    let mut kindle = |at: Vec2, strength: f32| {
        if let Some(light) = flames.get_mut(tile_at(grid.locate(at))) {
            *light += strength / (cell * cell)
        }
    };
    for blaze in fire.blazes() {
        let age = painter.clock.since(blaze.lit);
        let left = (blaze.out - blaze.lit).seconds() - age;
        kindle(centre_of(blaze.tile), 5.0 * (age * 3.0).min(left).clamp(0.0, 1.0));
    }
    if painter.is_close() {
        let burning = horde
            .detailed()
            .filter(|enemy| enemy.statuses.has(painter.content.rules.roles.burning));
        burning.for_each(|enemy| kindle(enemy.body.at, 1.5));
    }
    let mut flames =
        (0..if painter.is_close() { 5 } else { 2 }).fold(flames, |flames, _| flames.blurred());

    let shine = |lit: &mut Grid<f32>, Lamp { at, reach, strength }| {
        let middle = grid.locate(at);
        let reach = (reach / cell).max(2.0);
        for texel in tiles_within(middle, reach) {
            if let Some(light) = lit.get_mut(texel) {
                *light += strength
                    * (1.0 - centre_of(texel).distance_squared(middle) / (reach * reach))
                        .max(0.0)
                        .squared();
            }
        }
    };
    let flying = shots.iter().take(MOST_LAMPS).map(|body| Lamp {
        at: painter.clock.place(body),
        reach: SHOT_REACH,
        strength: 0.7,
    });
    flying.chain(sky.flares.iter().copied()).for_each(|lamp| shine(&mut flames, lamp));
    let mut halo = Grid::filled(SIDE, 0.0);
    for body in &heroes {
        shine(&mut halo, Lamp { at: painter.clock.place(body), reach: HERO_REACH, strength: 1.0 });
    }

    canvas.globals.light_area = corner.extend(cell * SIDE as f32).extend(0.0);
    let texels = flames.cells().iter().zip(halo.cells());
    let texels = texels
        .map(|(flame, halo)| [(255.0 * flame / (flame + 0.7)) as u8, (255.0 * halo) as u8, 0, 0]);
    canvas.repaints.push(Repaint::new(
        &textures.light,
        URect::new(0, 0, SIDE, SIDE),
        texels.collect(),
    ));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;

    #[test]
    fn the_run_darkens_from_full_day_to_night() {
        let Content { look, rules, .. } = Content::shipped();
        let darkness = (0..=15).map(|minute| {
            Sky {
                light: Some(daylight(&look, rules.default_climate, Ticks(minute * 3600))),
                ..default()
            }
            .darkness()
        });
        let darkness: Vec<f32> = darkness.collect();
        assert!(darkness.is_sorted() && darkness[0] == 0.0 && darkness[15] == 1.0, "{darkness:?}");
    }
}
