//! Which positions of Practice have been solved.

use serde::{Deserialize, Serialize};

use crate::Document;

/// How a position of Practice has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Attempt {
    /// It has not been answered.
    Untried,
    /// It has only been answered wrongly.
    Missed,
    /// It has been answered rightly, at some time.
    Solved,
}

/// The best attempt at one position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    /// The position's own key and not its number, so that a release with other positions misreads nothing.
    pub position: String,
    /// How it has gone.
    pub attempt: Attempt,
}

impl Document for Practice {
    const KIND: &str = "practice";

    fn key(&self) -> String {
        self.position.clone()
    }

    fn merge(self, restored: Practice) -> Practice {
        Practice { attempt: self.attempt.max(restored.attempt), ..self }
    }
}
