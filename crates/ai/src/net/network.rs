//! A network of two small hidden layers, from a position's inputs to each side's chance of winning.

use patolli_rules::MAX_SEATS;

use super::inputs::Inputs;

pub const WIDE: usize = 64;
pub const NARROW: usize = 32;
/// The weights of the second and last layers, each with a last row of biases.
const UPPER: usize = (WIDE + 1) * NARROW + (NARROW + 1) * MAX_SEATS;

/// The weights of the first layer, the second and the last, a row for each input of a layer.
#[derive(Clone, Debug, PartialEq)]
pub struct Network(pub Vec<f32>);

/// What each layer made of some inputs.
pub struct Activations {
    /// Never negative. The second layer reads their squares, which lets it multiply two inputs.
    pub wide: [f32; WIDE],
    pub narrow: [f32; NARROW],
    /// By side, from the one to throw.
    pub chances: [f32; MAX_SEATS],
}

impl Network {
    /// The number of weights, given the rows of the first layer.
    pub const fn size(rows: usize) -> usize {
        rows * WIDE + UPPER
    }

    /// Where the second layer's weights begin, and the last's.
    #[inline]
    pub fn offsets(&self) -> [usize; 2] {
        let second = self.0.len() - UPPER;
        [second, second + (WIDE + 1) * NARROW]
    }

    pub fn activate(&self, inputs: &Inputs) -> Activations {
        let [second, last] = self.offsets();
        let mut wide: [f32; WIDE] = layer(&self.0, inputs.iter());
        wide.iter_mut().for_each(rectify);
        let squares = wide.iter().map(|value| value * value).chain([1.0]);
        let mut narrow: [f32; NARROW] = layer(&self.0[second..], squares.enumerate());
        narrow.iter_mut().for_each(rectify);
        let scores: [f32; MAX_SEATS] =
            layer(&self.0[last..], narrow.iter().copied().chain([1.0]).enumerate());
        let mut chances = [1.0, 0.0, 0.0, 0.0];
        for side in 1..inputs.sides {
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
