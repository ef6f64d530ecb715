//! What a step is worth to one stone among several, which can leave a bad throw to the others.
//!
//! Such a stone waits two or three squares short of a rounded end, and never lands on a triangle.
//! The journeys of pairs undervalue that. Here a stone pays a little for each throw that passes,
//! and more for each step that it takes from the others, and uses a throw only if that is worth it.

use patolli_rules::{Rules, Step};

use super::journey::{SPAN, landing};

/// Turns charged for each throw that passes: to a stone with few companions, and with many.
const WAITS: [f32; 2] = [0.2, 0.06];
/// Turns charged for a bead.
const BEAD_PRICE: f32 = 0.6;
/// Steps in an average throw.
const PACE: f32 = 2.7;

#[derive(Clone, Debug)]
pub struct Patience {
    /// Turns from each step to home, for each of the waits.
    turns: [[f32; 2]; SPAN],
    /// What landing on each step costs, in turns; less than nothing on a rounded end.
    landings: [f32; SPAN],
}

impl Patience {
    pub fn new(rules: &Rules) -> Patience {
        let mut patience = Patience { turns: [[0.0; 2]; SPAN], landings: [0.0; SPAN] };
        for step in (0..rules.home()).rev() {
            let toll = f32::from(rules.toll() * u8::from(rules.toll_steps().contains(step)));
            patience.landings[usize::from(step)] =
                BEAD_PRICE * toll - f32::from(rules.again_steps().contains(step));
            for level in 0..WAITS.len() {
                patience.turns[usize::from(step)][level] = patience.solve(rules, step, level);
            }
        }
        patience
    }

    #[inline]
    pub fn turns(&self, step: Step) -> [f32; 2] {
        self.turns[usize::from(step)]
    }

    /// The turns that a move saves.
    #[inline]
    pub fn gain(&self, from: Step, to: Step) -> f32 {
        self.turns(from)[0] - self.turns(to)[0] - self.landings[usize::from(to)]
    }

    /// Starts by using every throw, then declines those that are worse than waiting, until none is.
    fn solve(&self, rules: &Rules, from: Step, level: usize) -> f32 {
        let step_price = (1.0 - 3.0 * WAITS[level]) / PACE;
        let mut turns = f32::MAX;
        for _ in 0..4 {
            let (mut total, mut used) = (WAITS[level] * f32::from(rules.dice().outcomes()), 0.0);
            for (face, weight) in rules.dice().faces() {
                let Some(to) = landing(rules, from, face) else { continue };
                let option = step_price * f32::from(to - from)
                    + self.landings[usize::from(to)]
                    + self.turns(to)[level];
                if option <= turns {
                    total += f32::from(weight) * option;
                    used += f32::from(weight);
                }
            }
            turns = total / used;
        }
        turns
    }
}
