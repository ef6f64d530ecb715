//! Every picture in the game, as SVG text. No picture holds a user's text, so all are safe as markup.
//!
//! Pictures refer to the shapes in [`defs`], which a page includes once. They name their paints, which
//! are custom properties in `style/00-paint.css`.

mod bean_row;
mod board;
mod brush;
mod chart;
mod comparison;
mod icons;
mod mat;
mod moves;
mod pictures;
mod pieces;
mod printed;
mod qr;
mod signs;
pub mod story;
mod throw;

pub use bean_row::{bean_row, die_face};
pub use board::board;
pub use chart::{Form, chances, odds, trend};
pub use comparison::{line_sample, two_games};
pub use icons::{Icon, icon};
pub use mat::ground;
pub use moves::{move_paint, move_picture, over_stones, under_stones};
pub use pictures::{Subject, picture, still_life};
pub use pieces::{blank_throw_sign, defs, pot, string_of_beads, token};
pub use printed::Tiling;
pub use qr::qr;
pub use signs::{burst, hand, house, medal, numeral};
pub use throw::{Fall, falls, thing_to_throw, thrown_piece};

use crate::layout::{Layout, Point, SQUARE};

/// Appends formatted text to a `String`, which cannot fail.
macro_rules! draw {
    ($svg:expr, $($format:tt)*) => {{
        let _ = std::fmt::Write::write_fmt(&mut $svg, format_args!($($format)*));
    }};
}
use draw;

fn fill(path: &str, paint: &str) -> String {
    format!(r#"<path d="{path}" style="fill:var(--{paint})"/>"#)
}

/// A line of even width, with round ends.
pub fn line(path: &str, paint: &str, width: i32) -> String {
    format!(
        r#"<path d="{path}" fill="none" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round" style="stroke:var(--{paint})"/>"#
    )
}

/// A line in `dashes`, whose ends are square.
pub fn dashed(path: &str, paint: &str, width: i32, dashes: &str) -> String {
    format!(
        r#"<path d="{path}" fill="none" stroke-width="{width}" stroke-dasharray="{dashes}" style="stroke:var(--{paint})"/>"#
    )
}

/// Moved to a point, and `percent` of its full size.
fn placed(at: Point, percent: i32, art: &str) -> String {
    format!(r#"<g transform="translate({at}) scale({percent}e-2)">{art}</g>"#)
}

/// Pictures are decoration to a screen reader: the words beside them say the same.
pub fn svg(class: &str, [x, y, width, height]: [i32; 4], inner: &str) -> String {
    format!(r#"<svg class="{class}" viewBox="{x} {y} {width} {height}" aria-hidden="true">{inner}</svg>"#)
}

/// The box of whatever is drawn to fit a square.
const ONE_SQUARE: [i32; 4] = [-50, -50, 100, 100];

/// A small, repeatable irregularity, from `-reach` to `reach`.
fn wobble(salt: i32, reach: i32) -> i32 {
    let mixed = (salt as u32).wrapping_add(7).wrapping_mul(0x9e37_79b1);
    (((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) % (2 * reach as u32 + 1)) as i32 - reach
}
