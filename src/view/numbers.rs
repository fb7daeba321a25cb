//! Damage numbers. Blows that land close together, in place and in time, are one number.

use bevy::prelude::*;

use super::sprites::{Importance, Painter, Sprites};
use crate::sim::{SimEvent, SimEventKind};

const MOST_NUMBERS: usize = 10;
/// A number takes in blows within this many tiles.
const MERGES_WITHIN: f32 = 3.2;
/// Until it is this many seconds old.
const MERGES_FOR: f32 = 0.4;
const LASTS: f32 = 0.75;
/// The frame after the ten digits.
const THOUSANDS: u32 = 10;

#[derive(Resource, Default)]
pub(super) struct Numbers(Vec<Number>);

struct Number {
    at: Vec2,
    damage: f32,
    seconds: f32,
}

impl Numbers {
    fn add(&mut self, at: Vec2, damage: f32) {
        let is_full = self.0.len() >= MOST_NUMBERS;
        match self
            .0
            .iter_mut()
            .find(|number| number.seconds < MERGES_FOR && number.at.distance(at) < MERGES_WITHIN)
        {
            Some(number) => number.damage += damage,
            None if is_full => {}
            None => self.0.push(Number { at, damage, seconds: 0.0 }),
        }
    }
}

fn frames_of(damage: f32) -> Vec<u32> {
    let (value, suffix) =
        if damage < 999.5 { (damage, None) } else { (damage / 1000.0, Some(THOUSANDS)) };
    (value.round().max(1.0) as u32)
        .to_string()
        .chars()
        .filter_map(|digit| digit.to_digit(10))
        .chain(suffix)
        .collect()
}

pub(super) fn paint_numbers(
    mut sprites: ResMut<Sprites>,
    mut numbers: ResMut<Numbers>,
    mut events: EventReader<SimEvent>,
    painter: Painter,
) {
    numbers.0.retain_mut(|number| {
        number.seconds += painter.clock.delta;
        number.seconds < LASTS
    });
    for event in events
        .read()
        .filter(|_| painter.settings.accessibility.damage_numbers && painter.is_close())
    {
        if let SimEventKind::EnemyHit(_, damage) = event.kind
            && damage > 0.0
            && painter.visible.shows(event.at)
        {
            numbers.add(event.at, damage);
        }
    }
    let effects = &painter.content.look.effects;
    for number in &numbers.0 {
        let age = number.seconds / LASTS;
        let frames = frames_of(number.damage);
        let scale = (0.7 + 0.09 * ops::log10(number.damage.max(1.0)))
            * (1.0 + 0.5 * (1.0 - age * 6.0).max(0.0));
        for (place, &frame) in frames.iter().enumerate() {
            let digit = painter.quad(effects.digits, frame, Vec2::ZERO).scaled(scale);
            let along = (place as f32 - (frames.len() - 1) as f32 / 2.0) * digit.width() * 0.78;
            let at = number.at
                + painter.lenses.active.view.to_world(Vec2::new(along, 1.1 + age * (2.0 - age)));
            sprites.over[Importance::Horde]
                .push(digit.moved_to(at).tinted(effects.damage).faded((4.0 - 4.0 * age).min(1.0)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blows_that_land_together_are_one_number_and_there_are_never_many() {
        let mut numbers = Numbers::default();
        (0..100).for_each(|n| numbers.add(Vec2::splat(n as f32 / 100.0), 42.0));
        assert_eq!(
            Vec::from_iter(numbers.0.iter().map(|number| frames_of(number.damage))),
            [[4, THOUSANDS]]
        );
        (0..1000).for_each(|n| numbers.add(Vec2::splat(n as f32 * 5.0), 1.0));
        assert_eq!(numbers.0.len(), MOST_NUMBERS);
    }
}
