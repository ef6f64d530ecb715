//! Exact chances of winning for two players racing one or two stones.
//!
//! In a race no bead leaves the pot, so the positions fall into layers by the beads still held, and
//! each layer needs only itself and the next poorer one. Both seats see the same board, turned or,
//! if they are opposed, mirrored. So a position is stored once, as the seat to throw sees it.

mod graph;
mod layer;
mod nodes;
#[cfg(test)]
mod tests;

use anyhow::{Result, ensure};
use patolli_ai::parts::{Evaluator, Values};
use patolli_rules::{Goal, Position, Rules, Stuck};

use crate::progress;
use graph::Graph;
use layer::Layer;
use nodes::Nodes;

/// The most chances that a whole solution may hold: 4 GB of them.
const MAX_KEPT: usize = 1_000_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    /// Only the positions with an empty pot, which saves most of the memory.
    Opening,
    Everything,
    /// Only the positions in which the players hold at most so many beads, which saves most of the time.
    #[cfg(test)]
    Holding(u8),
}

pub struct Solution {
    rules: Rules,
    nodes: Nodes,
    /// By the beads that the players hold between them.
    layers: Vec<Layer>,
}

impl Solution {
    pub fn new(rules: &Rules, keep: Keep) -> Result<Solution> {
        ensure!(rules.players() == 2, "only two players can be solved, not players={}", rules.players());
        ensure!(rules.stones() <= 2, "only one or two stones can be solved, not stones={}", rules.stones());
        ensure!(rules.goal() == Goal::Race, "only goal=race can be solved, not goal=beads");
        let all_beads = match keep {
            #[cfg(test)]
            Keep::Holding(most) => most,
            _ => 2 * rules.beads(),
        };
        let fewest = if rules.blank_pays() || rules.stuck() == Stuck::Pot { 0 } else { all_beads };
        let columns: usize = (fewest..=all_beads).map(|held| usize::from(held) + 1).sum();
        let nodes = Nodes::new(rules);
        ensure!(
            keep == Keep::Opening || columns * nodes.all.len() <= MAX_KEPT,
            "the whole solution would take more than 4 GB; try fewer beads than beads={}",
            rules.beads()
        );
        let bar = progress::bar("solving", columns as u64);
        let graph = Graph::new(rules, &nodes);
        let mut layers: Vec<Layer> = (0..fewest).map(|_| Layer::default()).collect();
        let mut poorer = Layer::default();
        for held in fewest..=all_beads {
            let solved = Layer::solve(rules, &nodes, &graph, held, &poorer);
            let done = std::mem::replace(&mut poorer, solved);
            if held > fewest {
                layers.push(if keep == Keep::Opening { Layer::default() } else { done });
            }
            bar.inc(u64::from(held) + 1);
        }
        layers.push(poorer);
        Ok(Solution { rules: *rules, nodes, layers })
    }

    pub fn first_players_chance(&self) -> f32 {
        self.evaluate(&crate::play::opening(&self.rules))[0]
    }
}

impl Evaluator for Solution {
    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn evaluate(&self, position: &Position) -> Values {
        let (seat, chance) = match position.to_throw().zip(self.nodes.number(&self.rules, position)) {
            Some((seat, node)) => {
                let layer = &self.layers[usize::from(position.beads(0) + position.beads(1))];
                (seat, layer.row(node)[usize::from(position.beads(seat))])
            }
            None => (0, f32::from(position.winner() == Some(0))),
        };
        let mut values = Values::default();
        (values[seat], values[1 - seat]) = (chance, 1.0 - chance);
        values
    }
}
