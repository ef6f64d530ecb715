//! The real languages, and games to say things about.
// Each test file uses its own share of these.
#![allow(dead_code)]

#[path = "../../../game/tests/support/mod.rs"]
mod games;

use std::sync::LazyLock;

pub use games::*;
use patolli_game::{Command, Game};
use patolli_present::text::{Intl, Lang, Languages};

pub const ENGLISH: &str = include_str!("../../../../locales/en/messages.json");
pub const SPANISH: &str = include_str!("../../../../locales/es/messages.json");

/// What a browser does for both languages.
pub const INTL: Intl = Intl { number: |_, number| grouped(number), ..Intl::PLAIN };

fn grouped(number: u32) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

pub fn languages() -> Languages {
    static LANGUAGES: LazyLock<Languages> = LazyLock::new(|| {
        Languages::read(&[("en".into(), ENGLISH.into()), ("es".into(), SPANISH.into())], INTL).unwrap()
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
