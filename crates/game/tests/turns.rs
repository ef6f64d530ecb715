//! Throws, the lot, and undo.
mod support;

use patolli_ai::Level;
use patolli_game::{Command, Game, Kind, MAX_TURNS, Phase, Players, Seed};
use patolli_rules::Dice;
use proptest::prelude::*;
use support::{any_rules, game, play, recorded, rules, seeded, step};

fn shared(text: &str) -> Seed {
    Seed::Shared { text: text.into(), game: 1 }
}

fn faces(seed: &Seed, dice: Dice) -> String {
    (0..24).map(|throw| seed.face(dice, throw).to_string()).collect()
}

#[test]
fn the_faces_of_a_seed_are_frozen() {
    let thrown = [
        faces(&shared("maíz"), Dice::Beans),
        faces(&shared("maíz"), Dice::Die),
        faces(&Seed::Shared { text: "maíz".into(), game: 2 }, Dice::Beans),
        faces(&Seed::Drawn(52), Dice::Beans),
        format!("{:?}", shared("maíz").lot(&rules("players=4")).throws),
    ];
    assert_eq!(
        thrown,
        [
            "203334342443244213322233",
            "431624463451646252663611",
            "322334332132413322424253",
            "313322311234112312323233",
            "[(0, 4), (1, 1), (2, 3), (3, 1)]"
        ]
    );
}

#[test]
fn the_throws_are_fair() {
    // The 99.9th percentile of chi-square with five degrees of freedom.
    const LIMIT: f64 = 20.5;
    const THROWS: usize = 19_200;
    for dice in [Dice::Beans, Dice::Die] {
        let along_a_game: Vec<u8> = (0..THROWS).map(|throw| Seed::Drawn(1).face(dice, throw)).collect();
        let across_seeds: Vec<u8> = (0..THROWS).map(|seed| shared(&seed.to_string()).face(dice, 0)).collect();
        for thrown in [along_a_game, across_seeds] {
            let chi_square: f64 = dice
                .faces()
                .iter()
                .map(|(face, weight)| {
                    let expected = (THROWS * usize::from(*weight)) as f64 / f64::from(dice.outcomes());
                    (thrown.iter().filter(|other| *other == face).count() as f64 - expected).powi(2)
                        / expected
                })
                .sum();
            assert!(chi_square < LIMIT, "{dice:?}: {chi_square}");
        }
    }
}

#[test]
fn the_lot_goes_to_the_one_highest_face() {
    let lots: Vec<_> = (0..200).map(|seed| Seed::Drawn(seed).lot(&rules("players=4"))).collect();
    for lot in &lots {
        let best = lot.throws.iter().find(|(seat, _)| *seat == lot.first).unwrap().1;
        assert!(lot.throws.iter().all(|(seat, face)| *seat == lot.first || *face < best));
    }
    assert!(lots.iter().any(|lot| lot.tied) && (0..4).all(|seat| lots.iter().any(|lot| lot.first == seat)));
}

#[test]
fn a_seed_gives_the_same_faces_at_every_level() {
    for level in Level::ALL {
        let players = Players::default().with_kinds(&[Kind::Computer(level); 2]);
        let mut game = Game::new(rules(""), players, shared("maíz"));
        while game.record().turns().len() < 24 {
            let command = match (game.pending(), game.search()) {
                (None, _) => Command::Throw,
                (_, search) => Command::Move(
                    search
                        .and_then(|mut search| std::iter::repeat_with(|| search.run(None)).flatten().next()),
                ),
            };
            assert!(game.apply(command));
        }
        let thrown: String = game.record().turns().iter().map(|(face, _)| face.to_string()).collect();
        assert_eq!(thrown, faces(&shared("maíz"), Dice::Beans));
    }
}

#[test]
fn a_second_throw_or_an_illegal_move_changes_nothing() {
    let mut game = play(game("", 3), 1);
    let before = game.clone();
    assert!(
        !game.apply(Command::Throw) && !game.apply(Command::Move(Some(40))) && !game.apply(Command::Undo)
    );
    assert_eq!(game, before);
}

#[test]
fn undo_passes_over_the_computers_turns_to_a_persons_choice() {
    let players = Players::default().with_kinds(&[Kind::Human, Kind::Computer(Level::Easy)]);
    let mut game = play(Game::new(rules(""), players, Seed::Drawn(5)), 41);
    let mut undone = 0;
    while game.apply(Command::Undo) {
        assert!(matches!(game.phase(), Phase::Choose { seat: 0, moves, .. } if !moves.is_empty()));
        undone += 1;
    }
    assert!(undone > 5);
}

#[test]
fn undo_passes_over_forced_moves_only_when_they_play_themselves() {
    let mut game = play(game("", 3), 2);
    assert!(game.record().turns()[0].1.is_some() && game.can_undo());
    game.set_options(false, true);
    assert!(!game.can_undo());
}

#[test]
fn undo_stops_at_turns_that_came_from_a_file() {
    assert!(!recorded("", "3:0 3:0 2:3 2:3").can_undo());
}

#[test]
fn with_real_beans_undo_takes_back_a_mistyped_face() {
    let mut game = game("", 1);
    game.set_options(true, false);
    let start = game.clone();
    assert!(!game.apply(Command::Show(6)) && game.apply(Command::Show(3)) && game.apply(Command::Undo));
    assert_eq!(game, start);
}

#[test]
fn a_full_record_takes_no_further_throw() {
    let mut game = recorded("beads=0", &"0 ".repeat(MAX_TURNS - 1));
    assert!(!game.is_full() && step(&mut game) && step(&mut game));
    assert!(game.is_full() && !game.apply(Command::Throw));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn undo_never_gives_a_fresh_throw(rules in any_rules(), seed: u64, undos in 1..20usize) {
        let played = play(game(&rules.to_string(), seed), 120);
        let mut game = played.clone();
        for _ in 0..undos {
            let _ = game.apply(Command::Undo);
        }
        while game.record().turns().len() < played.record().turns().len() {
            prop_assert!(step(&mut game));
        }
        prop_assert_eq!(game, played);
    }
}
