//! Beans and a die lying still, for the teachers' page.

use patolli_rules::Face;

use super::{
    draw, svg,
    throw::{bean, die},
    wobble,
};

/// Five beans in a row, one for each bit of `holes`. `salt` varies how they lie.
pub fn bean_row(holes: u8, salt: u32) -> String {
    let mut art = String::new();
    for index in 0..5 {
        let turn = wobble((salt % 1000) as i32 * 5 + index, 40);
        draw!(
            art,
            r#"<g transform="translate({}) rotate({turn})">{}</g>"#,
            index * 100,
            bean(holes >> index & 1 == 1)
        );
    }
    svg("bean-row", [-50, -50, 500, 100], &art)
}

/// A die that shows a face.
pub fn die_face(face: Face) -> String {
    svg("die-face", [-50, -50, 100, 100], &die(face))
}
