//! The stored hand-ins, and what became of the last things that were brought.

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};
use patolli_class::{
    HandIn,
    intake::{self, Fault, Found},
    results::{Edit, Entry, Receipt, Results},
};
use patolli_flow::Clock;
use patolli_present::text::{self, Languages, Msg};
use patolli_store::{Document, Failure, OriginalsOf, StoredHandIn, Transaction, Unreadable};

use super::view::View;
use crate::{
    platform::{address, clock::BrowserClock, database, dom, files, host, storage},
    teach::{app::App, route::Route},
    ui::{AppSignal, use_language},
};

/// For more hand-ins than this, one read of all that is stored is quicker than a read for each.
const MOST_SINGLE_READS: usize = 20;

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
    /// What a button did.
    pub done: Option<Msg>,
    /// What Undo would bring back.
    pub removed: Vec<Arc<Entry>>,
}

#[derive(Clone, Copy)]
pub struct Inbox {
    app: App,
    pub languages: Languages,
    pub results: AppSignal<Results>,
    /// Whether the database has been read, or has failed to open.
    pub is_loaded: AppSignal<bool>,
    /// What the database would not take. It is in `results`, and the next transaction tries it again.
    pub unsaved: AppSignal<Edit>,
    pub report: AppSignal<Report>,
    pub view: View,
}

pub fn use_inbox() -> Inbox {
    expect_context()
}

impl Inbox {
    pub fn open(app: App) -> Inbox {
        let inbox = Inbox {
            app,
            languages: use_language().all,
            results: AppSignal::default(),
            is_loaded: AppSignal::default(),
            unsaved: AppSignal::default(),
            report: AppSignal::default(),
            view: View::new(app),
        };
        inbox.follow_address(&host::early_addresses());
        dom::listen(&["popstate"], move |_| inbox.follow_address(""));
        database::when_changed(move || inbox.reload());
        inbox
    }

    fn follow_address(self, early: &str) {
        self.report.set(Report::default());
        let address = address::read();
        let query = address.screen().1;
        if self.app.route.get_untracked() != Route::Class || self.view.read_query(query) {
            return self.reload();
        }
        // A camera app may open the next code in this tab before this one is saved, or even read.
        let unsaved = storage::left::<String>(StoredHandIn::KIND).unwrap_or_default();
        let links = format!("{unsaved} {early}{address}");
        storage::leave(StoredHandIn::KIND, Some(&links));
        let found = intake::find(&links, self.languages, files::decode);
        spawn_local(async move {
            // The code leaves the address once it is kept, so that a reload cannot undo an erasure.
            self.receive(vec![(Origin::Called(text::TEACH_OPENED), found)]).await;
            if self.cannot_save_now() {
                return;
            }
            if storage::left(StoredHandIn::KIND) == Some(links) {
                storage::leave(StoredHandIn::KIND, None::<&String>);
            }
            if address::read().fragment == address.fragment {
                self.app.set_screen_query("");
            }
        });
    }

    fn reload(self) {
        if matches!(self.app.route.get_untracked(), Route::Home | Route::Link | Route::Class) {
            spawn_local(self.commit(None, |_| (Edit::default(), ())));
        }
    }

    pub fn cannot_save_now(self) -> bool {
        !self.unsaved.read_untracked().0.is_empty()
    }

    /// Brings the results up to date, works out an edit, and shows it once it is on disk.
    ///
    /// With `keys`, only those hand-ins are read again. Reading in the transaction that writes keeps other tabs' work.
    async fn commit<T>(self, keys: Option<Vec<String>>, work: impl Fn(&Results) -> (Edit, T)) -> T {
        let keys = keys.filter(|keys| keys.len() <= MOST_SINGLE_READS && self.is_loaded.get_untracked());
        let written = database::run(async |transaction| {
            write(transaction, &self.unsaved.get_untracked()).await?;
            let news = self.read(transaction, keys.as_deref()).await?;
            self.results.write_untracked().apply(&news);
            let (edit, answer) = work(&self.results.read_untracked());
            write(transaction, &edit).await?;
            Ok((edit, answer, !news.0.is_empty(), transaction.take_unreadable()))
        });
        let (edit, answer, has_news) = match written.await {
            Ok((edit, answer, has_news, unreadable)) => {
                self.unsaved.set(Edit::default());
                if !unreadable.is_empty() {
                    self.app.notices.set(unreadable.iter().take(1).map(Unreadable::notice).collect());
                }
                (edit, answer, has_news)
            }
            Err(_) => {
                let (edit, answer) = work(&self.results.read_untracked());
                self.unsaved.write().0.extend(edit.0.clone());
                (edit, answer, true)
            }
        };
        if has_news || !edit.0.is_empty() {
            self.results.write().apply(&edit);
        }
        if !self.is_loaded.get_untracked() {
            self.is_loaded.set(true);
        }
        answer
    }

    /// How what is stored differs from the results in memory.
    async fn read(self, transaction: &Transaction<'_>, keys: Option<&[String]>) -> Result<Edit, Failure> {
        let Some(keys) = keys else {
            let stored = transaction.all::<StoredHandIn>("").await?;
            let (news, damaged) = self.results.read_untracked().catch_up(stored);
            for stored in damaged {
                let error = patolli_game::RecordError::Field("code");
                transaction
                    .set_aside(Unreadable::new(StoredHandIn::KIND, &stored.key(), &stored.code, &error))
                    .await?;
                transaction.delete::<StoredHandIn>(&stored.key()).await?;
            }
            return Ok(news);
        };
        let mut news = Edit::default();
        for key in keys {
            news.0.insert(key.clone(), transaction.get(key).await?.and_then(Entry::read).map(Arc::new));
        }
        Ok(news)
    }

    /// Keeps what was found, and shows the class that it went to. The receipt is empty unless it is on disk.
    pub async fn receive(self, found: Vec<(Origin, Found)>) {
        let (mut hand_ins, mut faults) = (Vec::<HandIn>::new(), Vec::new());
        for (origin, found) in found {
            hand_ins.extend(found.hand_ins);
            faults.extend(found.faults.into_iter().map(|fault| (origin.clone(), fault)));
        }
        let keys = hand_ins.iter().map(|hand_in| StoredHandIn::key_of(hand_in.code())).collect();
        let receive =
            |results: &Results| results.receive(&hand_ins, &BrowserClock.today(), BrowserClock.time());
        let receipt = self.commit(Some(keys), receive).await;
        self.view.reveal(&receipt.classes);
        if receipt.added > 0 {
            host::persist();
        }
        let receipt = if self.cannot_save_now() { Receipt::default() } else { receipt };
        self.report.set(Report { receipt, faults, ..Report::default() });
    }

    /// Makes a change that a button asked for. It is said to be `done` only if it is on disk.
    async fn change(self, done: Msg, edit: impl Fn(&Results) -> Edit) {
        self.commit(None, |results| (edit(results), ())).await;
        self.report.set(Report { done: (!self.cannot_save_now()).then_some(done), ..Report::default() });
    }

    pub fn remove(self, entry: Arc<Entry>) {
        let (mut edit, mut removed) = (Edit::default(), self.report.read_untracked().removed.clone());
        edit.remove(&entry);
        removed.push(entry);
        spawn_local(async move {
            self.change(text::TEACH_REMOVED, |_| edit.clone()).await;
            self.report.write().removed = removed;
            dom::focus("#undo-remove");
        });
    }

    /// Brings back the last hand-in that was removed.
    pub fn undo_remove(self) {
        let (mut edit, mut removed) = (Edit::default(), self.report.read_untracked().removed.clone());
        let Some(entry) = removed.pop() else { return };
        let class = entry.class().to_owned();
        edit.put(entry);
        spawn_local(async move {
            self.change(text::TEACH_PUT_BACK, |_| edit.clone()).await;
            self.report.write().removed = removed;
            self.view.reveal(&[class]);
        });
    }

    pub fn move_to(self, entry: Arc<Entry>, typed: &str) {
        let class = self.results.read_untracked().typed_class(typed, "");
        spawn_local(self.change(text::TEACH_MOVED, move |results| results.move_to(&entry, &class)));
    }

    pub fn rename(self, old: String, typed: &str) {
        let new = self.results.read_untracked().typed_class(typed, &old);
        spawn_local(async move {
            self.change(text::TEACH_RENAMED, |results| results.rename(&old, &new)).await;
            self.view.forget(Some(&old));
            self.view.reveal(&[new]);
        });
    }

    /// Erases one class, or all of them.
    pub fn erase(self, class: Option<String>) {
        let roll = self.results.read_untracked().roll(class.as_deref());
        let has_earlier_releases = roll.all.iter().any(|entry| entry.date().is_empty());
        let is_everything = roll.all.len() == self.results.read_untracked().roll(None).all.len();
        spawn_local(async move {
            // The second release's copy holds the same names, and so may what could not be read.
            if has_earlier_releases || is_everything {
                storage::remove_originals(OriginalsOf::HandIns);
                _ = database::run(async |transaction| {
                    transaction.delete_all::<Unreadable>(StoredHandIn::KIND).await
                })
                .await;
            }
            self.change(text::TEACH_ERASED, |_| roll.erasure()).await;
            self.view.forget(class.as_deref());
        });
    }
}

async fn write(transaction: &Transaction<'_>, edit: &Edit) -> Result<(), Failure> {
    for (key, entry) in &edit.0 {
        match entry {
            Some(entry) => transaction.put(entry.stored()).await?,
            None => transaction.delete::<StoredHandIn>(key).await?,
        }
    }
    Ok(())
}
