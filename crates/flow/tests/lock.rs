//! A locked link holds.
mod support;

use patolli_flow::{Change, Dialog, GameLength, Input, Prompt, Switch};
use patolli_game::{Command, Kind, Seed};
use patolli_link::Route;
use patolli_rules::Variant;
use support::{Disk, PAIR, Tab, es, file, named, rule};

fn locked() -> String {
    format!("{PAIR}&lock=1")
}

fn hard() -> Kind {
    Kind::named("hard").unwrap()
}

fn assert_holds(tab: &mut Tab) {
    assert!(tab.flow.settings().policy().is_locked);
    let game = tab.send(Input::Start(GameLength::Short)).game();
    assert_eq!((game.rules(), game.players().humans(2)), (&Variant::Quick.rules(), 2));
    assert!(matches!(game.seed(), Seed::Shared { text, .. } if text == "x"));
}

#[test]
fn no_change_of_rules_or_seats_is_obeyed() {
    for change in [
        Change::Preset(Variant::Bell),
        Change::Rule(rule("stones", "1")),
        Change::Players(3),
        Change::KeepLinkRules,
        Change::DropLinkRules,
        Change::EarlierRules,
        Change::Kind(0, hard()),
        Change::Kind(1, hard()),
    ] {
        assert_holds(Tab::open(&locked()).change(change).reload());
    }
}

#[test]
fn pupils_may_choose_an_opponent_that_the_link_leaves_open_but_play_their_own_seat() {
    let disk = Disk::default();
    disk.open("").change(Change::Kind(0, hard()));
    let players = disk.open("?preset=quick&lock=1").change(Change::Kind(1, hard())).flow.settings().players();
    assert_eq!([players.get(0).kind, players.get(1).kind], [Kind::Human, hard()]);
}

#[test]
fn pupils_cannot_choose_a_seeds_throws() {
    let mut tab = Tab::playing(&locked(), 0);
    let thrown = tab.command(Command::Throw).game().pending();
    tab.send(Input::Open(Dialog::Menu)).change(Change::Switch(Switch::RealBeans, true)).send(Input::Close);
    assert_eq!(tab.command(Command::Undo).command(Command::Show(5)).game().pending(), thrown);
}

#[test]
fn a_seeded_game_stays_the_seeds_when_it_is_opened_without_its_link() {
    let mut tab = Tab::playing(&locked(), 2).disk.open("");
    tab.change(Change::Switch(Switch::RealBeans, true)).go(Route::Game);
    assert!(matches!(tab.prompt(), Prompt::Throw(_)));
}

#[test]
fn only_a_game_that_the_link_could_have_started_can_be_continued() {
    let link = format!("{}&help=off", locked());
    for (earlier, is_admitted) in [
        (PAIR, true),
        ("?preset=classic&seats=human,human&seed=x", false),
        ("?preset=quick&seats=human,human", false),
        ("?preset=quick&seats=human,human&seed=y", false),
        ("?preset=quick&seats=human,easy&seed=x", false),
    ] {
        let disk = Tab::playing(earlier, 6).disk;
        let (mut tab, id) = (disk.open(&link), disk.games()[0].id);
        assert_eq!(tab.flow.has_game_in_progress(), is_admitted, "{earlier}");
        for way in [Input::Go(Route::Game), Input::PlayOn(id)] {
            tab.send(Input::DismissNotices).send(way);
            assert_eq!((tab.route() == Route::Game, tab.notices().is_empty()), (is_admitted, is_admitted));
        }
        assert_holds(&mut tab);
        assert_eq!(disk.lengths(), [6], "the earlier game is kept");
    }
    let mut helped = Tab::playing(PAIR, 6);
    assert!(!helped.command(Command::Undo).disk.open(&link).flow.has_game_in_progress());
}

#[test]
fn a_game_under_other_rules_can_be_watched_but_not_played_on() {
    let mut tab = Tab::open(&locked());
    let Route::Replay(id) = tab.import(&file("stones=1", "3:0")).route() else { panic!("{}", tab.notices()) };
    assert_eq!(tab.send(Input::PlayOn(id)).route(), Route::Replay(id));
    tab.paste("#/replay?preset=bell&first=0&turns=3:0").send(Input::PlayOnShared(Some(Kind::Human)));
    assert!(tab.route() != Route::Game && tab.notices().contains("other rules"));
}

#[test]
fn nothing_that_a_pupil_pastes_lifts_the_lock() {
    for text in [
        "lang=en",
        "https://a.example/#/replay?preset=bell&first=0&turns=3:0",
        "?preset=nope",
        "https://b.example/watch?start=30",
        "?preset=bell&seed=y",
        "?lock=maybe",
        "?kiosk=0",
        "?kiosk=1",
    ] {
        let disk = Disk::default();
        assert_holds(disk.launch().paste(&locked()).paste(text));
        assert_holds(&mut disk.launch());
    }
}

#[test]
fn a_pasted_link_keeps_its_screen_and_its_language() {
    let mut tab = Disk::default().launch();
    assert_eq!(tab.paste(&format!("{}#/learn", locked())).route(), Route::Learn);
    assert_eq!(tab.paste("lang=es").flow.settings().lang(), es());
}

#[test]
fn a_teachers_next_link_replaces_a_locked_one() {
    for (link, is_locked) in [("?preset=bell&lock=1", true), ("?preset=bell&lock=0", false)] {
        let disk = Disk::default();
        disk.launch().paste(&locked()).paste(link);
        let settings = disk.launch().flow.settings().clone();
        assert_eq!((settings.rules(), settings.policy().is_locked), (named("preset=bell"), is_locked));
    }
}

#[test]
fn a_new_class_keeps_the_link() {
    let disk = Disk::default();
    assert_holds(disk.launch().paste(&locked()).send(Input::NewClass));
    assert_holds(&mut disk.launch());
}

#[test]
fn a_silent_kiosk_stays_silent() {
    let mut tab = Tab::open("?kiosk=1&sound=off");
    for switch in [Switch::Sound, Switch::Speak] {
        assert!(!tab.change(Change::Switch(switch, true)).flow.settings().is_on(switch));
    }
}

#[test]
fn a_locked_link_hands_in_only_a_game_that_it_could_have_started() {
    let earlier = Tab::playing("?pace=instant", 6);
    let mut tab = earlier.disk.open(&locked());
    assert!(tab.go(Route::Replay(earlier.id())).flow.to_hand_in().is_none());
    let own = tab.start().play_to(3).id();
    assert!(tab.go(Route::Replay(own)).flow.to_hand_in().is_some());
}
