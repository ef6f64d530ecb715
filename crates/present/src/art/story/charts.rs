//! The map, the timeline and a scratched board. Their only words are names and years, which every language shares.

use super::{bark, disc, inked, placed};
use crate::{
    art::{brush::curve, dashed, draw, fill, line, signs::Sign, svg},
    layout::Point,
};

/// Coasts, in tenths of a degree west and north. Each runs off the map at both ends.
#[rustfmt::skip]
const ATLANTIC: &[(i32, i32)] = &[
    (975, 260), (978, 238), (979, 225), (976, 217), (973, 215), (973, 208), (965, 199), (961, 191), (957, 187), (951, 187),
    (945, 181), (936, 184), (927, 186), (920, 187), (915, 184), (913, 189), (907, 194), (905, 200), (904, 210), (897, 213),
    (886, 215), (881, 216), (871, 216), (867, 212), (874, 202), (875, 194), (878, 182), (881, 188), (883, 184), (881, 181),
    (883, 172), (883, 165), (889, 159), (884, 157), (879, 159), (869, 158), (859, 160), (840, 158),
];
#[rustfmt::skip]
const PACIFIC: &[(i32, i32)] = &[
    (840, 120), (876, 128), (877, 134), (885, 132), (898, 135), (906, 139), (914, 139), (923, 146), (931, 154), (939, 160),
    (948, 163), (956, 159), (965, 156), (978, 160), (987, 165), (999, 168), (1011, 173), (1019, 179), (1035, 183),
    (1043, 191), (1050, 193), (1057, 204), (1052, 206), (1055, 208), (1052, 215), (1057, 224), (1064, 232), (1090, 260),
];

fn on_map((west, north): (i32, i32)) -> Point {
    Point { x: (1062 - west) * 3, y: (240 - north) * 16 / 5 }
}

fn label(x: i32, y: i32, anchor: &str, paint: &str, words: &str) -> String {
    format!(r#"<text x="{x}" y="{y}" text-anchor="{anchor}" style="fill:var(--{paint})">{words}</text>"#)
}

/// Middle America, with the places that the text names: discs for the game, and squares for carved boards.
pub(super) fn map() -> String {
    let coast: Vec<Point> = ATLANTIC.iter().chain(PACIFIC).copied().map(on_map).collect();
    let land = format!("M{}z", curve(&coast));
    let mut art = fill("M0 0h600v340H0z", "water");
    for (x, y) in [(350, 24), (420, 128), (24, 230), (110, 280), (230, 310), (560, 200), (500, 14)] {
        art += &line(&format!("M{x} {y}q8-10 16-3t16 0 16-3"), "lime", 3);
    }
    art += &(line(&land, "lane", 14) + &inked(&land, "bark"));
    let places = [
        ("Tenochtitlan", (991, 194), (262, 210), "middle", true),
        ("Teotihuacan", (988, 197), (196, 108), "end", false),
        ("Puebla", (978, 201), (282, 96), "start", true),
        ("Michoacán", (1018, 194), (96, 256), "middle", false),
        ("Calakmul", (898, 181), (440, 236), "middle", false),
        ("Xpujil", (894, 185), (450, 96), "end", false),
    ];
    for (name, place, (x, y), anchor, is_disc) in places.into_iter().rev() {
        let at = on_map(place);
        let (shape, paint) = match is_disc {
            true => (disc(at.x, at.y, 8), "red-paint"),
            false => (format!("M{} {}h15v15h-15z", at.x - 6, at.y - 10), "again"),
        };
        let end = if y < at.y { y + 5 } else { y - 16 };
        art += &line(&format!("M{at}L{x} {end}"), "soot", 2);
        art += &(fill(&shape, paint) + &line(&shape, "soot", 2) + &label(x, y, anchor, "soot", name));
    }
    svg("drawing", [0, 0, 600, 340], &art)
}

/// A road through the centuries, to scale. Its letters are those of the list beneath it.
pub(super) fn timeline() -> String {
    let x = |year: i32| 30 + (year - 800) * 44 / 100;
    let mut art = bark(600, 170) + &fill(&format!("M0 76H{}v40H0z", x(1500)), "lane");
    art += &dashed(&format!("M0 76H{0}M0 116H{0}", x(1500)), "soot", 3, "9 8");
    art += &inked(&format!("M{} 76H610v40H{0}z", x(1500)), "palm");
    for step in 0..15 {
        let at = Point { x: 22 + step * 40, y: 91 + step % 2 * 10 };
        let paint = if at.x < x(1500) { "palm" } else { "soot" };
        art += &[Sign::Left, Sign::Right][step as usize % 2].at(at, 90, 46, paint);
    }
    for year in [1000, 1250, 1500, 1750, 2000] {
        art += &line(&format!("M{} 116v12", x(year)), "soot", 3);
        art += &label(x(year), 153, "middle", "soot", &year.to_string());
    }
    for (letter, year, paint) in [
        ("A", 950, "ochre-paint"),
        ("B", 1575, "red-paint"),
        ("C", 1925, "red-paint"),
        ("D", 2022, "red-paint"),
    ] {
        art += &(line(&format!("M{} 50V76", x(year)), "soot", 3) + &inked(&disc(x(year), 36, 18), paint));
        art += &label(x(year), 44, "middle", "lime", letter);
    }
    svg("drawing", [0, 0, 600, 170], &art)
}

/// A frame round a cross, cut into a broken floor.
pub(super) fn floor() -> String {
    const SLAB: &str = "M60 52l70-28 120 6 90-14 130 16 66 40 14 70-40 30 8 34-70 8-34 36-90 12-110-8-96 6-52-44 10-56-28-46z";
    let mut cuts = String::from(
        "M-108-108h216v216h-216zM-84-84h72v72h-72zM12-84h72v72H12zM-84 12h72v72h-72zM12 12h72v72H12z",
    );
    for along in (-84..=84).step_by(24) {
        for track in [-108, -12, 84] {
            draw!(cuts, "M{along} {track}v24M{track} {along}h24");
        }
    }
    let slab = placed("translate(0 9)", &inked(SLAB, "palm"))
        + &inked(SLAB, "lime")
        + &placed("translate(304 138) skewX(-10) scale(1.2 .88) rotate(-3)", &line(&cuts, "binding", 3))
        + &line("M130 24l14 44-16 30 10 36M550 142l-52-8-26 22-30 4M214 254l8-16-14-12", "soot", 2);
    svg("drawing", [0, 0, 600, 340], &(bark(600, 340) + &placed("translate(0 28)", &slab)))
}
