//! Layout, taps and the acting of turns.
mod support;

use patolli_game::Phase;
use patolli_present::{
    layout::{Layout, Point, Pose},
    scene::Scene,
    script::{Action, Script},
    sound::Sound,
    tap::Tap,
};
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
    assert!(said(Point { x: -450, y: 0 }).ends_with("where it would land."));
}

#[test]
fn a_tap_on_any_square_a_house_or_the_pot_says_what_it_does() {
    let scene = Scene::of(&game("preset=clash", 1));
    let layout = Layout::new(&scene.rules);
    let said = |point| match scene.tap(point, en()) {
        Tap::Say(sentence) => sentence,
        other => panic!("{other:?}"),
    };
    assert!((0..52).all(|square| !said(layout.square(square)).is_empty()));
    assert!(said(layout.step(0, 3)).starts_with("Nothing happens"));
    assert!(said(layout.step(0, 13)).starts_with("Land on a rival"));
    assert!(said(layout.landing(&scene.position, 1, 52)).starts_with("Blue’s home"));
    assert!(said(layout.pot().unwrap()).ends_with("into the pot. The winner takes the pot."));
}

#[test]
fn a_dragged_stone_moves_only_when_it_is_let_go_near_its_own_landing() {
    let scene = offering("", "3:0 0 5:3 0 3:0 0", 3);
    let layout = Layout::new(&scene.rules);
    let takes = |step| scene.takes_drop(3, layout.step(0, step));
    assert_eq!([3, 4, 5, 6, 16].map(takes), [false, false, true, true, false]);
}

#[test]
fn an_ordinary_turn_is_acted_in_under_a_second_and_a_half() {
    for seed in 0..20 {
        let game = play(game("preset=quick", seed), 2000);
        let record = game.record();
        for turn in (0..record.turns().len()).filter(|turn| record.events_at(*turn).len() == 2) {
            let length = Script::throw(&Scene::after(&game, turn + 1)).length
                + Script::turn(record, turn, None).length;
            assert!(length < 1500, "{:?}", record.events_at(turn));
        }
    }
}

#[test]
fn a_captured_stone_lies_still_until_it_is_struck_and_then_hangs_for_a_beat() {
    let game = support::recorded("preset=clash", "1:0 4:0 5:1 5:4 3:11");
    let script = Script::turn(game.record(), 4, None);
    let (impact, square) = (script.impact.unwrap(), Layout::new(game.rules()).step(1, 14));
    let victim = tracks(&script).find(|(index, _)| *index >= 2).unwrap().1;
    assert!(script.sounds().contains(&(impact, Sound::Knock)));
    assert!(victim.iter().filter(|(ms, _)| *ms <= impact).all(|(_, pose)| pose.at == square));
    assert!(victim.iter().any(|(ms, pose)| *ms >= impact + 400 && pose.at.within(square, 100)));
}

/// Each stone that moves in a script, with its poses.
fn tracks(script: &Script) -> impl Iterator<Item = (usize, &[(u32, Pose)])> {
    script.cues.iter().filter_map(|cue| match &cue.action {
        Action::Stone { index, poses } => Some((*index, &poses[..])),
        _ => None,
    })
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
    fn every_move_can_be_tapped_and_no_stone_jumps_as_it_is_acted(rules in any_rules(), seed: u64) {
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
                let script = Script::turn(game.record(), turn, None);
                let (mut starts, stones) = (Vec::new(), layout.stones(game.position()));
                let mut moving = tracks(&script).peekable();
                for (index, stone) in stones.iter().enumerate() {
                    let rest = [(0, Pose::new(stone.at, stone.size))];
                    let poses = moving.next_if(|(moved, _)| *moved == index).map_or(&rest[..], |(_, poses)| poses);
                    prop_assert!(poses.is_sorted_by_key(|(ms, _)| *ms) && poses[poses.len() - 1].1 == rest[0].1);
                    starts.push((stone.seat, poses[0].1.at.x, poses[0].1.at.y));
                }
                let mut before: Vec<_> = layout.stones(&scene.position).iter().map(|stone| (stone.seat, stone.at.x, stone.at.y)).collect();
                starts.sort();
                before.sort();
                prop_assert_eq!(starts, before);
            }
        }
    }
}
