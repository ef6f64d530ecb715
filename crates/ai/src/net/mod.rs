//! The trained evaluator.

pub mod inputs;
mod journey;
pub mod network;
mod patience;
mod side;
pub mod weights;

use patolli_rules::{Position, Rules};

use crate::expectimax::{Evaluator, Values};
use inputs::Encoder;
use network::Network;

/// Values a position at each seat's chance of winning.
#[derive(Clone, Copy)]
pub struct Chances<'a> {
    pub encoder: &'a Encoder,
    pub network: &'a Network,
}

impl Evaluator for Chances<'_> {
    fn rules(&self) -> &Rules {
        &self.encoder.rules
    }

    fn evaluate(&self, position: &Position) -> Values {
        let mut values = Values::default();
        if let Some(winner) = position.winner() {
            values[winner] = 1.0;
        }
        if let Some(first) = position.to_throw() {
            let inputs = self.encoder.encode(position, first);
            let chances = self.network.activate(&inputs).chances;
            (0..inputs.sides).for_each(|side| values[inputs.seats[side]] = chances[side]);
        }
        values
    }
}
