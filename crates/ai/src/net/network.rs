//! A network of two small hidden layers, from a position's inputs to each side's chance of winning.

use patolli_rules::MAX_SEATS;

use super::inputs::Inputs;

/// Units in the first hidden layer.
pub const WIDE: usize = 64;
/// Units in the second.
pub const NARROW: usize = 32;
/// The weights of the second and last layers, each with a last row of biases.
const UPPER: usize = (WIDE + 1) * NARROW + (NARROW + 1) * MAX_SEATS;

/// A network for one number of players.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Network {
    /// The first layer, the second and the last, a row for each input of a layer.
    pub weights: Vec<f32>,
    /// A network of the same shape that takes its place when the seats travel in opposite directions.
    pub opposed: Option<Box<Network>>,
}

/// What each layer made of some inputs.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Activations {
    /// Never negative. The second layer reads their squares, which lets it multiply two inputs.
    pub wide: [f32; WIDE],
    /// Never negative.
    pub narrow: [f32; NARROW],
    /// By side, from the one to throw.
    pub chances: [f32; MAX_SEATS],
}

impl Network {
    /// There must be [`Network::size`] weights.
    pub fn new(weights: Vec<f32>) -> Network {
        Network { weights, opposed: None }
    }

    pub(super) fn when_opposed(&self) -> &Network {
        self.opposed.as_deref().unwrap_or(self)
    }

    /// The number of weights, given the rows of the first layer.
    pub const fn size(rows: usize) -> usize {
        rows * WIDE + UPPER
    }

    /// Where the second layer's weights begin, and the last's.
    #[inline]
    pub fn offsets(&self) -> [usize; 2] {
        let second = self.weights.len() - UPPER;
        [second, second + (WIDE + 1) * NARROW]
    }

    /// Runs the network on one position.
    pub fn activate(&self, inputs: &Inputs) -> Activations {
        let [second, last] = self.offsets();
        let mut wide: [f32; WIDE] = layer(&self.weights, inputs.iter());
        wide.iter_mut().for_each(rectify);
        let squares = wide.iter().map(|value| value * value).chain([1.0]);
        let mut narrow: [f32; NARROW] = layer(&self.weights[second..], squares.enumerate());
        narrow.iter_mut().for_each(rectify);
        let scores: [f32; MAX_SEATS] =
            layer(&self.weights[last..], narrow.iter().copied().chain([1.0]).enumerate());
        let mut chances = [1.0, 0.0, 0.0, 0.0];
        for side in 1..inputs.seats().len() {
            chances[side] = libm::expf((scores[side] - scores[0]).clamp(-30.0, 30.0));
        }
        let total: f32 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= total);
        Activations { wide, narrow, chances }
    }
}

/// Adds row after row, so that the sums are the same to the last bit with vector instructions or without.
#[inline]
fn layer<const N: usize>(weights: &[f32], inputs: impl Iterator<Item = (usize, f32)>) -> [f32; N] {
    let rows = weights.as_chunks::<N>().0;
    let mut sums = [0.0; N];
    for (row, value) in inputs {
        for (sum, weight) in sums.iter_mut().zip(&rows[row]) {
            *sum += weight * value;
        }
    }
    sums
}

#[inline]
fn rectify(value: &mut f32) {
    *value = if *value > 0.0 { *value } else { 0.0 };
}
