//! The table as the stage shows it. These components draw a scene, and know no rules.

mod mat;
mod seats;

pub use mat::{Mat, beans_off_the_mat};
pub use seats::{Seats, Side};
