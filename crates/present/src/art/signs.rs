//! The painted signs, in the manner of the codices. Each means the same on the mat, at a landing and on a button.

use patolli_game::Colour;

use super::{
    ONE_SQUARE, Point, draw, fill, line,
    pieces::{paint, stone},
    placed, svg,
    throw::BEAN,
    wobble,
};

/// Each is drawn upright about the origin, to fit a square, in the paint that it is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    /// One footprint of many: a left foot, and a right.
    Left,
    Right,
    /// A thatched house: home.
    House,
    /// A stepped fret, for ornament. Frets are never turned about a centre, where their hooks would make a hooked cross.
    Fret,
    /// An arrow that comes round again.
    Round,
    /// A bean within that arrow: another throw.
    Again,
}

impl Sign {
    /// Turned clockwise by `degrees`, and `percent` of its full size.
    pub(super) fn at(self, centre: Point, degrees: i32, percent: i32, paint: &str) -> String {
        format!(
            r##"<use href="#sign-{self:?}" transform="translate({centre}) rotate({degrees}) scale({percent}e-2)" style="color:var(--{paint})"/>"##
        )
    }
}

/// The signs' shapes, for the page's definitions.
pub(super) fn shapes() -> String {
    const FOOT: &str = "M-7-10C-2-14 8-12 8-4 8 3 5 7 5 14S-5 21-5 14C-5 9 0 6-2 1S-10-6-7-10zM-5-22a3.2 3.7 0 1 0 .1 0M1.5-21.4a1.9 2.4 0 1 0 .1 0M6.2-19.4a1.9 2.4 0 1 0 .1 0M9.8-15.6a1.9 2.2 0 1 0 .1 0";
    const WALLS: &str = "M-38-16 38-17 37 47-37 48z";
    const ROOF: &str = "M-48-13Q-24-27-6-48L-10-54 0-50 10-54 6-48Q24-28 48-14 0-8-48-13z";
    let house = fill(WALLS, "lane")
        + &format!(r#"<path d="{WALLS}" fill="none" stroke-width="5"/><path d="{ROOF}" stroke-width="3"/>"#)
        + r#"<path d="M-17 47V16a17 16 0 0 1 34 0v31z" opacity=".3"/>"#
        + &line("M-27-17l9-10M-13-15l7-17M0-15v-21M13-15 6-32M27-17l-9-10", "thatch", 2);
    let round =
        r#"<path d="M40 14A42 42 0 1 1 22-36" fill="none" stroke-width="7"/><path d="M43-17 15-24 33-48z"/>"#;
    // With a hole, or a second bean, it would make a face.
    let again =
        format!(r##"<use href="#sign-Round"/><path d="{BEAN}" transform="rotate(-50) scale(.56)"/>"##);
    let mut art = String::new();
    for (sign, shape) in [
        (Sign::Left, format!(r#"<path d="{FOOT}" transform="scale(-1.5 1.5)"/>"#)),
        (Sign::Right, format!(r#"<path d="{FOOT}" transform="scale(1.5)"/>"#)),
        (Sign::House, house),
        (Sign::Fret, r#"<path d="M-33 19l1-10h7V0l8-1v-9h8l1-9q20-2 38 0 2 19 0 38l-25 1V-5l13-1v7h-6v12h11v-25H-1l1 31z"/>"#.into()),
        (Sign::Round, round.into()),
        (Sign::Again, again),
    ] {
        draw!(
            art,
            r#"<g id="sign-{sign:?}" fill="currentColor" stroke="currentColor" stroke-width="0" stroke-linecap="round" stroke-linejoin="round">{shape}</g>"#
        );
    }
    art
}

/// The outline of a star about the origin. Its `points` must divide 12.
pub(super) fn star(points: usize, outer: i32, inner: i32) -> String {
    /// A quarter of a circle, in steps of 15 degrees and in thousandths.
    const ARC: [(i32, i32); 6] =
        [(0, -1000), (259, -966), (500, -866), (707, -707), (866, -500), (966, -259)];
    let mut path = String::from("M");
    for (corner, step) in (0..24).step_by(12 / points).enumerate() {
        let reach = if corner % 2 == 0 { outer + wobble(step as i32, outer / 16) } else { inner };
        let (x, y) = ARC[step % 6];
        draw!(path, "{} ", Point { x: x * reach / 1000, y: y * reach / 1000 }.turned(step as u8 / 6));
    }
    path + "z"
}

/// The flash of a blow, which fits a square.
pub(super) fn burst_shapes() -> String {
    let outline = star(12, 50, 30);
    line(&outline, "soot", 3) + &fill(&outline, "blow") + &fill(&star(12, 39, 25), "lime")
}

/// The same on its own, for the moment of a capture.
pub fn burst() -> String {
    svg("", ONE_SQUARE, &burst_shapes())
}

/// The winner's stone on a golden disc, under a crown of feathers. It fits a square.
pub(super) fn medal_shapes(colour: Colour) -> String {
    const FEATHER: &str = "M0-12C-6-24-7-44-3-53Q0-58 3-53C7-44 6-24 0-12z";
    const TIP: &str = "M-5-46Q-3-56 0-56T5-46Q0-43-5-46z";
    let mut art = String::new();
    for degrees in [-75, 75, -60, 60, -45, 45, -30, 30, -15, 15, 0] {
        let feather = fill(FEATHER, "quetzal")
            + &fill(TIP, paint(colour))
            + &line("M0-20v-21", "thatch", 1)
            + &line(FEATHER, "soot", 1);
        draw!(art, r#"<g transform="translate(0 8) rotate({degrees})">{feather}</g>"#);
    }
    let rim = r#"<circle r="80" fill="none" stroke-width="9" stroke-dasharray="0 20.94" stroke-linecap="round" style="stroke:var(--binding)"/>"#;
    let face = [("soot", 192), ("glow", 184), ("lime", 136)]
        .map(|(paint, width)| line("M0 0h0", paint, width))
        .concat()
        + rim;
    art + &placed(
        Point { x: 0, y: 12 },
        35,
        &(face + &placed(Point::ORIGIN, 128, &stone(colour, Point::ORIGIN))),
    )
}

/// The same on its own.
pub fn medal(colour: Colour) -> String {
    svg("", ONE_SQUARE, &medal_shapes(colour))
}

/// One house in the paint of the side that it lies within, empty or with a stone at home.
pub fn house(occupant: Option<Colour>) -> String {
    let stone = occupant.map(|colour| placed(Point { x: 0, y: 17 }, 72, &stone(colour, Point::ORIGIN)));
    svg(
        "house",
        [-52, -57, 104, 110],
        &(Sign::House.at(Point::ORIGIN, 0, 100, "side") + &stone.unwrap_or_default()),
    )
}

/// A number that grows with its box, as the board's own must.
pub fn numeral(number: u32) -> String {
    svg("numeral", [-50, -82, 100, 100], &format!("<text>{number}</text>"))
}

/// A hand for a player who hesitates. It points up, with its fingertip at the middle of its top edge.
pub fn hand() -> String {
    const HAND: &str = "M42 13C42 1 58 1 58 13V35C61 29 71 31 71 39 75 34 83 37 83 45 87 41 94 44 94 52 94 68 90 76 84 85H48C40 77 30 66 24 55 20 46 31 41 37 50L42 57z";
    const CUFF: &str = "M46 84q20-3 40 0v11q-20-3-40 0z";
    let art = line(&[HAND, CUFF].concat(), "lime", 9)
        + &fill(HAND, "skin")
        + &fill("M46 16V11q4-5 8 0v5z", "lime")
        + &fill(CUFF, "bead")
        + &line(&[HAND, CUFF, "M58 35v13M71 39v11M83 45v8M59 84v8M73 84v8"].concat(), "soot", 3);
    svg("hand", [0, 0, 100, 100], &art)
}
