//! The bean lab: its throws, tallies and findings.

mod csv;
mod experiment;
mod figures;
mod findings;
mod tally;

pub use csv::csv;
pub use experiment::{Experiment, MAX_THROWS};
pub use figures::{grouped, tenths};
pub use findings::{Prediction, fairness, so_far, verdict};
pub use tally::{FAIR, MAX_COUNT, Model, Tally, read_count};
