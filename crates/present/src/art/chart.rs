//! Each side's chance of winning through a game.

use patolli_ai::Report;

use super::{
    Point, draw,
    pieces::{paint, stone},
    svg,
};
use crate::join;
use patolli_game::Colour;

const WIDTH: i32 = 600;
const HEIGHT: i32 = 200;
/// Sides differ by more than colour here too.
const DASHES: [&str; 4] = ["none", "9 5", "2 5", "12 4 2 4"];

/// `colours` has one entry for each player, and `turn` is where the cursor stands.
pub fn chances(report: &Report, colours: &[Colour], turn: usize) -> String {
    let last = report.chances.len().saturating_sub(1).max(1);
    let point = |turn: usize, seat: usize| Point {
        x: (turn * WIDTH as usize / last) as i32,
        y: HEIGHT - report.chances.get(turn).map_or(0, |chances| (chances[seat] * HEIGHT as f32) as i32),
    };
    let mut art = format!(
        r#"<path d="M0 0H{WIDTH}V{HEIGHT}H0zM0 100H{WIDTH}" style="fill:var(--lime);stroke:var(--binding)"/><g font-size="17" text-anchor="end" style="fill:var(--soot)"><text x="-12" y="8">100%</text><text x="-12" y="106">50%</text><text x="-12" y="204">0%</text></g><path d="M{} 0V{HEIGHT}" style="stroke:var(--soot)" stroke-width="2"/>"#,
        point(turn, 0).x
    );
    for (seat, colour) in colours.iter().enumerate() {
        let turns = (0..last).step_by(last / WIDTH as usize + 1).chain([last]);
        let line = join(&mut turns.map(|turn| point(turn, seat).to_string()), "L");
        let (stroke, dashes) = (paint(*colour), DASHES[*colour as usize]);
        draw!(
            art,
            r#"<path d="M{line}" fill="none" style="stroke:var(--{stroke})" stroke-width="3" stroke-linejoin="round" stroke-dasharray="{dashes}"/>"#
        );
    }
    for (seat, colour) in colours.iter().enumerate() {
        draw!(
            art,
            r#"<g transform="translate({}) scale(.26)">{}</g>"#,
            point(turn, seat),
            stone(*colour, Point { x: 0, y: 0 })
        );
    }
    svg("chart", [-60, -16, WIDTH + 76, HEIGHT + 32], &art)
}
