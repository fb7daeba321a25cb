//! A faint dashed line round the ground that would burn if a player cast now.

use bevy::prelude::*;

use super::sprites::{Painter, Sprites};
use crate::{
    content::rules::Stat,
    scenes::People,
    sim::{Outcome, Run, Seat, fire::forecast, hero::HeroRefItem, terrain::Land, wind::Wind},
    spatial::{Grid, centre_of, tiles_within},
    units::Ticks,
};

/// Between two forecasts.
const EVERY: Ticks = Ticks(5);
/// In tiles.
const LINE_WIDTH: f32 = 0.11;
/// Of the square that is searched for the line. A larger fire runs off the screen anyway.
const SIDE: u32 = 80;

#[derive(Default)]
pub(super) struct Shown {
    made_at: Ticks,
    dashes: Vec<(Seat, [Vec2; 2])>,
}

pub(super) fn paint_forecast(
    mut sprites: ResMut<Sprites>,
    mut shown: Local<Shown>,
    people: People,
    (land, wind, run): (Res<Land>, Res<Wind>, Res<Run>),
    painter: Painter,
) {
    let aids = painter.settings.accessibility;
    let is_wanted = aids.fire_forecast && !aids.auto_aim && run.outcome == Outcome::Running;
    if !is_wanted || !painter.is_close() {
        return;
    }
    if land.is_added() || run.now - shown.made_at >= EVERY {
        let aiming = people.standing().filter(|own| !people.roster.is_aided(*own.seat));
        let dashes = aiming.flat_map(|own| {
            outline_fire(own, &land, &wind, &painter)
                .into_iter()
                .flatten()
                .map(move |dash| (*own.seat, dash))
        });
        *shown = Shown { made_at: run.now, dashes: dashes.collect() };
    }
    let look = &painter.content.look;
    for &(seat, [from, to]) in &shown.dashes {
        let colour =
            look.fire.forecast.mix(painter.seat(seat).colour, 0.7 * f32::from(run.is_party()));
        let dash =
            painter.band(look.effects.dot, from.lerp(to, 0.15), to.lerp(from, 0.15), LINE_WIDTH);
        sprites.floor.push(dash.tinted(colour).shining());
    }
}

/// Of the hottest spell that the hero aims by hand, if it lands where they aim or at the end of its reach.
fn outline_fire(
    HeroRefItem { hero, build, body, .. }: HeroRefItem,
    land: &Land,
    wind: &Wind,
    painter: &Painter,
) -> Option<Vec<[Vec2; 2]>> {
    let rules = &painter.content.rules;
    let stats =
        build.aimed_stats(hero, rules).max_by(|a, b| a[Stat::Heat].total_cmp(&b[Stat::Heat]))?;
    let at = body.at + hero.aim.clamp_length_max(stats[Stat::Reach]);
    let burnt =
        forecast(tiles_within(at, stats[Stat::Radius]), stats[Stat::Heat], land, wind, rules);
    let corner = burnt.iter().map(|&tile| IVec2::from(tile)).reduce(IVec2::min)? - 2;
    let mut mask = Grid::filled(SIDE, 0.0);
    for tile in burnt {
        mask.get_mut(IVec2::from(tile) - corner).into_iter().for_each(|it| *it = 1.0);
    }
    Some(contour(&mask.blurred()).map(|dash| dash.map(|end| end + corner.as_vec2())).collect())
}

/// Where the values pass one half: a dash in each square of four tiles that the line runs through.
fn contour(mask: &Grid<f32>) -> impl Iterator<Item = [Vec2; 2]> {
    mask.tiles().filter_map(|tile| {
        let corners = [tile, tile + IVec2::X, tile + 1, tile + IVec2::Y];
        let values = corners.map(|corner| mask.nearest(corner) - 0.5);
        let mut crossings = (0..4).map(|from| (from, (from + 1) % 4)).filter_map(|(from, to)| {
            let share = || values[from] / (values[from] - values[to]);
            (values[from] * values[to] < 0.0)
                .then(|| centre_of(corners[from]).lerp(centre_of(corners[to]), share()))
        });
        Some([crossings.next()?, crossings.next()?])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_runs_all_round_a_disc() {
        let middle = Vec2::splat(20.0);
        let disc = Grid::from_fn(40, |tile| f32::from(centre_of(tile).distance(middle) < 9.0));
        let dashes = Vec::from_iter(contour(&disc.blurred()));
        assert!(dashes.as_flattened().iter().all(|end| (end.distance(middle) - 9.0).abs() < 0.5));
        let length: f32 = dashes.iter().map(|[from, to]| from.distance(*to)).sum();
        assert!((length / (18.0 * std::f32::consts::PI) - 1.0).abs() < 0.05, "{length}");
    }
}
