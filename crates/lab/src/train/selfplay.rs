//! A network plays itself, and each position gets a better estimate to learn from.

use patolli_ai::parts::{Chances, Evaluator, Inputs, Values, after, best};
use patolli_rules::{Position, Rules, Setup};
use rand::{Rng, RngExt};

use crate::play::{Chance, opening};

const THROW_CAP: usize = 900;
/// Careless games reach the positions that people do, and those that a search looks at and rejects.
const SLIP_PERCENTS: [u32; 4] = [2, 5, 10, 40];

#[derive(Clone, Copy)]
pub struct Lesson {
    pub inputs: Inputs,
    /// By side, like the network's output.
    pub target: Values,
}

struct Visit {
    inputs: Inputs,
    estimate: Values,
    /// The mean, over every face, of the estimate after its best move.
    one_ahead: Values,
}

/// Plays one game. A position's target is its estimate one throw ahead, plus the later corrections
/// along the game. That is TD(λ) with the luck of each throw taken out, which leaves little noise.
/// A slip adds no correction of its own, so the targets are those of the best play.
pub fn play(player: Chances<'_>, lambda: f32, chance: &mut Chance, lessons: &mut Vec<Lesson>) {
    let visits = visit(player, chance);
    let mut correction = Values::default();
    for Visit { inputs, estimate, one_ahead } in visits.into_iter().rev() {
        let mut target = Values::default();
        for seat in 0..target.len() {
            correction[seat] = one_ahead[seat] + lambda * correction[seat] - estimate[seat];
        }
        for (target, seat) in target.iter_mut().zip(inputs.seats()) {
            *target = (estimate[*seat] + correction[*seat]).clamp(0.0, 1.0);
        }
        // Chances that did not sum to one would push every output the same way, without limit.
        let total: f32 = target.iter().sum();
        lessons.push(Lesson { inputs, target: target.map(|chance| chance / total) });
    }
}

fn visit(player: Chances<'_>, chance: &mut Chance) -> Vec<Visit> {
    let rules = player.rules();
    let slip_percent = SLIP_PERCENTS[chance.random_range(0..SLIP_PERCENTS.len() as u32) as usize];
    let mut position = if chance.random_ratio(1, 4) { uneven_opening(rules, chance) } else { opening(rules) };
    let mut visits = Vec::new();
    while let Some(seat) = position.to_throw().filter(|_| visits.len() < THROW_CAP) {
        let thrown = rules.dice().face(chance.next_u64());
        let (mut one_ahead, mut chosen) = (Values::default(), None);
        for (face, weight) in rules.dice().faces() {
            let (from, values) = best(&player, &position, face, 0);
            let odds = f32::from(weight) / f32::from(rules.dice().outcomes());
            one_ahead.iter_mut().zip(values).for_each(|(sum, value)| *sum += odds * value);
            chosen = if face == thrown { from } else { chosen };
        }
        let mut moves = position.moves(rules, thrown);
        let slips = moves.len() > 1 && chance.random_ratio(slip_percent, 100);
        let from =
            if slips { moves.nth(chance.random_range(0..moves.len() as u32) as usize) } else { chosen };
        let (inputs, estimate) = (player.encoder().encode(&position, seat), player.evaluate(&position));
        visits.push(Visit { inputs, estimate, one_ahead });
        position = after(rules, &position, thrown, from);
    }
    visits
}

/// The opening with some beads passed from one seat to the next.
fn uneven_opening(rules: &Rules, chance: &mut Chance) -> Position {
    let players = rules.players();
    let mut beads = vec![rules.beads(); players];
    let giver = chance.random_range(0..players as u32) as usize;
    let gift = chance.random_range(0..rules.beads().max(1));
    beads[giver] -= gift;
    beads[(giver + 1) % players] += gift;
    let waiting = vec![0; rules.stones().into()];
    let setup = Setup { stones: &vec![waiting.as_slice(); players], beads: &beads, ..Setup::default() };
    Position::set_up(rules, &setup).expect("every seat keeps a bead")
}
