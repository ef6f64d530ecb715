//! Questions on a position: the sets of Practice, and the quiz that Practice and Review share.

mod quiz;
mod set;

pub use quiz::{Answer, Quiz};
pub use set::Set;
