//! What every screen shares: the teacher's choices, kept in step with the address.

use std::cell::RefCell;

use leptos::prelude::*;
use patolli::{
    platform::{address, device, dom, storage},
    ui,
};
use patolli_game::{
    Link, Store,
    classroom::Plan,
    text::{Lang, Phrase},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    NewClass,
    LargeCode,
}

#[derive(Clone, Copy)]
pub struct Desk {
    plan: RwSignal<Plan>,
    pub notices: RwSignal<Vec<Phrase>>,
    pub dialog: RwSignal<Option<Dialog>>,
    /// Counts the times that the screen has been built.
    pub showing: RwSignal<usize>,
}

thread_local! {
    static STORE: RefCell<Store> = RefCell::new(storage::open());
    static DESK: Desk = Desk::open();
}

pub fn desk() -> Desk {
    DESK.with(|desk| *desk)
}

/// The folder that this page is in, which is the game's address. Some hosts drop a page's ".html".
pub fn game_address() -> String {
    address::page().trim_end_matches(|c| c != '/').into()
}

impl Desk {
    fn open() -> Desk {
        let (plan, notices) = Plan::read(&address::query(), STORE.with_borrow_mut(Store::rules));
        let saved = STORE.with_borrow_mut(Store::settings).lang;
        ui::set_lang(plan.page_lang.or(saved).unwrap_or_else(device::language));
        Desk {
            plan: RwSignal::new(plan),
            notices: RwSignal::new(notices),
            dialog: RwSignal::new(None),
            showing: RwSignal::new(0),
        }
    }

    pub fn plan(self) -> Plan {
        self.plan.get()
    }

    pub fn link(self) -> Link {
        self.plan().link
    }

    pub fn change(self, change: impl FnOnce(&mut Plan)) {
        self.plan.update(change);
        self.write_address();
    }

    fn write_address(self) {
        address::replace(&self.plan.read_untracked().query(), &address::fragment());
    }

    /// After a link, Back or Forward. An older entry may hold choices that have since been changed.
    pub fn follow_address(self) {
        self.write_address();
        self.dialog.set(None);
        self.showing.update(|count| *count += 1);
        window().scroll_to_with_x_and_y(0.0, 0.0);
        dom::focus("main h1");
    }

    pub fn set_lang(self, lang: Lang) {
        STORE.with_borrow_mut(|store| store.change_settings(&|settings| settings.lang = Some(lang)));
        self.change(|plan| plan.page_lang = Some(lang));
        ui::set_lang(lang);
        self.showing.update(|count| *count += 1);
    }

    /// Clears games and names. If the store has anything to report, that is shown.
    pub fn new_class(self) {
        STORE.with_borrow_mut(Store::new_class);
        self.notices.set(STORE.with_borrow_mut(Store::take_notices));
    }
}
