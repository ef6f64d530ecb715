//! Stones, beads and the pot.

use patolli_game::Colour;

use super::{ONE_SQUARE, Point, dashed, draw, fill, line, mat, signs, svg, throw::BEAN};

pub(super) fn paint(colour: Colour) -> &'static str {
    ["red-paint", "blue-paint", "jade-paint", "ochre-paint"][colour as usize]
}

/// Red is round, Blue four-sided, Jade three-sided and Ochre six-sided, each as worn by a river.
pub(super) fn outline(colour: Colour) -> &'static str {
    [
        "M6-38C28-37 43-18 41 4 39 27 17 39-6 38-28 37-43 20-41-2-39-22-18-39 6-38z",
        "M-6-34C22-40 33-36 37-9 42 22 35 33 7 36-26 40-37 34-38 7-39-22-33-30-6-34z",
        "M2-40C17-39 44 6 42 23 40 38 17 39-2 38-22 38-43 36-42 20-40 3-14-41 2-40z",
        "M-14-37 13-38Q22-38 27-30L41-6Q44 1 40 8L27 31Q22 37 14 37L-14 38Q-22 37-27 30L-41 6Q-44-1-40-8L-27-31Q-22-37-14-37z",
    ][colour as usize]
}

/// A spiral, water, three drilled holes and a lozenge.
fn carving(colour: Colour) -> &'static str {
    [
        "M0 0C6-3 10 6 2 9-9 13-15-1-8-9 1-19 18-12 19 2",
        "M-19-6q6-9 13-3t12 1 13-2M-19 10q6-9 13-3t12 1 13-2",
        "M0-12a2 2 0 1 0 1 0M-13 10a2 2 0 1 0 1 0M13 10a2 2 0 1 0 1 0",
        "M0-16 19 0 0 16-19 0z",
    ][colour as usize]
}

/// The shapes and gradients that other pictures use.
pub fn defs() -> String {
    format!(
        r#"<svg width="0" height="0" style="position:absolute" aria-hidden="true"><defs>{}{}{}{}</defs></svg>"#,
        stones(&Colour::ALL),
        bead_shape(),
        signs::shapes(),
        mat::weave()
    )
}

/// Soft light from the upper left, over any paint. It has no highlight, which would make a thing look polished.
pub(super) fn rounded(shape: &str, paint: &str) -> String {
    format!(r#"{}<path d="{shape}" fill="url(#matte)"/>"#, fill(shape, paint))
}

/// The stones of these `colours`, with their light and shadow.
pub(super) fn stones(colours: &[Colour]) -> String {
    let mut art = String::from(
        r##"<radialGradient id="matte" cx=".4" cy=".3" r=".75"><stop stop-color="#fff" stop-opacity=".17"/><stop offset=".55" stop-color="#fff" stop-opacity="0"/><stop offset=".55" stop-opacity="0"/><stop offset="1" stop-opacity=".36"/></radialGradient><radialGradient id="cast"><stop offset=".72" stop-color="#2a1705" stop-opacity=".6"/><stop offset="1" stop-color="#2a1705" stop-opacity="0"/></radialGradient>"##,
    );
    // Specks fall at uneven gaps along a line that winds over the stone's face.
    let specks = |paint, gaps| {
        dashed("M-27 12C-20-34 22-36 27 6 30 30-22 34-20 6-14-24 18-22 16 8 10 22-10 18-8 2", paint, 2, gaps)
    };
    let grain = specks("palm-light", "1 17 2 29 1 8")
        + &specks("shadow", "2 9 3 19 2 5")
        + &fill("M-30 8C-22-6-8 4 2 14S24 12 26 20C10 34-22 30-30 8", "mottle");
    for &colour in colours {
        let (name, shape, carving) = (colour.name(), outline(colour), carving(colour));
        draw!(
            art,
            r#"<g id="stone-{name}"><ellipse cx="3" cy="12" rx="48" ry="41" fill="url(#cast)"/><g transform="translate(0 3)">{}{}</g><g transform="translate(0-3)">{}{grain}<g transform="translate(0-2)">{}</g>{}</g></g>"#,
            fill(shape, paint(colour)),
            fill(shape, "underside"),
            rounded(shape, paint(colour)),
            line(carving, "underside", 7),
            line(carving, "inlay", 5)
        );
    }
    art
}

fn bead_shape() -> String {
    const BEAD: &str = "M0-9C6-9 9-5 9 0S5 9 0 9-9 5-9 0-5-9 0-9z";
    let art = rounded(BEAD, "bead") + &line(BEAD, "underside", 1) + &line("M0-1h0", "soot", 4);
    format!(r#"<g id="bead">{art}</g>"#)
}

pub(super) fn stone(colour: Colour, at: Point) -> String {
    format!(r##"<use href="#stone-{}" transform="translate({at})"/>"##, colour.name())
}

/// A stone in two shapes, for the small and faint ones that are drawn afresh at every throw.
pub(super) fn flat_stone(colour: Colour) -> String {
    fill(outline(colour), paint(colour)) + &line(carving(colour), "inlay", 5)
}

/// One stone on its own.
pub fn token(colour: Colour) -> String {
    svg("token", ONE_SQUARE, &stone(colour, Point::ORIGIN))
}

fn bead(x: i32, y: i32) -> String {
    format!(r##"<use href="#bead" x="{x}" y="{y}"/>"##)
}

/// A side's beads, as one element each. Places stay for those that it began with, so that a loss is seen.
pub fn string_of_beads(count: u8, at_first: u8) -> String {
    let places = count.max(at_first);
    let rows = match places {
        0..=16 => 1,
        17..=44 => 2,
        _ => 3,
    };
    format!(
        r#"<div class="beads" style="--rows:{rows};--across:{}">{}{}</div>"#,
        places.div_ceil(rows),
        r#"<i class="bead"></i>"#.repeat(count.into()),
        r#"<i class="gone"></i>"#.repeat((places - count).into())
    )
}

/// An orange clay pot with black lines, and the first few of its beads showing. Their number is on its belly.
pub fn pot(count: u8) -> String {
    let number = format!(r#"<text class="numeral" transform="translate(0 33) scale(.38)">{count}</text>"#);
    svg("pot", [-60, -60, 120, 120], &(pot_shapes(count) + if count > 0 { &number } else { "" }))
}

/// To paint under the pot: five beans that show no hole cost a bead.
pub fn blank_throw_sign() -> String {
    let mut art = String::new();
    for x in [-60, -41, -22, -3, 16] {
        draw!(
            art,
            r#"<path d="{BEAN}" transform="translate({x}) rotate(-70) scale(.23)" style="fill:var(--bean)"/>"#
        );
    }
    svg("blank-sign", [-70, -14, 140, 28], &(art + &line("M32 0h9", "loss", 4) + &bead(56, 0)))
}

pub(super) fn pot_shapes(count: u8) -> String {
    const SHOWING: [(i32, i32); 7] =
        [(0, -25), (-13, -28), (13, -28), (-7, -36), (7, -36), (0, -45), (-18, -38)];
    const BODY: &str = "M-35-36C-28-28-30-24-36-19-62 2-50 48 0 48S62 2 36-19C30-24 28-28 35-36z";
    const MOUTH: &str = "M-36-38a36 11 0 1 0 72 0 36 11 0 1 0-72 0";
    let mut art = String::from(r#"<ellipse cx="5" cy="42" rx="42" ry="13" fill="url(#cast)" opacity=".7"/>"#)
        + &line("M-42-10c-16-5-17 13-6 17M42-10c16-5 17 13 6 17", "clay", 6)
        + &rounded(BODY, "clay")
        + &line("M-35-18Q0-6 35-18M-44-7Q0 8 44-7", "soot", 1)
        + &dashed("M-39-12Q0 1 39-12", "soot", 4, "2 4")
        + &fill(MOUTH, "soot")
        + &line(MOUTH, "clay-rim", 5);
    SHOWING
        .iter()
        .take(count.into())
        .rev()
        .for_each(|(x, y)| art += &format!(r#"<g transform="scale(1.45)">{}</g>"#, bead(*x, *y)));
    art + &line("M-36-38a36 11 0 0 0 72 0", "clay-rim", 5)
}
