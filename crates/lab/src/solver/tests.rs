//! The solver is checked against the engine itself. One stone keeps the tests quick.

use patolli_ai::parts::{Evaluator, expect};
use patolli_rules::Rules;
use rand::{Rng, SeedableRng};

use super::{Keep, Solution};
use crate::play::{Chance, opening};

/// Between them, every value of every key that the solver accepts, bar the numbers of beads.
const RULE_SETS: [&str; 9] = [
    "stones=1&beads=5",
    "stones=1&beads=0&capture=anywhere&start=first",
    "stones=1&beads=3&start=tries&entry=tip&triangles=16&blank=off&stuck=opponent&prizes=none",
    "stones=1&beads=4&board=60&start=first&toll=2&stuck=pot&prizes=both&capture=anywhere",
    "stones=1&beads=2&board=68&dice=die&five=5&start=strict&ends=off&prizes=capture",
    "stones=1&beads=1&capture=none&triangles=0&start=tries",
    "preset=clash&stones=1",
    "stones=1&beads=2&direction=opposed&entry=tip&capture=anywhere&board=60",
    "stones=1&beads=2&zone=12&entry=tip&prizes=capture",
];

fn solved(query: &str, keep: Keep) -> (Rules, Solution) {
    let rules = query.parse().unwrap();
    (rules, Solution::new(&rules, keep).unwrap())
}

#[test]
fn every_chance_is_the_mean_of_the_best_chances_one_throw_later() {
    for query in RULE_SETS {
        let (rules, solution) = solved(query, Keep::Everything);
        let mut chance = Chance::seed_from_u64(1);
        for _ in 0..200 {
            let mut position = opening(&rules);
            while position.winner().is_none() {
                let error = solution.evaluate(&position)[0] - expect(&solution, &position, 1)[0];
                assert!(error.abs() < 1e-5, "{query}: off by {error} at {position:?}");
                position.play_at_random(&rules, chance.next_u64());
            }
        }
    }
}

#[test]
fn played_games_agree_with_the_solution() {
    // One stone leaves nothing to choose, so random play is perfect play.
    const GAMES: u32 = 20_000;
    let (rules, solution) = solved(RULE_SETS[3], Keep::Opening);
    let mut chance = Chance::seed_from_u64(2);
    let first_wins = (0..GAMES).filter(|_| {
        let mut position = opening(&rules);
        while position.winner().is_none() {
            position.play_at_random(&rules, chance.next_u64());
        }
        position.winner() == Some(0)
    });
    let played = first_wins.count() as f32 / GAMES as f32;
    assert!((played - solution.first_players_chance()).abs() < 0.01, "{played}");
}

#[test]
fn dropping_layers_does_not_change_the_answer() {
    let answer = |keep| solved(RULE_SETS[0], keep).1.first_players_chance();
    assert_eq!(answer(Keep::Opening), answer(Keep::Everything));
}
