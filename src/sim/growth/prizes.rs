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
    seats.truncate(run.for_party(rules.party.prizes).round() as usize);
    for &seat in &seats {
        *tally.seats[seat].prizes.entry(kind.clone()).or_default() += 1;
    }
    seats
}
