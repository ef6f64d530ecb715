//! The place in a replay or the lesson, which is kept in the address so that a reload returns to it.

use patolli_game::clip;
use patolli_link::{Address, Route};
use patolli_present::{phrase, practice::Set};

use super::Flow;
use crate::{Act, Effect, Mode, Ticket};

/// Safari refuses more than 100 changes of address in 30 seconds. So after a burst they are spaced out.
const SPACING_MS: u64 = 500;
const BURST_MS: u64 = 30 * SPACING_MS;

#[derive(Default)]
pub(super) struct Bookmark {
    /// The turn that the address has.
    pub turn: usize,
    /// The turn at which to open a replay that is still being loaded.
    pub opens_at: Option<usize>,
    /// When the changes so far would have been made, had they all been spaced out.
    due: u64,
    /// The wait before the next change.
    pub ticket: Option<Ticket>,
}

impl Flow {
    /// How many turns of the replay on show have been played, or how many of the lesson's exercises.
    pub(super) fn place(&self) -> Option<usize> {
        if let Mode::Replay { turn, .. } | Mode::Lesson(turn) = self.table_state()?.mode {
            Some(turn)
        } else {
            None
        }
    }

    pub(super) fn go_to_place(&mut self, address: &Address) {
        if let Some(name) = Route::unknown_set(address) {
            let allowed = Set::all().into_iter().map(Set::name).collect::<Vec<_>>().join(", ");
            self.notify(phrase!(LINK_BAD_VALUE, key = "set", value = clip(name, 24), allowed = allowed));
        }
        self.bookmark.opens_at = Route::place(address);
        self.seek_opening_place();
    }

    pub(super) fn seek_opening_place(&mut self) {
        let is_loaded = self.place().is_some();
        if let Some(turn) = self.bookmark.opens_at.take_if(|_| is_loaded) {
            self.at_table(&|table, context| table.act(Act::Seek(turn), context));
        }
    }

    pub(super) fn keep_place(&mut self) {
        if self.place().is_none_or(|turn| turn == self.bookmark.turn) || self.settings.is_kiosk {
            return;
        }
        let now = self.device.clock.now();
        if self.bookmark.due <= now + BURST_MS {
            self.bookmark.due = self.bookmark.due.max(now) + SPACING_MS;
            self.show_address(Effect::Replace);
        } else if self.bookmark.ticket.is_none() {
            self.bookmark.ticket = Some(self.out.wait(SPACING_MS as u32));
        }
    }
}
