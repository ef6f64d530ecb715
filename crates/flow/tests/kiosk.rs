//! A kiosk: the attract screen, a visit, and starting afresh.
mod support;

use patolli_flow::{Change, Dialog, Effect, Input, Mode, SaveStatus, StaffInput, Switch};
use patolli_game::{Command, Kind};
use patolli_link::{Address, Route};
use support::{Disk, PAIR, Tab, en, es};

const KIOSK: &str = "?kiosk=1&idle=30";

fn visited() -> Tab {
    let mut tab = Tab::open(KIOSK);
    tab.send(Input::Touched).send(Input::BeginVisit).send(Input::PlayAgainst(Kind::Human)).play_to(3);
    // A kiosk counts whole seconds.
    tab.wait(1000 - tab.now() % 1000).send(Input::Touched);
    tab
}

fn is_attracting(tab: &Tab) -> bool {
    tab.flow.screen().is_attracting && tab.table_state().mode == Mode::Attract
}

#[test]
fn the_attract_screen_plays_game_after_game_in_silence_and_stores_none() {
    let mut tab = Tab::open(&format!("{KIOSK}&speak=on"));
    let (stored, first) = (tab.disk.rows(), tab.game().seed().clone());
    assert_eq!(tab.command(Command::Throw).game().pending(), None);
    tab.play_until(|tab| tab.game().seed() != &first).play_to(5);
    let disturbs = |effect: &Effect| {
        matches!(effect, Effect::Animate { audible: true, .. } | Effect::Announce(_) | Effect::Speak(_))
    };
    assert!(is_attracting(&tab) && tab.count(disturbs) == 0 && tab.disk.rows() == stored);
}

#[test]
fn a_link_that_names_the_seats_needs_no_lobby() {
    assert_eq!(Tab::open(KIOSK).send(Input::BeginVisit).route(), Route::Home);
    assert_eq!(Tab::open("?kiosk=1&seats=human,easy").send(Input::BeginVisit).route(), Route::Game);
}

#[test]
fn a_kiosk_that_is_left_counts_down_and_forgets_its_visitor() {
    let mut tab = visited();
    tab.change(Change::Lang(es())).change(Change::Switch(Switch::Sound, false));
    assert_eq!(tab.wait(29_000).flow.countdown(), None);
    assert_eq!(tab.wait(1000).flow.countdown(), Some(20));
    assert_eq!(tab.wait(19_000).flow.countdown(), Some(1));
    assert!(is_attracting(tab.wait(1000)) && !tab.flow.has_game_in_progress());
    assert_eq!((tab.flow.settings().lang(), tab.flow.settings().is_on(Switch::Sound)), (en(), true));
    let kinds: Vec<String> =
        tab.disk.rows().keys().map(|key| key.split('/').next().unwrap().into()).collect();
    assert_eq!(
        (kinds.join(" ").as_str(), tab.disk.stored(1, "").settings.lang.as_str()),
        ("day device kiosk visits", "")
    );
}

#[test]
fn a_visitor_who_is_still_there_keeps_their_game() {
    let mut tab = visited();
    tab.wait(35_000).send(Input::StillHere).wait(29_000);
    assert_eq!((tab.flow.countdown(), tab.turns().len()), (None, 3));
}

#[test]
fn a_kiosk_that_wakes_late_still_gives_the_whole_countdown() {
    assert_eq!(visited().sleep(3_600_000).wait(0).flow.countdown(), Some(20));
}

#[test]
fn the_staff_page_closes_only_after_a_countdown() {
    let mut tab = Tab::open(KIOSK);
    tab.send(Input::Touched).send(Input::Open(Dialog::Staff)).wait(35_000);
    assert!(tab.flow.countdown().is_some() && tab.flow.dialog().is_some());
    assert!(tab.wait(15_000).flow.dialog().is_none());
}

#[test]
fn a_kiosk_dims_when_nobody_comes_and_brightens_at_a_touch() {
    let mut tab = Tab::open(KIOSK);
    assert_eq!(
        [
            tab.wait(300_000).flow.is_dim(),
            tab.wait(400_000).flow.is_dim(),
            tab.send(Input::Touched).flow.is_dim()
        ],
        [false, true, false]
    );
}

#[test]
fn a_kiosk_stays_one_whatever_the_address_until_staff_leave_it() {
    let disk = Tab::open(KIOSK).disk;
    for address in ["", "?lang=en", "#/settings", PAIR] {
        assert!(is_attracting(&disk.open(address)), "{address}");
    }
    assert!(disk.open("").enter_staff_page().staff(StaffInput::LeaveKiosk).reload().flow.kiosk().is_none());
    disk.open(KIOSK);
    assert!(disk.open("?kiosk=0").flow.kiosk().is_none() && disk.open("").flow.kiosk().is_none());
}

#[test]
fn back_stays_inside() {
    let mut tab = visited();
    assert_eq!(tab.send(Input::Arrived(Address::read("#/settings"))).route(), Route::Game);
    assert_eq!(tab.count(|effect| matches!(effect, Effect::Push(_))), 0);
}

#[test]
fn visitors_games_are_counted_and_the_attract_screens_are_not() {
    let mut tab = visited();
    let days = tab.start().wait(600_000).reload().days();
    assert_eq!(
        days.iter().map(|day| (day.date.as_str(), day.started)).collect::<Vec<_>>(),
        [("2026-12-25", 2)]
    );
}

#[test]
fn a_visitor_can_start_afresh_and_is_asked_before_a_game_is_lost() {
    let mut tab = visited();
    tab.change(Change::Switch(Switch::MoreTime, true)).change(Change::Lang(es()));
    assert_eq!(tab.send(Input::StartAfresh).flow.dialog(), Some(&Dialog::StartAfresh));
    assert_eq!(tab.send(Input::Close).turns().len(), 3);
    assert!(is_attracting(tab.send(Input::StartAfresh).send(Input::StartAfresh)));
    assert!(!tab.flow.settings().is_on(Switch::MoreTime) && !tab.flow.can_start_afresh());
    assert_eq!(tab.flow.settings().lang(), en());
}

#[test]
fn a_kiosk_leaves_the_devices_own_games_alone() {
    let disk = Tab::playing(PAIR, 5).disk;
    assert!(!disk.open(KIOSK).flow.has_game_in_progress());
    assert_eq!(disk.open("?kiosk=0#/game").turns().len(), 5);
}

#[test]
fn a_kiosk_works_without_storage_and_knows_it() {
    let disk = Disk::default();
    disk.block();
    let mut tab = disk.open(&format!("{KIOSK}&pace=instant"));
    assert!(is_attracting(&tab) && matches!(tab.flow.save_status(), SaveStatus::Failed(_)));
    assert_eq!(tab.send(Input::BeginVisit).send(Input::PlayAgainst(Kind::Human)).finish().notices(), "");
}

#[test]
fn an_update_waits_until_the_visitor_has_gone() {
    let is_update = |effect: &Effect| matches!(effect, Effect::ApplyUpdate);
    let mut tab = visited();
    assert_eq!(
        [tab.send(Input::UpdateReady).wait(49_000).count(is_update), tab.wait(1000).count(is_update)],
        [0, 1]
    );
}

#[test]
fn a_kiosk_with_full_storage_goes_on_counting_and_saves_the_counts_when_it_can() {
    let mut tab = Tab::open(KIOSK);
    let started = |tab: &mut Tab| tab.days()[0].started;
    tab.disk.fill(0);
    assert_eq!(started(tab.start().wait(600_000).start()), 2);
    assert!(matches!(tab.flow.save_status(), SaveStatus::Failed(_)));
    tab.disk.mend();
    assert_eq!(started(tab.wait(5000).reload()), 2);
}

#[test]
fn a_kiosk_is_still_one_when_its_database_will_not_open() {
    let disk = Tab::open(KIOSK).disk;
    disk.block();
    assert!(is_attracting(&disk.open("")));
}

#[test]
fn every_day_is_kept() {
    let disk = Disk::default();
    let days: Vec<String> = (0..400)
        .map(|day| format!(r#"{{"date":"{}-01-{:02}","games":1}}"#, 2000 + day / 20, 1 + day % 20))
        .collect();
    disk.put_original(
        "kiosk",
        &format!(
            r#"{{"version":1,"kiosk":{{"link":"{KIOSK}","public_address":"","days":[{}]}}}}"#,
            days.join(",")
        ),
    );
    assert_eq!(disk.open("").start().days().len(), 401);
}
