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
    let end = |deal, own: Seat| {
        let game = series.play(rules, deal, |position, seat, face, bits| {
            if seat == own { player } else { rival }.choose(rules, position, face, bits)
        });
        game.end
    };
    let fair = 1.0 / seats as f64;
    let play_deal = |deal| {
        let (mut won, mut unfinished, mut ran_out) = (0.0, 0, 0);
        for own in 0..seats {
            let end = end(deal, own);
            won += end.winner().map_or(fair, |seat| f64::from(seat == own));
            unfinished += u8::from(end.winner().is_none());
            ran_out += u8::from(!end.in_game(own));
        }
        bar.inc(1);
        (won * fair, (unfinished, ran_out))
    };
    // The games of one deal are not independent, so the deal is the sample.
    let (shares, (unfinished, ran_out)): (Vec<f64>, (Vec<u8>, Vec<u8>)) =
        (0..deals).into_par_iter().map(play_deal).unzip();
    drop(bar);
    let games = deals * seats as u32;
    let total = |counts: Vec<u8>| counts.into_iter().map(u32::from).sum::<u32>();
    writeln!(out, "games: {games}")?;
    writeln!(out, "unfinished: {}", total(unfinished))?;
    writeln!(
        out,
        "{player} ran out of beads, %: {:.1}",
        100.0 * f64::from(total(ran_out)) / f64::from(games)
    )?;
    writeln!(out, "even share, %: {:.1}", 100.0 * fair)?;
    writeln!(out, "{player} wins against {rival}, %: {}", Estimate::of_shares(&shares))?;
    Ok(())
}
