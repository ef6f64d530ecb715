//! Your record: what is kept and counted, accuracy, deleting, and the one file.
mod support;

use patolli_flow::{Act, Effect, Input, Mode, Prompt};
use patolli_game::{Command, Kind};
use patolli_link::Route;
use patolli_store::{Entry, GAMES_KEPT, SHELF_SIZE};
use serde_json::json;
use support::{Disk, Tab, WEIGHTS, file};

const AGAINST_EASY: &str = "?preset=quick&seats=human,easy&pace=instant";
/// The shortest games there are.
const SPRINT: &str = "?stones=1&beads=0&seats=human,easy&pace=instant";

fn after_games(link: &str, games: usize) -> Tab {
    let mut tab = Tab::open(link);
    (0..games).for_each(|_| _ = tab.start().finish());
    tab
}

fn ids(tab: &mut Tab) -> Vec<u32> {
    tab.go(Route::Games).flow.games().iter().map(Entry::id).collect()
}

/// Makes Hard's moves to the end of a game.
fn play_well(tab: &mut Tab) {
    loop {
        tab.play_until(|tab| matches!(tab.stage().prompt, Some(Prompt::Move(_) | Prompt::Result(_))));
        let Some(mut search) = tab.game().search() else { return };
        tab.command(Command::Move(std::iter::repeat_with(|| search.run(Some(&WEIGHTS))).flatten().next()));
    }
}

/// A game that is too long for the shelf.
fn long_file(blanks: usize) -> String {
    file("beads=0", &"0 ".repeat(5000 + blanks))
}

#[test]
fn the_last_200_games_are_kept_and_the_totals_outlast_them() {
    let mut tab = Tab::open(SPRINT);
    let played: Vec<(u32, bool)> = (0..GAMES_KEPT + 3)
        .map(|_| (tab.start().finish().id(), tab.game().position().winner() == Some(0)))
        .collect();
    let newest: Vec<u32> = played.iter().rev().take(GAMES_KEPT).map(|game| game.0).collect();
    assert_eq!(ids(tab.reload()), newest);
    assert_eq!(tab.flow.scores().iter().map(|score| (score.id, score.won)).collect::<Vec<_>>(), played);
    assert!(tab.flow.games().iter().all(|entry| entry.date() == "2026-12-25"));
    assert!(tab.go(Route::Replay(newest[GAMES_KEPT - 1])).game().is_over());
    assert!(!tab.disk.items().keys().any(|key| key.ends_with(&format!(".{}", played[0].0))));
}

#[test]
fn starting_the_page_or_a_game_reads_and_writes_no_more_with_a_record_of_long_games() {
    let traffic = |games: usize| {
        let mut tab = Tab::open(SPRINT);
        (0..games).for_each(|blanks| _ = tab.import(&long_file(blanks)));
        let disk = tab.go(Route::Games).disk.copy();
        assert_eq!(disk.games().len(), games);
        disk.open(SPRINT).start().play_to(2);
        disk.traffic()
    };
    assert_eq!(traffic(30), traffic(0));
}

#[test]
fn the_first_releases_long_games_leave_the_shelf_at_the_first_start() {
    let disk = Disk::of_fixtures("v1", &["history"]);
    let mut history = disk.json("patolli.history");
    history["games"][0]["record"] = serde_json::from_str(&long_file(0)).unwrap();
    disk.put("patolli.history", &history.to_string());
    disk.open("");
    assert_eq!((disk.json("patolli.history"), disk.lengths()), (json!(null), vec![5000]));
}

#[test]
fn a_stale_tab_cannot_overwrite_a_long_game_that_has_left_the_shelf() {
    let mut first = Tab::open("?pace=instant");
    let Route::Replay(id) = first.import(&long_file(0)).route() else { panic!("{}", first.notices()) };
    let mut second = first.send(Input::PlayOn(id)).play_to(5002).disk.open("#/game");
    first.play_to(5009).start().play_to(1);
    assert_eq!(second.start().play_to(2).disk.lengths(), [2, 1, 5009]);
}

#[test]
fn what_a_tab_of_the_first_release_trims_or_strips_is_not_lost() {
    let mut tab = Tab::playing(AGAINST_EASY, 9);
    tab.command(Command::Undo).start().finish().start().finish().start();
    let before = tab.go(Route::Games).flow.games().clone();
    let mut games = tab.disk.json("patolli.history")["games"].as_array().unwrap()[1..].to_vec();
    for game in &mut games {
        game.as_object_mut().unwrap().retain(|field, _| !["date", "helped", "standing"].contains(&&**field));
    }
    tab.disk.put("patolli.history", &json!({"version": 1, "games": games}).to_string());
    assert!(before[2].was_helped());
    assert_eq!(tab.disk.open("#/games").flow.games(), &before);
}

#[test]
fn the_first_releases_games_appear_undated_after_the_rest() {
    let mut tab = Disk::of_fixtures("v1", &["history"]).open(SPRINT);
    let dates: Vec<_> =
        tab.start().finish().start().go(Route::Games).flow.games().iter().map(Entry::date).collect();
    assert_eq!(dates, ["2026-12-25", ""]);
}

#[test]
fn hint_and_undo_each_mark_a_game_for_good() {
    for help in [Some(Act::Hint), Some(Act::Command(Command::Undo)), None] {
        let mut tab = Tab::playing(AGAINST_EASY, 8);
        tab.play_until(|tab| matches!(tab.stage().prompt, Some(Prompt::Move(_))));
        help.into_iter().for_each(|help| _ = tab.act(help).wait(100));
        let flow = &tab.reload().finish().go(Route::Games).flow;
        assert_eq!([flow.games()[0].was_helped(), flow.scores()[0].helped], [help.is_some(); 2]);
    }
}

#[test]
fn only_a_whole_game_of_one_person_against_the_computer_is_counted() {
    let mut tab = after_games(AGAINST_EASY, 1);
    let (id, export) = (tab.id(), tab.game().record().export(tab.game().players()));
    tab.command(Command::Undo).finish().start().play_to(4).send(Input::EndGame);
    tab.go(Route::Replay(id)).act(Act::Seek(5)).send(Input::PlayFromHere(Kind::named("medium"))).finish();
    tab.disk.open("?stones=1&seats=human,human&pace=instant").start().finish();
    assert_eq!(tab.go(Route::Games).flow.scores().iter().map(|score| score.id).collect::<Vec<_>>(), [id]);
    assert!(Tab::open("").import(&export).go(Route::Games).flow.scores().is_empty());
}

#[test]
fn accuracy_is_worked_out_only_in_quiet_and_is_kept() {
    let studies = |tab: &Tab| tab.count(|effect| matches!(effect, Effect::Study(_)));
    let mut tab = after_games(AGAINST_EASY, 1);
    tab.start().play_to(5).wait(60_000).go(Route::Home).wait(60_000).go(Route::Games);
    (0..20).for_each(|_| _ = tab.wait(500).send(Input::Touched));
    assert_eq!((studies(&tab), tab.flow.games_to_study()), (0, 1));
    let Some(&Effect::Study(ticket)) = tab.wait(1000).effects.last() else { panic!("no study began") };
    assert!(tab.flow.study(ticket, &WEIGHTS));
    assert!(!tab.send(Input::Touched).flow.study(ticket, &WEIGHTS));
    let form = tab.rest().flow.scores()[0].form();
    assert!(form.is_some() && tab.reload().flow.scores()[0].form() == form);
    assert_eq!(studies(tab.wait(60_000)), 0);
}

#[test]
fn without_the_weights_a_study_is_not_asked_for_again_and_again() {
    let mut tab = after_games(AGAINST_EASY, 1);
    let Some(&Effect::Study(ticket)) = tab.go(Route::Games).wait(1000).effects.last() else { panic!() };
    tab.send(Input::Studied(ticket)).effects.clear();
    assert!(tab.send(Input::Touched).wait(60_000).effects.is_empty() && tab.flow.games_to_study() == 0);
}

#[test]
fn good_play_outgrows_a_level_once_and_careless_play_does_not() {
    let (mut tab, mut told) = (Tab::open(AGAINST_EASY), Vec::new());
    for game in 1..=14 {
        play_well(tab.start());
        told.extend(tab.rest().notices().contains("Try the Medium one").then_some(game));
        tab.reload();
    }
    assert!(told.len() == 1 && told[0] >= 5, "{told:?}");
    let scores = tab.go(Route::Games).flow.scores();
    assert!(scores.iter().all(|score| score.form().is_some_and(|form| form.accuracy == 100)));
    let mut careless = after_games("?preset=quick&seats=human,medium&pace=instant", 8);
    assert_eq!(careless.go(Route::Games).rest().notices(), "");
    assert!(careless.flow.scores().iter().filter_map(|score| score.form()).any(|form| form.accuracy < 70));
}

#[test]
fn a_kiosk_keeps_no_record() {
    let mut tab = Tab::open("?kiosk=1&stones=1&pace=instant");
    tab.send(Input::BeginVisit).start().finish().wait(10_000);
    assert_eq!((tab.count(|effect| matches!(effect, Effect::Study(_))), tab.disk.games().len()), (0, 0));
}

#[test]
fn a_deleted_game_is_gone_from_every_tab_and_stays_in_the_totals() {
    let mut tab = after_games(SPRINT, SHELF_SIZE + 2);
    let (mut other, listed) = (tab.disk.open("#/game"), ids(&mut tab));
    let gone = [listed[0], listed[1], listed[SHELF_SIZE + 1]];
    gone.into_iter().for_each(|id| _ = tab.send(Input::Delete(id)));
    assert_eq!(other.send(Input::StorageChanged).route(), Route::Home);
    assert_eq!(ids(other.start().reload()), listed[2..=SHELF_SIZE]);
    assert_eq!(other.flow.scores().len(), SHELF_SIZE + 2);
    let holders =
        |id: u32| tab.disk.items().into_iter().filter(move |(_, text)| text.contains(&id.to_string()));
    assert!(
        gone.into_iter()
            .flat_map(holders)
            .all(|(key, _)| ["patolli.deleted", "patolli.totals"].contains(&&*key))
    );
}

#[test]
fn deleting_makes_room_in_full_storage_and_a_deleted_file_can_be_imported_again() {
    let mut tab = Tab::open("");
    let id = ids(tab.import(&long_file(0)))[0];
    tab.disk.fill(0);
    assert_eq!((tab.send(Input::Delete(id)).notices(), tab.disk.lengths()), (String::new(), vec![]));
    tab.disk.mend();
    assert_eq!(tab.import(&long_file(0)).import(&long_file(0)).disk.lengths(), [5000]);
}

#[test]
fn one_file_carries_the_record_to_another_device_and_restoring_twice_adds_nothing() {
    let mut home = after_games(AGAINST_EASY, SHELF_SIZE + 2);
    home.start().play_to(7).go(Route::Practice(Default::default()));
    let best = home.stage().quiz.as_ref().unwrap().best;
    let oldest = *ids(home.command(Command::Move(Some(best)))).last().unwrap();
    let saved = home.send(Input::Delete(oldest)).rest().record_file();
    let mut away = Tab::open("");
    assert_eq!(away.import(&saved).notices(), "The record is restored, with 14 games.");
    for tab in [away.import(&saved).reload(), home.disk.open("").import(&saved)] {
        assert_eq!((tab.flow.games(), tab.flow.scores()), (home.flow.games(), home.flow.scores()));
        assert_eq!(tab.disk.games(), home.disk.games());
    }
    assert_eq!(away.record_file(), saved);
}

#[test]
fn restoring_adds_to_a_record_and_brings_back_a_deleted_game() {
    let (mut here, mut there) = (after_games(SPRINT, 2), after_games(SPRINT, 3));
    let (own, id) = (here.record_file(), ids(&mut here)[0]);
    here.send(Input::Delete(id)).import(&there.record_file()).import(&own).reload();
    assert_eq!((here.flow.games().len(), here.flow.scores().len()), (5, 5));
}

#[test]
fn a_damaged_record_says_what_it_cost() {
    let saved = after_games(SPRINT, 2).record_file();
    let told = |file: &str| Tab::open("").import(file).notices();
    assert!(
        told(&saved.replacen("\"turns\":\"", "\"turns\":\"9:9 ", 1))
            .contains("one game. One more was damaged")
    );
    assert!(told(&saved[..saved.len() / 2]).contains("cut short"));
    assert!(told(&saved.replace("\"version\":1}\n", "\"version\":2}")).contains("newer Patolli"));
    assert_eq!(
        told(&format!("\u{feff}{}", saved.replace(',', ",\r\n"))),
        "The record is restored, with 2 games."
    );
}

#[test]
fn a_new_class_erases_the_whole_record() {
    let mut tab = after_games(SPRINT, SHELF_SIZE + 1);
    let mut other = tab.go(Route::Games).disk.open("#/games");
    tab.send(Input::NewClass);
    assert!(other.send(Input::StorageChanged).flow.scores().is_empty());
    assert_eq!(tab.disk.items().into_keys().collect::<Vec<_>>(), ["patolli.class", "patolli.settings"]);
}

#[test]
fn the_released_formats_of_the_record_open() {
    let stored = ["record", "entry.5", "kept.5", "deleted", "totals", "practice", "history"];
    let mut kept = Disk::of_fixtures("v2", &stored).open("#/games");
    let mut restored = Tab::open("");
    restored.import(include_str!("../../../tests/fixtures/v2/record-file.json"));
    assert!(!ids(&mut kept).contains(&6));
    for tab in [&mut kept, &mut restored] {
        let (entry, form) = (&tab.flow.games()[0], tab.flow.scores()[0].form().unwrap());
        assert_eq!((entry.id(), entry.date(), entry.was_helped()), (5, "2026-12-24", true));
        assert_eq!((form.accuracy, form.luck), (83, -12));
        assert_eq!(tab.go(Route::Replay(5)).turns().len(), 2);
        assert_eq!(tab.go(Route::Practice(Default::default())).stage().mode, Mode::Practice(1));
    }
}

#[test]
fn a_record_whose_numbers_an_editor_gave_decimals_is_restored() {
    let file = include_str!("../../../tests/fixtures/v2/record-file.json").replace("-12", "-12.0");
    assert!(Tab::open("").import(&file).notices().contains("restored, with one game"));
}
