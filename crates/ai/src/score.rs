//! The plain score: steps, beads and the throw, with no training behind it.

use patolli_rules::{MAX_SEATS, Position, Rules, Seat, Start};

use crate::expectimax::{Evaluator, Values};

const WON: f32 = 10_000.0;

/// Values a position at one's own score less the best of the others'.
#[derive(Clone, Copy, Debug)]
pub struct Score<'a>(&'a Rules);

impl<'a> Score<'a> {
    /// The score under these rules.
    pub fn new(rules: &'a Rules) -> Score<'a> {
        Score(rules)
    }

    fn side(&self, position: &Position, seat: Seat) -> f32 {
        let home = self.0.home();
        let entry = if self.0.start() == Start::Easy { 0.0 } else { 10.0 };
        let mut score = f32::from(position.home(seat)) * (f32::from(home) + entry);
        score -= f32::from(position.waiting(seat)) * 3.2;
        for step in position.on_board(seat) {
            let exact_throw = [12.8, 5.6, 3.6, 3.2][usize::from(home - step - 1).min(3)];
            score += f32::from(step) + entry - exact_throw;
        }
        let throw = if position.to_throw() == Some(seat) { 2.7 } else { 0.0 };
        score + throw + 36.0 * libm::logf(f32::from(position.beads(seat)) + 1.0)
    }
}

impl Evaluator for Score<'_> {
    fn rules(&self) -> &Rules {
        self.0
    }

    fn evaluate(&self, position: &Position) -> Values {
        let mut values = [-WON; MAX_SEATS];
        if let Some(winner) = position.winner() {
            values[winner] = WON;
            return values;
        }
        let seats = (0..MAX_SEATS).filter(|seat| position.in_game(*seat));
        let mut sides = [0.0; MAX_SEATS];
        seats.clone().for_each(|seat| sides[seat] = self.side(position, seat));
        for seat in seats.clone() {
            let others = seats.clone().filter(|other| *other != seat);
            values[seat] = sides[seat] - others.map(|other| sides[other]).fold(f32::MIN, f32::max);
        }
        values
    }
}
