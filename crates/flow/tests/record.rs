//! Your record: what is kept and counted, accuracy, deleting, and the one file.
mod support;

use patolli_flow::{Act, Effect, Findings, Input, Prompt};
use patolli_game::{Command, Kind};
use patolli_link::Route;
use patolli_store::{MAX_BACKUP_BYTES, Score};
use support::{Disk, Tab, WEIGHTS, file, fixture};

const AGAINST_EASY: &str = "?preset=quick&seats=human,easy&pace=instant";
/// The shortest games there are.
const SPRINT: &str = "?stones=1&beads=0&seats=human,easy&pace=instant";

fn after_games(link: &str, games: usize) -> Tab {
    let mut tab = Tab::open(link);
    (0..games).for_each(|_| _ = tab.start().finish());
    tab
}

fn ids(tab: &mut Tab) -> Vec<u32> {
    tab.listed().iter().map(|save| save.id).collect()
}

/// Makes Hard's moves to the end of a game.
fn play_well(tab: &mut Tab) {
    loop {
        tab.play_until(|tab| matches!(tab.table_state().prompt, Some(Prompt::Move(_) | Prompt::Result(_))));
        let Some(mut search) = tab.game().search() else { return };
        tab.command(Command::Move(std::iter::repeat_with(|| search.run(Some(&WEIGHTS))).flatten().next()));
    }
}

fn long_file(blanks: usize) -> String {
    file("beads=0", &"0 ".repeat(5000 + blanks))
}

#[test]
fn a_stale_tab_cannot_overwrite_a_long_game() {
    let mut first = Tab::open("?pace=instant");
    let Route::Replay(id) = first.import(&long_file(0)).route() else { panic!("{}", first.notices()) };
    let mut second = first.send(Input::PlayOn(id)).play_to(5002).disk.open("#/game");
    first.play_to(5009).start().play_to(1);
    assert_eq!(second.start().play_to(2).disk.lengths(), [2, 1, 5009]);
}

#[test]
fn the_first_releases_games_appear_undated_after_the_rest() {
    let mut tab = Disk::of_fixtures("v1", &["history"]).open(SPRINT);
    let dates: Vec<_> = tab.start().finish().start().listed().into_iter().map(|save| save.date).collect();
    assert_eq!(dates, ["2026-12-25", ""]);
}

#[test]
fn hint_and_undo_each_mark_a_game_for_good() {
    for help in [Some(Act::Hint), Some(Act::Command(Command::Undo)), None] {
        let mut tab = Tab::playing(AGAINST_EASY, 8);
        tab.play_until(|tab| matches!(tab.table_state().prompt, Some(Prompt::Move(_))));
        help.into_iter().for_each(|help| _ = tab.act(help).wait(100));
        let flow = &tab.reload().finish().go(Route::Games).flow;
        assert_eq!(
            [flow.games().unwrap().games[0].helped, flow.totals().unwrap().recent[0].helped],
            [help.is_some(); 2]
        );
    }
}

#[test]
fn only_a_whole_game_of_one_person_against_the_computer_is_counted() {
    let mut tab = after_games(AGAINST_EASY, 1);
    let (id, export) = (tab.id(), tab.game().record().export(tab.game().players()));
    tab.command(Command::Undo).finish().start().play_to(4).send(Input::EndGame);
    let id = tab.listed().into_iter().find(|save| save.standing.won).map_or(id, |save| save.id);
    tab.go(Route::Replay(id)).act(Act::Seek(5)).send(Input::PlayFromHere(Kind::named("medium"))).finish();
    tab.disk.open("?stones=1&seats=human,human&pace=instant").start().finish();
    assert_eq!((tab.results(), tab.listed().iter().filter_map(Score::of).count()), (1, 1));
    assert_eq!(Tab::open("").import(&export).results(), 0);
}

#[test]
fn accuracy_is_worked_out_only_in_quiet_and_is_kept() {
    let studies = |tab: &Tab| tab.count(|effect| matches!(effect, Effect::Study { .. }));
    let mut tab = after_games(AGAINST_EASY, 1);
    tab.start().play_to(5).wait(60_000).go(Route::Home).wait(60_000).go(Route::Games);
    (0..20).for_each(|_| _ = tab.wait(500).send(Input::Touched));
    assert_eq!((studies(&tab), tab.flow.games_to_study()), (0, 1));
    let ticket = tab.wait(1000).take_study().unwrap();
    assert!(tab.flow.study(ticket, &WEIGHTS));
    assert!(!tab.send(Input::Touched).flow.study(ticket, &WEIGHTS));
    let form = tab.rest().flow.totals().unwrap().recent[0].form();
    assert!(form.is_some() && tab.reload().flow.totals().unwrap().recent[0].form() == form);
    assert_eq!(studies(tab.wait(60_000)), 0);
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
    let scores = &tab.go(Route::Games).flow.totals().unwrap().recent;
    assert!(scores.iter().all(|score| score.form().is_some_and(|form| form.accuracy == 100)));
    let mut careless = after_games("?preset=quick&seats=human,medium&pace=instant", 8);
    assert_eq!(careless.go(Route::Games).rest().notices(), "");
    assert!(
        careless
            .flow
            .totals()
            .unwrap()
            .recent
            .iter()
            .filter_map(|score| score.form())
            .any(|form| form.accuracy < 70)
    );
}

#[test]
fn a_kiosk_keeps_no_record() {
    let mut tab = Tab::open("?kiosk=1&stones=1&pace=instant");
    tab.send(Input::BeginVisit).start().finish().wait(10_000);
    assert_eq!((tab.count(|effect| matches!(effect, Effect::Study { .. })), tab.disk.games().len()), (0, 0));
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
    let mut home = after_games(AGAINST_EASY, 14);
    home.start().play_to(7).go(Route::Practice(Default::default()));
    let best = home.table_state().quiz.as_ref().unwrap().best;
    let oldest = *ids(home.command(Command::Move(Some(best)))).last().unwrap();
    let saved = home.send(Input::Delete(oldest)).rest().backup();
    let mut away = Tab::open("");
    assert_eq!(away.import(&saved).notices(), "The backup is restored, with 14 games (14 new here).");
    for tab in [away.import(&saved).reload(), home.disk.open("").import(&saved)] {
        assert_eq!(tab.go(Route::Games).flow.totals(), home.go(Route::Games).flow.totals());
        assert_eq!(tab.disk.games(), home.disk.games());
    }
    assert_eq!(away.backup(), saved);
}

#[test]
fn restoring_adds_to_a_record_and_brings_back_a_deleted_game() {
    let (mut here, mut there) = (after_games(SPRINT, 2), after_games(SPRINT, 3));
    let (own, id) = (here.backup(), ids(&mut here)[0]);
    here.send(Input::Delete(id)).import(&there.backup()).import(&own).reload();
    assert_eq!((here.listed().len(), here.results()), (5, 5));
}

#[test]
fn a_damaged_record_says_what_it_cost() {
    let saved = after_games(SPRINT, 2).backup();
    let told = |file: &str| Tab::open("").import(file).notices();
    assert!(
        told(&saved.replacen("\"turns\":\"", "\"turns\":\"9:9 ", 1))
            .contains("one game (one new here). One damaged part was set aside")
    );
    assert!(told(&saved[..saved.len() / 2]).contains("cut short"));
    assert!(told(&saved.replacen("\"version\":1", "\"version\":2", 1)).contains("newer Patolli"));
    assert_eq!(
        told(&format!("\u{feff}{}", saved.replace(',', ",\r\n"))),
        "The backup is restored, with 2 games (2 new here)."
    );
}

#[test]
fn a_record_whose_numbers_an_editor_gave_decimals_is_restored() {
    let file = include_str!("../../../tests/fixtures/v2/record-file.json").replace("-12", "-12.0");
    assert!(Tab::open("").import(&file).notices().contains("restored, with one game"));
}

#[test]
fn no_game_is_dropped_and_the_list_is_read_a_page_at_a_time() {
    let mut tab = Tab::open(SPRINT);
    tab.import(&fixture("v2/record-own-5")).import(&fixture("v2/record-other-200")).start().finish().start();
    let flow = &tab.go(Route::Games).flow;
    assert_eq!((flow.games().unwrap().games.len(), flow.totals().unwrap().games), (10, 206));
    assert_eq!(tab.listed(), tab.disk.games());
}

#[test]
fn a_game_that_parted_from_its_backup_is_another_game_and_each_counts_once() {
    let mut tab = Tab::open("?pace=instant");
    let id = ids(tab.import(&fixture("v2/record-parted-a")))[0];
    let last = tab.send(Input::PlayOn(id)).table_state().scene.choices.last().unwrap().from;
    tab.command(Command::Move(Some(last))).import(&fixture("v2/record-parted-b"));
    assert_eq!((tab.listed().len(), tab.results()), (2, 1));
    tab.send(Input::PlayOn(id))
        .finish()
        .import(&fixture("v2/record-parted-b"))
        .import(&fixture("v2/record-parted-a"));
    assert_eq!((tab.listed().len(), tab.results()), (2, 2));
}

#[test]
fn an_imported_game_and_a_backup_that_has_it_leave_one_game_in_either_order() {
    let mut home = after_games(SPRINT, 1);
    let files = [home.game().record().export(home.game().players()), home.backup()];
    for [first, second] in [[0, 1], [1, 0]] {
        let mut tab = Tab::open("");
        assert_eq!((tab.import(&files[first]).import(&files[second]).listed().len(), tab.results()), (1, 1));
    }
}

#[test]
fn a_restore_that_storage_refuses_says_so_and_changes_nothing() {
    let mut tab = after_games(SPRINT, 1);
    tab.disk.fill(2000);
    let said = tab.import(&fixture("v2/record-other-200")).notices();
    assert!(
        said.contains("could not be opened here") && said.contains("full") && !said.contains("restored"),
        "{said}"
    );
    assert_eq!(tab.reload().listed().len(), 1);
}

#[test]
fn a_file_past_the_limit_is_told_the_true_limit() {
    let padded = |bytes: usize| fixture("v2/record-file") + &" ".repeat(bytes);
    assert!(Tab::open("").import(&padded(3 << 20)).notices().contains("is restored"));
    assert!(Tab::open("").import(&padded(MAX_BACKUP_BYTES)).notices().contains("up to 64 MB"));
}

#[test]
fn a_deleted_game_is_gone_from_every_tab_and_stays_in_the_totals_once() {
    let mut tab = after_games(SPRINT, 3);
    let (backup, listed) = (tab.backup(), ids(&mut tab));
    let mut other = tab.disk.open(&format!("#/replay/{}", listed[1]));
    tab.send(Input::Delete(listed[1]));
    assert_eq!(
        (other.send(Input::StorageChanged).route(), ids(&mut other)),
        (Route::Games, vec![listed[0], listed[2]])
    );
    let without = other.backup();
    assert_eq!([other.results(), other.import(&backup).results(), other.import(&without).results()], [3; 3]);
}

#[test]
fn without_the_weights_a_study_is_not_asked_for_again_and_again() {
    let mut tab = after_games(AGAINST_EASY, 1);
    let ticket = tab.go(Route::Games).wait(1000).take_study().unwrap();
    tab.send(Input::Studied(ticket)).effects.clear();
    assert!(tab.send(Input::Touched).wait(60_000).effects.is_empty() && tab.flow.games_to_study() == 0);
}

#[test]
fn a_review_runs_through_the_flow_and_can_be_tried_again() {
    let mut tab = after_games(AGAINST_EASY, 1);
    let ticket = tab.go(Route::Review(tab.id())).take_study().unwrap();
    assert!(matches!(**tab.send(Input::Studied(ticket)).flow.findings().unwrap(), Findings::Failed));
    assert!(matches!(
        **tab.send(Input::ReviewAgain).rest().flow.findings().unwrap(),
        Findings::Found(_, 100)
    ));
    assert!(tab.go(Route::Home).flow.findings().is_none());
}

#[test]
fn two_kiosks_figures_add_up_and_a_second_restore_adds_nothing() {
    let kiosk = |games: usize| {
        let mut tab = Tab::open("?kiosk=1");
        (0..games).for_each(|_| _ = tab.start());
        tab.disk
    };
    let (here, there) = (kiosk(2), kiosk(3).open("?kiosk=0").backup());
    here.open("?kiosk=0").import(&there).import(&there);
    let mut tab = here.open("?kiosk=1");
    assert_eq!(tab.days()[0].started, 5);
}
