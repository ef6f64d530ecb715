//! `perft`, `solve`, `stats`, `duel`, `audit` and `train`.

mod common;

use common::{answers, figure, refusal, vectors};

#[test]
fn perft_matches_the_shallow_vectors() {
    let table = vectors("perft.tsv");
    let rows = table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    let shallow: Vec<_> = rows.filter(|row| row[1] == "4").collect();
    assert!(!shallow.is_empty());
    for row in shallow {
        assert_eq!(answers(&format!("perft --rules ?{} --depth 4", row[0]), ""), [row[2]]);
    }
}

#[test]
fn bad_options_are_refused_by_name() {
    for (arguments, cause) in [
        ("perft --rules stones=7 --depth 1", "stones must be one of: 1 2 3 4 5 6"),
        ("perft --rules colour=red --depth 1", "unknown rule key"),
        ("perft --depth 99", "--depth"),
        ("duel hard nobody", "expectimax"),
        ("stats --games 0", "--games"),
        ("solve --rules preset=classic", "stones=6"),
        ("solve --rules preset=quick&players=3", "players=3"),
        ("solve --rules preset=quick&goal=beads", "goal=beads"),
        ("audit --rules preset=race", "stones=3"),
        ("train --out no/such/folder/weights.bin", "cannot write no/such/folder"),
    ] {
        let message = refusal(arguments);
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn solve_ends_with_the_first_players_chance() {
    assert_eq!(answers("solve --rules stones=1&beads=5", ""), ["0.53123"]);
}

#[test]
fn stats_finds_the_known_lengths_of_the_presets() {
    for (preset, throws) in [("classic", 235.0), ("quick", 78.0), ("race", 121.0), ("bell", 261.0)] {
        let lines = answers(&format!("stats --rules preset={preset} --games 1000"), "");
        assert!((figure(&lines, "median throws") / throws - 1.0).abs() < 0.03, "{preset}: {lines:?}");
        let endings = figure(&lines, "every stone home") + figure(&lines, "last with beads");
        assert!((endings - 100.0).abs() < 0.11, "{preset}: {lines:?}");
    }
}

#[test]
fn games_stop_at_the_cap() {
    assert_eq!(figure(&answers("stats --games 10 --cap 5", ""), "unfinished"), 100.0);
    let lines = answers("duel easy random --games 10 --cap 5", "");
    assert_eq!((figure(&lines, "unfinished"), figure(&lines, "wins")), (10.0, 50.0));
}

#[test]
fn a_player_exactly_ties_itself_because_every_seat_gets_the_same_throws() {
    for (players, share) in [(2, 50.0), (3, 33.3), (4, 25.0)] {
        let lines =
            answers(&format!("duel leader leader --rules preset=quick&players={players} --games 36"), "");
        assert_eq!(figure(&lines, "wins"), share);
    }
}

#[test]
fn with_one_stone_nothing_is_given_away_and_the_review_is_calibrated() {
    let lines = answers("audit random --rules stones=1&beads=5 --games 100", "");
    assert_eq!(figure(&lines, "gives away"), 0.0);
    assert!(figure(&lines, "off by") < 2.0, "{lines:?}");
}

#[test]
fn training_repeats_to_the_byte() {
    let train = |name: &str| {
        let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_patolli-lab"));
        let threads = if name == "alone.bin" { "1" } else { "3" };
        command.args(["train", "--rounds", "1", "--out", &path]).env("RAYON_NUM_THREADS", threads);
        assert!(command.status().unwrap().success());
        std::fs::read(path).unwrap()
    };
    let weights = train("alone.bin");
    assert!(patolli_ai::Weights::from_bytes(&weights).is_ok());
    assert!(weights == train("together.bin"));
}
