//! The ladder of levels, on seeded games. A ranking must hold at the low end of its 95% interval.
//! `docs/computer.md` has the full measurements.

mod common;

use common::{answers, figure};

fn duel(players: &str, rules: &str, games: u32) -> Vec<String> {
    answers(&format!("duel {players} --rules {rules} --games {games}"), "")
}

/// The least share of the games that the first player can be said to win.
fn wins_at_least(players: &str, rules: &str, games: u32) -> f64 {
    let lines = duel(players, rules, games);
    let margin: f64 = lines.last().unwrap().split_once("± ").unwrap().1.parse().unwrap();
    figure(&lines, "wins") - margin
}

#[test]
fn a_child_beats_easy_a_little_more_often_than_not_and_seldom_on_beads() {
    for rules in ["preset=classic", "preset=quick", "preset=clash"] {
        let lines = duel("easy child", rules, 4_000);
        assert!((35.0..=48.0).contains(&figure(&lines, "wins")), "{rules}: {lines:?}");
        assert!(figure(&lines, "ran out") <= 10.0, "{rules}: {lines:?}");
    }
}

#[test]
fn each_level_is_clearly_above_the_one_below() {
    for (players, rules, games, share) in [
        ("easy random", "preset=classic", 400, 60.0),
        ("medium easy", "preset=classic", 400, 80.0),
        ("medium easy", "preset=quick", 2_000, 55.0),
        ("medium easy", "preset=clash", 2_000, 55.0),
        ("hard medium", "preset=classic", 60, 65.0),
        ("hard medium", "preset=clash", 300, 55.0),
    ] {
        let least = wins_at_least(players, rules, games);
        assert!(least > share, "{players}, {rules}: {least}");
    }
}

#[test]
fn the_yardsticks_have_their_known_strengths() {
    assert!((figure(&duel("leader random", "preset=classic", 2_000), "wins") - 80.0).abs() < 3.0);
    assert!(wins_at_least("lookahead leader", "preset=classic", 400) > 96.0);
}

#[test]
fn hard_beats_the_plain_score_under_rules_that_it_never_practised() {
    assert!(wins_at_least("hard lookahead", "stones=4&beads=7&board=68&capture=anywhere&five=5", 60) > 50.0);
    assert!(wins_at_least("hard lookahead", "players=3&stones=4&beads=6&entry=tip&prizes=both", 90) > 33.4);
}

#[test]
#[ignore = "solves Clash, which is slow: run it after a change to Hard"]
fn hard_gives_away_next_to_nothing_in_clash() {
    let lines = answers("audit hard --rules preset=clash --games 500", "");
    assert!(figure(&lines, "gives away") <= 0.3, "{lines:?}");
}
