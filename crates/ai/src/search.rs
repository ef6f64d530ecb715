//! One decision of a computer player.

use patolli_rules::{Face, Position, Rules, Step};

use crate::casual::{Beginner, medium};
use crate::deliberation::Deliberation;
use crate::expectimax::best;
use crate::net::{Chances, inputs::Encoder};
use crate::score::Score;
use crate::{Level, Weights};

/// It is given one throw and nothing of the next, so no level can see the future.
#[derive(Clone, Debug)]
pub struct Search {
    rules: Rules,
    position: Position,
    face: Face,
    level: Level,
    seed: u64,
    thoughts: Option<(Encoder, Deliberation)>,
}

impl Search {
    /// The throw must have a legal move. The seed varies Easy and Medium; Hard ignores it.
    pub fn new(rules: &Rules, position: &Position, face: Face, level: Level, seed: u64) -> Search {
        Search { rules: *rules, position: *position, face, level, seed, thoughts: None }
    }

    /// Thinks for one slice; the step to move from, once decided.
    /// Without weights, Hard looks two throws ahead on the plain score.
    pub fn run(&mut self, weights: Option<&Weights>) -> Option<Step> {
        let (rules, position, face) = (&self.rules, &self.position, self.face);
        let mut moves = position.moves(rules, face);
        if moves.len() < 2 {
            return Some(moves.next().unwrap_or(0));
        }
        match (self.level, weights) {
            (Level::Easy, _) => Beginner::EASY.choose(rules, position, face, self.seed),
            (Level::Medium, _) => Some(medium(rules, position, face, self.seed)),
            (Level::Hard, None) => best(&Score::new(rules), position, face, 2).0,
            (Level::Hard, Some(weights)) => match &mut self.thoughts {
                Some((encoder, deliberation)) => {
                    deliberation.run(&Chances::new(encoder, weights.network(rules)))
                }
                // Making the encoder's tables is a slice's work in itself.
                None => {
                    self.thoughts = Some((Encoder::new(rules), Deliberation::new(rules, position, face)));
                    None
                }
            },
        }
    }
}
