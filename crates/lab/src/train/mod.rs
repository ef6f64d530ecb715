//! Trains Hard's networks from nothing, by self-play alone.
//!
//! Every draw is seeded and every sum has a fixed order, so the same command gives the same bytes
//! whatever the number of cores.

mod curriculum;
mod learner;
mod selfplay;

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use patolli_ai::Weights;
use patolli_ai::parts::{CROWD_ROWS, Chances, DUEL_ROWS, Encoder, Network};
use rand::{RngExt, SeedableRng};

use crate::play::Chance;
use crate::progress;
use learner::Learner;
use selfplay::Lesson;

const LESSONS_PER_ROUND: usize = 10_000;
/// Batches are drawn from this many of the latest lessons.
const MEMORY: usize = 100_000;
const BATCH: usize = 256;
/// Each lesson is seen two or three times. More than that fits the latest games at the cost of the rest.
const BATCHES_PER_ROUND: usize = 100;
const FIRST_RATE: f32 = 1.5e-3;
/// How much of a position's correction is carried back to the one before. Much at first, so that
/// results reach the opening soon; less at last, which is less noisy.
const FIRST_LAMBDA: f32 = 0.93;
const LAST_LAMBDA: f32 = 0.8;
/// The rounds that made the shipped weights.
pub const ROUNDS: u32 = 4_000;

pub fn run(path: &Path, rounds: u32) -> Result<()> {
    let cannot_write = || format!("cannot write {}", path.display());
    // A bad path shows now rather than after the training, and an interrupted run spoils no old weights.
    File::options().create(true).append(true).open(path).with_context(cannot_write)?;
    fs::write(path, weights(rounds).to_bytes()).with_context(cannot_write)
}

/// Trains the two-player network for `rounds`, and the other for a quarter as many.
fn weights(rounds: u32) -> Weights {
    let crowd_rounds = rounds.div_ceil(4);
    let bar = progress::bar("training", u64::from(rounds) + u64::from(crowd_rounds));
    let (duel, crowd) = rayon::join(|| network(false, rounds, &bar), || network(true, crowd_rounds, &bar));
    Weights { duel, crowd }
}

/// In each round one thread plays new games while another learns from the earlier ones.
fn network(crowd: bool, rounds: u32, bar: &ProgressBar) -> Network {
    let [mut dice, mut shuffle] = [0, 1].map(|stream| Chance::seed_from_u64(2 * u64::from(crowd) + stream));
    let mut learner = Learner::new(if crowd { CROWD_ROWS } else { DUEL_ROWS }, &mut shuffle);
    let mut memory = gather(&learner.steady, crowd, FIRST_LAMBDA, &mut dice);
    let mut written = memory.len();
    for round in 0..rounds {
        let player = learner.steady.clone();
        let remaining = 1.0 - round as f32 / rounds as f32;
        let rate = FIRST_RATE * (remaining * remaining.sqrt() + 0.002);
        let lambda = LAST_LAMBDA + remaining * (FIRST_LAMBDA - LAST_LAMBDA);
        let study = || {
            let mut pick = || &memory[shuffle.random_range(0..memory.len() as u32) as usize];
            (0..BATCHES_PER_ROUND).map(|_| learner.learn((0..BATCH).map(|_| pick()), rate)).sum::<f32>()
        };
        let (fresh, error) = rayon::join(|| gather(&player, crowd, lambda, &mut dice), study);
        for lesson in fresh {
            match memory.get_mut(written % MEMORY) {
                Some(oldest) => *oldest = lesson,
                None => memory.push(lesson),
            }
            written += 1;
        }
        let error = 100.0 * (error / (BATCHES_PER_ROUND * BATCH) as f32).sqrt();
        bar.set_message(format!("error {error:.2} points"));
        bar.inc(1);
    }
    learner.steady
}

fn gather(network: &Network, crowd: bool, lambda: f32, chance: &mut Chance) -> Vec<Lesson> {
    let mut lessons = Vec::with_capacity(LESSONS_PER_ROUND + 1_000);
    while lessons.len() < LESSONS_PER_ROUND {
        let encoder = Encoder::new(&curriculum::draw(chance, crowd));
        selfplay::play(Chances { encoder: &encoder, network }, lambda, chance, &mut lessons);
    }
    lessons
}
