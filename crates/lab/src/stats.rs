//! What games under a rule set are like: their length, the first player's edge, and how they end.

use std::io::Write;

use anyhow::Result;
use patolli_ai::parts::Tally;
use patolli_rules::{Position, Rules, Victory};
use rayon::prelude::*;

use crate::estimate::Estimate;
use crate::play::Series;
use crate::player::Player;
use crate::progress;

pub fn run(out: &mut impl Write, rules: &Rules, player: Player, series: Series) -> Result<()> {
    let bar = progress::bar("playing", series.games.into());
    let play = |deal| {
        let game =
            series.play(rules, deal, |position, _, face, bits| player.choose(rules, position, face, bits));
        bar.inc(1);
        (game.end, game.turns.len() as u32)
    };
    let games: Vec<(Position, u32)> = (0..series.games).into_par_iter().map(play).collect();
    drop(bar);
    let mut tally = Tally::new(series.cap);
    games.iter().for_each(|(end, throws)| tally.add(rules, end, *throws));
    let percent = |count: u32| 100.0 * f64::from(count) / f64::from(tally.games);
    let won = |how| games.iter().filter(|(end, _)| end.victory() == Some(how)).count() as u32;
    let firsts: Vec<f64> =
        games.iter().filter_map(|(end, _)| end.winner()).map(|seat| f64::from(seat == 0)).collect();

    writeln!(out, "games: {}", tally.games)?;
    writeln!(out, "median throws: {}", tally.throws_at(50))?;
    writeln!(out, "throws, 10th to 90th percentile: {} to {}", tally.throws_at(10), tally.throws_at(90))?;
    if !firsts.is_empty() {
        writeln!(out, "first player wins, % of finished games: {}", Estimate::of_shares(&firsts))?;
    }
    writeln!(out, "won with every stone home, %: {:.1}", percent(won(Victory::Home)))?;
    writeln!(out, "won as the last with beads, %: {:.1}", percent(won(Victory::Beads)))?;
    writeln!(out, "unfinished after {} throws, %: {:.1}", series.cap, percent(tally.unfinished))?;
    writeln!(out, "someone ran out of beads, %: {:.1}", percent(tally.ran_out))?;
    Ok(())
}
