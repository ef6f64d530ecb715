use patolli_game::{MAX_FILE_BYTES, MAX_TURNS, Record, RecordError, Turn};
use patolli_rules::{Event, Key, PlayError, Preset, RulesError};
use std::error::Error;

implement!([Clone + Eq]: Record);
implement!([Clone + Eq + Error]: RecordError);

fn read(version: u32, rules: &str, turns: &str) -> Result<Record, RecordError> {
    Record::from_json(&format!(r#"{{"version":{version},"rules":"{rules}","first":0,"turns":"{turns}"}}"#))
}

#[test]
fn a_record_is_read_asked_and_written() {
    let record = read(1, "preset=quick", "3:0 0 2:3").unwrap();
    let turns: &[Turn] = record.turns();
    assert_eq!(turns, [(3, Some(0)), (0, None), (2, Some(3))]);
    assert_eq!((record.rules(), record.first(), record.seat_at(1)), (&Preset::Quick.rules(), 0, 1));
    assert_eq!((record.position_at(1).pot(), record.position().pot()), (0, 1));
    assert_eq!(record.events_at(0)[0], Event::Thrown { seat: 0, face: 3 });
    assert!(record.state_json().contains(r#""pot":1"#));
    assert_eq!(Record::from_json(&record.to_json()), Ok(record));
}

#[test]
fn each_fault_has_the_variant_that_it_had() {
    assert_eq!(Record::from_json(""), Err(RecordError::Empty));
    assert_eq!(Record::from_json("{]"), Err(RecordError::NotJson { line: 1, column: 2 }));
    assert_eq!(Record::from_json(r#"{"version":1,"rules":"","first":0}"#), Err(RecordError::Field("turns")));
    assert_eq!(Record::from_json(&"0".repeat(MAX_FILE_BYTES + 1)), Err(RecordError::TooBig));
    assert_eq!(read(1, "beads=0", &"0 ".repeat(MAX_TURNS + 1)), Err(RecordError::TooLong));
    assert_eq!(read(99, "", ""), Err(RecordError::Newer(99)));
    assert_eq!(read(1, "stones=7", ""), Err(RecordError::Rules(RulesError::BadValue(Key::Stones))));
    assert_eq!(
        read(1, "", "3"),
        Err(RecordError::Turn { turn: 1, text: "3".into(), cause: Some(PlayError::MustMove) })
    );
}
