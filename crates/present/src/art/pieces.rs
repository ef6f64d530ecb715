//! Stones, beads and the pot.

use super::{Point, draw, svg};
use patolli_game::Colour;

pub(super) struct Paint {
    pub tint: &'static str,
    pub light: &'static str,
    pub body: &'static str,
    pub shade: &'static str,
    pub outline: &'static str,
    mark: &'static str,
}

/// Red is round with a ring, Blue square with a cross, Jade three-sided with dots, Ochre six-sided with bars.
pub(super) fn paint(colour: Colour) -> &'static Paint {
    const PAINTS: [Paint; 4] = [
        Paint {
            tint: "#e58f7d",
            light: "#ec6a62",
            body: "#b5232f",
            shade: "#661019",
            outline: "M0-40C24-41 41-23 41 0S23 40-1 40-41 22-41-1-23-39 0-40z",
            mark: "M0-16a16 16 0 1 0 .1 0M0 0h.1",
        },
        Paint {
            tint: "#86c3d6",
            light: "#6cc0e2",
            body: "#1b74a6",
            shade: "#0c3a57",
            outline: "M0-36C33-37 37-33 37 0S33 36 0 36-37 33-37 0-33-35 0-36z",
            mark: "M-16 0h32M0-16v32",
        },
        Paint {
            tint: "#8fcb9f",
            light: "#6fcb99",
            body: "#1d7d55",
            shade: "#0c422c",
            outline: "M0-42C14-42 43 8 42 23S20 36 0 36-41 38-42 23-14-42 0-42z",
            mark: "M0-13a2 2 0 1 0 .1 0M-13 10a2 2 0 1 0 .1 0M13 10a2 2 0 1 0 .1 0",
        },
        Paint {
            tint: "#f6d27a",
            light: "#f5c04e",
            body: "#b56f08",
            shade: "#633a03",
            outline: "M-15-37h30q7 0 10 6l15 26q3 5 0 10L25 31q-3 6-10 6h-30q-7 0-10-6L-40 5q-3-5 0-10l15-26q3-6 10-6z",
            mark: "M-15-9h30M-15 9h30",
        },
    ];
    &PAINTS[colour as usize]
}

fn gloss(id: &str, light: &str, body: &str, shade: &str) -> String {
    format!(
        r#"<radialGradient id="gloss-{id}" cx=".36" cy=".28" r=".85"><stop stop-color="{light}"/><stop offset=".5" stop-color="{body}"/><stop offset="1" stop-color="{shade}"/></radialGradient>"#
    )
}

/// The shapes and gradients that other pictures use.
pub fn defs() -> String {
    format!(r#"<svg width="0" height="0" style="position:absolute" aria-hidden="true">{}</svg>"#, shapes())
}

pub(super) fn shapes() -> String {
    let mut art = String::from("<defs>");
    for colour in Colour::ALL {
        let (name, Paint { light, body, shade, outline, mark, .. }) = (colour.name(), paint(colour));
        art += &gloss(name, light, body, shade);
        draw!(
            art,
            r##"<path id="mark-{name}" d="{mark}" fill="none" stroke="currentColor" stroke-width="7" stroke-linecap="round"/><g id="stone-{name}"><path d="{outline}" transform="translate(3 8)" fill="#2a1705" stroke="#2a1705" stroke-width="7" stroke-opacity=".4" opacity=".42"/><path d="{outline}" fill="url(#gloss-{name})" stroke="{shade}" stroke-width="2.5"/><use href="#mark-{name}" y="-2" color="{shade}"/><use href="#mark-{name}" color="#fdf3da"/></g>"##
        );
    }
    art += &gloss("bean", "#6d6470", "#221d24", "#0b090c");
    art += &gloss("bead", "#a6f0de", "#1fa08c", "#0b5148");
    art += &gloss("clay", "#dd9160", "#ad5a30", "#672f17");
    art + r##"<g id="bead"><circle r="9" fill="url(#gloss-bead)" stroke="#0b4a42"/><circle r="2.2" fill="#08332d"/></g></defs>"##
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

/// A plain clay pot, with the first few of its beads showing.
pub fn pot(count: u8) -> String {
    svg("pot", [-60, -56, 120, 112], &pot_shapes(count))
}

pub(super) fn pot_shapes(count: u8) -> String {
    const SHOWING: [(i32, i32); 7] =
        [(0, -33), (-17, -34), (17, -34), (-8, -43), (9, -43), (-27, -39), (27, -39)];
    let mut art = String::from(
        r##"<ellipse cx="5" cy="45" rx="42" ry="9" fill="#2a1705" opacity=".3"/><path d="M-33-26C-66-2-56 48 0 48S66-2 33-26z" fill="url(#gloss-clay)" stroke="#59290f" stroke-width="2"/><ellipse cy="-34" rx="40" ry="14" fill="#3c1a0b" stroke="#c87747" stroke-width="7"/>"##,
    );
    SHOWING.iter().take(count.into()).rev().for_each(|(x, y)| art += &bead(*x, *y));
    art
}
