//! The file of weights: a tag, each weight as a 16-bit fixed-point number, and a checksum.

use core::{error::Error, fmt};

use patolli_rules::Rules;

use super::inputs::{CROWD_ROWS, DUEL_ROWS};
use super::network::Network;

/// The digit changes whenever the inputs or the layers do.
const TAG: &[u8; 4] = b"PTL1";
/// What a weight of 1 is stored as.
const UNIT: f32 = 4096.0;
const DUEL_SIZE: usize = Network::size(DUEL_ROWS);

/// What Hard has learnt: one network for two players, and one for three or four.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    pub duel: Network,
    pub crowd: Network,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeightsError {
    /// Another kind of file, or the weights of another version.
    WrongFormat,
    /// Cut short, or changed.
    Damaged,
}

impl Weights {
    /// The largest weight that the file can hold.
    pub const LIMIT: f32 = i16::MAX as f32 / UNIT;

    pub fn from_bytes(bytes: &[u8]) -> Result<Weights, WeightsError> {
        let rest = bytes.strip_prefix(TAG).ok_or(WeightsError::WrongFormat)?;
        let (body, sum) = rest.split_last_chunk().ok_or(WeightsError::Damaged)?;
        if body.len() != 2 * (DUEL_SIZE + Network::size(CROWD_ROWS)) || checksum(body) != *sum {
            return Err(WeightsError::Damaged);
        }
        let read = |bytes: &[u8]| {
            Network(
                bytes.as_chunks().0.iter().map(|pair| f32::from(i16::from_le_bytes(*pair)) / UNIT).collect(),
            )
        };
        Ok(Weights { duel: read(&body[..2 * DUEL_SIZE]), crowd: read(&body[2 * DUEL_SIZE..]) })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.duel.0.iter().chain(&self.crowd.0);
        let body: Vec<u8> =
            weights.flat_map(|weight| ((weight * UNIT).round() as i16).to_le_bytes()).collect();
        [TAG.as_slice(), &body, &checksum(&body)].concat()
    }

    pub fn network(&self, rules: &Rules) -> &Network {
        if rules.players() == 2 { &self.duel } else { &self.crowd }
    }
}

/// FNV-1a.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    bytes
        .iter()
        .fold(0x811c_9dc5_u32, |sum, byte| (sum ^ u32::from(*byte)).wrapping_mul(0x0100_0193))
        .to_le_bytes()
}

impl fmt::Display for WeightsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            WeightsError::WrongFormat => "not weights for this version",
            WeightsError::Damaged => "the weights are cut short or damaged",
        })
    }
}

impl Error for WeightsError {}
