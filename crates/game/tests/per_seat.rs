//! Games in which each seat has its own throws.
mod support;

use patolli_ai::Level;
use patolli_game::{Command, Game, Kind, Phase, Players, Record, Seed};
use patolli_rules::{Dice, Face, Seat};
use proptest::prelude::*;
use support::{any_rules, rules, seeded};

fn seed(bits: u64) -> Seed {
    Seed::PerSeat { bits, is_shared: true }
}

fn answer(game: &Game) -> Option<u8> {
    game.search().and_then(|mut search| std::iter::repeat_with(|| search.run(None)).flatten().next())
}

/// People make the move that `pick` counts to from the rearmost stone.
fn play(mut game: Game, pick: usize) -> Game {
    while game.record().turns().len() < 1500 {
        let command = match game.phase() {
            Phase::Throw { .. } => Command::Throw,
            Phase::Choose { seat, mut moves, .. } if game.players().is_human(seat) => {
                Command::Move(moves.nth(pick % moves.len().max(1)))
            }
            Phase::Choose { .. } => Command::Move(answer(&game)),
            _ => break,
        };
        assert!(game.apply(command));
    }
    game
}

fn against(level: Level) -> Players {
    Players::default().with_kinds(&[Kind::Human, Kind::Computer(level)])
}

fn thrown_by(game: &Game, seat: Seat) -> Vec<Face> {
    let turns = game.record().turns().iter().enumerate();
    turns.filter(|(turn, _)| game.record().seat_at(*turn) == seat).map(|(_, turn)| turn.0).collect()
}

#[test]
fn each_seats_faces_and_the_computers_answers_are_frozen() {
    let faces =
        |bits, dice, seat| (0..24).map(|throw| seed(bits).seat_face(dice, seat, throw).to_string()).collect();
    let choices =
        |level| play(Game::new(rules("preset=clash"), against(level), seed(20261225)), 0).choices().unwrap();
    let frozen: [String; 6] = [
        faces(20261225, Dice::Beans, 0),
        faces(20261225, Dice::Beans, 1),
        faces(20261226, Dice::Beans, 0),
        faces(u64::MAX, Dice::Die, 3),
        choices(Level::Easy),
        choices(Level::Medium),
    ];
    assert_eq!(
        frozen,
        [
            "034224323412234242244423",
            "234234334323343424232230",
            "134431421232332333252151",
            "655365531654353234634524",
            "0071001001101066666010001060",
            "0711100066000610000101006000000"
        ]
    );
}

#[test]
fn no_two_days_or_seats_share_a_sequence_and_the_faces_are_fair() {
    let sequence = |bits, seat| (0..40).map(|throw| seed(bits).seat_face(Dice::Beans, seat, throw)).collect();
    let all: std::collections::BTreeSet<Vec<Face>> =
        (20261201..20261701).flat_map(|bits| [sequence(bits, 0), sequence(bits, 1)]).collect();
    assert_eq!(all.len(), 1000);
    let chi_square = Dice::Beans.faces().into_iter().map(|(face, weight)| {
        let (seen, expected) =
            (all.iter().flatten().filter(|seen| **seen == face).count(), 1250.0 * f64::from(weight));
        (seen as f64 - expected).powi(2) / expected
    });
    // The 99.9th percentile with five degrees of freedom.
    assert!(chi_square.sum::<f64>() < 20.5);
}

#[test]
fn the_computer_answers_a_position_alike_however_many_turns_led_to_it() {
    for level in [Level::Easy, Level::Medium] {
        let played = play(Game::new(rules(""), against(level), seed(7)), 1);
        let record = played.record();
        for (turn, &(face, from)) in
            record.turns().iter().enumerate().filter(|(turn, _)| record.seat_at(*turn) == 1)
        {
            let start = Record::starting_at(*played.rules(), *record.position_at(turn));
            let mut fresh = Game::resume(start, against(level), seed(7), None);
            assert!(fresh.apply(Command::Show(face)));
            assert_eq!(answer(&fresh), from, "{level:?}, turn {turn}");
        }
    }
}

#[test]
fn a_game_with_a_throw_of_real_beans_has_no_choices_and_a_shared_one_takes_none() {
    let mut own =
        Game::new(rules("preset=clash"), Players::default(), Seed::PerSeat { bits: 3, is_shared: false });
    assert!(play(own.clone(), 0).choices().is_some());
    let other_face = (own.seed().seat_face(Dice::Beans, own.record().first(), 0) + 1) % 6;
    assert!(own.apply(Command::Show(other_face)));
    assert_eq!(play(own, 0).choices(), None);
    let mut shared = Game::new(rules(""), Players::default(), seed(3));
    shared.set_options(true, false);
    assert!(!shared.real_beans());
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_seats_throws_are_the_same_whatever_anyone_chooses(rules in any_rules(), bits: u64) {
        let [one, other] = [0, 1].map(|pick| play(Game::new(rules, Players::default(), seed(bits)), pick));
        for seat in 0..rules.players() {
            prop_assert!(thrown_by(&one, seat).iter().zip(thrown_by(&other, seat)).all(|(a, b)| *a == b));
        }
    }

    #[test]
    fn its_choices_give_a_game_back_and_no_more_or_fewer_do(rules in any_rules(), bits: u64, pick in 0..6usize) {
        let game = play(Game::new(rules, Players::default(), seed(bits)), pick);
        let read = |text: &str| Game::from_choices(rules, Players::default(), seed(bits), text);
        prop_assert_eq!(game.choices().is_some(), game.is_over());
        if let Some(text) = game.choices() {
            prop_assert_eq!(read(&text), Some(game));
            prop_assert_eq!(read(&format!("{text}0")), None);
            prop_assert!(text.is_empty() || read(&text[..text.len() - 1]).is_none());
        }
    }
}
