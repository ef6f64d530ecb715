//! The four cards' pictures, each 400 square.

use patolli_game::Colour;
use patolli_rules::Rules;

use super::{bark, disc, inked, placed};
use crate::{
    art::{board::painted_mat, dashed, draw, fill, line, pieces::stone, signs::Sign, svg, throw::bean},
    layout::{Layout, Point},
};

/// Between red rules, as on a page of a folding book.
fn card(art: &str) -> String {
    let rules = line("M0 12Q200 9 400 13M0 388Q200 391 400 387", "red-paint", 6);
    svg("drawing", [0, 0, 400, 400], &(bark(400, 400) + art + &rules))
}

/// The game's own mat, with a game under way, `side` wide about the origin.
fn game(side: i32) -> String {
    let rules = Rules::default();
    let layout = Layout::new(&rules);
    let mut art = painted_mat(&layout, &Colour::ALL);
    for (seat, step) in [(0, 3), (0, 19), (0, 37), (1, 4), (1, 20), (1, 41)] {
        art += &stone(Colour::ALL[seat], layout.step(seat, step));
    }
    placed(&format!("scale({}e-4)", side * 5000 / layout.half()), &art)
}

/// The mat, with one side still rolled.
pub(super) fn mat() -> String {
    const ROLL: &str = "M104-150a32 12 0 0 1 64 0V152a32 12 0 0 1-64 0z";
    const SPIRAL: &str = "M104 152c0-15 64-15 64 0 0 14-54 14-54 0 0-9 43-9 43 0 0 8-31 8-31 0 0-4 16-4 18 0";
    let roll = fill("M90-150h20v300H90z", "shadow")
        + &fill(ROLL, "palm")
        + &placed("scale(.4)", r#"<path d="M260-375h160v755H260z" fill="url(#weave)"/>"#)
        + &format!(r#"<path d="{ROLL}" fill="url(#matte)"/>"#)
        + &line(ROLL, "soot", 3)
        + &fill("M104 152a32 12 0 0 1 64 0 32 12 0 0 1-64 0", "binding")
        + &line(SPIRAL, "palm", 2)
        + &line("M104-70q32 16 64 0M104 62q32 16 64 0", "red-paint", 6);
    card(&placed("translate(196 198) rotate(-4)", &(placed("translate(-14)", &game(304)) + &roll)))
}

/// A hand lets five beans fall, and ten dots count them.
pub(super) fn beans() -> String {
    const HAND: &str = "M-20 56 70 70C104 48 130 44 168 50L238 60C254 63 252 82 236 81L184 78 252 92C268 96 264 115 248 113L186 104 240 122C254 128 248 145 234 141L180 128 214 146C226 153 218 168 206 163L150 142C152 158 166 172 172 184 178 200 160 208 150 196 132 176 96 160 62 128L-20 124z";
    let nails = "M226 65l14 2q4 5-1 9l-14-1zM240 96l14 3q3 5-2 9l-14-2zM229 124l12 5q2 5-3 8l-13-4zM152 184l9-6 6 11q-2 6-8 5z";
    let mut art = inked(HAND, "skin") + &fill(nails, "lime") + &line(nails, "soot", 2);
    art += &(inked("M22 56 58 61Q64 98 54 135L18 132Q28 96 22 56z", "bead")
        + &inked("M58 61l12 2Q76 100 66 137l-12-2Q64 98 58 61z", "red-paint"));
    for y in [76, 97, 118] {
        art += &(fill(&disc(41, y, 6), "lime") + &line(&disc(41, y, 6), "soot", 2));
    }
    art += &dashed("M276 104q26 6 38 30M232 176l4 24M190 196l-12 26", "binding", 3, "7 8");
    for (x, y, turn) in [(328, 176, 40), (246, 240, -20), (152, 262, 25), (334, 272, -35), (62, 236, -15)] {
        art += &placed(&format!("translate({x} {y}) rotate({turn}) scale(.88)"), &bean(true));
    }
    art += &line("M46 344H354", "soot", 3);
    for dot in 0..10 {
        art += &inked(
            &disc(46 + dot * 32 + dot / 5 * 20, 344, 12),
            if dot < 5 { "red-paint" } else { "blue-paint" },
        );
    }
    card(&art)
}

/// Maize, a cloak, a necklace and a house.
pub(super) fn stakes() -> String {
    let mut kernels = String::from("M-8-66V50M8-66V50");
    (0..9).for_each(|row| {
        draw!(kernels, "M-{0} {1}h{2}", 16 + row.min(6), row * 13 - 54, 2 * (16 + row.min(6)))
    });
    let maize = line("M0-70q-4-14-20-12M0-70q6-16 22-8M0-70v-16", "red-paint", 4)
        + &inked("M0-72C20-72 26-20 24 20S12 66 0 66-22 60-24 20-20-72 0-72z", "again")
        + &line(&kernels, "soot", 2)
        + &inked("M2 76C-40 68-30 20-56-20-14-4 6 36 2 76z", "jade-paint")
        + &inked("M-4 76C40 68 32 22 56-10 14 4-6 36-4 76z", "bead");
    let mut cloak = dashed("M-58 80H60", "soot", 14, "3 6")
        + &inked("M-58-56Q0-36 58-56 54 10 60 74H-60Q-54 10-58-56z", "lime")
        + &inked("M-56-18H56V30H-56z", "red-paint")
        + &line("M-54-29H54M-55 41H55", "blue-paint", 6)
        + &dashed("M-54 59H56", "again", 12, "12 7")
        + &line("M-58-56Q-40-84 0-70 40-84 58-56M0-70l-16-16M0-70l16-16", "soot", 4)
        + &inked(&disc(0, -70, 7), "lime");
    [-36, 0, 36].into_iter().for_each(|x| cloak += &Sign::Fret.at(Point { x, y: 6 }, 0, 50, "lime"));
    let mut necklace = line("M-8-72C-80-40-60 40 0 40S80-40 8-72M-8-72l22-8M8-72l-22-8", "red-paint", 4);
    for (x, y) in [(42, -46), (53, -21), (50, 6), (31, 28)] {
        for x in [x, -x] {
            draw!(necklace, r##"<use href="#bead" transform="translate({x} {y}) scale(1.5)"/>"##);
        }
    }
    necklace += &(inked(&disc(0, 54, 24), "again")
        + &line(&disc(0, 54, 13), "soot", 2)
        + &fill(&disc(0, 54, 5), "red-paint"));
    let mut house = inked("M-62-62H62V58H-62z", "lime")
        + &inked("M-70-66H70V-34H-70z", "lime")
        + &inked("M-22-4H22V58H-22z", "soot")
        + &inked("M-36-4h14V58h-14zM22-4h14V58H22zM-46-20H46V-4H-46z", "clay")
        + &inked("M-74 58H74V74H-74z", "lime");
    (-2..=2).for_each(|place| house += &line(&disc(place * 26, -50, 6), "blue-paint", 5));
    let things =
        [("104 114) rotate(-10", maize), ("286 110", cloak), ("106 294", necklace), ("286 292", house)];
    card(&things.map(|(at, thing)| placed(&format!("translate({at})"), &thing)).concat())
}

/// A hill, which is how the codices write a town.
fn hill() -> String {
    inked(
        "M-40 44C-66 46-66 20-50 20-36 18-38-4-34-16-46-20-42-34-31-32-26-60-14-72 0-72S26-60 31-32C42-34 46-20 34-16 38-4 36 18 50 20 66 20 66 46 40 44z",
        "jade-paint",
    ) + &line("M-12-42 0-54 12-42 0-30zM-22-8-11-20 0-8-11 4 -22-8M0-8 11-20 22-8 11 4z", "palm", 2)
        + &inked("M-30 24H30q8 6 0 12H-30q-8-6 0-12z", "red-paint")
        + &inked("M-26 36H26q7 5 0 10H-26q-7-5 0-10z", "again")
}

/// Footprints lead from the hills to a game. Part of their road is lost.
pub(super) fn road() -> String {
    const WALKED: &str = "M200 150C140 150 56 150 56 226";
    const LOST: &str = "M56 226C56 300 110 300 190 300";
    let mut art = line(WALKED, "soot", 50) + &line(WALKED, "palm", 43) + &line(LOST, "lane", 46);
    let prints = [(176, 156, -90), (138, 147, -96), (104, 168, -112), (66, 180, -140), (62, 222, -178)];
    let faint = [(60, 266, 148), (102, 286, 110), (144, 304, 92)];
    for (step, (x, y, turn)) in prints.into_iter().chain(faint).enumerate() {
        let paint = if step < prints.len() { "soot" } else { "blue-paint" };
        art += &[Sign::Left, Sign::Right][step % 2].at(Point { x, y }, turn, 56, paint);
    }
    art += &(placed("translate(334 98) scale(.74)", &hill())
        + &placed("translate(240 108) scale(1.14)", &hill()));
    card(&(art + &placed("translate(278 282) rotate(4)", &game(180))))
}
