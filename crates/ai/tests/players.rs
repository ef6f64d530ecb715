//! The three levels, the review, the forecast and the weights, through the interface that the game uses.

use patolli_ai::parts::after;
use patolli_ai::{Forecast, Level, Outlook, Report, Review, Search, Weights, WeightsError};
use patolli_rules::{Face, Position, Rule, Rules, Setup, Step, Variant};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

const FILE: &[u8] = include_bytes!("../weights.bin");

fn weights() -> Weights {
    Weights::from_bytes(FILE).unwrap()
}

/// A job's result, and the slices that it took.
fn finish<T>(mut slice: impl FnMut() -> Option<T>) -> (T, usize) {
    (1..).find_map(|slices| Some((slice()?, slices))).unwrap()
}

fn decide(mut search: Search, weights: Option<&Weights>) -> Step {
    finish(|| search.run(weights)).0
}

fn play(rules: &Rules, levels: &[Level], seed: u64) -> (Vec<(Face, Option<Step>)>, Position) {
    let (weights, mut chance) = (weights(), Xoshiro256PlusPlus::seed_from_u64(seed));
    let (mut turns, mut position) = (Vec::new(), Position::start(rules, 0).unwrap());
    while let Some(seat) = position.to_throw() {
        let face = rules.dice().face(chance.next_u64());
        let search = Search::new(rules, &position, face, levels[seat], chance.next_u64());
        let from = (!position.moves(rules, face).is_empty()).then(|| decide(search, Some(&weights)));
        position.play(rules, face, from).unwrap();
        turns.push((face, from));
    }
    (turns, position)
}

fn review(rules: &Rules, turns: Vec<(Face, Option<Step>)>) -> Report {
    let (weights, mut review) = (weights(), Review::new(rules, 0, turns));
    finish(|| review.run(&weights)).0
}

fn forecast(query: &str) -> Outlook {
    let mut forecast = Forecast::new(&query.parse().unwrap());
    finish(|| forecast.run()).0
}

#[test]
fn every_level_finds_a_legal_move_in_few_slices_under_any_rules() {
    let (weights, mut chance) = (weights(), Xoshiro256PlusPlus::seed_from_u64(1));
    for _ in 0..150 {
        let any =
            |rule: &Rule| rule.values().nth(chance.next_u32() as usize % rule.values().count()).unwrap();
        let rules = Rule::ALL.iter().map(any).fold(Rules::default(), Rules::set);
        let mut position = Position::start(&rules, 0).unwrap();
        for _ in 0..chance.next_u32() % 150 {
            position.play_at_random(&rules, chance.next_u64());
        }
        let face = rules.dice().face(chance.next_u64());
        let moves = position.moves(&rules, face);
        for level in Level::ALL.into_iter().filter(|_| !moves.is_empty()) {
            for weights in [None, Some(&weights)] {
                let mut search = Search::new(&rules, &position, face, level, 0);
                let (from, slices) = finish(|| search.run(weights));
                assert!(moves.contains(from) && slices <= 16, "{rules}: {level:?} {from} in {slices}");
            }
        }
    }
}

#[test]
fn every_level_keeps_off_a_triangle_that_it_cannot_pay_for() {
    let rules = Variant::Quick.rules();
    let setup = Setup { stones: &[&[2, 15], &[0, 0]], beads: &[0, 10], ..Setup::default() };
    let position = Position::set_up(&rules, &setup).unwrap();
    assert_eq!(after(&rules, &position, 3, Some(2)).winner(), Some(1));
    let position = Position::set_up(&rules, &Setup { stones: &[&[2, 16], &[0, 0]], ..setup }).unwrap();
    for (level, weights) in
        [(Level::Easy, None), (Level::Medium, None), (Level::Hard, None), (Level::Hard, Some(&weights()))]
    {
        for seed in 0..50 {
            assert_eq!(decide(Search::new(&rules, &position, 3, level, seed), weights), 16);
        }
    }
}

#[test]
fn a_review_accounts_for_the_whole_result_and_finds_no_fault_with_hard() {
    for (query, levels) in [
        ("preset=race", [Level::Hard, Level::Easy].as_slice()),
        ("preset=quick&players=3", &[Level::Hard, Level::Easy, Level::Easy]),
    ] {
        let rules = query.parse().unwrap();
        let (turns, end) = play(&rules, levels, 3);
        let report = review(&rules, turns.clone());
        assert_eq!(report.chances.len(), turns.len() + 1);
        assert!(report.chances.iter().all(|chances| (chances.iter().sum::<f32>() - 1.0).abs() < 1e-4));
        assert_eq!(report.chances[turns.len()][end.winner().unwrap()], 1.0);
        assert!(report.given_away[0] == 0.0 && report.given_away[1] > 0.05, "{:?}", report.given_away);
        assert!(report.luck.iter().sum::<f32>().abs() < 1e-3);
        if levels.len() == 2 {
            let swing = report.chances[turns.len()][0] - report.chances[0][0];
            assert!((report.luck[0] + report.given_away[1] - swing).abs() < 1e-3);
        }
        assert!(report.mistakes.is_sorted_by(|one, next| one.cost >= next.cost));
        assert_eq!(report.mistakes.iter().filter(|mistake| mistake.seat == 1).count(), 3);
        for mistake in report.mistakes {
            let mut position = Position::start(&rules, 0).unwrap();
            turns[..mistake.turn]
                .iter()
                .for_each(|(face, from)| position.play(&rules, *face, *from).unwrap());
            let (face, played) = turns[mistake.turn];
            assert_eq!((position.to_throw(), played), (Some(mistake.seat), Some(mistake.played)));
            assert_eq!(
                decide(Search::new(&rules, &position, face, Level::Hard, 0), Some(&weights())),
                mistake.better
            );
        }
    }
}

#[test]
fn a_review_stops_at_a_turn_that_is_not_legal() {
    let rules = Rules::default();
    assert_eq!(review(&rules, Vec::new()).chances.len(), 1);
    assert_eq!(review(&rules, vec![(3, Some(0)), (2, Some(9)), (2, Some(0))]).chances.len(), 2);
}

#[test]
fn a_review_can_be_read_while_it_runs() {
    let (rules, weights) = (Variant::Clash.rules(), weights());
    let (turns, _) = play(&rules, &[Level::Easy; 2], 5);
    let (whole, mut running) = (review(&rules, turns.clone()), Review::new(&rules, 0, turns.clone()));
    assert_eq!(running.progress(), (0, turns.len()));
    while running.run(&weights).is_none() {
        assert_eq!(running.so_far().chances, whole.chances[..=running.progress().0]);
    }
    assert_eq!((running.so_far(), running.progress()), (&whole, (turns.len(), turns.len())));
}

#[test]
fn a_forecast_plays_with_a_purpose() {
    // Medium's games take about 540 and 170 throws; random players' about 310 and 27.
    for (query, throws) in [("capture=anywhere", 500..600), ("capture=anywhere&beads=1&dice=die", 130..230)] {
        let outlook = forecast(query);
        assert!(throws.contains(&outlook.median_throws), "{query}: {outlook:?}");
    }
}

#[test]
fn a_forecast_knows_quick_and_a_match_that_never_ends() {
    let quick = forecast("preset=quick");
    assert!(
        (76..=81).contains(&quick.median_throws) && (50..=54).contains(&quick.first_wins_percent),
        "{quick:?}"
    );
    assert!(quick.ran_out_percent > 0 && quick.unfinished_percent == 0, "{quick:?}");
    let endless = forecast("beads=30&goal=beads&triangles=0&blank=off&prizes=none");
    assert!(endless.unfinished_percent == 100 && endless.games > 100, "{endless:?}");
}

#[test]
fn first_format_weights_load_and_are_what_clockwise_games_still_use() {
    let file = include_bytes!("fixtures/ptl1.bin");
    let (first, shipped) = (Weights::from_bytes(file).unwrap(), weights());
    assert!(first.to_bytes() == file);
    for variant in Variant::ALL {
        for rules in [variant.rules(), variant.rules().with_players(3)] {
            let same = first.network(&rules).weights == shipped.network(&rules).weights;
            assert_eq!(same, rules.clockwise(1), "{rules}");
        }
    }
}

#[test]
fn the_weights_are_small_and_damage_to_them_is_noticed() {
    assert!(FILE.len() < 120_000);
    assert!(weights().to_bytes() == FILE);
    let mut changed = FILE.to_vec();
    changed[1_000] ^= 1;
    for damaged in [&changed, &FILE[..FILE.len() - 1], &FILE[..5]] {
        assert_eq!(Weights::from_bytes(damaged).err(), Some(WeightsError::Damaged));
    }
    assert_eq!(Weights::from_bytes(b"<!doctype html>").err(), Some(WeightsError::WrongFormat));
}
