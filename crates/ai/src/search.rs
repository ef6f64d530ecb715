//! One decision of a computer player.

use patolli_rules::{Face, Position, Rules, Step};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::expectimax::best;
use crate::score::Score;
use crate::{Level, Weights};

#[derive(Clone, Debug)]
pub struct Search {
    rules: Rules,
    position: Position,
    face: Face,
    level: Level,
    seed: u64,
}

impl Search {
    /// The throw must have a legal move.
    pub fn new(rules: &Rules, position: &Position, face: Face, level: Level, seed: u64) -> Search {
        Search { rules: *rules, position: *position, face, level, seed }
    }

    /// Thinks for one slice; the step to move from, once decided.
    pub fn run(&mut self, _weights: Option<&Weights>) -> Option<Step> {
        let mut moves = self.position.moves(&self.rules, self.face);
        let throws = match self.level {
            Level::Easy => {
                let bits = Xoshiro256PlusPlus::seed_from_u64(self.seed).next_u32() as usize;
                return moves.nth(bits % moves.len().max(1));
            }
            Level::Medium => 0,
            Level::Hard => 2,
        };
        best(&Score(&self.rules), &self.position, self.face, throws).0
    }
}
