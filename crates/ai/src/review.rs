//! A played game, judged turn by turn: who stood better, and whether by luck or by skill.

use alloc::vec::Vec;

use patolli_rules::{Face, MAX_SEATS, Position, Rules, Seat, Step};

use crate::Weights;
use crate::expectimax::{Evaluator, after, best};
use crate::weights::Chances;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// Each seat's chance of winning, before each turn and after the last.
    pub chances: Vec<[f32; MAX_SEATS]>,
    /// The chance that each seat gained from all the throws.
    pub luck: [f32; MAX_SEATS],
    /// The chance that each seat lost by its own moves; never negative.
    pub given_away: [f32; MAX_SEATS],
    /// The costliest first, at most three for each seat.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// From 0.
    pub turn: usize,
    pub seat: Seat,
    pub played: Step,
    pub better: Step,
    pub cost: f32,
}

#[derive(Clone, Debug)]
pub struct Review {
    rules: Rules,
    position: Option<Position>,
    turns: Vec<(Face, Option<Step>)>,
    report: Report,
}

impl Review {
    pub fn new(rules: &Rules, first: Seat, turns: Vec<(Face, Option<Step>)>) -> Review {
        Review {
            rules: *rules,
            position: Position::start(rules, first).ok(),
            turns,
            report: Report::default(),
        }
    }

    /// Judges one slice of the game; the report, once all is judged.
    pub fn run(&mut self, weights: &Weights) -> Option<Report> {
        let Some(position) = self.position else { return Some(self.report.clone()) };
        let (evaluator, report) = (Chances(&self.rules, weights), &mut self.report);
        let turn = report.chances.len();
        let before = evaluator.evaluate(&position);
        report.chances.push(before);
        self.position = None;
        let (&(face, played), seat) = self.turns.get(turn).zip(position.to_throw())?;
        let (better, ideal) = best(&evaluator, &position, face, 0);
        let next = after(&self.rules, &position, face, played);
        let cost = ideal[seat] - evaluator.evaluate(&next)[seat];
        (0..MAX_SEATS).for_each(|seat| report.luck[seat] += ideal[seat] - before[seat]);
        report.given_away[seat] += cost;
        if let Some((played, better)) = played.zip(better).filter(|_| cost > 0.005) {
            let rank = report.mistakes.iter().take_while(|other| other.cost >= cost).count();
            report.mistakes.insert(rank, Mistake { turn, seat, played, better, cost });
            let mut kept = [0; MAX_SEATS];
            report.mistakes.retain(|mistake| {
                kept[mistake.seat] += 1;
                kept[mistake.seat] <= 3
            });
        }
        self.position = Some(next);
        None
    }
}
