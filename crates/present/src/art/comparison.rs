//! One seat's chances through two games that began alike.

use patolli_ai::Report;
use patolli_rules::Seat;

use super::{
    Point,
    chart::{HEIGHT, WIDTH, percent_frame},
    dashed, line, svg,
};
use crate::join;

/// The two differ by more than colour, and neither has a side's.
fn stroke(index: usize, path: &str) -> String {
    if index == 0 { line(path, "ochre-paint", 6) } else { dashed(path, "soot", 3, "8 4") }
}

/// A line for each game, and a mark at the turn where they `parted`.
pub fn two_games(reports: [&Report; 2], seat: Seat, parted: Option<usize>) -> String {
    let last = reports.iter().map(|report| report.chances.len()).max().unwrap_or(0).saturating_sub(1).max(1);
    let across = |turn: usize| (turn * WIDTH as usize / last) as i32;
    let mut art = percent_frame();
    art.extend(parted.map(|turn| line(&format!("M{} 0V{HEIGHT}", across(turn)), "binding", 2)));
    for (index, Report { chances, .. }) in reports.into_iter().enumerate() {
        let Some(end) = chances.len().checked_sub(1) else { continue };
        let point =
            |turn: usize| Point { x: across(turn), y: HEIGHT - (chances[turn][seat] * HEIGHT as f32) as i32 };
        let turns = (0..end).step_by(last / WIDTH as usize + 1).chain([end]);
        art += &stroke(index, &format!("M{}", join(&mut turns.map(|turn| point(turn).to_string()), "L")));
    }
    svg("chart", [-72, -16, WIDTH + 88, HEIGHT + 32], &art)
}

/// A sample of one of those lines, for the key.
pub fn line_sample(index: usize) -> String {
    svg("sample", [0, 0, 40, 12], &stroke(index, "M4 6H36"))
}
