//! One player against another, on the same throws from every seat.

use std::io::Write;

use anyhow::Result;
use patolli_rules::{Rules, Seat};
use rayon::prelude::*;

use crate::estimate::Estimate;
use crate::play::Series;
use crate::player::Player;
use crate::progress;

/// `player` takes each seat in turn, and `rival` all the others. An unfinished game is shared equally.
pub fn run(out: &mut impl Write, rules: &Rules, player: Player, rival: Player, series: Series) -> Result<()> {
    let seats = rules.players();
    let deals = series.games.div_ceil(seats as u32);
    let bar = progress::bar("playing", deals.into());
    let winner = |deal, own: Seat| {
        let game = series.play(rules, deal, |position, seat, face, bits| {
            if seat == own { player } else { rival }.choose(rules, position, face, bits)
        });
        game.end.winner()
    };
    let fair = 1.0 / seats as f64;
    let play_deal = |deal| {
        let results: Vec<_> =
            (0..seats).map(|own| winner(deal, own).map(|seat| f64::from(seat == own))).collect();
        bar.inc(1);
        let share = results.iter().map(|won| won.unwrap_or(fair)).sum::<f64>() * fair;
        (share, results.iter().filter(|won| won.is_none()).count())
    };
    // The games of one deal are not independent, so the deal is the sample.
    let (shares, unfinished): (Vec<f64>, Vec<usize>) = (0..deals).into_par_iter().map(play_deal).unzip();
    drop(bar);
    writeln!(out, "games: {}", shares.len() * seats)?;
    writeln!(out, "unfinished: {}", unfinished.iter().sum::<usize>())?;
    writeln!(out, "even share, %: {:.1}", 100.0 * fair)?;
    writeln!(out, "{player} wins against {rival}, %: {}", Estimate::of_shares(&shares))?;
    Ok(())
}
