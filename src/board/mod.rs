//! The table as the stage shows it. These components draw a scene, and know no rules.

mod mat;
mod seats;

pub use mat::{Beans, Mat};
pub use seats::{Seats, Side};
