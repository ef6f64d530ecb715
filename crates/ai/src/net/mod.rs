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
#[derive(Clone, Copy, Debug)]
pub struct Chances<'a> {
    encoder: &'a Encoder,
    network: &'a Network,
}

impl<'a> Chances<'a> {
    /// The network must be one for the encoder's number of players.
    pub fn new(encoder: &'a Encoder, network: &'a Network) -> Chances<'a> {
        Chances { encoder, network }
    }

    /// What turns its positions into inputs.
    pub fn encoder(&self) -> &'a Encoder {
        self.encoder
    }
}

impl Evaluator for Chances<'_> {
    fn rules(&self) -> &Rules {
        self.encoder.rules()
    }

    fn evaluate(&self, position: &Position) -> Values {
        let mut values = Values::default();
        if let Some(winner) = position.winner() {
            values[winner] = 1.0;
        }
        if let Some(first) = position.to_throw() {
            let inputs = self.encoder.encode(position, first);
            let chances = self.network.activate(&inputs).chances;
            inputs.seats().iter().zip(chances).for_each(|(seat, chance)| values[*seat] = chance);
        }
        values
    }
}
