//! The drawings of About. The build puts them into the long texts, so the wasm carries none of them.

mod cards;
mod charts;

use super::{draw, fill, line, wobble};

/// The drawing that a long text asks for by this name.
pub fn drawing(name: &str) -> Option<String> {
    Some(match name {
        "mat" => cards::mat(),
        "beans" => cards::beans(),
        "stakes" => cards::stakes(),
        "road" => cards::road(),
        "map" => charts::map(),
        "timeline" => charts::timeline(),
        "floor" => charts::floor(),
        _ => return None,
    })
}

/// Flat colour within a black line, as the codices have it.
fn inked(shape: &str, paint: &str) -> String {
    fill(shape, paint) + &line(shape, "soot", 4)
}

fn placed(transform: &str, art: &str) -> String {
    format!(r#"<g transform="{transform}">{art}</g>"#)
}

fn disc(x: i32, y: i32, radius: i32) -> String {
    format!("M{} {y}a{radius} {radius} 0 1 0 {1} 0 {radius} {radius} 0 1 0-{1} 0", x - radius, 2 * radius)
}

/// A sheet of bark paper, with its fibres.
fn bark(width: i32, height: i32) -> String {
    let mut fibres = String::new();
    for salt in (0..width * height / 2400).map(|fibre| 5 * fibre) {
        let (x, y) = (width / 2 + wobble(salt, width / 2), height / 2 + wobble(salt + 1, height / 2));
        draw!(
            fibres,
            "M{x} {y}q14 {} {} {}",
            wobble(salt + 2, 4),
            34 + wobble(salt + 3, 16),
            wobble(salt + 4, 4)
        );
    }
    fill(&format!("M0 0h{width}v{height}H0z"), "bark") + &line(&fibres, "palm-shade", 2)
}
