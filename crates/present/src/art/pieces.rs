//! Stones, beads and the pot.

use patolli_game::Colour;

use super::{Point, dashed, draw, fill, line, mat, signs, svg};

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

const GLOW: &str = r#"<radialGradient id="glow"><stop offset=".55" style="stop-color:var(--glow)"/><stop offset="1" stop-opacity="0" style="stop-color:var(--glow)"/></radialGradient>"#;

/// The shapes and gradients that other pictures use.
pub fn defs() -> String {
    format!(
        r#"<svg width="0" height="0" style="position:absolute" aria-hidden="true"><defs>{GLOW}{}{}{}{}</defs></svg>"#,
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

/// One stone on its own.
pub fn token(colour: Colour) -> String {
    svg("token", [-50, -50, 100, 100], &stone(colour, Point { x: 0, y: 0 }))
}

fn bead(x: i32, y: i32) -> String {
    format!(r##"<use href="#bead" x="{x}" y="{y}"/>"##)
}

/// Beads in groups of five, so that they can be counted. The more there are, the smaller they get.
pub fn beads(count: u8) -> String {
    let count = i32::from(count);
    let across = if count <= 20 {
        10
    } else if count <= 45 {
        15
    } else if count <= 80 {
        20
    } else {
        25
    };
    let place = |index: i32| 10 + index * 19 + index / 5 * 7;
    let mut art = String::new();
    (0..count).for_each(|index| art += &bead(place(index % across), 10 + index / across * 19));
    let (width, height, rows) = (place(across - 1) + 10, across / 5 * 19 + 1, (count + across - 1) / across);
    let top = (rows * 19 - height) / 2;
    format!(
        r#"<svg class="beads" viewBox="0 {top} {width} {height}" preserveAspectRatio="xMinYMid" aria-hidden="true">{art}</svg>"#
    )
}

/// An orange clay pot with black lines, and the first few of its beads showing. Its belly is bare, for a number.
pub fn pot(count: u8) -> String {
    svg("pot", [-60, -56, 120, 112], &pot_shapes(count))
}

pub(super) fn pot_shapes(count: u8) -> String {
    const SHOWING: [(i32, i32); 7] =
        [(0, -35), (-16, -36), (16, -36), (-8, -44), (9, -44), (-24, -42), (25, -42)];
    const BODY: &str = "M-35-36C-28-28-30-24-36-19-62 2-50 48 0 48S62 2 36-19C30-24 28-28 35-36z";
    const MOUTH: &str = "M-36-38a36 11 0 1 0 72 0 36 11 0 1 0-72 0";
    let mut art = String::from(r#"<ellipse cx="5" cy="42" rx="42" ry="13" fill="url(#cast)" opacity=".7"/>"#)
        + &line("M-42-10c-16-5-17 13-6 17M42-10c16-5 17 13 6 17", "clay", 6)
        + &rounded(BODY, "clay")
        + &line("M-35-18Q0-6 35-18M-44-7Q0 8 44-7", "soot", 1)
        + &dashed("M-39-12Q0 1 39-12", "soot", 4, "2 4")
        + &fill(MOUTH, "soot")
        + &line(MOUTH, "clay-rim", 5);
    SHOWING.iter().take(count.into()).rev().for_each(|(x, y)| art += &bead(*x, *y));
    art + &line("M-36-38a36 11 0 0 0 72 0", "clay-rim", 5)
}
