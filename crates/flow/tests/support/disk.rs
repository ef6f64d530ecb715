//! One browser's storage, which any number of tabs may share, and which can fill or fail.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    fs,
    rc::Rc,
};

use patolli_store::{Save, Storage, Store, Unread};
use serde_json::Value;

#[derive(Clone, Default)]
pub struct Disk {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    quota: Rc<Cell<Option<usize>>>,
    is_blocked: Rc<Cell<bool>>,
    traffic: Rc<Cell<usize>>,
}

impl Disk {
    /// Holds each file of a folder in `tests/fixtures` under the key that it is named for.
    pub fn of_fixtures(folder: &str, names: &[&str]) -> Disk {
        let disk = Disk::default();
        for name in names {
            let path = format!("{}/../../tests/fixtures/{folder}/{name}.json", env!("CARGO_MANIFEST_DIR"));
            disk.put(&format!("patolli.{name}"), &fs::read_to_string(path).unwrap());
        }
        disk
    }

    /// Writes from outside, whatever the state of the disk.
    pub fn put(&self, key: &str, text: &str) {
        self.items.borrow_mut().insert(key.into(), text.into());
    }

    pub fn items(&self) -> BTreeMap<String, String> {
        self.items.borrow().clone()
    }

    pub fn json(&self, key: &str) -> Value {
        self.items.borrow().get(key).map_or(Value::Null, |text| serde_json::from_str(text).unwrap())
    }

    pub fn holds(&self, text: &str) -> bool {
        self.items.borrow().values().any(|item| item.contains(text))
    }

    /// Leaves room for only so many more characters.
    pub fn fill(&self, room: usize) {
        self.quota.set(Some(size(&self.items.borrow()) + room));
    }

    /// How many keys have been parsed or written, and found or left with something in them.
    pub fn traffic(&self) -> usize {
        self.traffic.get()
    }

    pub fn block(&self) {
        self.is_blocked.set(true);
    }

    pub fn clear(&self) {
        self.items.borrow_mut().clear();
    }

    /// Neither full nor blocked.
    pub fn mend(&self) {
        self.quota.set(None);
        self.is_blocked.set(false);
    }

    /// What a new tab would find, without disturbing anything.
    pub fn copy(&self) -> Disk {
        Disk { items: Rc::new(RefCell::new(self.items())), ..Disk::default() }
    }

    pub fn store(&self) -> Store {
        let mut store = Store::new(Some(Rc::new(self.clone())));
        store.sync();
        store
    }

    /// The games that would outlast every open tab.
    pub fn games(&self) -> Vec<Save> {
        self.copy().store().list()
    }

    /// How many throws each of them has.
    pub fn lengths(&self) -> Vec<usize> {
        self.games().iter().map(|save| save.standing().throws).collect()
    }
}

fn size(items: &BTreeMap<String, String>) -> usize {
    items.iter().map(|(key, text)| key.len() + text.len()).sum()
}

impl Storage for Disk {
    fn get(&self, key: &str) -> Result<Option<Value>, Unread> {
        if self.is_blocked.get() {
            return Err(Unread::Blocked);
        }
        self.traffic.set(self.traffic() + usize::from(self.text(key).is_some()));
        self.text(key).map(|text| serde_json::from_str(&text).map_err(|_| Unread::NotJson)).transpose()
    }

    fn set(&self, key: &str, value: Option<&Value>) -> bool {
        match value {
            Some(value) => return self.set_text(key, &value.to_string()),
            None if self.is_blocked.get() => return false,
            None => self.items.borrow_mut().remove(key),
        };
        true
    }

    fn text(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).filter(|_| !self.is_blocked.get()).cloned()
    }

    fn set_text(&self, key: &str, text: &str) -> bool {
        let mut items = self.items.borrow_mut();
        let replaced = items.get(key).map_or(0, |old| key.len() + old.len());
        let needed = size(&items) - replaced + key.len() + text.len();
        let fits = !self.is_blocked.get() && self.quota.get().is_none_or(|quota| needed <= quota);
        if fits {
            self.traffic.set(self.traffic() + 1);
            items.insert(key.into(), text.into());
        }
        fits
    }
}
