//! The painted signs, in the manner of the codices. Each means the same on the mat, at a landing and on a button.

use super::{Point, draw, fill, line, svg, throw::BEAN};
use crate::scene::Effect;

const ORIGIN: Point = Point { x: 0, y: 0 };

/// Each is drawn upright about the origin, to fit a square, in the paint that it is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    /// Footprints that walk upwards: the way.
    Way,
    /// One footprint of many: a left foot, and a right.
    Left,
    Right,
    /// Two feet together: where stones enter.
    Start,
    /// A banner: home.
    Banner,
    /// A stepped fret: a capture. Frets are never turned about a centre, where their hooks would make a hooked cross.
    Fret,
    /// Beans in the air: another throw.
    Beans,
    /// A wedge with a bead to be taken away: the toll.
    Toll,
    /// A jade bead: a prize from a rival.
    Prize,
}

impl Sign {
    pub(super) fn of(effect: Effect) -> Sign {
        match effect {
            Effect::Wins | Effect::WinsRound | Effect::Home => Sign::Banner,
            Effect::GoesOut | Effect::Pays(_) => Sign::Toll,
            Effect::Captures => Sign::Fret,
            Effect::Earns | Effect::PutsOut => Sign::Prize,
            Effect::Again => Sign::Beans,
        }
    }

    /// Turned clockwise by `degrees`, and `percent` of its full size.
    pub(super) fn at(self, centre: Point, degrees: i32, percent: i32, paint: &str) -> String {
        format!(
            r##"<use href="#sign-{self:?}" transform="translate({centre}) rotate({degrees}) scale({percent}e-2)" style="color:var(--{paint})"/>"##
        )
    }

    /// The wash of the squares that bear this sign.
    pub(super) fn ground(self) -> &'static str {
        match self {
            Sign::Fret => "capture",
            Sign::Beans => "again",
            _ => "lime",
        }
    }

    /// At full size, in ink or else in the paint of the `side` that it belongs to.
    pub(super) fn painted(self, side: &str) -> String {
        self.at(
            ORIGIN,
            0,
            100,
            if matches!(self, Sign::Way | Sign::Start | Sign::Banner) { side } else { "soot" },
        )
    }

    /// On a disc of its own ground, with a radius of 46.
    pub(super) fn disc(self, side: &str) -> String {
        format!(
            r#"<circle r="46" stroke-width="6" style="fill:var(--{});stroke:var(--soot)"/>{}"#,
            self.ground(),
            self.painted(side)
        )
    }
}

/// The signs' shapes, for the page's definitions.
pub(super) fn shapes() -> String {
    // One path, since a board has dozens of them.
    let foot = "M-7-10C-2-14 8-12 8-4 8 3 5 7 5 14S-5 21-5 14C-5 9 0 6-2 1S-10-6-7-10zM-5-22a3.2 3.7 0 1 0 .1 0M1.5-21.4a1.9 2.4 0 1 0 .1 0M6.2-19.4a1.9 2.4 0 1 0 .1 0M9.8-15.6a1.9 2.2 0 1 0 .1 0";
    let feet = |left: &str, right: &str| {
        format!(
            r##"<use href="#sign-Left" transform="translate({left}) scale(.8)"/><use href="#sign-Right" transform="translate({right}) scale(.8)"/>"##
        )
    };
    // The hole is left unpainted: a white one would stare like an eye.
    let beans = format!(
        r#"<path d="{BEAN}M0-16a11 11 0 1 0 1 0z" fill-rule="evenodd" transform="translate(-8-16) rotate(-20) scale(.5)"/><path d="{BEAN}" transform="translate(8 16) rotate(170) scale(.5)"/>"#
    );
    let banner = String::from(
        r#"<path d="M-14 32V-22" stroke-width="6"/><path d="M-14-21q-9-4-9-12 6 1 7 5-1-6 2-10 3 4 2 10 2-4 7-5 0 8-9 12M-12-20q19-2 38-1l1 40-9-7-7 7-7-7-16 6z"/>"#,
    ) + &fill("M8-13 17-4 8 5-1-4z", "lime");
    let toll = String::from(
        r##"<path d="M0-40 39 24H-39z"/><use href="#bead" transform="translate(12 7) scale(1.5)"/>"##,
    ) + &line("M-20 8h10", "lime", 7);
    let mut art = String::new();
    for (sign, shape) in [
        (Sign::Left, format!(r#"<path d="{foot}" transform="scale(-1.5 1.5)"/>"#)),
        (Sign::Right, format!(r#"<path d="{foot}" transform="scale(1.5)"/>"#)),
        (Sign::Way, feet("-13 13", "13-11")),
        (Sign::Start, feet("-14 2", "14 2")),
        (Sign::Banner, banner),
        (Sign::Fret, r#"<path d="M-33 19l1-10h7V0l8-1v-9h8l1-9q20-2 38 0 2 19 0 38l-25 1V-5l13-1v7h-6v12h11v-25H-1l1 31z"/>"#.into()),
        (Sign::Beans, beans),
        (Sign::Toll, toll),
        (Sign::Prize, r##"<use href="#bead" transform="scale(3.4)"/>"##.into()),
    ] {
        draw!(
            art,
            r#"<g id="sign-{sign:?}" fill="currentColor" stroke="currentColor" stroke-width="0" stroke-linecap="round">{shape}</g>"#
        );
    }
    art
}

/// For a move's button: the mat's sign for its weightiest `effect`, or else for `entering` or walking on.
pub fn sign(effect: Option<Effect>, entering: bool) -> String {
    let sign = effect.map_or(if entering { Sign::Start } else { Sign::Way }, Sign::of);
    svg("sign", [-50, -50, 100, 100], &sign.disc("side"))
}

/// The sign of home, for the end of a seat's track.
pub fn banner() -> String {
    svg("banner", [-36, -42, 72, 80], &Sign::Banner.painted("side-light"))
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
