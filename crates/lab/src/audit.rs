//! Players and the review, measured against the exact solution.

use std::io::Write;

use anyhow::Result;
use patolli_ai::Review;
use patolli_ai::parts::{Evaluator, after, best};
use patolli_rules::Rules;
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
            (given_away, review_error(&solution, &game))
        };
        let (given_away, errors): (Vec<f64>, Vec<f64>) =
            (0..series.games).into_par_iter().map(measure).unzip();
        drop(bar);
        writeln!(out, "{player} gives away, points a game: {:.2}", Estimate::of(&given_away))?;
        writeln!(out, "review of {player}'s games is off by, points: {:.2}", Estimate::of(&errors))?;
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

/// The mean distance between the review's chance and the exact one, before each turn of a game.
fn review_error(solution: &Solution, game: &Game) -> f64 {
    let rules = solution.rules();
    let mut review = Review::new(rules, 0, game.turns.clone());
    let report = loop {
        if let Some(report) = review.run(&WEIGHTS) {
            break report;
        }
    };
    let (mut position, mut error) = (opening(rules), 0.0);
    for (&(face, from), chances) in game.turns.iter().zip(report.chances) {
        error += f64::from((chances[0] - solution.evaluate(&position)[0]).abs());
        position = after(rules, &position, face, from);
    }
    error / game.turns.len() as f64
}
