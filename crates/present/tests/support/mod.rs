//! The real languages, and games to say things about.
// Each test file uses its own share of these.
#![allow(dead_code)]

#[path = "../../../game/tests/support/mod.rs"]
mod games;

use std::sync::LazyLock;

pub use games::*;
use patolli_game::{Command, Game};
use patolli_present::text::{Lang, Languages};

pub const ENGLISH: &str = include_str!("../../../../locales/en/messages.json");
pub const SPANISH: &str = include_str!("../../../../locales/es/messages.json");

/// The plural rule of both languages.
pub fn one_or_other(_: &str, count: u32) -> String {
    if count == 1 { "one" } else { "other" }.into()
}

pub fn languages() -> Languages {
    static LANGUAGES: LazyLock<Languages> = LazyLock::new(|| {
        Languages::read(&[("en".into(), ENGLISH.into()), ("es".into(), SPANISH.into())], one_or_other)
            .unwrap()
    });
    *LANGUAGES
}

pub fn en() -> Lang {
    languages().all()[0]
}

pub fn es() -> Lang {
    languages().all()[1]
}

/// As [`recorded`], with a face just thrown.
pub fn showing(query: &str, turns: &str, face: u8) -> Game {
    let mut game = recorded(query, turns);
    assert!(game.apply(Command::Show(face)));
    game
}
