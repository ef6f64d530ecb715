//! Looking a game over, and playing on from it.
mod support;

use patolli_flow::{Act, Dialog, Input, Mode};
use patolli_game::{Command, Kind};
use patolli_link::Route;
use support::{PAIR, Tab, file};

const SHARED: &str = "#/replay?preset=quick&first=0&length=9&turns=3:0,0,2:3";

fn at(turn: usize, running: bool) -> Mode {
    Mode::Replay { turn, running }
}

#[test]
fn a_replay_steps_seeks_and_runs() {
    let mut tab = Tab::open(SHARED);
    assert_eq!((tab.table_state().mode, tab.table_state().sentence.as_str()), (at(0, false), "Red starts."));
    assert_eq!(tab.act(Act::Step).wait(60_000).table_state().mode, at(1, false));
    assert_eq!(tab.table_state().sentence, "Red brings a stone in with a 3.");
    assert_eq!(tab.act(Act::Seek(99)).act(Act::Step).table_state().mode, at(3, false));
    assert_eq!(tab.act(Act::Run).table_state().mode, at(1, true));
    assert_eq!(tab.wait(60_000).table_state().mode, at(3, false));
    assert_eq!(&tab.table_state().settled, tab.game().position());
}

#[test]
fn a_running_replay_stops_for_a_seek_and_pauses_for_a_dialog() {
    let mut tab = Tab::open(SHARED);
    assert_eq!(tab.act(Act::Run).act(Act::Seek(1)).wait(60_000).table_state().mode, at(1, false));
    assert_eq!(
        tab.act(Act::Run).send(Input::Open(Dialog::Menu)).wait(60_000).table_state().mode,
        at(2, true)
    );
    assert_eq!(tab.send(Input::Close).wait(60_000).table_state().mode, at(3, false));
}

#[test]
fn a_replay_cannot_be_played_in() {
    let mut tab = Tab::open(SHARED);
    let game = tab.game().clone();
    assert_eq!(tab.act(Act::Seek(3)).command(Command::Throw).command(Command::Undo).game(), &game);
}

#[test]
fn looking_at_a_shared_game_stores_nothing() {
    let mut tab = Tab::open(SHARED);
    let replay = tab.route();
    for _ in 0..=12 {
        tab.go(replay.review().unwrap()).go(replay.clone());
    }
    assert_eq!(tab.disk.games(), []);
}

#[test]
fn a_file_that_is_imported_again_and_again_is_kept_once() {
    let mut tab = Tab::playing(PAIR, 5);
    let own = tab.game().record().export(tab.game().players());
    for _ in 0..10 {
        tab.import(&file("", "3:0")).import(&own);
    }
    assert_eq!(tab.disk.lengths(), [1, 5]);
}

#[test]
fn a_file_opens_as_it_was_sent_though_its_copy_has_been_played_on() {
    let mut tab = Tab::open("?pace=instant");
    let Route::Replay(id) = tab.import(&file("", "3:0")).route() else { panic!("{}", tab.notices()) };
    tab.send(Input::PlayOn(id)).play_to(6);
    for _ in 0..2 {
        assert_eq!(tab.import(&file("", "3:0")).turns().len(), 1);
    }
    assert_eq!(tab.disk.lengths(), [1, 6]);
}

#[test]
fn imports_never_push_out_ones_own_games() {
    let mut tab = Tab::playing(PAIR, 40);
    tab.start();
    for blanks in 1..=32 {
        tab.import(&file("beads=0", &"0 ".repeat(blanks)));
    }
    let lengths = tab.go(Route::Games).disk.lengths();
    assert_eq!((lengths.len(), lengths.last()), (33, Some(&40)));
}

#[test]
fn playing_on_from_a_shared_game_asks_against_whom_and_makes_one_copy() {
    let (mut tab, easy) = (Tab::open(SHARED), Kind::named("easy").unwrap());
    assert_eq!(tab.send(Input::PlayOnShared(None)).flow.dialog(), Some(&Dialog::Opponent));
    let players = tab.send(Input::PlayOnShared(Some(easy))).play_to(6).game().players();
    assert_eq!([players.get(0).kind, players.get(1).kind], [easy, Kind::Human]);
    assert_eq!(tab.disk.open(SHARED).send(Input::PlayOnShared(None)).turns(), tab.turns());
    assert_eq!(tab.disk.lengths(), [6]);
}

#[test]
fn a_game_that_is_not_there_or_a_broken_link_says_so() {
    let (missing, broken) = (Tab::open("#/replay/7"), Tab::open(&SHARED[..SHARED.len() - 4]));
    assert!(missing.route() == Route::Games && missing.notices().contains("no longer on this device"));
    assert!(broken.route() == Route::Home && broken.notices().contains("cut short"));
}
