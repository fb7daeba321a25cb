//! Chests and relics go round the party, whoever fetches them.

use crate::{
    content::{Id, Rules, rules::Pickup},
    sim::{Run, Seat, Tally},
};

/// Each kind has its own round, so that a plain chest costs nobody their turn at a hoard.
#[derive(Clone, Copy)]
pub(in crate::sim) enum Prize {
    Relic,
    Pickup(Id<Pickup>),
}

/// The seats that get it: those that have had fewest of its kind, and among equals the finder first.
pub(in crate::sim) fn share_out(
    prize: Prize,
    finder: Seat,
    tally: &mut Tally,
    run: &Run,
    rules: &Rules,
) -> Vec<Seat> {
    if !run.is_party() {
        return vec![finder];
    }
    let kind = match prize {
        Prize::Relic => "relic".to_owned(),
        Prize::Pickup(id) => format!("pickup.{}", rules.pickups.name(id)),
    };
    let mut seats = Vec::from_iter(Seat::all().take(run.party.len()));
    seats.sort_by_key(|&seat| (tally.seats[seat].prizes.get(&kind).copied(), seat != finder));
    // A fraction adds up: at one and a half, every other prize serves two.
    let each = run.for_party(rules.party.prizes);
    let served = tally.seats.values().filter_map(|it| it.prizes.get(&kind)).sum::<u32>() as f32;
    let found = (served / each).round() + 1.0;
    seats.truncate(((found * each).round() - served).max(1.0) as usize);
    for &seat in &seats {
        *tally.seats[seat].prizes.entry(kind.clone()).or_default() += 1;
    }
    seats
}
