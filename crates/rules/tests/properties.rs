use std::collections::HashSet;

use patolli_rules::{Position, Rule, Rules};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

fn any_rules() -> impl Strategy<Value = Rules> {
    any::<[u8; Rule::ALL.len()]>().prop_map(|picks| {
        Rule::ALL.iter().zip(picks).fold(Rules::default(), |rules, (rule, pick)| {
            rules.set(rule.values().nth(usize::from(pick) % rule.values().count()).unwrap())
        })
    })
}

fn check_invariants(rules: &Rules, position: &Position) {
    let seats = 0..rules.players();
    let held: u8 = seats.clone().map(|seat| position.beads(seat)).sum();
    assert_eq!(held + position.pot(), rules.beads() * rules.players() as u8);
    let mut squares = HashSet::new();
    for seat in seats {
        assert_eq!(position.stones(rules, seat).count(), usize::from(rules.stones()));
        assert!(position.on_board(seat).all(|step| squares.insert(rules.square(seat, step))));
        let rival_on = |step: &u8| {
            position.occupant(rules, rules.square(seat, *step)).is_some_and(|(owner, _)| owner != seat)
        };
        assert!(position.rivals(rules, seat).eq((1..=rules.board().squares()).filter(rival_on)), "{rules}");
    }
    assert!(position.in_game(position.to_throw().or(position.winner()).unwrap()));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(52), failure_persistence: None, ..Default::default() })]

    #[test]
    fn play_goes_on_and_conserves_beads_and_squares(rules in any_rules(), throws in vec(any::<(u64, u8)>(), 600)) {
        let mut position = Position::start(&rules, 0).unwrap();
        for (bits, pick) in throws {
            if position.winner().is_some() {
                break;
            }
            let face = rules.dice().face(bits);
            let mut moves = position.moves(&rules, face);
            let from = moves.nth(usize::from(pick) % moves.len().max(1));
            prop_assert_eq!(position.play(&rules, face, from), Ok(()));
            check_invariants(&rules, &position);
        }
    }

    #[test]
    fn any_turn_is_played_or_refused_without_a_trace(rules in any_rules(), turns in vec((0..8u8, prop::option::of(prop_oneof![0..12u8, any::<u8>()])), 300)) {
        let mut position = Position::start(&rules, 0).unwrap();
        for (face, from) in turns {
            let before = position;
            match position.play(&rules, face, from) {
                Ok(()) => check_invariants(&rules, &position),
                Err(_) => prop_assert_eq!(position, before),
            }
        }
    }

    #[test]
    fn the_shortcuts_for_simulations_agree_with_ordinary_play(rules in any_rules(), throws in vec(any::<u64>(), 300)) {
        let mut position = Position::start(&rules, 0).unwrap();
        for bits in throws {
            let mut expected = position;
            if let Some(seat) = position.to_throw() {
                let each_face = rules.dice().faces().map(|(face, _)| position.moves(&rules, face));
                prop_assert_eq!(position.moves_by_face(&rules, seat), each_face);
                let face = rules.dice().face(bits & 0xffff_ffff);
                let mut moves = position.moves(&rules, face);
                let pick = ((bits >> 32) * moves.len() as u64) >> 32;
                expected.play(&rules, face, moves.nth(pick as usize)).unwrap();
            }
            position.play_at_random(&rules, bits);
            prop_assert_eq!(position, expected);
        }
    }

    #[test]
    fn rules_read_back_as_written(rules in any_rules()) {
        prop_assert_eq!(rules.to_string().parse(), Ok(rules));
        let later = rules.changes_from(&Rules::default()).filter(|change| Rule::ALL[16..].contains(&change.rule()));
        prop_assert_eq!(rules.to_string().split('&').count(), 16 + later.count());
        prop_assert_eq!(rules.changes_from(&Rules::default()).fold(Rules::default(), Rules::set), rules);
    }

    #[test]
    fn every_seat_meets_the_same_markings_in_the_same_order(rules in any_rules()) {
        let board = rules.board();
        for seat in 0..rules.players() {
            for step in 1..=board.squares() {
                let square = rules.square(seat, step);
                prop_assert_eq!(rules.step_at(seat, square), step);
                prop_assert_eq!(board.marking(square), board.marking(rules.square(0, step)));
                let onward = if rules.clockwise(seat) { 1 } else { board.squares() - 1 };
                prop_assert_eq!(rules.square(seat, step + 1), (square + onward) % board.squares());
            }
        }
    }
}
