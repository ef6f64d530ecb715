//! Reading and writing keys so that nothing is lost: what cannot be read is set aside, or else left alone.

use patolli_game::{RecordError, read_format};
use patolli_present::{phrase, text::Phrase};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

/// Why a key gave no value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unread {
    /// Storage cannot be reached, so nothing is known of the key.
    Blocked,
    /// It holds something other than JSON.
    NotJson,
}

/// The browser's storage, or a stand-in for it.
pub trait Storage {
    /// A key's JSON, if it is there.
    fn get(&self, key: &str) -> Result<Option<Value>, Unread>;
    /// `None` removes the key. Says whether the change was stored.
    fn set(&self, key: &str, value: Option<&Value>) -> bool;
    /// A key's text, whatever it is.
    fn text(&self, key: &str) -> Option<String>;
    /// Stores any text, and says whether it did.
    fn set_text(&self, key: &str, text: &str) -> bool;
}

/// A place in storage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key {
    family: &'static str,
    /// The game that it is for, if each has its own.
    id: Option<u32>,
    /// The newest format that is read there.
    pub version: u32,
    /// What it holds, as the notices select on it.
    pub what: &'static str,
}

impl Key {
    pub const fn new(family: &'static str, version: u32, what: &'static str) -> Key {
        Key { family, id: None, version, what }
    }

    pub fn of(self, id: u32) -> Key {
        Key { id: Some(id), ..self }
    }

    fn name(self) -> String {
        self.id.map_or(self.family.into(), |id| format!("{}.{id}", self.family))
    }
}

pub struct Vault {
    /// `None` stores nothing, and is no cause for a notice.
    storage: Option<std::rc::Rc<dyn Storage>>,
    /// Keys whose unreadable data could not be copied aside, and so must stay as they are.
    stuck: Vec<Key>,
    /// Whether the last write, or else the probe, was stored.
    pub works: bool,
    pub notices: Vec<Phrase>,
}

const PROBE: &str = "patolli.probe";

fn aside_key(number: usize) -> String {
    format!("patolli.aside.{number}")
}

impl Vault {
    pub fn new(storage: Option<std::rc::Rc<dyn Storage>>) -> Vault {
        let mut vault = Vault { storage, stuck: Vec::new(), works: false, notices: Vec::new() };
        vault.probe();
        vault
    }

    /// Finds out whether storage will take anything, unless it is known to.
    pub fn probe(&mut self) {
        self.works = self.works
            || self
                .storage
                .as_ref()
                .is_none_or(|storage| storage.set_text(PROBE, "1") && storage.set(PROBE, None));
    }

    /// A key's JSON; `Err` if storage says nothing either way.
    pub fn look(&mut self, key: Key) -> Result<Option<Value>, Unread> {
        match self.storage.as_ref().ok_or(Unread::Blocked)?.get(&key.name()) {
            Err(Unread::NotJson) => self.refuse(key, &RecordError::Empty),
            Ok(None) => self.stuck.retain(|stuck| *stuck != key),
            found => return found,
        }
        Ok(None)
    }

    /// Whether a key is there, without reading it as anything.
    pub fn holds(&self, key: Key) -> bool {
        self.storage.as_ref().is_some_and(|storage| storage.text(&key.name()).is_some())
    }

    /// Reads what [`Vault::look`] found, and sets it aside if it is not of the key's format.
    pub fn understand<T: DeserializeOwned>(&mut self, key: Key, value: Value) -> Option<T> {
        let read = read_format(value, key.version).inspect(|_| self.stuck.retain(|stuck| *stuck != key));
        read.inspect_err(|error| self.refuse(key, error)).ok()
    }

    pub fn read<T: DeserializeOwned>(&mut self, key: Key) -> Option<T> {
        let value = self.look(key).ok()??;
        self.understand(key, value)
    }

    /// Sets aside all that a key holds.
    pub fn refuse(&mut self, key: Key, error: &RecordError) {
        let Some(storage) = self.storage.clone() else { return };
        if storage.text(&key.name()).is_some_and(|original| self.put_aside(key, &original, error)) {
            storage.set(&key.name(), None);
        }
    }

    /// Sets aside some or all of a key's data. Failing that, the key is not written until it can be.
    pub fn put_aside(&mut self, key: Key, original: &str, error: &RecordError) -> bool {
        let (aside, was_stuck) = (self.set_aside(), self.is_stuck(key));
        let kept = aside.iter().any(|earlier| earlier == original)
            || self
                .storage
                .as_ref()
                .is_some_and(|storage| storage.set_text(&aside_key(aside.len()), original));
        self.stuck.retain(|stuck| *stuck != key);
        self.stuck.extend((!kept).then_some(key));
        if kept || !was_stuck {
            let cause = if matches!(error, RecordError::Newer(_)) { "newer" } else { "damaged" };
            self.notices.push(phrase!(STORED_UNREADABLE, what = key.what, cause = cause, kept = kept));
        }
        kept
    }

    pub fn is_stuck(&self, key: Key) -> bool {
        self.stuck.contains(&key)
    }

    /// Says whether it was stored. The key must have been read first.
    pub fn write(&mut self, key: Key, value: Option<&Value>) -> bool {
        let Some(storage) = &self.storage else { return true };
        if self.is_stuck(key) {
            return value.is_none();
        }
        let stored = storage.set(&key.name(), value);
        self.works = stored && (self.works || value.is_some());
        stored
    }

    /// Every original that could not be read, oldest first.
    pub fn set_aside(&self) -> Vec<String> {
        (0..).map_while(|number| self.storage.as_ref()?.text(&aside_key(number))).collect()
    }

    /// Erases all that could not be read.
    pub fn discard_unreadable(&mut self) {
        let names =
            (0..self.set_aside().len()).map(aside_key).chain(self.stuck.drain(..).map(|key| key.name()));
        for name in names {
            self.storage.as_ref().map(|storage| storage.set(&name, None));
        }
    }
}

pub fn json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}
