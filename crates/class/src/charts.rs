//! Charts of tallies and of games, as SVG text.

use std::fmt::Write;

use patolli_game::Record;
use patolli_present::{
    art::{dashed, line, svg},
    numbers::tenths,
    say,
    scene::travelled,
    text::Lang,
};
use patolli_rules::Dice;

use crate::lab::{Model, Tally};

/// The width of a face's column, and the height of the tallest bar.
const COLUMN: i32 = 100;
const TALLEST: u64 = 230;
/// The size of the chart of leads, above and below its middle.
const WIDTH: usize = 600;
const REACH: i32 = 130;
/// A longer game is drawn from so many of its positions.
const MOST_POINTS: usize = 300;

fn label(x: i32, y: i32, size: u8, weight: u16, words: &str) -> String {
    format!(
        r#"<text x="{x}" y="{y}" font-size="{size}" font-weight="{weight}" text-anchor="middle" style="fill:var(--soot)">{words}</text>"#
    )
}

/// The line that the columns stand on, with each one's face.
fn axis(dice: Dice) -> String {
    let mut art = format!(r#"<path d="M0 0H{}" style="stroke:var(--soot)" stroke-width="3"/>"#, 6 * COLUMN);
    for (column, (face, _)) in (0..).zip(dice.faces()) {
        art += &label(column * COLUMN + COLUMN / 2, 36, 34, 700, &face.to_string());
    }
    art
}

/// A bar for each count and a dashed line for each expectation. Under a bar is its share, in 32 or in 6.
pub fn histogram(tally: &Tally, lang: Lang) -> String {
    let (dice, weights, throws) = (tally.model.dice(), tally.model.weights(), u64::from(tally.throws()));
    let whole: u64 = weights.iter().sum();
    let shares =
        |index: usize| (u64::from(tally.counts[index]) * 1000 / throws.max(1), weights[index] * 1000 / whole);
    // Fair beans and a die share one scale, so that their shapes compare.
    let top = (0..6).map(shares).fold(340, |top, (seen, expected)| top.max(seen).max(expected));
    let colour = paint(tally);
    let mut art = String::new();
    for index in (0..6).filter(|_| throws > 0) {
        let (left, count) = (index as i32 * COLUMN, tally.counts[index]);
        let [seen, expected] = <[u64; 2]>::from(shares(index)).map(|share| (share * TALLEST / top) as i32);
        _ = write!(
            art,
            r#"<path d="M{} 0v-{seen}h76V0" style="fill:var(--{colour})"/><path d="M{} -{expected}h92" style="stroke:var(--lime)" stroke-width="7" stroke-dasharray="14 6" stroke-dashoffset="1"/><path d="M{} -{expected}h92" style="stroke:var(--soot)" stroke-width="4" stroke-dasharray="12 8"/>"#,
            left + 12,
            left + 4,
            left + 4
        );
        let middle = left + COLUMN / 2;
        let size = if count < 100_000 { 23 } else { 16 };
        art += &label(middle, -seen.max(expected) - 10, size, 600, &lang.number(count));
        art += &label(middle, 68, 24, 600, &tenths(u64::from(count) * u64::from(dice.outcomes()), throws));
        art += &label(middle, 92, 21, 400, &say!(lang, LAB_IN, outcomes = dice.outcomes()));
    }
    svg("histogram", [0, -270, 6 * COLUMN, 370], &(art + &axis(dice)))
}

/// A tally's shape alone, small enough to stand beside many others. Its tallest bar fills it.
pub fn bars(tally: &Tally) -> String {
    let top = u64::from(tally.counts.into_iter().max().unwrap_or(0).max(1));
    let mut path = String::from("M0 0h60v1H0z");
    for (column, count) in (0..).zip(tally.counts) {
        _ = write!(path, "M{} 0v-{}h8V0z", 10 * column + 1, (u64::from(count) * 30).div_ceil(top));
    }
    svg("bars", [0, -30, 60, 31], &format!(r#"<path d="{path}" style="fill:var(--{})"/>"#, paint(tally)))
}

fn paint(tally: &Tally) -> &'static str {
    if tally.model == Model::Die { "blue-paint" } else { "red-paint" }
}

/// All 32 ways that five beans can land, piled up by holes. One bit of `ringed` is one bean.
pub fn outcomes(ringed: Option<u8>) -> String {
    const ROW: i32 = 36;
    let (mut art, mut piled) = (axis(Dice::Beans), [0; 6]);
    for holes in 0..Dice::Beans.outcomes() {
        let face = Dice::Beans.face(holes.into());
        piled[usize::from(face)] += 1;
        _ = write!(
            art,
            r#"<g transform="translate({} {})">"#,
            i32::from(face) * COLUMN,
            16 - piled[usize::from(face)] * ROW
        );
        let (fill, ring) = if ringed == Some(holes) { ("var(--again)", 4) } else { ("none", 1) };
        _ = write!(
            art,
            r#"<rect x="3" y="-15" width="94" height="30" rx="12" style="fill:{fill};stroke:var(--soot)" stroke-width="{ring}"/>"#
        );
        for index in 0..5 {
            let x = 17 + index * 33 / 2;
            _ = write!(art, r#"<ellipse cx="{x}" rx="7.5" ry="10.5" style="fill:var(--soot)"/>"#);
            if holes >> index & 1 == 1 {
                _ = write!(art, r#"<circle cx="{x}" r="4.5" style="fill:var(--lime)"/>"#);
            }
        }
        art += "</g>";
    }
    svg("outcomes", [-2, -10 * ROW - 6, 6 * COLUMN + 4, 10 * ROW + 50], &art)
}

/// How many steps whoever started is ahead of the best of the others, before each turn and after the last.
pub fn starter_lead(record: &Record) -> Vec<i32> {
    let lead = |turns: usize| {
        let steps = |seat| travelled(record.rules(), record.position_at(turns), seat) as i32;
        let others = (0..record.rules().players()).filter(|seat| *seat != record.first());
        steps(record.first()) - others.map(steps).max().unwrap_or(0)
    };
    (0..=record.turns().len()).map(lead).collect()
}

/// A faint line for each of `all`, under a solid and a dashed one for the `chosen`, with a ring where those `parted`.
/// Each is a [`starter_lead`].
pub fn leads(all: &[Vec<i32>], chosen: [&[i32]; 2], parted: Option<usize>) -> String {
    let every = || all.iter().map(Vec::as_slice).chain(chosen);
    let longest = every().map(<[i32]>::len).fold(2, usize::max) - 1;
    let widest = every().flatten().map(|lead| lead.abs()).fold(1, i32::max);
    let point = |turn: usize, lead: i32| (turn * WIDTH / longest, -lead * REACH / widest);
    let path = |leads: &[i32]| {
        let mut path = String::from("M0 0");
        for (turn, lead) in leads.iter().enumerate().step_by(longest.div_ceil(MOST_POINTS)) {
            let (x, y) = point(turn, *lead);
            _ = write!(path, "L{x} {y}");
        }
        path
    };
    let mut art = line(&format!("M0 0H{WIDTH}"), "soot", 1);
    art += &line(&all.iter().map(|leads| path(leads)).collect::<String>(), "palm", 2);
    art += &line(&path(chosen[0]), "soot", 3);
    art += &dashed(&path(chosen[1]), "clay", 4, "8 3");
    if let Some((x, y)) = parted.and_then(|turn| Some(point(turn, *chosen[0].get(turn)?))) {
        _ = write!(
            art,
            r#"<circle cx="{x}" cy="{y}" r="10" fill="none" stroke-width="3" style="stroke:var(--blue-paint)"/>"#
        );
    }
    svg("leads", [-12, -REACH - 12, WIDTH as i32 + 24, 2 * REACH + 24], &art)
}
