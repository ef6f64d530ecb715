//! One position to practise on, and the line that it is written as.

use std::fmt;

use patolli_rules::{Face, Position, Rules, Setup, Step, Variant};

use super::Idea;

/// A throw of Clash for seat 0, with two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// What makes the best move the best.
    pub idea: Idea,
    /// Before the move.
    pub position: Position,
    /// What was thrown.
    pub face: Face,
    /// Each move's step, the lower first, and the exact chance of winning after it, in thousandths.
    pub chances: [(Step, u16); 2],
}

impl Puzzle {
    /// The rules of every puzzle.
    pub fn rules() -> Rules {
        Variant::Clash.rules()
    }

    /// Reads nine numbers: seat 0's two steps, seat 1's, each seat's beads, the face, and the two chances.
    pub fn read(idea: Idea, line: &str) -> Option<Puzzle> {
        let mut numbers = line.split(' ').map_while(|number| number.parse::<u16>().ok());
        let mut small = [0; 7];
        for number in &mut small {
            *number = numbers.next()?.try_into().ok()?;
        }
        let setup = Setup { stones: &[&small[..2], &small[2..4]], beads: &small[4..6], ..Setup::default() };
        let (rules, face) = (Puzzle::rules(), small[6]);
        let position = Position::set_up(&rules, &setup).ok()?;
        let mut chances = position.moves(&rules, face).zip(numbers);
        Some(Puzzle { idea, position, face, chances: [chances.next()?, chances.next()?] })
    }

    /// Names the position and its throw, wherever it comes in a set.
    pub fn key(&self) -> String {
        let (rules, position) = (Puzzle::rules(), &self.position);
        let stones = position.stones(&rules, 0).chain(position.stones(&rules, 1));
        let numbers = stones.chain([position.beads(0), position.beads(1), self.face]);
        numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.key(), self.chances[0].1, self.chances[1].1)
    }
}
