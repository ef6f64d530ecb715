//! Gradient descent on the cross-entropy of a network's chances, with Adam.

use patolli_ai::Weights;
use patolli_ai::parts::{NARROW, Network, WIDE};
use patolli_rules::MAX_SEATS;
use rand::RngExt;

use super::selfplay::Lesson;
use crate::play::Chance;

const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.999;
const STEADY_STEPS: f32 = 400.0;

pub struct Learner {
    network: Network,
    /// The network averaged over its latest steps, which smooths out their jitter.
    pub steady: Network,
    gradient: Vec<f32>,
    mean: Vec<f32>,
    variance: Vec<f32>,
    /// The share of `variance` that is still its starting zero.
    unfilled: f32,
}

impl Learner {
    /// Starts from random weights.
    pub fn blank(rows: usize, chance: &mut Chance) -> Learner {
        Learner::new((0..Network::size(rows)).map(|_| chance.random_range(-0.12..0.12)).collect())
    }

    pub fn new(weights: Vec<f32>) -> Learner {
        let zeros = vec![0.0; weights.len()];
        let network = Network::new(weights);
        Learner {
            steady: network.clone(),
            network,
            gradient: zeros.clone(),
            mean: zeros.clone(),
            variance: zeros,
            unfilled: 1.0,
        }
    }

    /// One step over a batch. Returns the sum of the squared errors in the thrower's chance.
    pub fn learn<'a>(&mut self, batch: impl Iterator<Item = &'a Lesson>, rate: f32) -> f32 {
        let [second, _] = self.network.offsets();
        let rows = self.network.weights[second..].as_chunks::<NARROW>().0;
        let transposed = std::array::from_fn(|narrow| std::array::from_fn(|wide| rows[wide][narrow]));
        let error = batch.map(|lesson| self.add_gradient(lesson, &transposed)).sum();
        self.descend(rate);
        error
    }

    fn add_gradient(&mut self, lesson: &Lesson, transposed: &[[f32; WIDE]; NARROW]) -> f32 {
        let [second, last] = self.network.offsets();
        let seen = self.network.activate(&lesson.inputs);
        let at_output: [f32; MAX_SEATS] =
            std::array::from_fn(|side| seen.chances[side] - lesson.target[side]);
        let last_rows = self.network.weights[last..].as_chunks::<MAX_SEATS>().0;
        let at_narrow: [f32; NARROW] = std::array::from_fn(|unit| {
            let sum: f32 = last_rows[unit].iter().zip(at_output).map(|(weight, error)| weight * error).sum();
            sum * f32::from(seen.narrow[unit] > 0.0)
        });
        let mut at_wide = [0.0; WIDE];
        transposed.iter().zip(at_narrow).for_each(|(row, error)| add_scaled(&mut at_wide, row, error));
        at_wide.iter_mut().zip(seen.wide).for_each(|(error, value)| *error *= 2.0 * value);

        let squares = seen.wide.into_iter().map(|value| value * value).chain([1.0]);
        spread(&mut self.gradient[last..], seen.narrow.into_iter().chain([1.0]).enumerate(), at_output);
        spread(&mut self.gradient[second..], squares.enumerate(), at_narrow);
        spread(&mut self.gradient, lesson.inputs.iter(), at_wide);
        at_output[0] * at_output[0]
    }

    fn descend(&mut self, rate: f32) {
        self.unfilled = if self.unfilled > 1e-6 { self.unfilled * VARIANCE_MEMORY } else { 0.0 };
        let rate = rate * (1.0 - self.unfilled).sqrt();
        let moments = self.mean.iter_mut().zip(&mut self.variance);
        for ((weight, gradient), (mean, variance)) in
            self.network.weights.iter_mut().zip(&mut self.gradient).zip(moments)
        {
            // The tiny terms keep idle weights' moments clear of subnormal numbers, which are slow.
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * *gradient + 1e-20;
            *variance = VARIANCE_MEMORY * *variance + (1.0 - VARIANCE_MEMORY) * *gradient * *gradient + 1e-12;
            *weight = (*weight - rate * *mean / variance.sqrt()).clamp(-Weights::LIMIT, Weights::LIMIT);
            *gradient = 0.0;
        }
        for (steady, weight) in self.steady.weights.iter_mut().zip(&self.network.weights) {
            *steady += (weight - *steady) / STEADY_STEPS;
        }
    }
}

/// Adds each input's share of a layer's errors to that input's row.
#[inline]
fn spread<const N: usize>(
    gradient: &mut [f32],
    inputs: impl Iterator<Item = (usize, f32)>,
    errors: [f32; N],
) {
    let rows = gradient.as_chunks_mut::<N>().0;
    inputs.for_each(|(row, value)| add_scaled(&mut rows[row], &errors, value));
}

#[inline]
fn add_scaled<const N: usize>(sums: &mut [f32; N], values: &[f32; N], scale: f32) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value * scale);
}
