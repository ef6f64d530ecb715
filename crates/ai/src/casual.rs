//! Easy and Medium, which decide at a glance.

use patolli_rules::{Face, Position, Rules, Step};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::expectimax::{Evaluator, after};
use crate::score::Score;

/// How much a capture outweighs Easy's whims. Never missing one would make it too strong for a child.
const EASY_CAPTURE: f32 = 0.25;
/// How far, in steps, Medium may misjudge a move.
const MEDIUM_BLUR: f32 = 8.0;

/// Plays as a young child does: takes a stone home if it can, often sees a capture, and otherwise
/// moves any stone, with no thought for the triangles.
pub fn easy(rules: &Rules, position: &Position, face: Face, seed: u64) -> Step {
    let seat = position.to_throw().unwrap_or(0);
    let targets = position.rivals(rules, seat);
    favourite(rules, position, face, seed, &|from, whim| {
        let to = from + rules.distance(face);
        whim + if to == rules.home() { 1.0 } else { EASY_CAPTURE * f32::from(targets.contains(to)) }
    })
}

/// Looks one move ahead on the plain score, a little inexactly.
pub fn medium(rules: &Rules, position: &Position, face: Face, seed: u64) -> Step {
    let seat = position.to_throw().unwrap_or(0);
    favourite(rules, position, face, seed, &|from, whim| {
        whim * MEDIUM_BLUR + Score(rules).evaluate(&after(rules, position, face, Some(from)))[seat]
    })
}

/// The move with the most appeal, which is given the move and a whim between 0 and 1.
fn favourite(
    rules: &Rules,
    position: &Position,
    face: Face,
    seed: u64,
    appeal: &dyn Fn(Step, f32) -> f32,
) -> Step {
    let mut whims = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut favourite, mut most) = (0, f32::MIN);
    for from in position.moves(rules, face) {
        let appeal = appeal(from, f32::from(whims.next_u64() as u16) / 65_536.0);
        if appeal > most {
            (favourite, most) = (from, appeal);
        }
    }
    favourite
}
