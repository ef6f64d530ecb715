//! A pair's work in the pupils' bean lab.

use patolli_link::pairs;

use super::Prediction;
use crate::{HandIn, Work};

/// It lives in the address's fragment: a reload keeps it, and the next pair to open the class's link starts clean.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// What they expect to come up most.
    pub prediction: Option<Prediction>,
    /// Whether they have seen any throws, after which the prediction stands.
    pub has_thrown: bool,
    id: u32,
    edits: u32,
    typed: [String; 6],
}

impl Notes {
    /// Reads a [`Notes::query`]. Where there is none, `random` tells this pair from the others.
    pub fn read(query: &str, random: u32) -> Notes {
        let pairs = pairs::split(query);
        let value = |key: &str| pairs.iter().find(|pair| pair.0 == key).map(|pair| pair.1.clone());
        let number = |key: &str| value(key)?.parse::<u32>().ok();
        Notes {
            prediction: number("guess").and_then(|index| Prediction::ALL.get(index as usize).copied()),
            has_thrown: number("thrown") == Some(1),
            id: number("id").unwrap_or(random),
            edits: number("edits").unwrap_or(0),
            typed: std::array::from_fn(|holes| value(&holes.to_string()).unwrap_or_default()),
        }
    }

    /// Without its `?`.
    pub fn query(&self) -> String {
        let mut query = format!("id={}&edits={}&thrown={}", self.id, self.edits, u8::from(self.has_thrown));
        self.prediction.inspect(|prediction| query += &format!("&guess={}", prediction.index()));
        for (holes, typed) in self.typed.iter().enumerate().filter(|(_, typed)| !typed.is_empty()) {
            query += &format!("&{holes}={}", pairs::encode(typed));
        }
        query
    }

    /// The tally of real beans as it was typed, by holes.
    pub fn typed(&self) -> &[String; 6] {
        &self.typed
    }

    /// Changes the tally.
    pub fn set_typed(&mut self, typed: [String; 6]) {
        (self.typed, self.edits) = (typed, self.edits.saturating_add(1));
    }

    /// Notes for the next tally on this tablet, which must not replace this one. The prediction may be changed again.
    pub fn cleared(&self, random: u32) -> Notes {
        Notes { prediction: self.prediction, id: random, ..Notes::default() }
    }

    /// The `counts` that were typed, to replace any that this pair handed in before.
    pub fn hand_in(&self, counts: [u32; 6]) -> HandIn {
        HandIn::new(self.id, Work::Tally { counts, prediction: self.prediction, edits: self.edits })
    }
}
