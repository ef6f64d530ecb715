//! Spanish, as spoken in Mexico.

mod classroom;
mod coach;
mod learning;
mod play;
mod problems;
mod rules;
mod screens;

pub use classroom::*;
pub use coach::*;
pub use learning::*;
pub use play::*;
pub use problems::*;
pub use rules::*;
pub use screens::*;
