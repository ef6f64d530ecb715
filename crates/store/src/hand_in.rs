//! What the teachers' page stores.

use serde::{Deserialize, Serialize};

use crate::{Document, document::digest};

/// One hand-in. `patolli-class` reads its code.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredHandIn {
    /// All that was handed in.
    pub code: String,
    /// The class that it belongs to, or nothing.
    pub class: String,
    /// The day that it arrived, or nothing.
    pub date: String,
    /// Orders the hand-ins of one day.
    pub time: u64,
}

impl Document for StoredHandIn {
    const KIND: &str = "hand_in";

    fn key(&self) -> String {
        format!("{}-{}", self.code.len(), digest(&self.code))
    }
}

/// The bean lab's tally of real beans, as it was typed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TypedTally {
    /// By holes.
    pub counts: [String; 6],
}

impl Document for TypedTally {
    const KIND: &str = "tally";

    fn merge(self, restored: TypedTally) -> TypedTally {
        if self == TypedTally::default() { restored } else { self }
    }
}
