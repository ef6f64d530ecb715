//! Games to test with. The crates built on this one use them too.
// Each test file uses its own share of these.
#![allow(dead_code)]

use patolli_game::{Command, Game, Phase, Players, Record, Seed};
use patolli_rules::{Rule, Rules};
use proptest::{prelude::*, test_runner::RngSeed};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(52), failure_persistence: None, ..Default::default() }
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    prop::collection::vec(any::<prop::sample::Index>(), Rule::ALL.len()).prop_map(|picks| {
        let values =
            Rule::ALL.iter().zip(picks).map(|(rule, pick)| *pick.get(&rule.values().collect::<Vec<_>>()));
        values.fold(Rules::default(), Rules::set)
    })
}

pub fn rules(query: &str) -> Rules {
    query.parse().unwrap()
}

pub fn game(query: &str, seed: u64) -> Game {
    Game::new(rules(query), Players::default(), Seed::Drawn(seed))
}

/// Throws or moves once. Returns false once the game is over.
pub fn step(game: &mut Game) -> bool {
    match game.phase() {
        Phase::Throw { .. } => game.apply(Command::Throw),
        Phase::Choose { mut moves, .. } => {
            let pick = game.record().turns().len() % moves.len().max(1);
            game.apply(Command::Move(moves.nth(pick)))
        }
        _ => false,
    }
}

pub fn play(mut game: Game, steps: usize) -> Game {
    for _ in 0..steps {
        step(&mut game);
    }
    game
}

/// A record's file, seat 0 first.
pub fn file(query: &str, turns: &str) -> String {
    format!(r#"{{"version":1,"rules":"{query}","first":0,"turns":"{turns}"}}"#)
}

/// A game from turns written as in a record, seat 0 first.
pub fn recorded(query: &str, turns: &str) -> Game {
    let record = Record::from_json(&file(query, turns)).unwrap();
    let inherited = Some(record.turns().len());
    Game::resume(record, Players::default(), Seed::Drawn(1), inherited)
}
