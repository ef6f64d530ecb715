//! The file of numbers that turns a position into chances of winning.

use core::{error::Error, fmt};

use patolli_rules::{Position, Rules};

use crate::expectimax::{Evaluator, Values};
use crate::score::Score;

#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    scale: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeightsError {
    /// Another kind of file, or the weights of another version.
    WrongFormat,
    /// Cut short, or changed.
    Damaged,
}

impl Weights {
    pub fn from_bytes(bytes: &[u8]) -> Result<Weights, WeightsError> {
        match bytes.strip_prefix(b"PTL0").ok_or(WeightsError::WrongFormat)? {
            [scale] => Ok(Weights { scale: f32::from(*scale) }),
            _ => Err(WeightsError::Damaged),
        }
    }
}

pub(crate) struct Chances<'a>(pub &'a Rules, pub &'a Weights);

impl Evaluator for Chances<'_> {
    fn rules(&self) -> &Rules {
        self.0
    }

    fn evaluate(&self, position: &Position) -> Values {
        let odds =
            Score(self.0).evaluate(position).map(|lead| 1.0 / (1.0 + libm::expf(-lead / self.1.scale)));
        let total: f32 = odds.iter().sum();
        odds.map(|odd| odd / total)
    }
}

impl fmt::Display for WeightsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            WeightsError::WrongFormat => "not weights for this version",
            WeightsError::Damaged => "the weights are damaged",
        })
    }
}

impl Error for WeightsError {}
