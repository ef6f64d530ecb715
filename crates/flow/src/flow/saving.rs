//! Asking the database, one request at a time. Changes wait here until a transaction has taken them.

use std::collections::VecDeque;

use patolli_present::text::{self, Msg};
use patolli_store::{Answer, Change, Epoch, Failure, Reply, Request, Save, Settings, SyncRequest, Unsaved};
use rand::Rng;

use super::Flow;
use crate::{Effect, Ticket};

const RETRY_MS: u32 = 5000;

/// What to do with the reply to a request.
type Then = Box<dyn FnOnce(&mut Flow, Result<Reply, Failure>)>;

/// Whether all that has been done is on disk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SaveStatus {
    /// It is.
    #[default]
    Saved,
    /// It is being written.
    Saving,
    /// The last attempt failed, and another will follow.
    Failed(Failure),
}

#[derive(Default)]
pub(super) struct Saving {
    /// The database as this tab last saw it.
    pub epoch: Option<Epoch>,
    /// The changes that the running transaction is writing.
    sent: Vec<Change>,
    unsent: Vec<Change>,
    is_sync_due: bool,
    running: Option<Then>,
    queue: VecDeque<(Request, Then)>,
    pub failure: Option<Failure>,
    pub retry: Option<Ticket>,
    /// Whether localStorage refused the settings.
    pub has_lost_settings: bool,
    /// A reload, which waits until nothing is being written.
    pub reload: Option<Effect>,
}

impl Saving {
    /// Adds a change, in place of any that it outdates. So the list stays short however long storage fails.
    pub fn add(&mut self, mut change: Change) {
        self.unsent.retain(|earlier| match (earlier, &mut change) {
            (Change::Game { revision: first, save: old }, Change::Game { revision, save })
                if old.id == save.id =>
            {
                *revision = *first;
                false
            }
            (Change::Visit(old), Change::Visit(visit)) => old.id != visit.id,
            (Change::Playing(_), Change::Playing(_)) => false,
            _ => true,
        });
        self.unsent.push(change);
        self.is_sync_due = true;
    }

    /// Asks for what other tabs have written, and tries again to write what is waiting.
    pub fn sync(&mut self) {
        self.is_sync_due = true;
    }

    /// What is not yet known to be on disk, the oldest first.
    pub fn changes(&self) -> impl DoubleEndedIterator<Item = &Change> {
        self.sent.iter().chain(&self.unsent)
    }

    /// The games among them, the newest first.
    pub fn games(&self) -> impl Iterator<Item = &Save> {
        self.changes().rev().filter_map(Change::game)
    }

    pub fn retain(&mut self, keep: impl Fn(&Change) -> bool) {
        self.unsent.retain(keep);
    }

    pub fn status(&self) -> SaveStatus {
        match self.failure {
            Some(failure) => SaveStatus::Failed(failure),
            None if self.changes().next().is_some() => SaveStatus::Saving,
            None => SaveStatus::Saved,
        }
    }

    /// What the reader should know for as long as it lasts.
    pub fn warning(&self) -> Option<Msg> {
        match self.failure {
            Some(Failure::Full) => Some(text::STORAGE_FULL),
            Some(Failure::Unavailable) => Some(text::CANNOT_SAVE),
            None => self.has_lost_settings.then_some(text::NOT_SAVED),
        }
    }
}

impl Flow {
    /// Has a change saved. Nothing that a kiosk's visitor does is kept, apart from the counts.
    pub(super) fn save(&mut self, change: Change) {
        if !self.settings.is_kiosk || change.is_for_staff() {
            self.saving.add(change);
        }
    }

    /// Changes the reader's settings. At a kiosk they last for one visitor.
    pub(super) fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        let before = self.settings.stored.clone();
        change(&mut self.settings.stored);
        if self.settings.stored != before && !self.settings.is_kiosk {
            self.save_settings();
        }
    }

    pub(super) fn save_settings(&mut self) {
        self.out.push(Effect::SaveSettings(self.settings.stored.clone().into()));
    }

    /// Makes a request once this tab's changes have been written, or have failed to be.
    pub(super) fn ask(
        &mut self,
        request: Request,
        then: impl FnOnce(&mut Flow, Result<Reply, Failure>) + 'static,
    ) {
        self.saving.queue.push_back((request, Box::new(then)));
    }

    /// As [`Flow::ask`], for a reply that only the screen now on show has a use for.
    pub(super) fn ask_for_screen(
        &mut self,
        request: Request,
        then: impl FnOnce(&mut Flow, Option<Reply>) + 'static,
    ) {
        let screen = self.screen.clone();
        self.ask(request, move |flow, reply| {
            if flow.screen == screen {
                then(flow, reply.ok());
            }
        });
    }

    pub(super) fn take_answer(&mut self, answer: Result<Answer, Failure>) {
        let Some(then) = self.saving.running.take() else { return };
        // A restore says for itself how much of its file was damaged.
        for answer in answer.iter().filter(|answer| !matches!(answer.reply, Reply::Restore(_))) {
            answer.unreadable.iter().for_each(|unreadable| self.notify(unreadable.notice()));
        }
        then(self, answer.map(|answer| answer.reply));
    }

    /// Starts the next transaction, unless one is running.
    pub(super) fn start_request(&mut self) {
        if self.saving.running.is_some() {
            return;
        }
        let next =
            if self.saving.is_sync_due { Some(self.sync_request()) } else { self.saving.queue.pop_front() };
        match next {
            Some((request, then)) => {
                self.saving.running = Some(then);
                self.out.push(Effect::Database(request.into()));
            }
            None => self.out.effects.extend(self.saving.reload.take()),
        }
        if self.saving.failure.is_some() && self.saving.retry.is_none() {
            self.saving.retry = Some(self.out.wait(RETRY_MS));
        }
    }

    fn sync_request(&mut self) -> (Request, Then) {
        let watched = self.replayed.as_ref().or(self.current.as_ref()).map(|save| save.id);
        let saving = &mut self.saving;
        (saving.sent, saving.is_sync_due) = (std::mem::take(&mut saving.unsent), false);
        let unsaved = Unsaved { epoch: saving.epoch, changes: saving.sent.clone() };
        let then = move |flow: &mut Flow, reply: Result<Reply, Failure>| {
            let saving = &mut flow.saving;
            let sent = std::mem::take(&mut saving.sent);
            saving.failure = reply.as_ref().err().copied();
            if let Ok(Reply::Sync(snapshot)) = reply {
                return flow.follow_snapshot(*snapshot, watched);
            }
            let (later, was_due) = (std::mem::replace(&mut saving.unsent, sent), saving.is_sync_due);
            later.into_iter().for_each(|change| saving.add(change));
            saving.is_sync_due = was_due;
        };
        let (class, random) = (self.class.name.clone(), self.chance.next_u32());
        (Request::Sync(SyncRequest { unsaved, class, random, watched }), Box::new(then))
    }

    /// Whether all that has been done is on disk.
    pub fn save_status(&self) -> SaveStatus {
        self.saving.status()
    }

    /// What the tab's next page should save, if this one is left now.
    pub fn unsaved(&self) -> Unsaved {
        Unsaved { epoch: self.saving.epoch, changes: self.saving.changes().cloned().collect() }
    }

    /// Whether closing the tab would lose a game.
    pub fn has_unsaved_game(&self) -> bool {
        self.saving.failure.is_some() && self.saving.games().any(Save::is_listed)
    }
}
