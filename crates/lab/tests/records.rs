//! `replay` and `choose`.

mod common;

use std::io::{BufRead, BufReader, Write};

use common::{answers, refusal, spawn, vectors};
use serde_json::{Value, json};

fn record(turns: &str) -> Value {
    json!({ "version": 1, "rules": "preset=quick", "first": 0, "turns": turns })
}

fn with_throw(mut record: Value, throw: Value) -> String {
    record["throw"] = throw;
    format!("{record}\n")
}

fn all_vectors() -> String {
    vectors("games.jsonl") + &vectors("meeting.jsonl")
}

fn games() -> Vec<Value> {
    all_vectors().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn error_in(line: &str) -> String {
    serde_json::from_str::<Value>(line).unwrap()["error"].as_str().unwrap().to_owned()
}

#[test]
fn replay_reaches_the_end_of_every_vector() {
    let ends = answers("replay", all_vectors());
    let ends: Vec<Value> = ends.iter().map(|end| serde_json::from_str(end).unwrap()).collect();
    assert_eq!(ends, games().iter().map(|game| game["end"].clone()).collect::<Vec<_>>());
}

#[test]
fn replay_names_what_is_wrong_and_goes_on() {
    let good = record("3:0").to_string();
    let end = answers("replay", &good).remove(0);
    let (illegal, huge) = (record("3:0 2:7").to_string(), vec![b'x'; 5 << 20]);
    let cases: [(&[u8], &str); 5] = [
        (b"{\"version\":1,", "JSON"),
        (b"\xff\xfd\x00", "JSON"),
        (illegal.as_bytes(), "Turn 2"),
        (br#"{"version":1,"rules":"stones=9","first":0,"turns":""}"#, "stones"),
        (&huge, "2 MB"),
    ];
    for (bad, cause) in cases {
        let lines = answers("replay", [bad, b"\n", good.as_bytes()].concat());
        assert!(error_in(&lines[0]).contains(cause), "{cause}: {}", lines[0]);
        assert_eq!(lines[1..], [end.as_str()]);
    }
}

#[test]
fn a_byte_order_mark_crlf_and_blank_lines_are_harmless() {
    let line = with_throw(record("3:0"), json!(2));
    let untidy = format!("\u{feff}{0}\r\n\r\n  \n{0}", line.trim());
    for command in ["replay", "choose --level hard"] {
        assert_eq!(answers(command, &untidy), answers(command, line.repeat(2)));
    }
}

#[test]
fn utf_16_reads_as_utf_8_does() {
    let text = format!("\u{feff}{}", with_throw(record("3:0"), json!(2)).replace('\n', "\r\n").repeat(2));
    for command in ["replay", "choose --level hard"] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let wide: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
            assert_eq!(answers(command, wide), answers(command, &text));
        }
    }
}

#[test]
fn an_indented_record_gets_one_error_that_says_what_to_do() {
    let mut export = record("3:0");
    export["seats"] = json!([{ "name": "Ana" }, { "name": "Beto" }]);
    let end = answers("replay", export.to_string()).remove(0);
    let lines = answers("replay", format!("{export:#}\n {export}\n{{\n{export}\n"));
    assert_eq!(lines.len(), 4, "{lines:?}");
    assert!(error_in(&lines[0]).contains("one record a line"), "{}", lines[0]);
    assert_eq!([&lines[1], &lines[3]], [&end; 2]);
}

#[test]
fn every_level_chooses_a_legal_move_under_every_vectors_rules() {
    let (mut input, mut legal) = (String::new(), Vec::new());
    for mut game in games() {
        let words =
            |field: &str| game[field].as_str().unwrap().split(' ').map(String::from).collect::<Vec<_>>();
        let (turns, moves) = (words("turns"), words("legal"));
        let Some(turn) = moves.iter().rposition(|moves| moves.contains(',')) else { continue };
        game["turns"] = turns[..turn].join(" ").into();
        input += &with_throw(game, turns[turn][..1].parse().unwrap());
        legal.push(moves[turn].clone());
    }
    assert!(legal.len() > 50);
    for level in ["easy", "medium", "hard"] {
        let chosen = answers(&format!("choose --level {level}"), &input);
        assert_eq!(chosen.len(), legal.len());
        for (from, moves) in chosen.iter().zip(&legal) {
            assert!(moves.split(',').any(|step| step == from), "{level}: {from} is not among {moves}");
        }
        let reseeded = answers(&format!("choose --level {level} --seed another"), &input);
        assert_eq!(reseeded == chosen, level == "hard", "{level}");
    }
}

#[test]
fn choose_says_why_there_is_nothing_to_choose() {
    let finished = games().into_iter().find(|game| !game["end"]["winner"].is_null()).unwrap();
    let cases = [
        (with_throw(record(""), json!(0)), "no legal move"),
        (with_throw(record(""), json!(6)), "cannot give a throw of 6"),
        (with_throw(record(""), json!(258)), "cannot give a throw of 258"),
        (with_throw(record(""), json!("two")), "“throw”"),
        (format!("{}\n", record("")), "“throw”"),
        (with_throw(finished, json!(2)), "over"),
    ];
    let lines =
        answers("choose --level hard", cases.iter().map(|(line, _)| line.as_str()).collect::<String>());
    assert_eq!(lines.len(), cases.len());
    for (line, (_, cause)) in lines.iter().zip(cases) {
        assert!(error_in(line).contains(cause), "{cause}: {line}");
    }
    assert!(refusal("choose --level expert").contains("easy medium hard"));
}

#[test]
fn choose_answers_before_its_input_ends_and_stops_quietly_when_nobody_listens() {
    let mut child = spawn("choose --level hard");
    let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let (question, mut answer) = (with_throw(record(""), json!(3)), String::new());
    stdin.write_all(question.as_bytes()).unwrap();
    stdout.read_line(&mut answer).unwrap();
    assert_eq!(answer, "0\n");
    drop(stdout);
    while stdin.write_all(question.as_bytes()).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
