// Each test file uses its own share of these.
#![allow(dead_code)]

use patolli_game::{Command, Game, Phase, Players, Seed};
use patolli_rules::{Key, Rules};
use proptest::{prelude::*, test_runner::RngSeed};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(52), failure_persistence: None, ..Default::default() }
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    any::<[u8; Key::COUNT]>().prop_map(|picks| {
        Key::all().zip(picks).fold(Rules::default(), |rules, (key, pick)| {
            rules.with(key.settings().nth(usize::from(pick) % key.settings().count()).unwrap())
        })
    })
}

pub fn rules(query: &str) -> Rules {
    query.parse().unwrap()
}

pub fn game(query: &str, seed: u64) -> Game {
    Game::new(seed as u32, rules(query), Players::default(), Seed::Drawn(seed), false)
}

/// Throws or moves once. Returns false once the game is over.
pub fn step(game: &mut Game) -> bool {
    match game.phase() {
        Phase::Throw { .. } => game.apply(Command::Throw),
        Phase::Choose { mut moves, .. } => {
            let pick = game.record().turns().len() % moves.len().max(1);
            game.apply(Command::Move(moves.nth(pick)))
        }
        Phase::Over { .. } => false,
    }
}

pub fn play(mut game: Game, steps: usize) -> Game {
    for _ in 0..steps {
        step(&mut game);
    }
    game
}

/// A game from turns written as in a record, seat 0 first.
pub fn recorded(query: &str, turns: &str) -> Game {
    Game::import(&format!(r#"{{"version":1,"rules":"{query}","first":0,"turns":"{turns}"}}"#), 1, 1).unwrap()
}
