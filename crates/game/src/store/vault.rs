//! Keys and texts that are never lost: unreadable data is set aside, and memory stands in
//! for storage that is blocked or full.

use crate::{
    RecordError,
    json::{self, Value},
    text::{self, Phrase},
};

/// The browser's storage, or a stand-in for it.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// `None` removes the key. Says whether the change was stored.
    fn set(&self, key: &str, text: Option<&str>) -> bool;
}

pub(super) struct Vault {
    /// `None` keeps everything in memory, and is no cause for a notice.
    storage: Option<Box<dyn Storage>>,
    /// What storage would not take.
    memory: Vec<(&'static str, Option<String>)>,
    /// Keys whose unreadable data could not be copied aside, and so must stay as they are.
    frozen: Vec<&'static str>,
    warned: bool,
    pub notices: Vec<Phrase>,
}

fn aside_key(number: usize) -> String {
    format!("patolli.aside.{number}")
}

impl Vault {
    pub fn new(storage: Option<Box<dyn Storage>>) -> Vault {
        Vault { storage, memory: Vec::new(), frozen: Vec::new(), warned: false, notices: Vec::new() }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        match self.memory.iter().find(|held| held.0 == key) {
            Some(held) => held.1.clone(),
            None => self.stored(key),
        }
    }

    /// What other tabs see.
    pub fn stored(&self, key: &str) -> Option<String> {
        self.storage.as_ref()?.get(key)
    }

    pub fn set(&mut self, key: &'static str, text: Option<&str>) {
        self.forget(key);
        let stored =
            self.storage.as_ref().map(|storage| !self.frozen.contains(&key) && storage.set(key, text));
        if stored != Some(true) {
            self.memory.push((key, text.map(String::from)));
        }
        if stored == Some(false) {
            self.warn();
        }
    }

    /// Drops what memory holds for a key.
    pub fn forget(&mut self, key: &str) {
        self.memory.retain(|held| held.0 != key);
    }

    pub fn warn(&mut self) {
        if !std::mem::replace(&mut self.warned, true) {
            self.notices.push(text::CANNOT_SAVE.into());
        }
    }

    /// Hands a key's JSON to `read`. If that fails, the data is set aside.
    pub fn read(&mut self, key: &'static str, read: &mut dyn FnMut(&Value) -> Result<(), RecordError>) {
        let Some(original) = self.get(key) else { return };
        let Err(error) = json::parse(&original)
            .and_then(|object| json::check_version(&object).and_then(|()| read(&object)))
        else {
            return;
        };
        let message =
            if matches!(error, RecordError::Newer(_)) { text::STORED_NEWER } else { text::STORED_DAMAGED };
        self.notices.push(message.with(&[&key]));
        let place = aside_key(self.set_aside().len());
        if !self.storage.as_ref().is_some_and(|storage| storage.set(&place, Some(&original))) {
            self.frozen.push(key);
        }
        self.set(key, None);
    }

    /// Every original that could not be read, oldest first.
    pub fn set_aside(&self) -> Vec<String> {
        (0..).map_while(|number| self.stored(&aside_key(number))).collect()
    }
}
