//! The class's stored results, and what became of the last things that were brought.

use leptos::prelude::*;
use patolli_class as class;
use patolli_class::{Fault, HandIn, Receipt, Results};
use patolli_flow::Clock;
use patolli_present::text::{self, Languages, Msg};
use patolli_store::{Document, OriginalsOf, StoredHandIn, Transaction, Unreadable};

use crate::{
    platform::{address, clock::BrowserClock, database, dom, host, storage},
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
    results: AppSignal<Results>,
    /// What storage has refused, to be offered to it again.
    unsaved: AppSignal<Vec<HandIn>>,
    pub report: AppSignal<Report>,
}

pub fn use_inbox() -> Inbox {
    expect_context()
}

impl Inbox {
    pub fn open(app: App) -> Inbox {
        let languages = use_language().all;
        let inbox = Inbox {
            app,
            languages,
            results: AppSignal::default(),
            unsaved: AppSignal::default(),
            report: AppSignal::default(),
        };
        inbox.follow_address();
        dom::listen(&["popstate"], move |_| inbox.follow_address());
        database::when_changed(move || inbox.sync());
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
        if self.is_shown() {
            self.change(|_| {}, |()| {});
        }
    }

    /// Changes the stored results or, failing that, those on show. `done` runs once either is settled.
    fn change<T>(self, change: impl Fn(&mut Results) -> T + 'static, done: impl FnOnce(T) + 'static) {
        leptos::task::spawn_local(async move {
            let (now, unsaved) = ((BrowserClock.today(), BrowserClock.time()), self.unsaved.get_untracked());
            let with_unsaved = |results: &mut Results| {
                results.receive(unsaved);
                change(results)
            };
            let work = async |transaction: &Transaction<'_>| {
                Ok((
                    class::change_results(transaction, now, with_unsaved).await?,
                    transaction.take_unreadable(),
                ))
            };
            let (results, answer) = match database::run(work).await {
                Ok((changed, unreadable)) => {
                    unreadable.first().inspect(|first| self.app.notices.set(vec![first.notice()]));
                    self.unsaved.set(Vec::new());
                    changed
                }
                Err(_) => {
                    let mut results = self.results.get_untracked();
                    let answer = change(&mut results);
                    self.unsaved.set(results.all().to_vec());
                    (results, answer)
                }
            };
            if *self.results.read_untracked() != results {
                self.results.set(results);
            }
            done(answer);
        });
    }

    pub fn all(self) -> Vec<HandIn> {
        self.results.read().all().to_vec()
    }

    pub fn cannot_save(self) -> bool {
        !self.unsaved.read().is_empty()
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
        let report = move |receipt: Receipt| {
            self.report.set(Report { receipt, faults, is_erased: false });
            if receipt.added > 0 {
                host::persist();
            }
        };
        self.change(move |results| results.receive(hand_ins.clone()), report);
    }

    pub fn remove(self, hand_in: &HandIn) {
        let code = hand_in.code().to_owned();
        self.change(move |results| results.remove(&code), move |()| self.report.set(Report::default()));
    }

    pub fn erase(self) {
        storage::remove_originals(OriginalsOf::HandIns);
        leptos::task::spawn_local(async move {
            // Unreadable hand-ins hold names too.
            _ = database::run(async |transaction| {
                transaction.delete_all::<Unreadable>(StoredHandIn::KIND).await
            })
            .await;
            let report = move |()| self.report.set(Report { is_erased: true, ..Report::default() });
            self.change(|results| *results = Results::default(), report);
        });
    }
}
