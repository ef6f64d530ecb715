//! Games with the same throws, as lines that run together until a choice parts them.

use patolli_game::Record;

use super::{dashed, draw, line, svg};
use crate::scene::travelled;

const WIDTH: usize = 600;
const REACH: i32 = 130;
/// A longer game is drawn from so many of its positions.
const MOST_POINTS: usize = 300;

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
            draw!(path, "L{x} {y}");
        }
        path
    };
    let mut art = line(&format!("M0 0H{WIDTH}"), "soot", 1);
    art += &line(&all.iter().map(|leads| path(leads)).collect::<String>(), "palm", 2);
    art += &line(&path(chosen[0]), "soot", 3);
    art += &dashed(&path(chosen[1]), "clay", 4, "8 3");
    if let Some((x, y)) = parted.and_then(|turn| Some(point(turn, *chosen[0].get(turn)?))) {
        draw!(
            art,
            r#"<circle cx="{x}" cy="{y}" r="10" fill="none" stroke-width="3" style="stroke:var(--blue-paint)"/>"#
        );
    }
    svg("leads", [-12, -REACH - 12, WIDTH as i32 + 24, 2 * REACH + 24], &art)
}
