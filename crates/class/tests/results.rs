//! Keeping classes apart, and what their hand-ins show.
mod support;

use patolli_ai::Level;
use patolli_class::{
    End, HandIn, Source,
    lab::{Notes, Prediction},
    results::{self, Results, Roll, SameThrows},
};
use patolli_game::{Game, Kind, Players, Seed};
use patolli_link::replay_query;
use patolli_present::spreadsheet::csv;
use patolli_rules::{Dice, Variant};
use patolli_store::Save;
use support::*;

fn throws(roll: &Roll, source: Option<Source>) -> u32 {
    roll.pool(0..roll.all.len(), source, Dice::Beans).throws()
}

/// Each class with its pairs' names.
fn summary(results: &Results) -> Vec<String> {
    let line = |class: String| {
        let roll = results.roll(Some(&class));
        let names: Vec<_> = roll.pairs.iter().map(|pair| roll.name(pair[0], en())).collect();
        format!("{class}: {}", names.join(", "))
    };
    results.classes().into_iter().map(line).collect()
}

/// A team called Jaguares in each of two classes, and a tally with no class.
fn two_classes() -> Results {
    let mut results = Results::default();
    let hand_ins = [
        from("Jaguares", "5A", 1, &finished(1, "a")),
        from("jaguares", "5a", 1, &finished(2, "b")),
        from("Jaguares", "5B", 1, &finished(3, "c")),
        from("Sol", "", 1, &tally(4, [1; 6])),
    ];
    assert_eq!(receive(&mut results, &hand_ins), [4, 0, 0]);
    results
}

#[test]
fn classes_are_apart_and_so_are_their_teams_of_one_name() {
    let results = two_classes();
    assert_eq!(summary(&results), [": Sol", "5A: Jaguares", "5B: Jaguares"]);
    assert_eq!((results.roll(None).pairs.len(), results.roll(None).dates()), (3, Some((TODAY, TODAY))));
    let mut erased = results.clone();
    erased.apply(&results.roll(Some("5A")).erasure());
    assert_eq!(summary(&erased), [": Sol", "5B: Jaguares"]);
}

#[test]
fn a_renamed_class_still_takes_what_its_link_brings() {
    let mut results = two_classes();
    for (old, new) in [("5A", "Owls"), ("Owls", "Barn owls"), ("", "6C")] {
        results.apply(&results.rename(old, new));
    }
    let late = [
        from("Leo", "5A", 2, &finished(5, "d")),
        from("Mar", "owls", 2, &finished(6, "e")),
        tally(7, [2; 6]),
    ];
    receive(&mut results, &late);
    assert_eq!(summary(&results), [": Pair 1", "5B: Jaguares", "6C: Sol", "Barn owls: Jaguares, Leo, Mar"]);
    assert_eq!([results.typed_class(" 5b ", "6C"), results.typed_class("5b", "5B")], ["5B", "5b"]);
}

#[test]
fn a_moved_hand_in_stays_where_it_was_put() {
    let mut results = two_classes();
    let moved = results.roll(Some("5B")).all[0].clone();
    results.apply(&results.move_to(&moved, ""));
    assert_eq!(receive(&mut results, &[HandIn::clone(&moved)]), [0, 0, 1]);
    receive(&mut results, &[from("Leo", "5B", 2, &finished(5, "d"))]);
    assert_eq!(summary(&results), [": Jaguares, Sol", "5A: Jaguares", "5B: Leo"]);
}

#[test]
fn a_saved_class_or_its_table_opens_on_another_device_and_twice_is_harmless() {
    let mut results = two_classes();
    results.apply(&results.rename("5A", "5 \"A\", mañana"));
    let roll = results.roll(None);
    for file in [roll.file(), csv(&results::table(&roll, &[], es()))] {
        let (mut other, found) = (Results::default(), find_in_file(file.as_bytes()));
        other.apply(&other.receive(&found.hand_ins, "2027-06-30", 0).0);
        assert_eq!((summary(&other), other.roll(None).dates()), (summary(&results), Some((TODAY, TODAY))));
        assert_eq!(receive(&mut other, &found.hand_ins), [0, 0, 4]);
        assert_eq!(receive(&mut results.clone(), &found.hand_ins), [0, 0, 4]);
    }
}

#[test]
fn the_furthest_stage_and_the_latest_name_are_kept_in_any_order() {
    let begun = play(with_seed("preset=quick", "x"), 20);
    let (early, late) = (handed(1, &begun), handed(1, &play(begun, TO_THE_END)));
    let sent = [
        from("Jagares", "5A", 1, &early),
        from("Jaguars", "5A", 2, &late),
        from("Jaguares", "5A", 3, &late),
        from("", "5A", 4, &late),
    ];
    for order in [[0, 1, 2, 3], [3, 2, 1, 0], [2, 0, 3, 1], [1, 3, 0, 2], [0, 3, 1, 2]] {
        let roll = roll_of(&order.map(|index| sent[index].clone()));
        assert_eq!(
            (roll.all.len(), roll.all[0].work(), roll.name(0, en())),
            (1, late.work(), "Jaguares".into()),
            "{order:?}"
        );
    }
    let mut results = Results::default();
    assert_eq!(
        receive(
            &mut results,
            &[from("Ana", "", 0, &late), from("Anna", "", 0, &late), from("Anna", "", 9, &late)]
        ),
        [1, 1, 1]
    );
}

#[test]
fn a_games_export_and_replay_link_are_the_same_game() {
    let game = play(with_seed("preset=quick", "x"), TO_THE_END);
    let replay = format!(
        "{PAGE}#/replay?{}.",
        replay_query(game.record(), named("preset=quick"), game.players()).unwrap()
    );
    let (mut results, hand_in) = (Results::default(), from("Ana", "5A", 1, &handed(1, &game)));
    receive(&mut results, &find(&game.record().export(game.players())).hand_ins);
    assert_eq!(receive(&mut results, &find(&replay).hand_ins), [0, 0, 1]);
    assert_eq!(receive(&mut results, &[hand_in.clone(), hand_in]), [0, 1, 1]);
    assert_eq!(summary(&results), ["5A: Ana"]);
}

#[test]
fn a_shared_seeds_throws_count_once_in_hand_ins_and_in_exports() {
    let chooses = |salt: usize| {
        let mut game = with_seed("preset=quick", "x");
        for step in 0..60 + 10 * salt {
            let command = match game.phase() {
                patolli_game::Phase::Choose { mut moves, .. } => {
                    patolli_game::Command::Move(moves.nth((salt >> (step / 2 % 4)) % moves.len().max(1)))
                }
                _ => patolli_game::Command::Throw,
            };
            _ = game.apply(command);
        }
        game
    };
    let games: Vec<Game> = (0..10).map(chooses).collect();
    let longest = games.iter().map(|game| game.record().turns().len() as u32).max().unwrap();
    let exports: Vec<_> =
        games.iter().flat_map(|game| find(&game.record().export(game.players())).hand_ins).collect();
    let codes: Vec<_> = (0..).zip(&games).map(|(id, game)| handed(id, game)).collect();
    for hand_ins in [exports.clone(), codes.clone(), [&exports[..5], &codes[5..]].concat()] {
        let roll = roll_of(&hand_ins);
        assert!(roll.all.len() >= 5);
        assert_eq!(throws(&roll, None), longest);
    }
    let unrelated = [1, 2].map(|seed| handed(seed, &play(game("preset=quick", seed.into()), 40)));
    assert_eq!(throws(&roll_of(&unrelated), None), 40);
}

#[test]
fn against_the_computer_each_throw_is_counted_as_what_it_was() {
    let players = Players::default().with_kinds(&[Kind::Human, Kind::Computer(Level::Easy)]);
    let mut game = Game::new(rules("preset=quick"), players, Seed::Drawn(3));
    game.set_options(true, false);
    let game = play(game, TO_THE_END);
    let all = game.record().turns().len();
    let own = (0..all).filter(|turn| game.record().seat_at(*turn) == 0).count();
    let roll = roll_of(&find(handed(1, &game).code()).hand_ins);
    assert_eq!(
        [Some(Source::Real), Some(Source::Screen), None].map(|source| throws(&roll, source) as usize),
        [own, all - own, all]
    );
    let table = results::table(&roll, &[], en());
    let real_and_throws: Vec<_> = table[1..].iter().map(|row| format!("{} {}", row[8], row[10])).collect();
    assert_eq!(real_and_throws, [format!("1 {own}"), format!("0 {}", all - own)]);
}

#[test]
fn a_stopped_game_goes_to_its_leader_and_other_rules_are_apart() {
    let mut save = Save::new(1, &play(with_seed("preset=quick", "x"), 30), Variant::Quick);
    save.standing.ended = true;
    let stopped = HandIn::of_save(&save).unwrap();
    assert_eq!(stopped.played().unwrap().end, End::Stopped);
    let race = handed(2, &play(game("preset=race", 1), TO_THE_END));
    let all = [race, stopped, handed(3, &play(with_seed("preset=quick", "x"), 6)), finished(4, "x")];
    let wins = results::wins(&roll_of(&all));
    let said: Vec<_> = wins.iter().map(|wins| (wins.name(en()), wins.games, wins.is_other)).collect();
    assert_eq!(said, [("Quick".into(), 3, false), ("Race".into(), 1, true)]);
    assert_eq!((wins[0].winners.len(), wins[0].by_lead), (2, 1));
    assert_eq!(wins[0].median_throws, Some(all[3].played().unwrap().throws()));
}

#[test]
fn a_lessons_two_rule_sets_have_the_names_on_its_sheets() {
    let games = [(1, "preset=clash&beads=2"), (2, "preset=clash&beads=2"), (3, "preset=clash")];
    let wins = results::wins(&roll_of(
        &games.map(|(id, query)| handed(id, &play(game(query, id.into()), TO_THE_END))),
    ));
    let said: Vec<_> = wins.iter().map(|wins| (wins.name(en()), wins.is_other)).collect();
    assert_eq!(said, [("A: Clash".into(), false), ("B: two beads".into(), false)]);
}

#[test]
fn a_corrected_tally_replaces_the_first_and_a_cleared_one_does_not() {
    let mut notes = Notes::read("", 7);
    notes.prediction = Some(Prediction::AllAlike);
    notes.set_typed(["", "4+7", "100", "", "", "a&b"].map(String::from));
    assert_eq!(Notes::read(&notes.query(), 8), notes);
    let slip = notes.hand_in([0, 11, 100, 0, 0, 0]);
    notes.set_typed(Default::default());
    let roll = roll_of(&[notes.hand_in([0, 11, 10, 0, 0, 0]), slip, notes.cleared(8).hand_in([1; 6])]);
    assert_eq!((roll.all.len(), throws(&roll, None)), (2, 27));
    assert_eq!(roll.predictions(en()), "Predicted to come up most: all alike (2 pairs).");
}

#[test]
fn hidden_names_are_nowhere() {
    let mut players = Players::default();
    (0..2).for_each(|seat| players.set_name(seat, "Ana"));
    let mut roll =
        roll_of(&[handed(1, &play(Game::new(rules("preset=quick"), players, Seed::Drawn(1)), TO_THE_END))]);
    let shown = |roll: &Roll| {
        format!("{} {} {:?}", roll.name(0, en()), roll.outcome(0, en()), roll.game(0).unwrap().players())
    };
    assert!(shown(&roll).starts_with("Ana and Ana Ana"));
    roll.hides_names = true;
    assert!(
        !shown(&roll).contains("Ana") && !results::table(&roll, &[], en()).concat().concat().contains("Ana")
    );
}

#[test]
fn the_second_releases_class_says_the_same() {
    let found = find_in_file(&fixture("v2/results.json"));
    let roll = roll_of(&found.hand_ins);
    assert_eq!((roll.all.len(), roll.pairs.len(), found.faults.len()), (16, 12, 0));
    assert_eq!(results::wins(&roll)[0].headline(en()), "Whoever started won 4 of 10 (40%).");
    let group = &results::same_throws(&roll, en())[0];
    let played: Vec<_> = group.places.iter().map(|place| roll.all[*place].played().unwrap()).collect();
    let [one, other] = [0, SameThrows::contrast(&played)].map(|index| played[index]);
    let (turn, games) = (one.parts_from(other).unwrap(), [one, other].map(|game| game.game().unwrap()));
    let [ours, theirs] = games.each_ref().map(|game| game.record().turns());
    assert_eq!((&ours[..turn], ours[turn].0), (&theirs[..turn], theirs[turn].0));
    assert!(ours[turn] != theirs[turn] && one.winner() != other.winner());

    let table = results::table(&roll, &[], es());
    assert!(table.iter().all(|row| row.len() == table[0].len()));
    let pooled = table.iter().filter(|row| row[9] == "1").map(|row| row[10].parse::<u32>().unwrap());
    assert_eq!(pooled.sum::<u32>(), throws(&roll, None));
}

#[test]
fn catching_up_follows_other_tabs_and_finds_damage() {
    let (ours, mut theirs) = (two_classes(), two_classes());
    theirs.apply(&theirs.roll(Some("5A")).erasure());
    theirs.apply(&theirs.rename("5B", "6B"));
    let mut stored: Vec<_> = theirs.roll(None).all.iter().map(|entry| entry.stored().clone()).collect();
    stored.push(patolli_store::StoredHandIn { code: "patolli1-i0-lLeo".into(), ..Default::default() });
    let (mut caught_up, (edit, damaged)) = (ours.clone(), ours.catch_up(stored));
    caught_up.apply(&edit);
    assert_eq!((caught_up, edit.0.len(), damaged.len()), (theirs, 3, 1));
}

#[test]
fn the_third_releases_saved_class_opens_whole() {
    let found = find_in_file(&fixture("v3/class.txt"));
    let roll = roll_of(&found.hand_ins);
    assert_eq!((roll.all.len(), roll.pairs.len(), roll.dates()), (5, 2, Some(("2026-12-31", "2026-12-31"))));
    assert_eq!(roll.answers(patolli_class::lesson::Lesson::Evidence)[0].len(), 9);
    assert_eq!(roll.file().as_bytes(), fixture("v3/class.txt"));
}
