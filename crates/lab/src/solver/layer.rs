//! Value iteration over the positions that have the same number of beads in the pot.

use std::ops::Range;

use patolli_rules::Rules;
use rayon::prelude::*;

use super::graph::{Edge, Effect, Graph};
use super::nodes::Nodes;

/// A layer is solved once a sweep changes no chance by more than this.
const TOLERANCE: f32 = 2e-6;
/// Rounding can leave chances circling their true values by a little more than the tolerance. So a
/// group is iterated only so often, and below this floor a sweep that does no better is the last.
const ROUNDING_FLOOR: f32 = 2e-5;
const MOST_SETTLINGS: u32 = 240;
const GROUPS_PER_TASK: usize = 256;

/// The thrower's chance of winning: a row for each node, a column for each number of beads they hold.
#[derive(Default)]
pub struct Layer {
    width: usize,
    chances: Vec<f32>,
}

impl Layer {
    /// Solves the layer where the players hold `held` beads, given the one where they hold one fewer.
    pub fn solve(rules: &Rules, nodes: &Nodes, graph: &Graph, held: u8, poorer: &Layer) -> Layer {
        let effects = graph.effects(rules, held);
        let sweep = Sweep { graph, effects, poorer, outcomes: rules.dice().outcomes().into() };
        let mut layer = Layer::guess(nodes.all.len(), usize::from(held) + 1, poorer);
        let mut previous = f32::MAX;
        loop {
            let change = nodes.ranks.iter().map(|rank| layer.update(&sweep, rank)).fold(0.0, f32::max);
            if change <= TOLERANCE || (previous..ROUNDING_FLOOR).contains(&change) {
                return layer;
            }
            previous = change;
        }
    }

    fn guess(nodes: usize, width: usize, poorer: &Layer) -> Layer {
        let mut chances = vec![0.5; nodes * width];
        if poorer.width > 0 {
            for (row, known) in chances.chunks_mut(width).zip(poorer.chances.chunks(poorer.width)) {
                row[..poorer.width].copy_from_slice(known);
                row[poorer.width] = known[poorer.width - 1];
            }
        }
        Layer { width, chances }
    }

    /// Empty for a node that does not exist.
    pub fn row(&self, node: u32) -> &[f32] {
        let start = node as usize * self.width;
        self.chances.get(start..start + self.width).unwrap_or_default()
    }

    /// Recomputes one rank, whose groups do not depend on each other. Returns the largest change.
    fn update(&mut self, sweep: &Sweep<'_>, rank: &[Range<u32>]) -> f32 {
        let tasks: Vec<(Vec<f32>, f32)> =
            rank.par_chunks(GROUPS_PER_TASK).map(|groups| sweep.recompute(self, groups)).collect();
        let mut start = rank.first().map_or(0, |group| group.start as usize * self.width);
        for (rows, _) in &tasks {
            self.chances[start..start + rows.len()].copy_from_slice(rows);
            start += rows.len();
        }
        tasks.iter().map(|(_, change)| *change).fold(0.0, f32::max)
    }
}

struct Sweep<'a> {
    graph: &'a Graph,
    effects: Vec<Effect>,
    poorer: &'a Layer,
    outcomes: f32,
}

impl Sweep<'_> {
    /// New rows for consecutive groups, and the largest change.
    fn recompute(&self, layer: &Layer, groups: &[Range<u32>]) -> (Vec<f32>, f32) {
        let width = layer.width;
        let span = groups[0].start as usize * width..groups[groups.len() - 1].end as usize * width;
        let mut rows = vec![0.0; span.len()];
        let (mut best, mut passes, mut scratch) = (vec![0.0; width], Vec::new(), Vec::new());
        for group in groups {
            let cells = group.start as usize * width..group.end as usize * width;
            let group_rows = &mut rows[cells.start - span.start..cells.end - span.start];
            for (node, row) in group.clone().zip(group_rows.chunks_exact_mut(width)) {
                for edge in self.graph.edges(node) {
                    if group.contains(&edge.target) && !self.effects[usize::from(edge.effect)].feeds_pot {
                        passes
                            .push((node - group.start, Edge { target: edge.target - group.start, ..*edge }));
                    } else {
                        self.follow(layer, edge, &mut best, row);
                    }
                }
            }
            if !passes.is_empty() {
                self.settle(&passes, &layer.chances[cells], group_rows, &mut scratch);
                passes.clear();
            }
        }
        let change = largest_change(&rows, &layer.chances[span]);
        (rows, change)
    }

    /// Keeps the best of a face's moves, and adds it to `row` on the face's last edge.
    fn follow(&self, layer: &Layer, edge: &Edge, best: &mut [f32], row: &mut [f32]) {
        let effect = &self.effects[usize::from(edge.effect)];
        let next = if effect.feeds_pot { self.poorer } else { layer }.row(edge.target);
        let odds = f32::from(edge.weight) / self.outcomes;
        let kept = f32::from(edge.weight == 0);
        for ((lane, best), sum) in effect.lanes.iter().zip(best).zip(row) {
            let chance = lane.offset + lane.sign * next.get(lane.beads).copied().unwrap_or(0.0);
            let chance = if chance > *best { chance } else { *best };
            *sum += odds * chance;
            *best = kept * chance;
        }
    }

    /// Adds the throws with no move. They go round in circles inside a group, so they are iterated
    /// here, where it is cheap, and the sweeps are needed only for captures.
    fn settle(&self, passes: &[(u32, Edge)], old: &[f32], rows: &mut [f32], scratch: &mut Vec<f32>) {
        scratch.clear();
        scratch.extend(rows.iter().chain(old));
        let (from_moves, guess) = scratch.split_at_mut(rows.len());
        for settling in 1.. {
            for (node, edge) in passes {
                let lanes = &self.effects[usize::from(edge.effect)].lanes;
                let next = &guess[edge.target as usize * lanes.len()..];
                let odds = f32::from(edge.weight) / self.outcomes;
                for (lane, sum) in lanes.iter().zip(&mut rows[*node as usize * lanes.len()..]) {
                    *sum += odds * (lane.offset + lane.sign * next[lane.beads]);
                }
            }
            if settling == MOST_SETTLINGS || largest_change(rows, guess) < TOLERANCE / 4.0 {
                return;
            }
            guess.copy_from_slice(rows);
            rows.copy_from_slice(from_moves);
        }
    }
}

fn largest_change(new: &[f32], old: &[f32]) -> f32 {
    new.iter().zip(old).map(|(new, old)| (new - old).abs()).fold(0.0, f32::max)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::graph::Lane;

    #[test]
    fn chances_that_circle_for_ever_do_not_hang_the_solver() {
        let rules = "stones=1&beads=0".parse().unwrap();
        let flip = Effect { feeds_pot: false, lanes: vec![Lane { offset: 1.0, sign: -1.0, beads: 0 }] };
        let graph = Graph::new(&rules, &Nodes::new(&rules));
        let sweep = Sweep { graph: &graph, effects: vec![flip], poorer: &Layer::default(), outcomes: 1.0 };
        let mut rows = [0.0];
        sweep.settle(&[(0, Edge { target: 0, effect: 0, weight: 1 })], &[0.25], &mut rows, &mut Vec::new());
        assert_eq!(rows, [0.25]);
    }
}
