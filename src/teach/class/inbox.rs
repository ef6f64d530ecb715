//! The class's stored results, and what became of the last things that were brought.

use std::rc::Rc;

use leptos::prelude::*;
use patolli_class as class;
use patolli_class::{ClassStore, Fault, HandIn, Receipt};
use patolli_present::text::{self, Languages, Msg};

use crate::{
    platform::{address, dom, host, storage::BrowserStorage},
    teach::{app::App, route::Route},
    ui::{AppSignal, use_language},
};

/// Where some text came from.
#[derive(Clone)]
pub enum Origin {
    Called(Msg),
    File(String),
}

#[derive(Clone, Default)]
pub struct Report {
    pub receipt: Receipt,
    pub faults: Vec<(Origin, Fault)>,
    pub is_erased: bool,
}

#[derive(Clone, Copy)]
pub struct Inbox {
    app: App,
    languages: Languages,
    store: StoredValue<ClassStore, LocalStorage>,
    changed: AppSignal<()>,
    pub report: AppSignal<Report>,
}

pub fn use_inbox() -> Inbox {
    expect_context()
}

impl Inbox {
    pub fn open(app: App) -> Inbox {
        let store = StoredValue::new_local(ClassStore::new(Rc::new(BrowserStorage)));
        let languages = use_language().all;
        let inbox =
            Inbox { app, languages, store, changed: AppSignal::default(), report: AppSignal::default() };
        inbox.follow_address();
        dom::listen(&["popstate"], move |_| inbox.follow_address());
        // A tab that was asleep has missed the others' writes.
        dom::listen(&["storage", "pageshow", "visibilitychange"], move |_| inbox.sync());
        inbox
    }

    /// Takes what a hand-in's link brings, and drops it from the address so that a reload cannot undo an erasure.
    fn follow_address(self) {
        self.report.set(Report::default());
        self.sync();
        let address = address::read();
        if self.is_shown() && !address.screen().1.is_empty() {
            self.receive(vec![(Origin::Called(text::TEACH_OPENED), Ok(address.to_string()))]);
            self.app.set_screen_query("");
        }
    }

    fn is_shown(self) -> bool {
        self.app.route.get_untracked() == Route::Class
    }

    fn sync(self) {
        if self.is_shown() && self.store.write_value().sync() {
            self.show();
        }
    }

    fn show(self) {
        let notices = self.store.write_value().take_notices();
        if !notices.is_empty() {
            self.app.notices.set(notices);
        }
        self.changed.notify();
    }

    pub fn all(self) -> Vec<HandIn> {
        self.changed.track();
        self.store.read_value().all().to_vec()
    }

    pub fn cannot_save(self) -> bool {
        self.changed.track();
        self.store.read_value().cannot_save()
    }

    /// Takes in some texts, or the reasons that they could not be had.
    pub fn receive(self, texts: Vec<(Origin, Result<String, Fault>)>) {
        let (mut hand_ins, mut faults) = (Vec::new(), Vec::new());
        for (origin, text) in texts {
            match text.map(|text| class::find(&text, self.languages)) {
                Ok(found) => {
                    hand_ins.extend(found.hand_ins);
                    faults.extend(found.faults.into_iter().map(|fault| (origin.clone(), fault)));
                }
                Err(fault) => faults.push((origin, fault)),
            }
        }
        let receipt = self.store.write_value().change(|results| results.receive(hand_ins));
        self.report.set(Report { receipt, faults, is_erased: false });
        self.show();
        if receipt.added > 0 {
            host::persist();
        }
    }

    pub fn remove(self, hand_in: &HandIn) {
        self.store.write_value().change(|results| results.remove(hand_in.code()));
        self.report.set(Report::default());
        self.show();
    }

    pub fn erase(self) {
        self.store.write_value().erase();
        self.report.set(Report { is_erased: true, ..Report::default() });
        self.show();
    }
}
