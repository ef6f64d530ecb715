//! Chance. The face of throw *n* is a function of the seed and *n*, so neither undo nor a
//! reload can give a fresh throw. Saves and printed links depend on these functions: they are frozen.

use patolli_rules::{Dice, Face, Rules, Seat};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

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
}

#[derive(Clone, Copy)]
enum Stream {
    Throws,
    Lot,
    Computer,
}

impl Seed {
    /// The face of a throw, counted from 0.
    pub fn face(&self, dice: Dice, throw: usize) -> Face {
        dice.face(self.bits(Stream::Throws, throw))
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
