//! The engine's speed on one core, beside a plain implementation that plays the very same games.

mod plain;

use std::{hint::black_box, io::Write, time::Instant};

use anyhow::{Result, ensure};
use patolli_rules::Rules;
use rand::{Rng, SeedableRng};

use crate::play::{Chance, opening};

/// Many short runs, so that the median leaves out those that another process interrupted.
const RUNS: u64 = 501;
const GAMES_PER_RUN: usize = 100;

pub fn run(out: &mut impl Write) -> Result<()> {
    // Hidden from the optimiser, which would otherwise build an engine for Classic alone.
    let rules = black_box(Rules::default());
    let (mut engine, mut baseline) = (Vec::new(), Vec::new());
    for seed in 0..RUNS {
        let throws = time(seed, &mut engine, |chance| play(&rules, chance));
        ensure!(
            throws == time(seed, &mut baseline, plain::play),
            "the baseline played other games than the engine"
        );
    }
    writeln!(out, "plain arrays, throws a second: {:.0}", median(baseline))?;
    writeln!(out, "engine, throws a second:\n{:.0}", median(engine))?;
    Ok(())
}

/// Plays one run's games, notes their speed, and returns their throws.
fn time(seed: u64, speeds: &mut Vec<f64>, play: impl Fn(&mut Chance) -> u32) -> u32 {
    let mut chance = Chance::seed_from_u64(seed);
    let start = Instant::now();
    let throws: u32 = (0..GAMES_PER_RUN).map(|_| play(&mut chance)).sum();
    speeds.push(f64::from(throws) / start.elapsed().as_secs_f64());
    throws
}

fn play(rules: &Rules, chance: &mut Chance) -> u32 {
    let (mut position, mut throws) = (opening(rules), 0);
    while position.winner().is_none() {
        position.play_at_random(rules, chance.next_u64());
        throws += 1;
    }
    throws
}

fn median(mut speeds: Vec<f64>) -> f64 {
    speeds.sort_by(f64::total_cmp);
    speeds[speeds.len() / 2]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_baseline_plays_the_same_games_as_the_engine() {
        for seed in 0..100 {
            let chance = || Chance::seed_from_u64(seed);
            assert_eq!(plain::play(&mut chance()), play(&Rules::default(), &mut chance()), "seed {seed}");
        }
    }
}
