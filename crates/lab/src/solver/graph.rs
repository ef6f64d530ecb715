//! Where each throw and move leads, and what it does to the beads. The engine supplies both.

use patolli_rules::{Event, Face, Payee, Position, Rule, Rules, Seat, Step};

use super::nodes::{self, Node, Nodes};

/// One way of playing one face.
#[derive(Clone, Copy)]
pub struct Edge {
    pub target: u32,
    pub effect: u8,
    /// The face's weight on its last edge, and 0 on those before.
    pub weight: u8,
}

/// What a turn did besides moving stones: its payments in order, who throws next, and who won.
#[derive(Clone, Copy, Default, PartialEq)]
struct Outcome {
    payments: [Option<(Seat, Payee, u8)>; 2],
    to_throw: Option<Seat>,
}

/// A turn to stand for all those with the same outcome.
type Example = (Node, Face, Option<Step>);

/// An outcome, worked out for each number of beads that the thrower may hold.
pub struct Effect {
    /// Whether a bead went into the pot.
    pub feeds_pot: bool,
    pub lanes: Vec<Lane>,
}

/// The thrower's chance is `offset + sign ×` that of the next thrower, who holds `beads`.
#[derive(Clone, Copy)]
pub struct Lane {
    pub offset: f32,
    pub sign: f32,
    pub beads: usize,
}

pub struct Graph {
    edges: Vec<Edge>,
    starts: Vec<u32>,
    outcomes: Vec<(Outcome, Example)>,
}

impl Graph {
    pub fn new(rules: &Rules, nodes: &Nodes) -> Graph {
        // With full purses no payment falls short, so every one of them shows.
        let most_beads = Rule::Beads.values().last().filter(|_| rules.beads() > 0);
        let rich = most_beads.map_or(*rules, |beads| rules.set(beads));
        let mut graph = Graph { edges: Vec::new(), starts: vec![0], outcomes: Vec::new() };
        for node in &nodes.all {
            let position = nodes::position(&rich, node, [rich.beads(); 2]).expect("a node is a position");
            for (face, weight) in rich.dice().faces() {
                let mut moves = position.moves(&rich, face);
                for _ in 0..moves.len().max(1) {
                    let from = moves.next();
                    let (next, outcome) = play(&rich, position, face, from);
                    let effect = graph.effect_number(outcome, (*node, face, from));
                    let target = nodes.number(&rich, &next).unwrap_or(u32::MAX);
                    graph.edges.push(Edge { target, effect, weight: weight * u8::from(moves.is_empty()) });
                }
            }
            graph.starts.push(graph.edges.len() as u32);
        }
        graph
    }

    fn effect_number(&mut self, outcome: Outcome, example: Example) -> u8 {
        self.outcomes.iter().position(|(known, _)| *known == outcome).unwrap_or_else(|| {
            self.outcomes.push((outcome, example));
            self.outcomes.len() - 1
        }) as u8
    }

    pub fn edges(&self, node: u32) -> &[Edge] {
        &self.edges[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }

    /// Each outcome's effect while the players hold `held` beads between them.
    pub fn effects(&self, rules: &Rules, held: u8) -> Vec<Effect> {
        self.outcomes.iter().map(|(_, example)| effect(rules, example, held)).collect()
    }
}

fn play(rules: &Rules, mut position: Position, face: Face, from: Option<Step>) -> (Position, Outcome) {
    let mut outcome = Outcome::default();
    let mut payments = outcome.payments.iter_mut();
    let note = |event| {
        if let Event::Paid { from, to, owed, .. } = event {
            *payments.next().expect("a turn of a race has two payments at most") = Some((from, to, owed));
        }
    };
    position.play_observed(rules, face, from, note).expect("the engine offered this move");
    outcome.to_throw = position.to_throw();
    (position, outcome)
}

fn effect(rules: &Rules, (node, face, from): &Example, held: u8) -> Effect {
    let mut feeds_pot = false;
    let lane = |beads| {
        let before = nodes::position(rules, node, [beads, held - beads]).expect("a node is a position");
        let (next, _) = play(rules, before, *face, *from);
        let Some(seat) = next.to_throw() else {
            return Lane { offset: f32::from(next.winner() == Some(0)), sign: 0.0, beads: 0 };
        };
        feeds_pot |= next.pot() > before.pot();
        let (offset, sign) = if seat == 0 { (0.0, 1.0) } else { (1.0, -1.0) };
        Lane { offset, sign, beads: next.beads(seat).into() }
    };
    let lanes = (0..=held).map(lane).collect();
    Effect { feeds_pot, lanes }
}
