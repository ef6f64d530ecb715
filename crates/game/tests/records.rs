//! Records: reading them as people save them, refusing them with a reason, and writing them back.
mod support;

use patolli_game::{Colour, Kind, MAX_FILE_BYTES, MAX_TURNS, Record, RecordError, decode_file};
use proptest::prelude::*;
use serde_json::Value;
use support::{any_rules, file, game, play, recorded, seeded};

fn problem(json: &str) -> String {
    Record::from_json(json).unwrap_err().to_string()
}

fn with_turns(turns: &str) -> String {
    file("preset=quick", turns)
}

#[test]
fn every_vector_replays_to_its_end() {
    let vectors = [
        include_str!("../../../tests/vectors/games.jsonl"),
        include_str!("../../../tests/vectors/meeting.jsonl"),
    ];
    for line in vectors.into_iter().flat_map(str::lines) {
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
        assert_eq!(Record::import(&decode_file(&bytes)), Ok((expected.record().clone(), None)));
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
    assert!(problem(r#"{"version":1,"rules":"stones=9","first":0,"turns":""}"#).contains("stones"));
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
    let (record, Some(players)) = Record::import(file).unwrap() else { panic!("no players") };
    assert_eq!((players.get(0).name.as_str(), record.turns().len()), ("Ñ \"<b>\"", 3));
    assert_eq!(record.export(&players), file);
}

#[test]
fn a_seat_with_no_name_keeps_its_kind_and_colour_and_so_do_the_others() {
    for name in ["", r#","name":null"#, r#","name":7"#] {
        let seats = format!(
            r#","seats":[{{"kind":"hard","colour":"jade"{name}}},{{"kind":"human","colour":"red","name":"Ana"}}]}}"#
        );
        let players = Record::import(&with_turns("3:0").replace('}', &seats)).unwrap().1.unwrap();
        let read: Vec<_> = players
            .first(2)
            .iter()
            .map(|player| (player.kind, player.colour, player.name.as_str()))
            .collect();
        assert_eq!(
            read,
            [(Kind::named("hard").unwrap(), Colour::Jade, ""), (Kind::Human, Colour::Red, "Ana")]
        );
    }
}

#[test]
fn a_repeated_field_is_read_as_the_first_release_read_it() {
    let repeated = with_turns("3:0").replace('}', r#","turns":"3:0 0"}"#);
    assert_eq!(Record::from_json(&repeated).unwrap().turns().len(), 2);
}

#[test]
fn later_rules_are_written_only_where_they_differ_from_classic() {
    assert!(
        recorded("preset=clash", "").record().to_json().contains("goal=race&direction=opposed&zone=12\"")
    );
    assert!(recorded("direction=clockwise&zone=4", "").record().to_json().contains("goal=race\""));
    assert!(problem(&file("zone=5", "")).contains("zone"));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_record_replays_to_the_same_position(rules in any_rules(), seed: u64, steps in 0..800usize) {
        let game = play(game(&rules.to_string(), seed), steps);
        prop_assert_eq!(&Record::from_json(&game.record().export(game.players())).unwrap(), game.record());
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
