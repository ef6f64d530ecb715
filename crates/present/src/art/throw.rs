//! The five beans, or the die, as they fell.

use patolli_rules::{Dice, Face};

use super::{draw, fill, line, pieces::rounded, svg, wobble};

/// Markup with one element for each bean, so that the stylesheet can tumble them apart.
/// `salt` varies where they land, and which of them show their holes.
pub fn throw(dice: Dice, face: Face, salt: usize) -> String {
    let mut markup = String::new();
    for (index, (x, y, turn, shape)) in (0..).zip(scatter(dice, face, salt as i32)) {
        let spin = (index % 2 * 2 - 1) * (400 + 70 * index);
        let picture = svg("", [-50, -50, 100, 100], &format!(r#"<g transform="rotate({turn})">{shape}</g>"#));
        let class = if dice == Dice::Beans { "bean" } else { "bean die" };
        draw!(
            markup,
            r#"<span class="{class}" style="left:{x}%;top:{y}%;--spin:{spin}deg;--late:{index}">{picture}</span>"#
        );
    }
    markup
}

/// One bean, or the die, for the Throw button.
pub fn thing_to_throw(dice: Dice) -> String {
    let shape = if dice == Dice::Beans { bean(true) } else { die(5) };
    svg("token", [-56, -56, 112, 112], &format!(r#"<g transform="rotate(-25)">{shape}</g>"#))
}

/// The same as SVG shapes, in a box 300 wide and 200 high about the origin.
pub(super) fn throw_shapes(dice: Dice, face: Face, salt: i32) -> String {
    let mut art = String::new();
    for (x, y, turn, shape) in scatter(dice, face, salt) {
        draw!(
            art,
            r#"<g transform="translate({} {}) rotate({turn})">{shape}</g>"#,
            (x - 50) * 3,
            (y - 50) * 2
        );
    }
    art
}

/// Each piece's place in hundredths of its box, its angle, and its shape.
fn scatter(dice: Dice, face: Face, salt: i32) -> Vec<(i32, i32, i32, String)> {
    if dice == Dice::Die {
        return vec![(50, 50, wobble(salt, 20), die(face))];
    }
    let places = [(17, 30), (34, 73), (50, 27), (67, 73), (83, 30)];
    let fall = |(index, (x, y)): (i32, (i32, i32))| {
        let salt = salt * 5 + index;
        let shows_hole = (index * 2 + wobble(salt - index, 2) + 2) % 5 < face.into();
        (x + wobble(salt + 1, 2), y + wobble(salt + 2, 3), wobble(salt, 50), bean(shows_hole))
    };
    (0..).zip(places).map(fall).collect()
}

pub(super) const BEAN: &str =
    "M-44 2C-45-20-24-30 0-30S45-20 44 2C43 22 30 31 17 28 9 26 7 21 0 21S-9 26-17 28C-30 31-43 22-44 2z";

/// Its sheen is dim and thin, so that nothing but a hole can be counted as one.
pub(super) fn bean(shows_hole: bool) -> String {
    let hole = line("M0-5h0", "binding", 32) + &line("M0-4h0", "lime", 28);
    format!(r#"<path d="{BEAN}" transform="scale(1.13 1.2)" fill="url(#cast)"/>"#)
        + &rounded(BEAN, "bean")
        + &line("M-34-5Q-30-19-12-22", "bean-sheen", 4)
        + if shows_hole { &hole } else { "" }
}

pub(super) fn die(face: Face) -> String {
    const BONE: &str = "M-24-37 25-38Q38-37 38-24L37 25Q37 38 24 38L-25 37Q-38 37-38 24L-37-24Q-37-37-24-37z";
    let mut art = line(BONE, "shadow", 9) + &line(BONE, "soot", 3) + &fill(BONE, "lime");
    let mut pip = |x: i32, y: i32| art += &line(&format!("M{x} {y}h0"), "soot", 15);
    for (x, y) in [(19, -19), (19, 19), (19, 0)].into_iter().take((face / 2).into()) {
        pip(x, y);
        pip(-x, -y);
    }
    if face % 2 == 1 {
        pip(0, 0);
    }
    art
}
