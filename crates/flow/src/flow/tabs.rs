//! Following the database: what an earlier page left there, and what other tabs do to it.

use patolli_link::Route;
use patolli_present::text::{self, Msg};
use patolli_store::{Change, Epoch, OriginalsOf, Settings, Snapshot, Stored, Watched};

use super::{Flow, class::ClassState};
use crate::{Effect, table::TableDriver};

/// A tab that follows another leaves the computer's turns to it for this long.
const STAND_DOWN_MS: u32 = 4000;
const TAB_NOTICES: [Msg; 4] =
    [text::OTHER_TAB_MOVED, text::OTHER_TAB_STARTED, text::OTHER_TAB_ENDED, text::OTHER_TAB_DELETED];

impl Flow {
    /// Takes up what was read before the first screen, with the changes that the tab's last page could not finish.
    pub(super) fn take_stored(&mut self, stored: Stored) {
        let Stored { mut snapshot, failure, unsaved, unreadable, .. } = stored;
        unreadable.iter().for_each(|unreadable| self.notify(unreadable.notice()));
        self.saving.failure = failure;
        self.saving.epoch = failure.map_or(Some(snapshot.epoch), |_| unsaved.epoch);
        if failure.is_some() {
            // A code that an earlier release left may have been changed since.
            (snapshot.kiosk.link, snapshot.kiosk.code) = (self.settings.stored.kiosk.clone(), String::new());
        }
        self.follow_erase(snapshot.epoch);
        self.class = ClassState::new(&snapshot.class);
        self.follow_class_games(&snapshot, self.device.is_returning);
        self.practice = snapshot.practice.unwrap_or_default();
        let is_erased =
            failure.is_none() && unsaved.epoch.is_some_and(|epoch| snapshot.epoch.is_erased_since(epoch));
        let mut current = snapshot.current.as_ref().map(|save| save.id);
        for change in unsaved.changes.into_iter().filter(|change| !is_erased || change.is_for_staff()) {
            match &change {
                Change::Current(class, id) if *class == self.class.name => current = *id,
                Change::Playing(is_playing) => snapshot.is_playing = *is_playing,
                Change::Practice(position) => self.practice.push(position.clone()),
                _ => snapshot.kiosk.apply(&change),
            }
            self.saving.add(change);
        }
        let current =
            self.saving.games().chain(&snapshot.current).find(|save| Some(save.id) == current).cloned();
        (self.current, self.was_playing, self.staff) = (current, snapshot.is_playing, snapshot.kiosk);
    }

    pub(super) fn follow_settings(&mut self, settings: Settings) {
        if self.settings.is_kiosk {
            return;
        }
        let lang = self.settings.lang();
        self.settings.stored = settings;
        if self.settings.lang() != lang {
            self.at_table(&TableDriver::retell);
        }
    }

    pub(super) fn follow_storage(&mut self) {
        self.saving.sync();
        self.list_games();
        self.load_challenge_page();
    }

    /// `watched` is the id that the snapshot's [`Watched`] speaks of.
    pub(super) fn follow_snapshot(&mut self, mut snapshot: Snapshot, watched: Option<u32>) {
        match self.saving.epoch.replace(snapshot.epoch) {
            Some(known) if snapshot.epoch.is_erased_since(known) => self.forget_players(),
            Some(known) if snapshot.epoch.database != known.database => return self.write_back(),
            _ => {}
        }
        self.saving.changes().for_each(|change| snapshot.kiosk.apply(change));
        self.staff = std::mem::take(&mut snapshot.kiosk);
        self.draw_first_code();
        if self.settings.is_kiosk || snapshot.class != self.class.name {
            return;
        }
        self.follow_erase(snapshot.epoch);
        if self.saving.has_lost_settings {
            self.save_settings();
        }
        self.follow_class_games(&snapshot, false);
        snapshot.practice.into_iter().flatten().for_each(|position| self.note_attempt(position));
        // The next snapshot will show what came of these.
        if self.saving.changes().any(|change| matches!(change, Change::Game { .. } | Change::Current(..))) {
            return;
        }
        let damaged = self
            .current
            .clone()
            .filter(|save| watched == Some(save.id) && snapshot.watched == Watched::Damaged);
        if let Some(save) = damaged {
            return self.save_game(None, save);
        }
        let is_deleted = snapshot.watched == Watched::Deleted;
        let before = std::mem::replace(&mut self.current, snapshot.current);
        let is_same_game =
            before.as_ref().zip(self.current.as_ref()).is_some_and(|(old, new)| old.id == new.id);
        let notice = match (before, &self.current) {
            (Some(old), Some(new)) if is_same_game && old.has_same_position(new) => None,
            (_, Some(_)) if is_same_game => Some(text::OTHER_TAB_MOVED),
            (_, Some(_)) => Some(text::OTHER_TAB_STARTED),
            (Some(old), None) if is_deleted && old.has_begun() => Some(text::OTHER_TAB_DELETED),
            (_, None) => Some(text::OTHER_TAB_ENDED),
        };
        if let Some(notice) = notice.filter(|_| self.is_playing()) {
            self.follow_other_tab(notice, is_same_game);
        } else if is_deleted && self.replayed.as_ref().is_some_and(|save| Some(save.id) == watched) {
            self.leave_missing_game();
        }
    }

    /// Shows the game that another tab has made the current one, and says what happened.
    fn follow_other_tab(&mut self, notice: Msg, is_same_game: bool) {
        self.notices.retain(|shown| TAB_NOTICES.iter().all(|old| *shown != (*old).into()));
        match self.current_table() {
            None => self.redirect(Route::Home),
            table => {
                (self.table, self.dialog) = (table, None);
                self.screen.arrivals += u32::from(!is_same_game);
                self.out.push(Effect::StopAnimation);
                self.at_table(&|table, context| table.begin(STAND_DOWN_MS, context));
            }
        }
        self.notify(notice.into());
    }

    /// The browser has cleared the database under this tab, which still holds some of what was in it.
    fn write_back(&mut self) {
        self.staff.changes().into_iter().for_each(|change| self.save(change));
        if self.settings.is_kiosk {
            return;
        }
        if let Some(save) = self.current.clone() {
            self.save(Change::Current(self.class.name.clone(), Some(save.id)));
            self.save(Change::Playing(self.was_playing));
            self.save_game(None, save);
        }
        self.practice.clone().into_iter().for_each(|position| self.save(Change::Practice(position)));
        self.save_settings();
        self.notify(text::STORAGE_CLEARED.into());
    }

    /// Drops from memory all that an erase takes from the database.
    pub(super) fn forget_players(&mut self) {
        if self.settings.is_kiosk {
            return;
        }
        self.saving.retain(Change::is_for_staff);
        (self.current, self.class, self.was_playing) = (None, ClassState::new(&self.class.name), false);
        self.practice.clear();
        if self.is_playing() || self.replayed.is_some() {
            self.redirect(Route::Home);
            self.notify(text::OTHER_TAB_DELETED.into());
        }
    }

    /// Erases the names in localStorage too, if that has not been done since the database was erased.
    pub(super) fn follow_erase(&mut self, epoch: Epoch) {
        if self.settings.stored.follow_erase(epoch) {
            self.save_settings();
            self.out.push(Effect::RemoveOriginals(OriginalsOf::Players));
        }
    }
}
