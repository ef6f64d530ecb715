//! What the classes have handed in, and what it shows.
//!
//! A class is only the name on its hand-ins. Nothing here changes at once: each change is an [`Edit`], which the page
//! writes to the database and only then applies.

mod entry;
mod pool;
mod receive;
mod roll;
mod same_throws;
mod table;
mod wins;

use std::{collections::BTreeMap, sync::Arc};

use patolli_link::class_name;
use patolli_store::StoredHandIn;

pub use self::{
    entry::Entry,
    receive::Receipt,
    roll::Roll,
    same_throws::{SameThrows, same_throws},
    table::table,
    wins::{Wins, wins},
};

/// Hand-ins to write and to delete, by their keys.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Edit(pub BTreeMap<String, Option<Arc<Entry>>>);

impl Edit {
    /// Keeps an entry, in place of any with its key.
    pub fn put(&mut self, entry: Arc<Entry>) {
        self.0.insert(StoredHandIn::key_of(entry.code()), Some(entry));
    }

    /// Deletes an entry.
    pub fn remove(&mut self, entry: &Entry) {
        self.0.insert(StoredHandIn::key_of(entry.code()), None);
    }
}

/// Every class's hand-ins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    entries: BTreeMap<String, Arc<Entry>>,
}

impl Results {
    /// The edit that makes these the same as what is `stored`, and whatever is damaged. Known codes are not read again.
    pub fn catch_up(&self, stored: Vec<StoredHandIn>) -> (Edit, Vec<StoredHandIn>) {
        let mut damaged = Vec::new();
        let mut edit = Edit(self.entries.keys().map(|key| (key.clone(), None)).collect());
        for stored in stored {
            let key = StoredHandIn::key_of(&stored.code);
            if self.entries.get(&key).is_some_and(|known| *known.stored() == stored) {
                edit.0.remove(&key);
            } else if let Some(entry) = Entry::read(stored.clone()) {
                edit.put(Arc::new(entry));
            } else {
                damaged.push(stored);
            }
        }
        (edit, damaged)
    }

    /// Carries out an edit.
    pub fn apply(&mut self, edit: &Edit) {
        for (key, entry) in &edit.0 {
            match entry {
                Some(entry) => self.entries.insert(key.clone(), entry.clone()),
                None => self.entries.remove(key),
            };
        }
    }

    /// The names of the classes in order, the one with no name first.
    pub fn classes(&self) -> Vec<String> {
        let mut classes: Vec<&str> = Vec::new();
        for entry in self.entries.values() {
            if let Err(place) = classes.binary_search(&entry.class()) {
                classes.insert(place, entry.class());
            }
        }
        classes.into_iter().map(String::from).collect()
    }

    /// The class that handed in last.
    pub fn latest_class(&self) -> Option<&str> {
        self.entries.values().max_by_key(|entry| entry.stored().time).map(|entry| entry.class())
    }

    /// One class's hand-ins, or all, in the order that they first came.
    pub fn roll(&self, class: Option<&str>) -> Roll {
        let entries = self.entries.values().filter(|entry| class.is_none_or(|class| entry.class() == class));
        let mut entries: Vec<(u64, &Arc<Entry>)> =
            entries.map(|entry| (entry.stored().time, entry)).collect();
        entries.sort_unstable_by_key(|(arrival, _)| *arrival);
        Roll::new(entries.into_iter().map(|(_, entry)| entry.clone()).collect())
    }

    /// The class that a link's name leads to: one of that name in any case, or one that had it, or a new one.
    pub fn class_for(&self, name: &str) -> String {
        let had_name = || {
            let mut entries = self.entries.values();
            let entry = entries.find(|entry| entry.stored().former_classes.contains(&name.to_lowercase()))?;
            Some(entry.class().into())
        };
        self.class_named(name).or_else(had_name).unwrap_or_else(|| name.into())
    }

    fn class_named(&self, name: &str) -> Option<String> {
        self.classes().into_iter().find(|class| class.to_lowercase() == name.to_lowercase())
    }

    /// The class that a teacher means by a typed name. `old` may change its own case.
    pub fn typed_class(&self, typed: &str, old: &str) -> String {
        let name = class_name(typed);
        self.class_named(&name).filter(|class| class != old).unwrap_or(name)
    }

    /// Renames a class, or joins it to another. Its link has the old name, and must still lead to it.
    pub fn rename(&self, old: &str, new: &str) -> Edit {
        let mut edit = Edit::default();
        for entry in self.entries.values().filter(|entry| entry.class() == old) {
            let mut stored = StoredHandIn { class: new.into(), ..entry.stored().clone() };
            if !old.is_empty() && !stored.former_classes.contains(&old.to_lowercase()) {
                stored.former_classes.push(old.to_lowercase());
            }
            edit.put(Arc::new(Entry::new(crate::HandIn::clone(entry), stored)));
        }
        edit
    }

    /// Moves a hand-in to a class, with the other parts of its lesson.
    pub fn move_to(&self, moved: &Entry, class: &str) -> Edit {
        let (mut edit, notebook) = (Edit::default(), moved.sender().notebook);
        let goes = |entry: &&Arc<Entry>| {
            entry.code() == moved.code() || (notebook.is_some() && entry.sender().notebook == notebook)
        };
        for entry in self.entries.values().filter(goes) {
            let stored =
                StoredHandIn { class: class.into(), former_classes: Vec::new(), ..entry.stored().clone() };
            edit.put(Arc::new(Entry::new(crate::HandIn::clone(entry), stored)));
        }
        edit
    }
}
