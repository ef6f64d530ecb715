//! The board at life size, on one sheet of paper or across several.

use patolli_rules::Rules;

use super::{
    Layout, SQUARE,
    board::painting,
    dashed, draw,
    pieces::{outline, paint},
};
use patolli_game::Colour;

/// A pebble needs a square of this side.
const ROOMY_MM: i32 = 20;

/// How a board is spread over sheets of paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tiling {
    across: i32,
    down: i32,
    /// The side of the whole board. Each part fits 190 by 240 mm, which A4 and Letter can both print.
    side_mm: i32,
}

impl Tiling {
    /// From the fewest sheets to the most.
    pub const ALL: [Tiling; 3] = [
        Tiling { across: 1, down: 1, side_mm: 190 },
        Tiling { across: 2, down: 1, side_mm: 240 },
        Tiling { across: 2, down: 2, side_mm: 370 },
    ];

    /// The fewest sheets that leave room for pebbles.
    pub fn roomy(rules: &Rules) -> Tiling {
        Tiling::ALL.into_iter().find(|tiling| tiling.square_mm(rules) >= ROOMY_MM).unwrap_or(Tiling::ALL[2])
    }

    /// How many sheets it takes.
    pub fn sheets(self) -> i32 {
        self.across * self.down
    }

    /// The side of a printed square.
    pub fn square_mm(self, rules: &Rules) -> i32 {
        self.side_mm * SQUARE / (2 * Layout::on_paper(rules).half())
    }

    /// Whether the legend of a sheet, counted from 0, goes before its picture (to its left, or above it),
    /// where the cut along the seam will spare it.
    pub fn legend_first(self, sheet: i32) -> bool {
        sheet < self.sheets() / 2
    }

    /// The picture for each sheet, row by row, dashed along the edges that meet.
    pub fn parts(self, rules: &Rules) -> Vec<String> {
        let half = Layout::on_paper(rules).half();
        let (width, height) = (2 * half / self.across, 2 * half / self.down);
        let mut art = plan(rules);
        for (count, seam) in
            [(self.across, format!("M0-{half}V{half}")), (self.down, format!("M-{half} 0H{half}"))]
        {
            if count > 1 {
                art += &dashed(&seam, "soot", 3, "10 8");
            }
        }
        let part = |sheet: i32| {
            format!(
                r#"<svg class="plan" viewBox="{} {} {width} {height}" style="width:{}mm" aria-hidden="true">{art}</svg>"#,
                sheet % self.across * width - half,
                sheet / self.across * height - half,
                self.side_mm / self.across
            )
        };
        (0..self.sheets()).map(part).collect()
    }
}

/// The board in a fine brush, with a place for each waiting stone. The stylesheet thins its paints.
fn plan(rules: &Rules) -> String {
    let layout = Layout::on_paper(rules);
    let mut art = painting(&layout, &Colour::ALL, 5);
    for (seat, colour) in Colour::ALL.into_iter().enumerate().take(rules.players()) {
        let place = dashed(outline(colour), paint(colour), 3, "6 6");
        for slot in 0..rules.stones() {
            draw!(art, r#"<g transform="translate({}) scale(.92)">{place}</g>"#, layout.waiting(seat, slot));
        }
    }
    art
}
