mod common;

use common::{any_rules, game, play, recorded, seeded};
use patolli_game::{Game, MAX_FILE_BYTES, MAX_TURNS, Record, RecordError, decode_file, text::Lang};
use proptest::prelude::*;
use serde_json::Value;

fn problem(json: &str) -> String {
    Record::from_json(json).unwrap_err().to_string()
}

fn with_turns(turns: &str) -> String {
    format!(r#"{{"version":1,"rules":"preset=quick","first":0,"turns":"{turns}"}}"#)
}

#[test]
fn every_vector_replays_to_its_end() {
    for line in include_str!("../../../tests/vectors/games.jsonl").lines() {
        let state: Value = serde_json::from_str(&Record::from_json(line).unwrap().state_json()).unwrap();
        assert_eq!(state, serde_json::from_str::<Value>(line).unwrap()["end"]);
    }
}

#[test]
fn files_as_people_save_them_are_read() {
    let expected = recorded("preset=quick", "3:0 0 2:3");
    let text = "\u{feff}{\r\n  \"turns\": \" 3:0  0\\r\\n2:3 \",\r\n  \"note\": [1.5, {}], \"seats\": 7,\r\n  \"first\": 0.0, \"rules\": \"?preset=quick\", \"version\": 1\r\n}\r\n";
    let units = || text.encode_utf16();
    for bytes in [
        text.as_bytes().to_vec(),
        units().flat_map(u16::to_le_bytes).collect(),
        units().flat_map(u16::to_be_bytes).collect(),
    ] {
        assert_eq!(Game::import(&decode_file(&bytes), 1, 1).unwrap(), expected);
    }
}

#[test]
fn an_illegal_record_names_the_turn() {
    assert_eq!(problem(&with_turns("3:0 2:5")), "Turn 2 (“2:5”) is not a legal move.");
    assert_eq!(problem(&with_turns("3:0 0 2")), "Turn 3 (“2”) makes no move, though there was one.");
    assert_eq!(problem(&with_turns("6:0")), "Turn 1 (“6:0”) is a throw that these dice cannot give.");
    assert_eq!(problem(&with_turns("3:0 x")), "Turn 2 (“x”) cannot be read.");
    assert_eq!(problem(&with_turns(&"0 ".repeat(12))), "Turn 12 (“0”) comes after the end of the game.");
}

#[test]
fn other_faults_name_their_cause() {
    assert!(problem("").contains("empty"));
    assert!(problem("{\n oops").contains("line 2"));
    assert!(problem("[]").contains("version"));
    assert!(problem(r#"{"version":2,"moves":[]}"#).contains("newer"));
    assert!(
        problem(r#"{"version":1,"rules":"stones=9","first":0,"turns":""}"#)
            .contains("“stones” is wrong. Allowed: 1–6")
    );
    assert!(problem(r#"{"version":1,"rules":"","first":2,"turns":""}"#).contains("first"));
    assert!(problem(&"[".repeat(100_000)).contains("JSON"));
}

#[test]
fn the_limits_are_exact() {
    let blanks = |turns: usize| with_turns(&"0 ".repeat(turns)).replace("preset=quick", "beads=0");
    assert_eq!(Record::from_json(&blanks(MAX_TURNS)).unwrap().turns().len(), MAX_TURNS);
    assert_eq!(Record::from_json(&blanks(MAX_TURNS + 1)), Err(RecordError::TooLong));
    assert_eq!(Record::from_json(&" ".repeat(MAX_FILE_BYTES + 1)), Err(RecordError::TooBig));
}

#[test]
fn a_version_1_export_opens_whole() {
    let file = include_str!("../../../tests/fixtures/v1/export.json");
    let game = Game::import(file, 1, 1).unwrap();
    assert_eq!((game.players().name(0, Lang::En), game.record().turns().len()), ("Ñ \"<b>\"", 3));
    assert_eq!(game.export(), file);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_record_replays_to_the_same_position(rules in any_rules(), seed: u64, steps in 0..800usize) {
        let game = play(game(&rules.to_string(), seed), steps);
        prop_assert_eq!(&Record::from_json(&game.export()).unwrap(), game.record());
    }

    #[test]
    fn a_damaged_record_is_refused_or_is_a_legal_game(seed: u64, place: prop::sample::Index, damage in "\\PC{0,3}") {
        let mut json = play(game("preset=quick", seed), 40).record().to_json();
        let place = place.index(json.len());
        json.replace_range(place..=place, &damage);
        match Record::from_json(&json) {
            Ok(record) => prop_assert_eq!(Record::from_json(&record.to_json()), Ok(record)),
            Err(error) => prop_assert!(!error.to_string().contains('{') || matches!(error, RecordError::Turn { .. }), "{}", error),
        }
    }
}
