//! The file of weights: a tag, each weight as a 16-bit fixed-point number, and a checksum.

use core::{error::Error, fmt};

use patolli_rules::Rules;

use super::inputs::{CROWD_ROWS, DUEL_ROWS};
use super::network::Network;

/// The networks for two players and for more; then, in the second format, their [`Network::opposed`].
const FIRST_TAG: &[u8; 4] = b"PTL1";
const SECOND_TAG: &[u8; 4] = b"PTL2";
/// What a weight of 1 is stored as.
const UNIT: f32 = 4096.0;
const DUEL_SIZE: usize = Network::size(DUEL_ROWS);
const CROWD_SIZE: usize = Network::size(CROWD_ROWS);

/// What Hard has learnt.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    /// The network for two players.
    pub duel: Network,
    /// The network for three or four.
    pub crowd: Network,
}

/// Why a file holds no weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeightsError {
    /// Another kind of file, or the weights of a later version.
    WrongFormat,
    /// Cut short, or changed.
    Damaged,
}

impl Weights {
    /// The largest weight that the file can hold.
    pub const LIMIT: f32 = i16::MAX as f32 / UNIT;

    /// Reads a file of either format.
    pub fn from_bytes(bytes: &[u8]) -> Result<Weights, WeightsError> {
        let (rest, pairs) = match bytes.split_first_chunk() {
            Some((FIRST_TAG, rest)) => (rest, 1),
            Some((SECOND_TAG, rest)) => (rest, 2),
            _ => return Err(WeightsError::WrongFormat),
        };
        let (body, sum) = rest.split_last_chunk().ok_or(WeightsError::Damaged)?;
        if body.len() != pairs * 2 * (DUEL_SIZE + CROWD_SIZE) || checksum(body) != *sum {
            return Err(WeightsError::Damaged);
        }
        let mut numbers = body.as_chunks().0.iter().map(|pair| f32::from(i16::from_le_bytes(*pair)) / UNIT);
        let mut read = |size| Network::new(numbers.by_ref().take(size).collect());
        let mut weights = Weights { duel: read(DUEL_SIZE), crowd: read(CROWD_SIZE) };
        if pairs == 2 {
            weights.duel.opposed = Some(Box::new(read(DUEL_SIZE)));
            weights.crowd.opposed = Some(Box::new(read(CROWD_SIZE)));
        }
        Ok(weights)
    }

    /// Writes the first format, unless there is a network for opposed seats.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut tag, mut networks) = (FIRST_TAG, vec![&self.duel, &self.crowd]);
        if networks.iter().any(|network| network.opposed.is_some()) {
            tag = SECOND_TAG;
            networks.extend([self.duel.when_opposed(), self.crowd.when_opposed()]);
        }
        let weights = networks.iter().flat_map(|network| &network.weights);
        let body: Vec<u8> =
            weights.flat_map(|weight| ((weight * UNIT).round() as i16).to_le_bytes()).collect();
        [tag.as_slice(), &body, &checksum(&body)].concat()
    }

    /// The network that judges games under these rules.
    pub fn network(&self, rules: &Rules) -> &Network {
        let network = if rules.players() == 2 { &self.duel } else { &self.crowd };
        if rules.clockwise(1) { network } else { network.when_opposed() }
    }
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    const_fnv1a_hash::fnv1a_hash_32(bytes, None).to_le_bytes()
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
