//! What games under a rule set are like: their length, the first player's edge, how they end, and their drama.

use std::io::Write;

use anyhow::Result;
use patolli_ai::parts::Tally;
use patolli_rules::{Event, Position, Rules, Seat, Victory};
use rayon::prelude::*;

use crate::estimate::Estimate;
use crate::play::{Game, Series, opening};
use crate::player::Player;
use crate::progress;

/// Games are counted this many at a time, so that memory does not grow with their number.
const BATCH: u32 = 10_000;
/// A winner who was once this many steps behind has made a comeback.
const COMEBACK_STEPS: u32 = 15;

/// What is counted of one game.
struct Story {
    end: Position,
    throws: u32,
    captures: u32,
    comeback: bool,
}

impl Story {
    fn of(rules: &Rules, game: &Game) -> Story {
        let (mut position, mut captures, mut comeback) = (opening(rules), 0, false);
        for &(face, from) in &game.turns {
            let count = |event| captures += u32::from(matches!(event, Event::Captured { .. }));
            position.play_observed(rules, face, from, count).expect("the game was played so");
            comeback =
                comeback || game.end.winner().is_some_and(|seat| is_far_behind(rules, &position, seat));
        }
        Story { end: game.end, throws: game.turns.len() as u32, captures, comeback }
    }
}

fn is_far_behind(rules: &Rules, position: &Position, seat: Seat) -> bool {
    let steps = |seat| position.stones(rules, seat).map(u32::from).sum::<u32>();
    (0..rules.players()).map(steps).max() >= Some(steps(seat) + COMEBACK_STEPS)
}

pub fn run(out: &mut impl Write, rules: &Rules, player: Player, series: Series) -> Result<()> {
    let bar = progress::bar("playing", series.games.into());
    let play = |deal| {
        let game =
            series.play(rules, deal, |position, _, face, bits| player.choose(rules, position, face, bits));
        bar.inc(1);
        Story::of(rules, &game)
    };
    let batch =
        |first| (first..series.games.min(first + BATCH)).into_par_iter().map(play).collect::<Vec<_>>();
    let mut tally = Tally::new(series.cap);
    let (mut raced, mut with_capture, mut comebacks, mut captures) = (0, 0, 0, 0.0);
    for story in (0..series.games).step_by(BATCH as usize).flat_map(batch) {
        tally.add(rules, &story.end, story.throws);
        raced += u32::from(story.end.victory() == Some(Victory::Home));
        with_capture += u32::from(story.captures > 0);
        comebacks += u32::from(story.comeback);
        captures += f64::from(story.captures);
    }
    drop(bar);
    let percent = |count: u32| 100.0 * f64::from(count) / f64::from(tally.games);
    let finished = tally.games - tally.unfinished;

    writeln!(out, "games: {}", tally.games)?;
    writeln!(out, "median throws: {}", tally.throws_at(50))?;
    writeln!(out, "throws, 10th to 90th percentile: {} to {}", tally.throws_at(10), tally.throws_at(90))?;
    if finished > 0 {
        writeln!(
            out,
            "first player wins, % of finished games: {}",
            Estimate::of_count(tally.first_wins, finished)
        )?;
    }
    writeln!(out, "won with every stone home, %: {:.1}", percent(raced))?;
    writeln!(out, "won as the last with beads, %: {:.1}", percent(finished - raced))?;
    writeln!(out, "unfinished after {} throws, %: {:.1}", series.cap, percent(tally.unfinished))?;
    writeln!(out, "someone ran out of beads, %: {:.1}", percent(tally.ran_out))?;
    writeln!(out, "games with a capture, %: {:.1}", percent(with_capture))?;
    writeln!(out, "captures a game: {:.2}", captures / f64::from(tally.games))?;
    writeln!(out, "comebacks from {COMEBACK_STEPS} steps behind, %: {:.1}", percent(comebacks))?;
    Ok(())
}
