use patolli_rules::{Position, Rules, perft};
use serde_json::{Value, json};

#[test]
fn every_vector_game_has_the_listed_moves_and_end() {
    check_games(include_str!("../../../tests/vectors/games.jsonl"), 400);
}

#[test]
fn so_has_every_game_with_a_direction_or_a_zone() {
    check_games(include_str!("../../../tests/vectors/meeting.jsonl"), 200);
}

fn check_games(file: &str, count: usize) {
    let games: Vec<&str> = file.lines().collect();
    assert_eq!(games.len(), count);
    for (line, game) in games.iter().enumerate() {
        let game: Value = serde_json::from_str(game).unwrap();
        let text = |field: &str| game[field].as_str().unwrap();
        let rules: Rules = text("rules").parse().unwrap();
        let mut position = Position::start(&rules, game["first"].as_u64().unwrap() as usize).unwrap();
        for (turn, legal) in text("turns").split_whitespace().zip(text("legal").split_whitespace()) {
            let mut numbers = turn.split(':').map(|number| number.parse().unwrap());
            let face = numbers.next().unwrap();
            let expected: Vec<u8> = legal.split(',').filter_map(|step| step.parse().ok()).collect();
            assert_eq!(position.moves(&rules, face).collect::<Vec<_>>(), expected, "line {line}");
            position.play(&rules, face, numbers.next()).unwrap();
        }
        let seats = 0..rules.players();
        let end = json!({
            "stones": seats.clone().map(|seat| position.stones(&rules, seat).collect()).collect::<Vec<Vec<_>>>(),
            "beads": seats.map(|seat| position.beads(seat)).collect::<Vec<_>>(),
            "pot": position.pot(),
            "round": position.round(),
            "to_throw": position.to_throw(),
            "winner": position.winner(),
        });
        assert_eq!(end, game["end"], "line {line}");
    }
}

#[test]
fn every_perft_count_matches() {
    check_perft(include_str!("../../../tests/vectors/perft.tsv"), 24);
    check_perft(include_str!("../../../tests/vectors/meeting-perft.tsv"), 8);
}

fn check_perft(file: &str, count: usize) {
    let rows: Vec<&str> = file.lines().skip(1).collect();
    assert_eq!(rows.len(), count);
    for row in rows {
        let fields: Vec<&str> = row.split('\t').collect();
        let rules: Rules = fields[0].parse().unwrap();
        let count = perft(&rules, &Position::start(&rules, 0).unwrap(), fields[1].parse().unwrap());
        assert_eq!(count.to_string(), fields[2], "{row}");
    }
}
