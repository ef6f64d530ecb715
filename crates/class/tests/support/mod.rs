//! Hand-ins to test with, and a teacher's page to bring them to.
// Each test file uses its own share of these.
#![allow(dead_code, unused_imports)]

#[path = "../../../present/tests/support/mod.rs"]
mod present;

use patolli_class::{
    HandIn, Sender, Work,
    intake::{self, Found},
    results::{Results, Roll},
};
use patolli_game::{Game, Players, Seed, decode_file};
use patolli_present::{
    text::{self, Msg},
    words::NamedRules,
};
use patolli_store::Save;
pub use present::*;

pub const PAGE: &str = "https://example.org/patolli/index.html";
pub const TODAY: &str = "2027-01-11";
/// More steps than any short game takes.
pub const TO_THE_END: usize = 2000;

pub fn named(query: &str) -> NamedRules {
    NamedRules::new(rules(query), None)
}

pub fn with_seed(query: &str, seed: &str) -> Game {
    Game::new(rules(query), Players::default(), Seed::Shared { text: seed.into(), game: 1 })
}

/// A game, as the tablet that keeps it under `id` hands it in.
pub fn handed(id: u32, game: &Game) -> HandIn {
    HandIn::of_save(&Save::new(id, game, NamedRules::new(*game.rules(), None).preset)).unwrap()
}

pub fn finished(id: u32, seed: &str) -> HandIn {
    handed(id, &play(with_seed("preset=quick", seed), TO_THE_END))
}

pub fn tally(id: u32, counts: [u32; 6]) -> HandIn {
    HandIn::new(id, Work::Tally { counts, prediction: None, edits: 0 })
}

pub fn from(name: &str, class: &str, time: u32, hand_in: &HandIn) -> HandIn {
    hand_in.clone().sent_by(Sender { name: name.into(), class: class.into(), time, ..Sender::default() })
}

pub fn link(hand_in: &HandIn) -> String {
    HandIn::link(std::slice::from_ref(hand_in), PAGE)
}

fn decode(bytes: &[u8]) -> Result<String, Msg> {
    Some(decode_file(bytes))
        .filter(|text| !text.contains(char::REPLACEMENT_CHARACTER))
        .ok_or(text::FILE_NOT_UNICODE)
}

pub fn find(text: &str) -> Found {
    intake::find(text, languages(), decode)
}

pub fn find_in_file(bytes: &[u8]) -> Found {
    intake::find_in_file(bytes, languages(), decode)
}

pub fn fixture(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../tests/fixtures/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Takes some in, and says how many were added, updated and repeated.
pub fn receive(results: &mut Results, hand_ins: &[HandIn]) -> [usize; 3] {
    let (edit, receipt) = results.receive(hand_ins, TODAY, 0);
    results.apply(&edit);
    [receipt.added, receipt.updated, receipt.repeated]
}

pub fn roll_of(hand_ins: &[HandIn]) -> Roll {
    let mut results = Results::default();
    receive(&mut results, hand_ins);
    results.roll(None)
}
