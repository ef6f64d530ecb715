//! Layout, taps and the acting of turns.
mod support;

use patolli_game::Phase;
use patolli_present::{
    layout::{Layout, Point},
    scene::Scene,
    script::{Action, Script},
    tap::Tap,
};
use patolli_rules::Event;
use proptest::prelude::*;
use support::{any_rules, en, game, play, seeded, showing};

fn offering(query: &str, turns: &str, face: u8) -> Scene {
    Scene::of(&showing(query, turns, face))
}

#[test]
fn a_tap_goes_to_the_nearest_legal_target() {
    let scene = offering("", "3:0 0", 2);
    let layout = Layout::new(&scene.rules);
    let tap = |point| scene.tap(point, en());
    assert_eq!(tap(layout.step(0, 3)), Tap::Move(3));
    assert_eq!(tap(layout.step(0, 5)), Tap::Move(3));
    assert_eq!(tap(layout.step(0, 6)), Tap::Move(3));
    assert_eq!(tap(layout.step(0, 2)), Tap::Move(0));
    assert_eq!(tap(layout.stones(&scene.position)[0].at), Tap::Move(0));
}

#[test]
fn a_refused_tap_says_why() {
    let scene = offering("", "3:0 3:0 2:3 0 3:0 0", 2);
    let layout = Layout::new(&scene.rules);
    let said = |point| match scene.tap(point, en()) {
        Tap::Say(sentence) => sentence,
        other => panic!("{other:?}"),
    };
    assert_eq!(said(layout.step(0, 3)), "That stone would land on your own.");
    assert_eq!(said(layout.step(1, 3)), "That stone is Blue’s.");
    assert_eq!(said(layout.step(0, 33)), "Landing on a rounded end gives another throw.");
    assert!(said(Point { x: 450, y: 0 }).ends_with("where it would land."));
}

#[test]
fn an_ordinary_turn_is_acted_in_under_a_second_and_a_half() {
    for seed in 0..20 {
        let game = play(game("preset=quick", seed), 2000);
        let record = game.record();
        for turn in 0..record.turns().len() - 1 {
            assert!(
                Script::throw().length + Script::turn(record, turn).length < 1500,
                "{:?}",
                record.events_at(turn)
            );
        }
    }
}

#[test]
fn no_two_places_overlap_on_any_board() {
    for (board, stones) in
        [52, 60, 68].into_iter().flat_map(|board| (1..=6).map(move |stones| (board, stones)))
    {
        let game = game(&format!("players=4&board={board}&stones={stones}"), 1);
        let rules = *game.rules();
        let layout = Layout::new(&rules);
        let mut places: Vec<Point> = layout.stones(game.position()).iter().map(|stone| stone.at).collect();
        places.extend((0..board).map(|square| layout.square(square)));
        for (index, place) in places.iter().enumerate() {
            assert!(place.x.abs().max(place.y.abs()) + 45 <= layout.half());
            assert!(
                places[..index].iter().all(|other| !other.within(*place, 84)),
                "{board}, {stones}: {place}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_move_can_be_tapped_and_is_acted_by_its_own_stone(rules in any_rules(), seed: u64) {
        let (mut game, layout) = (game(&rules.to_string(), seed), Layout::new(&rules));
        for _ in 0..500 {
            let scene = Scene::of(&game);
            for choice in &scene.choices {
                let landing = layout.landing(&scene.position, scene.seat(), choice.to);
                prop_assert_eq!(scene.tap(landing, en()), Tap::Move(choice.from));
            }
            let moving = matches!(game.phase(), Phase::Choose { .. }) && !scene.choices.is_empty();
            support::step(&mut game);
            if moving {
                let turn = game.record().turns().len() - 1;
                let Event::Moved { seat, .. } = game.record().events_at(turn)[1] else { panic!("no move") };
                let script = Script::turn(game.record(), turn);
                let walker = script.cues.iter().find_map(|cue| if let Action::Stone { index, .. } = cue.action { Some(index) } else { None });
                prop_assert_eq!(layout.stones(game.position())[walker.unwrap()].seat, seat);
            }
        }
    }
}
