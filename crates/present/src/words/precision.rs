//! How finely the computer's figures are shown. `docs/computer.md` has the errors that this follows from.

use patolli_ai::Report;
use patolli_rules::{MAX_SEATS, Rules, Variant};

/// The step to which points of winning chance are rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Precision(i32);

impl Precision {
    /// To the nearest five.
    const ROUGH: Precision = Precision(5);

    /// Whole points only under the rules where the review is known to be that close to the exact solution.
    pub fn under(rules: &Rules) -> Precision {
        let is_measured = [Variant::Quick, Variant::Clash].iter().any(|preset| preset.rules() == *rules);
        if is_measured { Precision(1) } else { Precision::ROUGH }
    }

    /// Whether a figure needs an "about".
    pub fn is_rough(self) -> bool {
        self == Precision::ROUGH
    }

    /// A chance from 0 to 1, or a difference between two, in points.
    pub fn points(self, chance: f32) -> i32 {
        (chance * 100.0 / self.0 as f32).round() as i32 * self.0
    }

    /// The same for the cost of one move, which is nothing if it is within the error.
    pub fn cost(self, cost: f32) -> i32 {
        match (cost * 100.0).round() as i32 {
            points if !self.is_rough() => points,
            ..=1 => 0,
            2 => 2,
            _ => self.points(cost),
        }
    }

    /// Whether a [`cost`](Precision::cost) is too small to show between two rounded chances.
    pub fn is_slight(self, cost: i32) -> bool {
        cost < self.0
    }

    /// A report with every figure rounded. A side's mistakes never come to more than their total.
    pub fn report(self, report: &Report) -> Report {
        let mut report = report.clone();
        let sums = [&mut report.luck, &mut report.given_away];
        for figure in report.chances.iter_mut().chain(sums).flatten() {
            *figure = self.points(*figure) as f32 / 100.0;
        }
        let mut listed = [0.0; MAX_SEATS];
        for mistake in &mut report.mistakes {
            mistake.cost = self.cost(mistake.cost) as f32 / 100.0;
            listed[mistake.seat] += mistake.cost;
        }
        for (total, listed) in report.given_away.iter_mut().zip(listed) {
            *total = total.max(listed);
        }
        report
    }
}
