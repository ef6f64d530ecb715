//! What every screen shares: the teacher's choices, kept in step with the address, and the device's store.

use std::{ops::Deref, rc::Rc};

use leptos::prelude::*;
use patolli_class::Plan;
use patolli_link::Link;
use patolli_present::text::{Lang, Phrase};
use patolli_store::Store;

use super::route::Route;
use crate::{
    platform::{address, dom, storage::BrowserStorage},
    ui::{AppSignal, Language, lang, use_language},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    NewClass,
    LargeCode,
    Erase,
    HandIn,
}

#[derive(Clone, Copy)]
pub struct App {
    store: StoredValue<Store, LocalStorage>,
    language: Language,
    plan: AppSignal<Plan>,
    pub route: AppSignal<Route>,
    /// The class's tally of real beans, as it was typed.
    pub tally: AppSignal<[String; 6]>,
    pub notices: AppSignal<Vec<Phrase>>,
    pub dialog: AppSignal<Option<Dialog>>,
    pub is_cleared: AppSignal<bool>,
}

pub fn use_app() -> App {
    expect_context()
}

impl App {
    pub fn open() -> App {
        let (language, mut store, address) =
            (use_language(), Store::new(Some(Rc::new(BrowserStorage))), address::read());
        store.sync();
        let (plan, notices) = Plan::read(&address.query, store.rules(), language.all);
        language.set(plan.page_lang.or(language.all.find(store.lang())).unwrap_or(lang()));
        let tally = AppSignal::new(plan.tally.clone().unwrap_or_else(|| store.tally()));
        let app = App {
            store: StoredValue::new_local(store),
            language,
            plan: AppSignal::new(plan),
            route: AppSignal::new(Route::read(&address)),
            tally,
            notices: AppSignal::new(notices),
            dialog: AppSignal::new(None),
            is_cleared: AppSignal::new(false),
        };
        app.yield_to_kiosk();
        dom::listen(&["pageshow"], move |_| app.yield_to_kiosk());
        dom::listen(&["popstate"], move |_| app.follow_address());
        app
    }

    pub fn plan(self) -> impl Deref<Target = Plan> {
        self.plan.read()
    }

    /// A kiosk shows no other page, or a visitor could give it another link.
    fn yield_to_kiosk(self) {
        if self.store.write_value().kiosk().is_on() {
            address::leave_for(&self.game_address());
        }
    }

    /// The folder that this page is in. Some hosts drop a page's ".html", and some have no page for a folder.
    pub fn game_address(self) -> String {
        let page = if self.plan.read_untracked().names_index { "index.html" } else { "" };
        [address::page().trim_end_matches(|c| c != '/'), page].concat()
    }

    pub fn link(self) -> Link {
        self.plan.read().link.clone()
    }

    pub fn change(self, change: impl FnOnce(&mut Plan)) {
        self.plan.update(change);
        self.write_address();
    }

    /// Changes what follows the screen's name in the address, with no new step for the Back button.
    pub fn set_screen_query(self, query: &str) {
        let mut address = address::read();
        let screen = &self.route.get_untracked().href()[1..];
        address.fragment = if query.is_empty() { screen.into() } else { format!("{screen}?{query}") };
        address::replace(&address.to_string());
    }

    fn write_address(self) {
        let mut address = address::read();
        // The pupils' lab has no choices to keep.
        if Route::read(&address) == Route::PupilsLab {
            return;
        }
        address.query = self.plan.read_untracked().query();
        address::replace(&address.to_string());
    }

    /// After a link, Back or Forward. An older entry may hold choices that have since been changed.
    fn follow_address(self) {
        self.write_address();
        self.dialog.set(None);
        self.is_cleared.set(false);
        self.route.set(Route::read(&address::read()));
        dom::focus_heading();
    }

    pub fn set_lang(self, lang: Lang) {
        self.store.write_value().set_lang(lang);
        self.change(|plan| plan.page_lang = Some(lang));
        self.language.set(lang);
        if self.route.get_untracked() == Route::PupilsLab {
            address::replace(&format!("?lang={}#{}", lang.code(), address::read().fragment));
        }
    }

    pub fn set_tally(self, typed: [String; 6]) {
        self.tally.set(typed);
        self.store.write_value().set_tally(&self.tally.read_untracked());
        self.write_address();
    }

    /// Clears games and names. If the store has anything to report, that is shown.
    pub fn new_class(self) {
        let store = &mut self.store.write_value();
        store.new_class();
        self.notices.set(store.take_notices());
        self.dialog.set(None);
        self.is_cleared.set(true);
    }
}
