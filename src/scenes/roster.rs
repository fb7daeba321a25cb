//! Who plays each seat of a party on this machine. The simulation knows only seats.

use bevy::prelude::*;

use super::{AppState, Page, Play};
use crate::{
    bot::{Autopilot, Bot},
    sim::{Outcome, PerSeat, Run, Seat},
    storage::saved_run::Seating,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Roster>()
        .add_systems(OnEnter(AppState::Playing), seat_bots.run_if(is_party))
        .add_systems(
            PreUpdate,
            (seat_bots.run_if(resource_changed::<Roster>), wait_for_players)
                .after(super::follow_offers)
                .run_if(in_state(AppState::Playing).and(is_party)),
        );
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Controller {
    /// With the mouse.
    Keyboard,
    /// The keys of the second of two at the keyboard.
    SecondKeys,
    /// By its entity, since two of one make have the same name.
    Gamepad(Entity),
    Bot(Bot),
    /// The run waits until someone takes the seat.
    Vacant {
        was: Seating,
        is_unplugged: bool,
    },
}

impl Controller {
    /// The bot that a player can ask for.
    pub(crate) const PARTNER: Self = Self::Bot(Bot::Expert);

    pub(crate) fn seating(self) -> Seating {
        match self {
            Self::Keyboard => Seating::Keyboard,
            Self::SecondKeys => Seating::SecondKeys,
            Self::Gamepad(_) => Seating::Gamepad,
            Self::Bot(_) => Seating::Bot,
            Self::Vacant { was, .. } => was,
        }
    }

    pub(crate) fn is_vacant(self) -> bool {
        matches!(self, Self::Vacant { .. })
    }

    pub(crate) fn bot(self) -> Option<Bot> {
        if let Self::Bot(bot) = self { Some(bot) } else { None }
    }

    fn is_device(self) -> bool {
        !self.is_vacant() && self.bot().is_none()
    }
}

/// In the order of the seats. With fewer than two there is no party, and any device plays the one hero. It lasts from
/// one run to the next.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Roster(Vec<Controller>);

/// A run condition.
pub(crate) fn is_party(roster: Res<Roster>) -> bool {
    roster.is_party()
}

impl Roster {
    /// For a run of so many seats that was begun elsewhere. Each person must say which device is theirs.
    pub(super) fn awaiting(seats: usize, seating: &[Seating], bots: Option<&Autopilot>) -> Self {
        let each = Seat::all().take(seats).filter(|_| seats > 1).map(|seat| {
            match (bots.and_then(|bots| bots.0[seat]), seating.get(seat.index())) {
                (Some(bot), _) => Controller::Bot(bot),
                (_, Some(Seating::Bot)) => Controller::PARTNER,
                (_, was) => Controller::Vacant {
                    was: was.copied().unwrap_or(Seating::Gamepad),
                    is_unplugged: false,
                },
            }
        });
        Self(each.collect())
    }

    pub(crate) fn is_party(&self) -> bool {
        self.0.len() > 1
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = (Seat, Controller)> {
        Seat::all().zip(self.0.iter().copied())
    }

    pub(crate) fn taken(&self) -> usize {
        self.0.len()
    }

    /// `None` if there is no party.
    pub(crate) fn of(&self, seat: Seat) -> Option<Controller> {
        self.0.get(seat.index()).copied().filter(|_| self.is_party())
    }

    pub(crate) fn has(&self, controller: Controller) -> bool {
        self.0.contains(&controller)
    }

    pub(crate) fn is_bot(&self, seat: Seat) -> bool {
        self.of(seat).is_some_and(|it| it.bot().is_some())
    }

    /// Two at one keyboard have no hand free for the mouse, so the game aims and casts for them.
    pub(crate) fn is_aided(&self, seat: Seat) -> bool {
        matches!(self.of(seat), Some(Controller::Keyboard | Controller::SecondKeys))
            && self.has(Controller::SecondKeys)
    }

    /// The first person. They work the menu in which the others pick their heroes.
    pub(crate) fn host(&self) -> Option<(Seat, Controller)> {
        self.seats().find(|(_, controller)| controller.is_device())
    }

    pub(crate) fn first_vacant(&self) -> Option<Seat> {
        self.seats().find(|(_, controller)| controller.is_vacant()).map(|(seat, _)| seat)
    }

    /// The part of the keyboard that nobody has yet.
    pub(crate) fn free_keys(&self) -> Option<Controller> {
        [Controller::Keyboard, Controller::SecondKeys].into_iter().find(|&it| !self.has(it))
    }

    /// Returns whether there was a seat for it. No device has two.
    pub(crate) fn join(&mut self, controller: Controller) -> bool {
        let fits =
            self.taken() < Seat::all().count() && !(controller.is_device() && self.has(controller));
        self.0.extend(fits.then_some(controller));
        fits
    }

    /// The later seats move up. Bots do not stay on their own.
    pub(crate) fn leave(&mut self, seat: Seat) {
        if seat.index() < self.taken() && self.0.remove(seat.index()) == Controller::Keyboard {
            let second = self.0.iter_mut().find(|it| **it == Controller::SecondKeys);
            second.into_iter().for_each(|it| *it = Controller::Keyboard);
        }
        if self.0.iter().all(|it| it.bot().is_some()) {
            self.0.clear();
        }
    }

    pub(crate) fn hand_over(&mut self, seat: Seat, to: Controller) {
        self.0.get_mut(seat.index()).into_iter().for_each(|it| *it = to);
    }

    /// The vacant seat that a free device would take: the first that had its like, or else the first of all.
    pub(crate) fn seat_for(&self, device: Controller) -> Option<Seat> {
        let vacant = self.seats().filter(|(_, it)| it.is_vacant() && !self.has(device));
        vacant.min_by_key(|(_, it)| it.seating() != device.seating()).map(|(seat, _)| seat)
    }
}

fn seat_bots(mut commands: Commands, roster: Res<Roster>) {
    commands.insert_resource(Autopilot(PerSeat::from_fn(|seat| roster.of(seat)?.bot())));
}

fn wait_for_players(
    roster: Res<Roster>,
    run: Res<Run>,
    (play, page): (Res<State<Play>>, Res<State<Page>>),
    (mut next_play, mut next_page): (ResMut<NextState<Play>>, ResMut<NextState<Page>>),
) {
    if roster.first_vacant().is_none() || run.outcome != Outcome::Running {
        return;
    }
    if *play != Play::Paused {
        next_play.set(Play::Paused);
    } else if *page == Page::Closed && (play.is_changed() || roster.is_changed()) {
        // Once, so that the pause menu behind it can still be reached.
        next_page.set(Page::Seats);
    }
}
