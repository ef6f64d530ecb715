//! Where the stones and beads are, and who throws.

use core::iter::repeat_n;

use crate::{Goal, MAX_SEATS, MAX_TRIES, Rules, Seat, SetupError, Square, Step, Steps, Victory};

/// A position means something only with the rules that made it. Seats beyond the
/// players hold nothing and are not in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) on_board: [Steps; MAX_SEATS],
    pub(crate) waiting: [u8; MAX_SEATS],
    pub(crate) home: [u8; MAX_SEATS],
    pub(crate) beads: [u8; MAX_SEATS],
    pub(crate) in_game: [bool; MAX_SEATS],
    /// Each seat's [`Position::opponent`], kept ready because every turn asks for it.
    pub(crate) opponents: [u8; MAX_SEATS],
    pub(crate) entered: [bool; MAX_SEATS],
    pub(crate) round: u32,
    pub(crate) pot: u8,
    /// The seat to throw, or the winner once there is a victory.
    pub(crate) seat: u8,
    pub(crate) tries_used: u8,
    pub(crate) victory: Option<Victory>,
}

/// A first-round position described by hand, with every seat still in the game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Setup<'a> {
    /// Each seat's steps.
    pub stones: &'a [&'a [Step]],
    /// Each seat's beads; those not held are in the pot.
    pub beads: &'a [u8],
    /// Whose turn it is.
    pub to_throw: Seat,
    /// Throws that this seat has already spent looking for a 1.
    pub tries_used: u8,
    /// Seats that have entered a stone though all theirs now wait.
    pub entered: [bool; MAX_SEATS],
}

impl Position {
    /// The opening position, with `first` to throw.
    pub fn start(rules: &Rules, first: Seat) -> Result<Position, SetupError> {
        if first >= rules.players() {
            return Err(SetupError::NoSuchSeat);
        }
        let in_game: [bool; MAX_SEATS] = core::array::from_fn(|seat| seat < rules.players());
        Ok(Position {
            on_board: [Steps::default(); MAX_SEATS],
            waiting: in_game.map(|seated| u8::from(seated) * rules.stones()),
            home: [0; MAX_SEATS],
            beads: in_game.map(|seated| u8::from(seated) * rules.beads()),
            in_game,
            opponents: opponents(in_game),
            entered: [false; MAX_SEATS],
            round: 1,
            pot: 0,
            seat: first as u8,
            tries_used: 0,
            victory: None,
        })
    }

    /// The position described, if the rules allow it.
    pub fn set_up(rules: &Rules, setup: &Setup<'_>) -> Result<Position, SetupError> {
        let mut position = Position::start(rules, setup.to_throw)?;
        if setup.stones.len() != rules.players() {
            return Err(SetupError::Stones);
        }
        for (seat, steps) in setup.stones.iter().enumerate() {
            position.entered[seat] = setup.entered[seat];
            position.place(rules, seat, steps)?;
        }
        let held: usize = setup.beads.iter().map(|beads| usize::from(*beads)).sum();
        let pot = (rules.players() * usize::from(rules.beads())).checked_sub(held);
        let ruined = rules.goal() == Goal::Beads && setup.beads.contains(&0);
        match pot {
            Some(pot) if setup.beads.len() == rules.players() && !ruined => position.pot = pot as u8,
            _ => return Err(SetupError::Beads),
        }
        position.beads[..rules.players()].copy_from_slice(setup.beads);
        if setup.tries_used >= MAX_TRIES {
            return Err(SetupError::Tries);
        }
        position.tries_used = setup.tries_used;
        Ok(position)
    }

    fn place(&mut self, rules: &Rules, seat: Seat, steps: &[Step]) -> Result<(), SetupError> {
        if steps.len() != usize::from(rules.stones())
            || steps.iter().any(|step| *step > rules.home())
            || steps.iter().all(|step| *step == rules.home())
        {
            return Err(SetupError::Stones);
        }
        for &step in steps.iter().filter(|step| **step > 0) {
            self.waiting[seat] -= 1;
            self.entered[seat] = true;
            if step == rules.home() {
                self.home[seat] += 1;
            } else if self.occupant(rules, rules.square(seat, step)).is_some() {
                return Err(SetupError::SharedSquare);
            } else {
                self.on_board[seat].0 |= 1 << step;
            }
        }
        Ok(())
    }

    /// `None` once the game is won.
    #[inline]
    pub fn to_throw(&self) -> Option<Seat> {
        self.victory.is_none().then_some(self.current())
    }

    /// `None` until the game is won.
    #[inline]
    pub fn winner(&self) -> Option<Seat> {
        self.victory.map(|_| self.current())
    }

    /// How the game was won, once it is.
    pub fn victory(&self) -> Option<Victory> {
        self.victory
    }

    /// A seat's steps in order, the waiting and those home included.
    pub fn stones(&self, rules: &Rules, seat: Seat) -> impl Iterator<Item = Step> + use<> {
        repeat_n(0, self.waiting(seat).into())
            .chain(self.on_board(seat))
            .chain(repeat_n(rules.home(), self.home(seat).into()))
    }

    /// The steps of a seat's stones that are neither waiting nor home.
    #[inline]
    pub fn on_board(&self, seat: Seat) -> Steps {
        of_seat(&self.on_board, seat)
    }

    /// How many of a seat's stones wait to enter.
    #[inline]
    pub fn waiting(&self, seat: Seat) -> u8 {
        of_seat(&self.waiting, seat)
    }

    /// How many of a seat's stones are home.
    #[inline]
    pub fn home(&self, seat: Seat) -> u8 {
        of_seat(&self.home, seat)
    }

    /// The beads that a seat holds.
    #[inline]
    pub fn beads(&self, seat: Seat) -> u8 {
        of_seat(&self.beads, seat)
    }

    /// Whether a seat has a player who has not gone out.
    #[inline]
    pub fn in_game(&self, seat: Seat) -> bool {
        of_seat(&self.in_game, seat)
    }

    /// Whether the seat has brought a stone in this round.
    #[inline]
    pub fn has_entered(&self, seat: Seat) -> bool {
        of_seat(&self.entered, seat)
    }

    /// The beads in the pot.
    #[inline]
    pub fn pot(&self) -> u8 {
        self.pot
    }

    /// From 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// The stone on a square: its owner, and its step.
    pub fn occupant(&self, rules: &Rules, square: Square) -> Option<(Seat, Step)> {
        (0..rules.players())
            .map(|seat| (seat, rules.step_at(seat, square)))
            .find(|&(seat, step)| self.on_board(seat).contains(step))
    }

    /// The next seat still in the game.
    #[inline]
    pub fn opponent(&self, seat: Seat) -> Seat {
        usize::from(self.opponents[seat % MAX_SEATS]) % MAX_SEATS
    }

    pub(crate) fn leave_game(&mut self, seat: Seat) {
        self.in_game[seat] = false;
        self.opponents = opponents(self.in_game);
    }

    #[inline]
    pub(crate) fn current(&self) -> Seat {
        usize::from(self.seat) % MAX_SEATS
    }
}

fn opponents(in_game: [bool; MAX_SEATS]) -> [u8; MAX_SEATS] {
    core::array::from_fn(|seat| {
        let mut others = (1..MAX_SEATS).map(|ahead| (seat + ahead) % MAX_SEATS);
        others.find(|other| in_game[*other]).unwrap_or(seat) as u8
    })
}

#[inline]
fn of_seat<T: Copy + Default>(values: &[T; MAX_SEATS], seat: Seat) -> T {
    values.get(seat).copied().unwrap_or_default()
}
