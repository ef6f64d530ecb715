//! Chance. The face of throw *n* is a function of the seed and *n*, so neither undo nor a
//! reload can give a fresh throw. Saves and printed links depend on these functions: they are frozen.

use patolli_rules::{Dice, Face, Position, Rules, Seat};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::Record;

/// Where all of a game's chance comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Seed {
    /// Drawn for one game.
    Drawn(u64),
    /// The same on every device that opens one link.
    Shared {
        /// The link's `seed`.
        text: String,
        /// The number of the game played with it, from 1.
        game: u32,
    },
    /// Each seat has its own sequence of throws, so that two people who choose differently still have the same luck.
    PerSeat {
        /// Drawn for one game, or a date.
        bits: u64,
        /// Whether the game is a friend's challenge or a day's, which others play too.
        is_shared: bool,
    },
}

#[derive(Clone, Copy)]
enum Stream {
    Throws,
    Lot,
    Computer,
    SeatThrows,
    Answers,
}

impl Seed {
    /// The face of a throw, counted from 0. A [`Seed::PerSeat`] throws [`Seed::seat_face`] instead.
    pub fn face(&self, dice: Dice, throw: usize) -> Face {
        dice.face(self.bits(Stream::Throws, throw))
    }

    /// The face of one of a seat's own throws, counted from 0.
    pub fn seat_face(&self, dice: Dice, seat: Seat, throw: usize) -> Face {
        dice.face(fold(self.bits(Stream::SeatThrows, seat), throw as u64))
    }

    /// Whether others play the same throws.
    pub fn is_shared(&self) -> bool {
        matches!(self, Seed::Shared { .. } | Seed::PerSeat { is_shared: true, .. })
    }

    /// The face that follows a record's last turn.
    pub(crate) fn next_face(&self, record: &Record) -> Face {
        let (dice, turns) = (record.rules().dice(), record.turns().len());
        match self {
            Seed::PerSeat { .. } => {
                let seat = record.seat_at(turns);
                self.seat_face(dice, seat, (0..turns).filter(|turn| record.seat_at(*turn) == seat).count())
            }
            Seed::Drawn(_) | Seed::Shared { .. } => self.face(dice, turns),
        }
    }

    /// Seeds the computer's answer to the throw that follows a record's last turn. With a [`Seed::PerSeat`], that
    /// depends on the position and the face, and not on how many turns led there.
    pub(crate) fn for_answer(&self, record: &Record, face: Face) -> u64 {
        match self {
            Seed::PerSeat { .. } => {
                let start =
                    fold(self.bits(Stream::Answers, record.seat_at(record.turns().len())), face.into());
                fold_position(start, record.rules(), record.position())
            }
            Seed::Drawn(_) | Seed::Shared { .. } => self.for_computer(record.turns().len()),
        }
    }

    /// Seeds the computer's own generator, which tells it nothing of the throws.
    pub fn for_computer(&self, throw: usize) -> u64 {
        self.bits(Stream::Computer, throw)
    }

    /// Everyone throws, and those who tie for the highest face throw again.
    pub fn lot(&self, rules: &Rules) -> Lot {
        let mut throws: Vec<(Seat, Face)> = (0..rules.players()).map(|seat| (seat, 0)).collect();
        let (mut thrown, mut tied) = (0, false);
        loop {
            for (_, face) in &mut throws {
                *face = rules.dice().face(self.bits(Stream::Lot, thrown));
                thrown += 1;
            }
            let highest = throws.iter().map(|(_, face)| *face).max();
            let mut leaders = throws.clone();
            leaders.retain(|(_, face)| Some(*face) == highest);
            if let [(first, _)] = leaders[..] {
                return Lot { throws, tied, first };
            }
            (throws, tied) = (leaders, true);
        }
    }

    fn bits(&self, stream: Stream, index: usize) -> u64 {
        let root = match self {
            Seed::Drawn(bits) => *bits,
            // Dates differ in their lowest bits alone, as the streams do, so they are mixed first.
            Seed::PerSeat { bits, .. } => fold(*bits, 0),
            Seed::Shared { text, game } => {
                fold(text.bytes().fold(0, |sum, byte| fold(sum, byte.into())), (*game).into())
            }
        };
        fold(fold(root, stream as u64), index as u64)
    }
}

fn fold(state: u64, word: u64) -> u64 {
    Xoshiro256PlusPlus::seed_from_u64(state ^ word).next_u64()
}

fn fold_position(state: u64, rules: &Rules, position: &Position) -> u64 {
    let side = |seat| position.stones(rules, seat).chain([position.beads(seat)]);
    (0..rules.players()).flat_map(side).fold(state, |state, number| fold(state, number.into()))
}

/// The throw for who starts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lot {
    /// The deciding throws.
    pub throws: Vec<(Seat, Face)>,
    /// Whether a tie came before them.
    pub tied: bool,
    /// Who starts.
    pub first: Seat,
}
