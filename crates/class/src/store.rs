//! The class's results on the teacher's device. Only the teachers' page reads them.

use std::rc::Rc;

use patolli_game::RecordError;
use patolli_present::text::Phrase;
use patolli_store::{vault::Key, vault::Storage, vault::Vault, vault::json};
use serde::{Deserialize, Serialize};

use super::{HandIn, Results};

const RESULTS: Key = Key::new("patolli.results", 1, "game");

#[derive(Default, Serialize, Deserialize)]
struct ResultsFile {
    version: u32,
    codes: Vec<String>,
}

/// One tab's view of the class's results. A camera app opens each code in a new tab, so there may be many.
pub struct ClassStore {
    vault: Vault,
    results: Results,
    is_behind: bool,
}

impl ClassStore {
    /// Reads nothing yet.
    pub fn new(storage: Rc<dyn Storage>) -> ClassStore {
        ClassStore { vault: Vault::new(Some(storage)), results: Results::default(), is_behind: false }
    }

    /// What has been handed in.
    pub fn all(&self) -> &[HandIn] {
        self.results.all()
    }

    /// Takes in what other tabs have written, and says whether there was anything. No game is played through.
    pub fn sync(&mut self) -> bool {
        let Ok(found) = self.vault.look(RESULTS) else { return false };
        let file: ResultsFile =
            found.and_then(|file| self.vault.understand(RESULTS, file)).unwrap_or_default();
        if file.codes.iter().eq(self.all().iter().map(HandIn::code)) {
            return false;
        }
        let mut stored = Vec::new();
        for code in &file.codes {
            match HandIn::read(code) {
                Some(hand_in) => stored.push(hand_in),
                None => _ = self.vault.put_aside(RESULTS, code, &RecordError::Field("codes")),
            }
        }
        let has_damage = stored.len() < file.codes.len();
        match self.is_behind {
            true => _ = self.results.receive(stored),
            false => self.results = Results(stored),
        }
        if has_damage {
            self.write();
        }
        true
    }

    /// Changes the results as they are now stored, so that another tab's changes stay.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Results) -> T) -> T {
        self.sync();
        let answer = change(&mut self.results);
        self.write();
        answer
    }

    fn write(&mut self) {
        let codes: Vec<String> = self.all().iter().map(|hand_in| hand_in.code().into()).collect();
        let file = (!codes.is_empty()).then(|| json(&ResultsFile { version: RESULTS.version, codes }));
        self.is_behind = !self.vault.write(RESULTS, file.as_ref());
    }

    /// Erases every result. Unreadable ones hold names too, so if there are any, all that was set aside goes.
    pub fn erase(&mut self) {
        self.sync();
        let holds_results = |text: &String| text.contains("patolli1") || text.contains("\"codes\"");
        if self.vault.is_stuck(RESULTS) || self.vault.set_aside().iter().any(holds_results) {
            self.vault.discard_unreadable();
        }
        self.vault.notices.clear();
        self.results = Results::default();
        self.write();
    }

    /// Whether closing the page would lose results.
    pub fn cannot_save(&self) -> bool {
        self.is_behind && !self.all().is_empty()
    }

    /// What the reader should be told since this was last asked.
    pub fn take_notices(&mut self) -> Vec<Phrase> {
        let mut notices = std::mem::take(&mut self.vault.notices);
        notices.dedup();
        notices
    }
}
