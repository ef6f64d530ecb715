//! A hand-in as the teacher keeps it.

use std::ops::Deref;

use patolli_store::StoredHandIn;

use crate::{HandIn, Sender, hand_in::code::checksum};

/// A hand-in with its class and date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    hand_in: HandIn,
    stored: StoredHandIn,
    /// The same for all of one pair's hand-ins. One with no names and no notebook is a pair of its own.
    pub(super) pair: Option<u32>,
}

impl Entry {
    /// `None` if the stored code is damaged.
    pub fn read(stored: StoredHandIn) -> Option<Entry> {
        Some(Entry::new(HandIn::read(&stored.code)?, stored))
    }

    pub(super) fn new(hand_in: HandIn, stored: StoredHandIn) -> Entry {
        let mut names: Vec<String> = hand_in.names().iter().map(|name| name.to_lowercase()).collect();
        names.sort();
        let who = hand_in.sender().notebook.map_or(names.join("\n"), |id| format!("\n{id}"));
        let pair = (!who.is_empty()).then(|| checksum(&format!("{}\n{who}", stored.class)));
        Entry { stored: StoredHandIn { code: hand_in.code().into(), ..stored }, hand_in, pair }
    }

    /// What is written to the database.
    pub fn stored(&self) -> &StoredHandIn {
        &self.stored
    }

    /// The class that it is in now, which is empty for the class with no name.
    pub fn class(&self) -> &str {
        &self.stored.class
    }

    /// The day that it first came in, as in `2026-12-25`; or nothing, if the second release took it.
    pub fn date(&self) -> &str {
        &self.stored.date
    }

    /// Its code with its present class and its date, for a file that another device can open.
    pub fn saved_code(&self) -> String {
        let sender = Sender { class: self.class().into(), date: self.date().into(), ..self.sender().clone() };
        self.hand_in.clone().sent_by(sender).code().into()
    }
}

impl Deref for Entry {
    type Target = HandIn;

    fn deref(&self) -> &HandIn {
        &self.hand_in
    }
}
