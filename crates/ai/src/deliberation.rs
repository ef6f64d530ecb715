//! Hard's search, which can stop after any step and go on later.
//!
//! Each legal move is a candidate, worth the mean of the network's estimates over the lines of play
//! that follow it. A pass extends the likelier lines by a throw, in which each face gets the move
//! that the network likes at first sight. After each pass the candidates left behind drop out.

use patolli_rules::{Face, Position, Rules, Seat, Step};

use crate::expectimax::{Evaluator, after, best};

/// For each pass: how likely a line must be to be extended, and how far a candidate may then trail
/// the leader in an even game and stay in.
const PASSES: [(f32, f32); 6] =
    [(1.0, 0.025), (0.1, 0.015), (0.04, 0.01), (0.02, 0.006), (0.009, 0.004), (0.004, 0.0)];
/// No pass begins that would take a decision past about this many estimates.
const BUDGET: usize = 3_500;
const SLICE: usize = 350;

#[derive(Clone, Copy, Debug)]
struct Line {
    end: Position,
    odds: f32,
    /// The deciding seat's chance at the end of the line.
    chance: f32,
    candidate: usize,
}

#[derive(Clone, Copy, Debug)]
struct Candidate {
    from: Step,
    chance: f32,
    /// How far it trailed the leader when it was last compared.
    deficit: f32,
    running: bool,
}

#[derive(Clone, Debug)]
pub struct Deliberation {
    seat: Seat,
    candidates: Vec<Candidate>,
    lines: Vec<Line>,
    /// This pass has dealt with the lines before this one.
    cursor: usize,
    pass: usize,
    estimates: usize,
    extensions: usize,
    decided: Option<Step>,
}

impl Deliberation {
    /// The throw must have a legal move.
    pub fn new(rules: &Rules, position: &Position, face: Face) -> Deliberation {
        let seat = position.to_throw().unwrap_or(0);
        let (mut candidates, mut lines) = (Vec::new(), Vec::new());
        for from in position.moves(rules, face) {
            let end = after(rules, position, face, Some(from));
            let chance = f32::from(end.winner() == Some(seat));
            lines.push(Line { end, odds: 1.0, chance, candidate: candidates.len() });
            candidates.push(Candidate { from, chance, deficit: 0.0, running: true });
        }
        Deliberation {
            seat,
            candidates,
            lines,
            cursor: 0,
            pass: 0,
            estimates: 0,
            extensions: 0,
            decided: None,
        }
    }

    /// Thinks for one slice; the best move, once decided.
    pub fn run(&mut self, evaluator: &dyn Evaluator) -> Option<Step> {
        let slice_end = self.estimates + SLICE;
        while self.decided.is_none() && self.estimates < slice_end {
            match self.lines.get(self.cursor) {
                Some(line) if self.is_due(line) => self.extend(evaluator, *line),
                Some(_) => self.cursor += 1,
                None => self.end_pass(),
            }
        }
        self.decided
    }

    /// The chance that a move gives away beside the one decided on.
    pub fn cost(&self, from: Step) -> f32 {
        self.candidates.iter().find(|candidate| candidate.from == from).map_or(0.0, |found| found.deficit)
    }

    /// Each move with the chance that it leaves: the decided one's, less its own [`Deliberation::cost`].
    pub fn chances(&self) -> Vec<(Step, f32)> {
        let decided = self.candidates.iter().find(|candidate| Some(candidate.from) == self.decided);
        let top = decided.map_or(0.0, |candidate| candidate.chance);
        self.candidates.iter().map(|candidate| (candidate.from, (top - candidate.deficit).max(0.0))).collect()
    }

    fn is_due(&self, line: &Line) -> bool {
        line.odds >= PASSES[self.pass].0
            && line.end.winner().is_none()
            && self.candidates[line.candidate].running
    }

    fn extend(&mut self, evaluator: &dyn Evaluator, line: Line) {
        let rules = evaluator.rules();
        let mut mean = 0.0;
        for (face, weight) in rules.dice().faces() {
            let (from, values) = best(evaluator, &line.end, face, 0);
            let (odds, chance) = (f32::from(weight) / f32::from(rules.dice().outcomes()), values[self.seat]);
            let end = after(rules, &line.end, face, from);
            self.lines.push(Line { end, odds: line.odds * odds, chance, ..line });
            self.estimates += line.end.moves(rules, face).len().max(1);
            mean += odds * chance;
        }
        self.candidates[line.candidate].chance += line.odds * (mean - line.chance);
        self.lines[self.cursor].odds = 0.0;
        self.extensions += 1;
    }

    fn end_pass(&mut self) {
        let (mut leader, mut top) = (0, -1.0);
        for candidate in self.candidates.iter().filter(|candidate| candidate.running) {
            if candidate.chance >= top {
                (leader, top) = (candidate.from, candidate.chance);
            }
        }
        // Every difference shrinks as a game becomes one-sided.
        let margin = PASSES[self.pass].1 * (4.0 * top * (1.0 - top)).max(0.02);
        let mut running = 0;
        for candidate in self.candidates.iter_mut().filter(|candidate| candidate.running) {
            candidate.deficit = top - candidate.chance;
            candidate.running = candidate.deficit <= margin;
            running += usize::from(candidate.running);
        }
        (self.cursor, self.pass) = (0, self.pass + 1);
        if running < 2 || self.pass == PASSES.len() || !self.can_afford_pass() {
            self.decided = Some(leader);
        }
    }

    fn can_afford_pass(&self) -> bool {
        // Lines made during a pass may be due in it too, which adds about a third.
        let due = self.lines.iter().filter(|line| self.is_due(line)).count() * 4 / 3;
        self.estimates * (self.extensions + due) <= BUDGET * self.extensions
    }
}
