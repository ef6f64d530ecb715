//! A kiosk's staff code, and the page behind it.
mod support;

use patolli_flow::{Dialog, Effect, Input, StaffAccess, StaffInput};
use patolli_game::Kind;
use patolli_store::Kiosk;
use support::{Disk, Tab, named};

const KIOSK: &str = "?kiosk=1&idle=30";

fn access(tab: &mut Tab, code: &str) -> StaffAccess {
    tab.send(Input::Close).type_code(code).flow.staff_state().access
}

fn shown(tab: &Tab) -> Option<String> {
    tab.flow.new_staff_code().map(String::from)
}

#[test]
fn each_new_kiosk_shows_a_code_of_its_own_and_opens_to_no_other() {
    let mut codes = Vec::new();
    for _ in 0..20 {
        let mut tab = Tab::open(KIOSK);
        let code = shown(&tab).unwrap();
        assert_eq!(shown(tab.reload()), None);
        assert_eq!(
            ["5268", "", &code].map(|typed| access(&mut tab, typed)),
            [StaffAccess::Refused, StaffAccess::Asking, StaffAccess::Admitted]
        );
        assert!(!codes.contains(&code));
        codes.push(code);
    }
}

#[test]
fn no_drawn_code_is_a_visitors_first_guess() {
    assert_eq!([0, 1111, 1234, 9876, 2468, 5268].map(Kiosk::draw_code), [const { None }; 6]);
    assert_eq!(Kiosk::draw_code(70_417).unwrap(), "0417");
}

#[test]
fn the_code_is_gone_before_a_visitor_comes() {
    assert_eq!(shown(Tab::open(KIOSK).staff(StaffInput::NoteCode)), None);
    assert_eq!(shown(Tab::open(KIOSK).send(Input::Touched).send(Input::BeginVisit).wait(51_000)), None);
    let mut left = Tab::open(KIOSK);
    assert!(shown(left.send(Input::UpdateReady).wait(119_000)).is_some());
    assert_eq!(left.count(|effect| matches!(effect, Effect::ApplyUpdate)), 0);
    assert_eq!(shown(left.wait(1000)), None);
    assert_eq!(shown(&left.disk.open("?kiosk=1&preset=race")), None);
}

#[test]
fn nothing_is_obeyed_without_the_code() {
    for typed in ["", "0000", "5268"] {
        let mut tab = Disk::of_fixtures("v1", &["kiosk"]).open("");
        let stored = tab.type_code(typed).disk.rows();
        tab.staff(StaffInput::EraseFigures).staff(StaffInput::LeaveKiosk);
        tab.staff(StaffInput::SetPublicAddress("https://other.example/".into()));
        tab.send(Input::Close).staff(StaffInput::SetCode("0417".into()));
        assert!(tab.disk.rows() == stored && tab.flow.figures().is_none(), "{typed}");
    }
}

#[test]
fn on_an_existing_kiosk_the_printed_code_only_leads_to_choosing_another() {
    let mut tab = Disk::of_fixtures("v1", &["kiosk"]).open(KIOSK);
    assert_eq!((shown(&tab), access(&mut tab, "5268")), (None, StaffAccess::MustChooseCode));
    for bad in ["5268", "12", "abcd"] {
        assert_eq!(
            tab.staff(StaffInput::SetCode(bad.into())).flow.staff_state().access,
            StaffAccess::MustChooseCode
        );
    }
    assert_eq!(tab.staff(StaffInput::SetCode("0417".into())).flow.figures().unwrap()[0].started, 31);
    tab.reload();
    assert_eq!(
        ["5268", "0417"].map(|code| access(&mut tab, code)),
        [StaffAccess::Refused, StaffAccess::Admitted]
    );
}

#[test]
fn leaving_clears_the_code_and_keeps_the_figures() {
    let disk = Disk::of_fixtures("v2", &["kiosk", "usage"]);
    let days = disk.open("").days();
    disk.open("?kiosk=0");
    let mut tab = disk.open(KIOSK);
    let code = shown(&tab).unwrap();
    assert_eq!(
        ["0417", &code].map(|typed| access(&mut tab, typed)),
        [StaffAccess::Refused, StaffAccess::Admitted]
    );
    assert_eq!(**tab.flow.figures().unwrap(), days);
    tab.staff(StaffInput::LeaveKiosk);
    assert!(shown(&disk.open(KIOSK)).is_some_and(|next| next != code));
}

#[test]
fn a_kiosk_whose_database_will_not_open_admits_nobody_until_it_does() {
    let disk = Disk::of_fixtures("v1", &["kiosk"]);
    disk.open(KIOSK).enter_staff_page();
    disk.block();
    let mut tab = disk.open(KIOSK);
    assert_eq!(shown(&tab), None);
    assert_eq!(["5268", "0417"].map(|code| access(&mut tab, code)), [StaffAccess::CodeUnreadable; 2]);
    disk.mend();
    assert_eq!(shown(tab.wait(5000)), None);
    assert_eq!(
        ["5268", "0417"].map(|code| access(&mut tab, code)),
        [StaffAccess::Refused, StaffAccess::Admitted]
    );
}

#[test]
fn a_kiosk_that_was_made_without_storage_does_not_replace_a_stored_code() {
    let disk = Disk::of_fixtures("v2", &["kiosk"]);
    disk.open("");
    disk.originals.take();
    disk.settings.take();
    disk.block();
    let mut tab = disk.open(KIOSK);
    disk.mend();
    assert_eq!((shown(tab.wait(5000)), access(&mut tab, "0417")), (None, StaffAccess::Admitted));
}

#[test]
fn the_page_says_that_an_erase_failed_until_one_succeeds() {
    let mut tab = Tab::open(KIOSK);
    tab.start().enter_staff_page().disk.block();
    tab.staff(StaffInput::EraseFigures).send(Input::Close).disk.mend();
    assert_eq!((tab.days()[0].started, tab.flow.staff_state().has_failed_erase), (1, true));
    assert!(!tab.staff(StaffInput::EraseFigures).flow.staff_state().has_failed_erase);
    assert!(tab.flow.dialog() == Some(&Dialog::Staff) && tab.flow.figures().unwrap().is_empty());
}

#[test]
fn staff_can_look_in_during_a_game_and_add_nothing_to_its_stay() {
    let mut tab = Tab::open(KIOSK);
    tab.send(Input::BeginVisit).send(Input::PlayAgainst(Kind::Human)).enter_staff_page();
    assert_eq!(
        tab.wait(25_000).send(Input::Touched).days()[0].usage.as_ref().unwrap().median_stay(),
        Some(0)
    );
    assert!(tab.send(Input::Close).flow.game().is_some() && tab.flow.figures().is_none());
}

#[test]
fn the_take_home_link_uses_the_staffs_address_before_the_kiosks_own() {
    let mut tab = Tab::open(KIOSK);
    let take_home = |tab: &Tab, page| tab.flow.kiosk().unwrap().take_home(page, named("preset=quick"));
    assert_eq!(take_home(&tab, None), None);
    assert_eq!(take_home(&tab, Some("https://a.example/p/")).unwrap(), "https://a.example/p/?preset=quick");
    tab.enter_staff_page().staff(StaffInput::SetPublicAddress("https://b.example/".into()));
    assert_eq!(take_home(&tab, Some("https://a.example/p/")).unwrap(), "https://b.example/?preset=quick");
}
