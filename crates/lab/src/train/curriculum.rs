//! The rule sets that the networks practise on.

use std::{iter::repeat_n, sync::LazyLock};

use patolli_rules::{Rule, Rules, Variant};
use rand::RngExt;

use crate::play::Chance;

/// Never practised on, so that strength under them shows how well the networks generalise.
const HELD_OUT: [&str; 6] = [
    "stones=2&beads=3&dice=die&entry=tip&stuck=opponent",
    "stones=2&beads=4&board=60&start=tries&triangles=16&prizes=both",
    "stones=4&beads=7&board=68&capture=anywhere&five=5",
    "stones=3&beads=12&dice=die&start=first&toll=2&ends=off&goal=beads",
    "players=3&stones=4&beads=6&entry=tip&prizes=both",
    "players=4&stones=3&beads=8&board=60&dice=die&capture=anywhere",
];

/// Each preset's share of the games. Quick's are short, so half the positions are Classic's.
const SHARES: [(Variant, u32); 7] = [
    (Variant::Quick, 40),
    (Variant::Classic, 34),
    (Variant::Race, 6),
    (Variant::Treasure, 6),
    (Variant::Strict, 4),
    (Variant::Bead, 5),
    (Variant::Bell, 5),
];

/// Which of the four networks is being trained.
#[derive(Clone, Copy)]
pub struct Course {
    pub crowd: bool,
    pub opposed: bool,
}

/// Of an opposed course's games, the percentage under Clash. They are short, so they are half its positions.
const CLASH_PERCENT: u32 = 80;

impl Course {
    /// An opposed course is Clash, or else a clockwise course's rule set with the seats opposed and either zone.
    pub fn draw(self, chance: &mut Chance) -> Rules {
        let rules = draw_clockwise(chance, self.crowd);
        if !self.opposed {
            return rules;
        }
        let clash = Variant::Clash.rules().with_players(rules.players());
        if chance.random_ratio(CLASH_PERCENT, 100) {
            return clash;
        }
        rules.set(clash.value(Rule::Direction)).set(any(chance, Rule::Zone.values().collect()))
    }
}

/// Six times in ten a preset as it is; else a preset with a few keys, or most of them, drawn afresh.
fn draw_clockwise(chance: &mut Chance, crowd: bool) -> Rules {
    let ticket = chance.random_range(0..SHARES.iter().map(|(_, share)| share).sum::<u32>());
    let mut tickets = SHARES.iter().flat_map(|(preset, share)| repeat_n(preset, *share as usize));
    let mut rules = tickets.nth(ticket as usize).expect("the ticket is one of these").rules();
    let percent_changed = [0, 0, 0, 0, 0, 0, 10, 20, 35, 70][chance.random_range(0..10u32) as usize];
    // The clockwise networks practise on the first sixteen rules alone.
    for rule in Rule::ALL[..16].iter().filter(|rule| **rule != Rule::Players) {
        if chance.random_range(0..100u32) < percent_changed {
            rules = rules.set(any(chance, rule.values().collect()));
        }
    }
    if crowd {
        rules = rules.set(any(chance, Rule::Players.values().skip(1).collect()));
    }
    if is_held_out(&rules) { draw_clockwise(chance, crowd) } else { rules }
}

fn any<T: Copy>(chance: &mut Chance, values: Vec<T>) -> T {
    values[chance.random_range(0..values.len() as u32) as usize]
}

fn is_held_out(rules: &Rules) -> bool {
    static PARSED: LazyLock<[Rules; 6]> =
        LazyLock::new(|| HELD_OUT.map(|query| query.parse().expect("a valid rule set")));
    PARSED.contains(rules)
}
