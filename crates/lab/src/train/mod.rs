//! Trains Hard's networks by self-play alone.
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
use curriculum::Course;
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

/// With `from`, its clockwise networks are kept, and only the opposed ones are trained.
pub fn run(path: &Path, rounds: u32, from: Option<&Path>) -> Result<()> {
    let kept = from.map(|from| read(from).with_context(|| format!("cannot read {}", from.display())));
    let kept = kept.transpose()?;
    let cannot_write = || format!("cannot write {}", path.display());
    // A bad path shows now rather than after the training, and an interrupted run spoils no old weights.
    File::options().create(true).append(true).open(path).with_context(cannot_write)?;
    let mut weights = match kept {
        Some(weights) => weights,
        None => {
            let [duel, crowd] = pair(rounds, None);
            // Rounded as a file holds them, so that going on from that file gives the same bytes.
            Weights::from_bytes(&Weights { duel, crowd }.to_bytes())?
        }
    };
    let opposed = pair(rounds.div_ceil(4), Some(&weights));
    [weights.duel.opposed, weights.crowd.opposed] = opposed.map(|network| Some(Box::new(network)));
    fs::write(path, weights.to_bytes()).with_context(cannot_write)
}

fn read(path: &Path) -> Result<Weights> {
    Ok(Weights::from_bytes(&fs::read(path)?)?)
}

/// Trains a two-player network for `rounds`, and one for more players for a quarter as many:
/// the clockwise pair from nothing, or the opposed pair from the clockwise one.
fn pair(rounds: u32, clockwise: Option<&Weights>) -> [Network; 2] {
    let (crowd_rounds, opposed) = (rounds.div_ceil(4), clockwise.is_some());
    let job = if opposed { "training, opposed" } else { "training, clockwise" };
    let bar = progress::bar(job, u64::from(rounds) + u64::from(crowd_rounds));
    let train = |crowd, rounds, start| network(Course { crowd, opposed }, rounds, start, &bar);
    rayon::join(
        || train(false, rounds, clockwise.map(|weights| &weights.duel)),
        || train(true, crowd_rounds, clockwise.map(|weights| &weights.crowd)),
    )
    .into()
}

/// In each round one thread plays new games while another learns from the earlier ones.
fn network(course: Course, rounds: u32, start: Option<&Network>, bar: &ProgressBar) -> Network {
    let seed = 4 * u64::from(course.opposed) + 2 * u64::from(course.crowd);
    let [mut dice, mut shuffle] = [seed, seed + 1].map(Chance::seed_from_u64);
    let mut learner = match start {
        Some(network) => Learner::new(network.weights.clone()),
        None => Learner::blank(if course.crowd { CROWD_ROWS } else { DUEL_ROWS }, &mut shuffle),
    };
    let mut memory = gather(&learner.steady, course, FIRST_LAMBDA, &mut dice);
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
        let (fresh, error) = rayon::join(|| gather(&player, course, lambda, &mut dice), study);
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

fn gather(network: &Network, course: Course, lambda: f32, chance: &mut Chance) -> Vec<Lesson> {
    let mut lessons = Vec::with_capacity(LESSONS_PER_ROUND + 1_000);
    while lessons.len() < LESSONS_PER_ROUND {
        let encoder = Encoder::new(&course.draw(chance));
        selfplay::play(Chances::new(&encoder, network), lambda, chance, &mut lessons);
    }
    lessons
}
