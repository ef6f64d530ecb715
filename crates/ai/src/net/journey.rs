//! What it costs to bring two stones home on an empty board, solved exactly for the rules in force.
//!
//! These tables carry the board, the dice and the tolls to the network, which can therefore judge
//! rule sets that it has never seen.

use patolli_rules::{Face, MAX_TRIES, Rules, Start, Step, Stuck};

/// Turns that a player would spend to save one bead: in a hurry, with care, and nearly ruined.
const BEAD_PRICES: [f32; STYLES] = [0.1, 1.2, 12.0];
pub const STYLES: usize = 3;
/// One more than the longest path.
pub const SPAN: usize = 70;

/// Expected turns, then expected beads paid, for each style of play.
pub type Cost = [[f32; 2]; STYLES];

#[derive(Clone, Debug)]
pub struct Journeys {
    costs: Vec<Cost>,
    home: Step,
}

impl Journeys {
    pub fn new(rules: &Rules) -> Journeys {
        let home = rules.home();
        let mut journeys = Journeys { costs: vec![Cost::default(); SPAN * SPAN], home };
        for rear in (0..home).rev() {
            for front in (rear..=home).rev() {
                let cost = journeys.solve(rules, rear, front);
                journeys.costs[slot(rear, front)] = cost;
                journeys.costs[slot(front, rear)] = cost;
            }
        }
        journeys
    }

    #[inline]
    pub fn pair(&self, one: Step, other: Step) -> &Cost {
        &self.costs[slot(one, other)]
    }

    #[inline]
    pub fn alone(&self, step: Step) -> &Cost {
        self.pair(step, self.home)
    }

    /// Every pair further on must be solved already.
    fn solve(&self, rules: &Rules, rear: Step, front: Step) -> Cost {
        let trying = rules.start() == Start::Tries && rear == 0 && (front == 0 || front == self.home);
        let (mut total, mut moving) = (Cost::default(), 0.0);
        for (face, weight) in rules.dice().faces() {
            let blank = face == 0 && rules.blank_pays() && !trying;
            let turns = if trying { 1.0 / f32::from(MAX_TRIES) } else { 1.0 };
            let fine = if blank || rules.stuck() != Stuck::Off { turns } else { 0.0 };
            let (mut best, mut moved) = ([[turns, fine]; STYLES], false);
            for (from, other) in [(rear, front), (front, rear)] {
                let Some(to) = landing(rules, from, face).filter(|to| *to != other || *to == self.home)
                else {
                    continue;
                };
                let turn = f32::from(!rules.again_steps().contains(to));
                let toll = f32::from(rules.toll() * u8::from(rules.toll_steps().contains(to)));
                for (style, price) in BEAD_PRICES.iter().enumerate() {
                    let [turns, beads] = self.pair(to, other)[style];
                    let (option, [best_turns, best_beads]) = ([turns + turn, beads + toll], best[style]);
                    if !moved || option[0] + price * option[1] < best_turns + price * best_beads {
                        best[style] = option;
                    }
                }
                moved = true;
            }
            add(&mut total, &best, weight.into());
            moving += f32::from(weight * u8::from(moved));
        }
        // A throw with no move comes back to this pair, which dividing by the other throws accounts for.
        let mut cost = Cost::default();
        add(&mut cost, &total, 1.0 / moving);
        cost
    }
}

/// Where a face takes a stone on an empty board, once its owner's first entry is behind it.
pub fn landing(rules: &Rules, from: Step, face: Face) -> Option<Step> {
    let may_leave = face > 0 && (from > 0 || face == 1 || rules.start() == Start::Easy);
    Some(from + rules.distance(face)).filter(|to| may_leave && *to <= rules.home())
}

#[inline]
pub fn add(sum: &mut Cost, cost: &Cost, share: f32) {
    for (sum, cost) in sum.as_flattened_mut().iter_mut().zip(cost.as_flattened()) {
        *sum += share * cost;
    }
}

#[inline]
fn slot(one: Step, other: Step) -> usize {
    usize::from(one) * SPAN + usize::from(other)
}
