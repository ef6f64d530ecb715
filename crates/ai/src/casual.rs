//! The players who decide at a glance: beginners, of whom Easy is one, and Medium.

use patolli_rules::{Face, Position, Rules, Step, Steps};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::expectimax::{Evaluator, after};
use crate::score::Score;

/// How far, in steps, Medium may misjudge a move.
const MEDIUM_BLUR: f32 = 8.0;

/// A player who does not look ahead: it captures, else takes a stone home, else moves any stone,
/// and keeps off the triangles when it thinks of them.
pub struct Beginner {
    /// The share of turns on which it sees a capture.
    alert: f32,
    /// The share of turns on which it thinks of the triangles.
    careful: f32,
    /// Whether it always does once two tolls would take all its beads.
    thrifty: bool,
    /// What a triangle then counts against a move, where a capture counts 4 and a stone home 3.
    toll: f32,
    /// Whether it mistakes the rounded ends for squares that cost, and so passes up extra throws.
    shy: bool,
}

impl Beginner {
    const CHILD: Beginner = Beginner { alert: 1.0, careful: 0.75, thrifty: false, toll: 2.0, shy: false };
    /// Loses time rather than beads, so that its games end with a race.
    pub const EASY: Beginner = Beginner { alert: 0.75, careful: 0.91, thrifty: true, toll: 5.0, shy: true };
    /// Its games take about as long as Medium's, for a fraction of the work.
    pub const SENSIBLE: Beginner = Beginner { thrifty: true, toll: 5.0, ..Beginner::CHILD };

    /// The step to move from; `None` if the throw has no legal move.
    #[inline]
    pub fn choose(&self, rules: &Rules, position: &Position, face: Face, seed: u64) -> Option<Step> {
        let mut moves = position.moves(rules, face);
        if moves.len() < 2 {
            return moves.next();
        }
        let (seat, mut whims) = (position.to_throw()?, Whims::new(seed));
        let alert = whims.next() < self.alert;
        let careful =
            whims.next() < self.careful || (self.thrifty && position.beads(seat) <= 2 * rules.toll());
        let shy = self.shy && !rules.toll_steps().is_empty();
        let rivals = position.rivals(rules, seat);
        Some(whims.favourite(moves, |from, whim| {
            let to = from + rules.distance(face);
            let prize = if to == rules.home() { 3.0 } else { 4.0 * f32::from(alert && rivals.contains(to)) };
            let toll = self.toll * f32::from(careful && rules.toll_steps().contains(to));
            whim + prize - toll - f32::from(shy && rules.again_steps().contains(to))
        }))
    }
}

/// The move of a first-time player, by which Easy and the rule sets are measured; `None` if there is none.
/// It captures, else takes a stone home, else moves any stone, and on three turns in four avoids a toll.
pub fn child(rules: &Rules, position: &Position, face: Face, seed: u64) -> Option<Step> {
    Beginner::CHILD.choose(rules, position, face, seed)
}

/// Looks one move ahead on the plain score, a little inexactly.
pub fn medium(rules: &Rules, position: &Position, face: Face, seed: u64) -> Step {
    let seat = position.to_throw().unwrap_or(0);
    Whims::new(seed).favourite(position.moves(rules, face), |from, whim| {
        whim * MEDIUM_BLUR + Score::new(rules).evaluate(&after(rules, position, face, Some(from)))[seat]
    })
}

/// Seeded numbers between 0 and 1.
struct Whims(Xoshiro256PlusPlus);

impl Whims {
    fn new(seed: u64) -> Whims {
        Whims(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn next(&mut self) -> f32 {
        f32::from(self.0.next_u64() as u16) / 65_536.0
    }

    /// The move with the most appeal, which is given the move and a whim.
    fn favourite(&mut self, moves: Steps, appeal: impl Fn(Step, f32) -> f32) -> Step {
        let (mut favourite, mut most) = (0, f32::MIN);
        for from in moves {
            let appeal = appeal(from, self.next());
            if appeal > most {
                (favourite, most) = (from, appeal);
            }
        }
        favourite
    }
}
