//! Numbers every arrangement of the stones, as the seat to throw sees it. Beads are left out.

use std::ops::Range;

use patolli_rules::{MAX_TRIES, Position, Rules, Seat, Setup, Start, Step};

/// One player's stones, with what the `start` rule remembers about them.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    /// In order. A lone stone is given twice.
    steps: [Step; 2],
    /// Tries used under `start=tries`; under `start=first`, 1 if every stone waits after a capture.
    memory: u8,
}

/// The side to throw, then the other.
pub type Node = [Side; 2];

impl Side {
    fn of(rules: &Rules, position: &Position, seat: Seat) -> Side {
        let mut stones = position.stones(rules, seat);
        let rear = stones.next().unwrap_or(0);
        let steps = [rear, stones.next().unwrap_or(rear)];
        let memory = match position.tries_left(rules) {
            Some(left) if position.to_throw() == Some(seat) => MAX_TRIES - left,
            _ => u8::from(rules.start() == Start::First && steps == [0, 0] && position.has_entered(seat)),
        };
        Side { steps, memory }
    }

    /// Every side with these steps.
    fn variants(rules: &Rules, steps: [Step; 2], throws: bool) -> impl Iterator<Item = Side> + Clone {
        let off_board = steps.iter().all(|step| *step == 0 || *step == rules.home());
        let memories = match rules.start() {
            Start::Tries if off_board && throws => MAX_TRIES,
            Start::First if steps == [0, 0] => 2,
            _ => 1,
        };
        (0..memories).map(move |memory| Side { steps, memory })
    }

    /// A small number, different for each side. Only sides with no stone on the board remember anything.
    fn code(self, home: Step) -> usize {
        let [rear, front] = self.steps.map(usize::from);
        match usize::from(self.memory) {
            0 => 2 * usize::from(MAX_TRIES) + front * (front + 1) / 2 + rear,
            memory => 2 * memory + usize::from(self.steps[1] == home),
        }
    }
}

/// The node as a position with seat 0 to throw; `None` if two stones share a square.
pub fn position(rules: &Rules, node: &Node, beads: [u8; 2]) -> Option<Position> {
    let count = usize::from(rules.stones());
    let entered = |side: Side| rules.start() == Start::First && side.memory > 0;
    let setup = Setup {
        stones: &[&node[0].steps[..count], &node[1].steps[..count]],
        beads: &beads,
        to_throw: 0,
        tries_used: if rules.start() == Start::Tries { node[0].memory } else { 0 },
        entered: [entered(node[0]), entered(node[1]), false, false],
    };
    Position::set_up(rules, &setup).ok()
}

/// The nodes, those nearest home first, so that only a capture leads to a later one.
pub struct Nodes {
    pub all: Vec<Node>,
    /// Each rank holds the groups whose steps have one sum. A group is the nodes with the same
    /// stones, among which a throw with no move stays.
    pub ranks: Vec<Vec<Range<u32>>>,
    numbers: Vec<u32>,
    codes: usize,
}

impl Nodes {
    pub fn new(rules: &Rules) -> Nodes {
        let home = rules.home();
        let placements: Vec<[Step; 2]> = (0..=home)
            .flat_map(|front| (0..=front).map(move |rear| [rear, front]))
            .filter(|[rear, front]| rules.stones() == 2 || rear == front)
            .collect();
        let mut pairs = vec![Vec::new(); 4 * usize::from(home) + 1];
        for (index, one) in placements.iter().enumerate() {
            for other in &placements[..=index] {
                let sum: usize = one.iter().chain(other).map(|step| usize::from(*step)).sum();
                pairs[sum].push([*one, *other]);
            }
        }
        let codes = Side { steps: [home; 2], memory: 0 }.code(home) + 1;
        let mut nodes = Nodes { all: Vec::new(), ranks: Vec::new(), numbers: vec![0; codes * codes], codes };
        for rank in pairs.iter().rev() {
            let groups = rank.iter().map(|pair| nodes.add_group(rules, *pair));
            let groups = groups.filter(|group| !group.is_empty()).collect();
            nodes.ranks.push(groups);
        }
        nodes
    }

    fn add_group(&mut self, rules: &Rules, [one, other]: [[Step; 2]; 2]) -> Range<u32> {
        let start = self.all.len() as u32;
        for (thrower, waiter) in [(one, other), (other, one)].into_iter().take(1 + usize::from(one != other))
        {
            for thrower in Side::variants(rules, thrower, true) {
                for node in Side::variants(rules, waiter, false).map(|waiter| [thrower, waiter]) {
                    if position(rules, &node, [rules.beads(); 2]).is_some() {
                        let slot = self.slot(rules, node);
                        self.numbers[slot] = self.all.len() as u32;
                        self.all.push(node);
                    }
                }
            }
        }
        start..self.all.len() as u32
    }

    /// The number of a position's node; `None` once the game is won.
    pub fn number(&self, rules: &Rules, position: &Position) -> Option<u32> {
        let seat = position.to_throw()?;
        Some(self.numbers[self.slot(rules, [seat, 1 - seat].map(|seat| Side::of(rules, position, seat)))])
    }

    fn slot(&self, rules: &Rules, [thrower, waiter]: Node) -> usize {
        thrower.code(rules.home()) * self.codes + waiter.code(rules.home())
    }
}
