//! A played game, judged turn by turn: who stood better, and whether by luck or by skill.

use patolli_rules::{Face, MAX_SEATS, Position, Rules, Seat, Step};

use crate::Weights;
use crate::deliberation::Deliberation;
use crate::expectimax::{Evaluator, Values, after, best, expect};
use crate::net::{Chances, inputs::Encoder};

const TURNS_PER_SLICE: usize = 10;
const MISTAKES_PER_SEAT: usize = 3;
/// A smaller cost is within the network's own error, and not worth a player's attention.
const LEAST_MISTAKE: f32 = 0.005;
const LEAST_STAKE: f32 = 0.01;

/// What a [`Review`] found.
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

/// A move that gave away some of its player's chance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// From 0.
    pub turn: usize,
    /// Who moved.
    pub seat: Seat,
    /// The step that they moved from.
    pub played: Step,
    /// The step that Hard would have moved from.
    pub better: Step,
    /// The chance given away, from 0 to 1.
    pub cost: f32,
}

/// The judging of one game.
#[derive(Clone, Debug)]
pub struct Review {
    encoder: Encoder,
    /// Before the first turn not yet judged; `None` once there is no such turn.
    position: Option<Position>,
    turns: Vec<(Face, Option<Step>)>,
    /// The search of a move that the network doubts, while it lasts.
    second_look: Option<Deliberation>,
    report: Report,
    /// The turns that cost something, each with its moves and their chances.
    doubted: Vec<(usize, Vec<(Step, f32)>)>,
    /// What each seat would have given away by always making the worst move.
    at_stake: [f32; MAX_SEATS],
}

impl Review {
    /// A turn that is not legal ends the review there.
    pub fn new(rules: &Rules, first: Seat, turns: Vec<(Face, Option<Step>)>) -> Review {
        let position = Position::start(rules, first).ok();
        Review {
            encoder: Encoder::new(rules),
            position,
            turns,
            second_look: None,
            report: Report::default(),
            doubted: Vec::new(),
            at_stake: [0.0; MAX_SEATS],
        }
    }

    /// The report on the turns judged so far.
    pub fn so_far(&self) -> &Report {
        &self.report
    }

    /// The turns judged so far, and the turns in all.
    pub fn progress(&self) -> (usize, usize) {
        (self.report.chances.len().saturating_sub(1), self.turns.len())
    }

    /// Every legal move of a turn that cost something, with the mover's chance after it.
    pub fn moves_at(&self, turn: usize) -> &[(Step, f32)] {
        self.doubted.iter().find(|doubted| doubted.0 == turn).map_or(&[], |doubted| &doubted.1)
    }

    /// How well a seat chose, in percent: 100 for always the best move, and 0 for always the worst.
    /// `None` if its choices had less than a point at stake.
    pub fn accuracy(&self, seat: Seat) -> Option<u8> {
        let at_stake = *self.at_stake.get(seat).filter(|at_stake| **at_stake >= LEAST_STAKE)?;
        Some((100.0 * (1.0 - self.report.given_away[seat] / at_stake)).round() as u8)
    }

    /// Judges one slice of the game; the report, once all is judged.
    pub fn run(&mut self, weights: &Weights) -> Option<Report> {
        let rules = self.encoder.rules();
        let judge = Chances::new(&self.encoder, weights.network(rules));
        for _ in 0..TURNS_PER_SLICE {
            let Some(position) = self.position else { return Some(self.report.clone()) };
            if self.report.chances.is_empty() {
                self.report.chances.push(expect(&judge, &position, 1));
            }
            let (turn, mut next) = (self.report.chances.len() - 1, position);
            let legal = self.turns.get(turn).filter(|(face, from)| next.play(rules, *face, *from).is_ok());
            let Some((&(face, from), seat)) = legal.zip(position.to_throw()) else {
                self.position = None;
                self.turns.truncate(turn);
                continue;
            };
            let played = from.unwrap_or(0);
            let mut verdict = Mistake { turn, seat, played, better: played, cost: 0.0 };
            // Hard's own search has the last word, so Hard's own moves cost nothing.
            if let Some(deliberation) = &mut self.second_look {
                verdict.better = deliberation.run(&judge)?;
                verdict.cost = deliberation.cost(played);
                self.doubted.extend((verdict.cost > 0.0).then(|| (turn, deliberation.chances())));
            } else if best(&judge, &position, face, 0).0 != from {
                self.second_look = Some(Deliberation::new(rules, &position, face));
                return None;
            }
            self.at_stake[seat] += stake(&judge, &position, face, self.second_look.as_ref());
            self.report.add(verdict, expect(&judge, &next, 1));
            self.position = Some(next);
            if self.second_look.take().is_some() {
                break;
            }
        }
        None
    }
}

/// How far a throw's worst move trails its best: by Hard's search if there was one, and otherwise at first sight.
fn stake(judge: &dyn Evaluator, position: &Position, face: Face, search: Option<&Deliberation>) -> f32 {
    let (rules, seat) = (judge.rules(), position.to_throw().unwrap_or(0));
    let moves = position.moves(rules, face);
    if moves.len() < 2 {
        return 0.0;
    }
    let (mut lowest, mut highest) = (f32::MAX, f32::MIN);
    for from in moves {
        let worth = match search {
            Some(search) => -search.cost(from),
            None => judge.evaluate(&after(rules, position, face, Some(from)))[seat],
        };
        (lowest, highest) = (lowest.min(worth), highest.max(worth));
    }
    highest - lowest
}

impl Report {
    /// Splits a turn's change in the chances: the move's cost passes to the other seats in
    /// proportion to their chances, and the rest is the throw's doing.
    fn add(&mut self, verdict: Mistake, after: Values) {
        let before = self.chances[verdict.turn];
        let others = after.iter().enumerate().filter(|(seat, _)| *seat != verdict.seat);
        let others: f32 = others.map(|(_, chance)| chance).sum();
        for seat in 0..MAX_SEATS {
            let share = if seat == verdict.seat { -1.0 } else { after[seat] / others.max(f32::MIN_POSITIVE) };
            self.luck[seat] += after[seat] - before[seat] - share * verdict.cost;
        }
        self.given_away[verdict.seat] += verdict.cost;
        self.chances.push(after);
        if verdict.cost >= LEAST_MISTAKE {
            let rank = self.mistakes.iter().take_while(|other| other.cost >= verdict.cost).count();
            self.mistakes.insert(rank, verdict);
            let mut own = (0..self.mistakes.len()).filter(|index| self.mistakes[*index].seat == verdict.seat);
            if let Some(extra) = own.nth(MISTAKES_PER_SEAT) {
                self.mistakes.remove(extra);
            }
        }
    }
}
