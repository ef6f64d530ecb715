//! The bean lab: its throws, tallies and findings.

mod experiment;
mod findings;
mod notes;
mod table;
mod tally;

pub use experiment::{Experiment, MAX_THROWS};
pub use findings::{Prediction, fair_holes, fairness, so_far, verdict};
pub use notes::Notes;
pub use table::table;
pub use tally::{FAIR, MAX_COUNT, Model, Tally, read_count, read_counts};
