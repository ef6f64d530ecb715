//! The view model: what the table shows, what a tap on it means, and how a turn is acted out.

mod choice;
mod pacing;
mod scene;
mod script;
mod tap;

pub use choice::{Choice, Effect};
pub use pacing::{Next, next_step};
pub use scene::Scene;
pub use script::{Action, Cue, Script, Sound};
pub use tap::Tap;
