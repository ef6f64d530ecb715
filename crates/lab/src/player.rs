//! Everyone who can be put in a seat: the three levels, and the plain yardsticks that they are measured by.

use std::{fmt, sync::LazyLock};

use clap::ValueEnum;
use patolli_ai::parts::{Score, best, child};
use patolli_ai::{Level, Search, Weights};
use patolli_rules::{Face, Position, Rules, Step};

/// The same file that the browser fetches.
pub static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    Weights::from_bytes(include_bytes!("../../ai/weights.bin")).expect("the shipped weights are valid")
});

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Player {
    /// The game's Easy level
    Easy,
    /// The game's Medium level
    Medium,
    /// The game's Hard level
    Hard,
    /// A first-time player: captures, finishes, and mostly keeps off the triangles
    Child,
    /// Any legal move, with equal odds
    Random,
    /// Captures, else finishes, else moves the leading stone
    Leader,
    /// The move with the best plain score
    Lookahead,
    /// The best plain score two throws further on
    Expectimax,
}

impl Player {
    /// The step to move from; `None` if the throw has no legal move.
    pub fn choose(self, rules: &Rules, position: &Position, face: Face, seed: u64) -> Option<Step> {
        let mut moves = position.moves(rules, face);
        if moves.len() < 2 {
            return moves.next();
        }
        match self {
            Player::Easy => Some(decide(rules, position, face, Level::Easy, seed)),
            Player::Medium => Some(decide(rules, position, face, Level::Medium, seed)),
            Player::Hard => Some(decide(rules, position, face, Level::Hard, seed)),
            Player::Child => child(rules, position, face, seed),
            Player::Random => moves.nth((seed % moves.len() as u64) as usize),
            Player::Leader => {
                let rivals = position.rivals(rules, position.to_throw()?);
                let captures = |to| to < rules.home() && rivals.contains(to);
                // A stone that can finish is the leading one of those that can move.
                moves.max_by_key(|from| captures(from + rules.distance(face)))
            }
            Player::Lookahead => best(&Score::new(rules), position, face, 0).0,
            Player::Expectimax => best(&Score::new(rules), position, face, 2).0,
        }
    }
}

/// Runs the browser's search to its end. The throw must have a legal move.
pub fn decide(rules: &Rules, position: &Position, face: Face, level: Level, seed: u64) -> Step {
    let mut search = Search::new(rules, position, face, level, seed);
    loop {
        if let Some(from) = search.run(Some(&WEIGHTS)) {
            return from;
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}
