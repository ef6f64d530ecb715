//! Players and the review, measured against the exact solution.

use std::io::Write;

use anyhow::Result;
use patolli_ai::Review;
use patolli_ai::parts::{Evaluator, after, best};
use patolli_rules::{Rules, Seat};
use rayon::prelude::*;

use crate::estimate::Estimate;
use crate::play::{Game, Series, opening};
use crate::player::{Player, WEIGHTS};
use crate::progress;
use crate::solver::{Keep, Solution};

pub fn run(out: &mut impl Write, rules: &Rules, players: &[Player], series: Series) -> Result<()> {
    let solution = Solution::new(rules, Keep::Everything)?;
    for &player in players {
        let bar = progress::bar("playing", series.games.into());
        let measure = |deal| {
            let (game, given_away) = against_perfect_play(&solution, player, series, deal);
            bar.inc(1);
            (given_away, review_errors(&solution, &game, deal as usize % 2))
        };
        let (given_away, errors): (Vec<f64>, Vec<Errors>) =
            (0..series.games).into_par_iter().map(measure).unzip();
        drop(bar);
        writeln!(out, "{player} gives away, points a game: {:.2}", Estimate::of(&given_away))?;
        let chances: Vec<f64> = errors.iter().map(|errors| errors.chance).collect();
        let costs: Vec<f64> = errors.iter().flat_map(|errors| errors.costs.clone()).collect();
        let accuracies: Vec<f64> = errors.iter().filter_map(|errors| errors.accuracy).collect();
        writeln!(out, "review of {player}'s games is off by, points: {:.2}", Estimate::of(&chances))?;
        for (figure, errors) in [("the cost of a mistake", costs), ("accuracy", accuracies)] {
            if errors.len() > 1 {
                writeln!(out, "{figure} in {player}'s games errs by, points: {:.2}", Estimate::of(&errors))?;
            }
        }
    }
    Ok(())
}

/// A game, and the sum over the player's moves of the best move's exact chance less the chosen one's.
/// The player throws first in every other game.
fn against_perfect_play(solution: &Solution, player: Player, series: Series, deal: u32) -> (Game, f64) {
    let rules = solution.rules();
    let mut given_away = 0.0;
    let game = series.play(rules, deal, |position, seat, face, bits| {
        let (perfect, values) = best(solution, position, face, 0);
        if seat != deal as usize % 2 {
            return perfect;
        }
        let from = player.choose(rules, position, face, bits);
        given_away += f64::from(values[seat] - solution.evaluate(&after(rules, position, face, from))[seat]);
        from
    });
    (game, given_away)
}

/// How far a review's figures are from the exact ones.
struct Errors {
    /// The mean, over the turns, for the chance of winning.
    chance: f64,
    /// For each of the player's moves that the review names as a mistake.
    costs: Vec<f64>,
    accuracy: Option<f64>,
}

fn review_errors(solution: &Solution, game: &Game, player: Seat) -> Errors {
    let rules = solution.rules();
    let mut review = Review::new(rules, 0, game.turns.clone());
    let report = loop {
        if let Some(report) = review.run(&WEIGHTS) {
            break report;
        }
    };
    let (mut position, mut error, mut costs) = (opening(rules), 0.0, Vec::new());
    let (mut given_away, mut at_stake) = (0.0, 0.0);
    for (turn, (&(face, from), chances)) in game.turns.iter().zip(&report.chances).enumerate() {
        error += f64::from((chances[0] - solution.evaluate(&position)[0]).abs());
        if from.is_some() && position.to_throw() == Some(player) {
            let chance = |from| solution.evaluate(&after(rules, &position, face, from))[player];
            let all = || position.moves(rules, face).map(|from| chance(Some(from)));
            let top = all().fold(0.0, f32::max);
            let cost = top - chance(from);
            let named = report.mistakes.iter().find(|mistake| mistake.turn == turn);
            costs.extend(named.map(|mistake| f64::from((mistake.cost - cost).abs())));
            given_away += f64::from(cost);
            at_stake += f64::from(top - all().fold(1.0, f32::min));
        }
        position = after(rules, &position, face, from);
    }
    let accuracy = review.accuracy(player).filter(|_| at_stake > 0.0);
    let accuracy = accuracy.map(|percent| (f64::from(percent) / 100.0 - (1.0 - given_away / at_stake)).abs());
    Errors { chance: error / game.turns.len() as f64, costs, accuracy }
}
