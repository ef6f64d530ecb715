//! The ladder of levels, on seeded games. These are few, so that the tests are quick;
//! `docs/computer.md` has the full measurements.

mod common;

use common::{answers, figure};

fn wins(players: &str, rules: &str, games: u32) -> f64 {
    figure(&answers(&format!("duel {players} --rules {rules} --games {games}"), ""), "wins")
}

#[test]
fn easy_is_a_little_better_than_random() {
    for rules in ["preset=classic", "preset=quick"] {
        let share = wins("easy random", rules, 2_000);
        assert!((50.0..=65.0).contains(&share), "{rules}: {share}");
    }
}

#[test]
fn medium_stands_between_easy_and_hard() {
    assert!(wins("medium easy", "preset=classic", 100) >= 65.0);
    assert!(wins("hard medium", "preset=classic", 10) >= 65.0);
}

#[test]
fn the_yardsticks_have_their_known_strengths() {
    assert!((wins("leader random", "preset=classic", 2_000) - 80.0).abs() < 3.0);
    assert!(wins("lookahead leader", "preset=classic", 400) > 98.0);
}

#[test]
fn hard_beats_the_plain_score_under_rules_that_it_never_practised() {
    assert!(wins("hard lookahead", "stones=4&beads=7&board=68&capture=anywhere&five=5", 12) > 60.0);
    assert!(wins("hard lookahead", "players=3&stones=4&beads=6&entry=tip&prizes=both", 15) > 45.0);
}
