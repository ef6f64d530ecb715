//! `perft`, `solve`, `stats`, `duel`, `audit` and `train`.

mod common;

use common::{answers, figure, refusal, vectors};

#[test]
fn perft_matches_the_shallow_vectors() {
    let table = vectors("perft.tsv") + &vectors("meeting-perft.tsv");
    let rows = table.lines().map(|row| row.split('\t').collect::<Vec<_>>());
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
        ("perft --rules zone=5 --depth 1", "zone must be one of: 4 12"),
        ("train --out unwritten.bin --from Cargo.toml", "cannot read Cargo.toml: not weights"),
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
    for (preset, throws) in
        [("classic", 235.0), ("quick", 78.0), ("race", 121.0), ("bell", 261.0), ("clash", 84.0)]
    {
        let lines = answers(&format!("stats --rules preset={preset} --games 1000"), "");
        assert!((figure(&lines, "median throws") / throws - 1.0).abs() < 0.03, "{preset}: {lines:?}");
        let endings = figure(&lines, "every stone home") + figure(&lines, "last with beads");
        assert!((endings - 100.0).abs() < 0.11, "{preset}: {lines:?}");
    }
}

#[test]
fn stats_finds_that_children_meet_in_clash_and_not_in_quick() {
    for (preset, expected) in [("quick", [78.0, 3.0, 14.0, 18.0]), ("clash", [86.0, 71.0, 4.0, 31.0])] {
        // More games than one batch holds.
        let lines = answers(&format!("stats --rules preset={preset} --player child --games 10001"), "");
        assert_eq!(figure(&lines, "games"), 10_001.0);
        let labels = ["median throws", "with a capture", "last with beads", "comebacks"];
        for (label, expected) in labels.into_iter().zip(expected) {
            assert!((figure(&lines, label) - expected).abs() < 2.0, "{preset}, {label}: {lines:?}");
        }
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
fn training_repeats_to_the_byte_on_any_number_of_cores_and_from_its_own_file() {
    let path = |name: &str| format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    let train = |name: &str, threads: &str, options: &[&str]| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_patolli-lab"));
        command.args(["train", "--rounds", "1", "--out", &path(name)]).args(options);
        assert!(command.env("RAYON_NUM_THREADS", threads).status().unwrap().success());
        std::fs::read(path(name)).unwrap()
    };
    let weights = train("alone.bin", "1", &[]);
    assert!(patolli_ai::Weights::from_bytes(&weights).is_ok());
    assert!(weights == train("together.bin", "3", &[]));
    assert!(weights == train("resumed.bin", "2", &["--from", &path("alone.bin")]));
}
