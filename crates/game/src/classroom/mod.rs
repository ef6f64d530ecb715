//! The teachers' page without a browser: the link that it builds, and the bean lab.

mod csv;
mod experiment;
mod figures;
mod findings;
mod plan;
mod tally;

pub use csv::csv;
pub use experiment::{Experiment, MAX_THROWS};
pub use figures::{grouped, tenths};
pub use findings::{Prediction, fairness, so_far, verdict};
pub use plan::{Plan, made_up_seed};
pub use tally::{FAIR, MAX_COUNT, Model, Tally, read_count};
