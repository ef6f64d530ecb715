//! One browser's storage, which any number of tabs may share, and which can fill or fail.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    fs,
    rc::Rc,
};

use futures_lite::future::block_on;
use patolli_store::{
    ALL, Answer, Document, Failure, Memory, Originals, OriginalsOf, Request, Row, Save, Settings, Stored,
    SyncRequest, Transaction,
};

#[derive(Clone, Default)]
pub struct Disk {
    database: Rc<RefCell<Memory>>,
    pub settings: Rc<RefCell<Option<Settings>>>,
    /// The earlier releases' keys in localStorage, which every copy of the site on a host shares.
    pub originals: Rc<RefCell<BTreeMap<String, String>>>,
    quota: Rc<Cell<Option<usize>>>,
    is_blocked: Rc<Cell<bool>>,
}

pub fn fixture(path: &str) -> String {
    fs::read_to_string(format!("{}/../../tests/fixtures/{path}.json", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn size(database: &Memory) -> usize {
    database.0.borrow().values().map(|row| row.text.len()).sum()
}

impl Disk {
    /// Holds each file of a folder in `tests/fixtures` under the earlier releases' key that it is named for.
    pub fn of_fixtures(folder: &str, names: &[&str]) -> Disk {
        let disk = Disk::default();
        names.iter().for_each(|name| disk.put_original(name, &fixture(&format!("{folder}/{name}"))));
        disk
    }

    pub fn put_original(&self, name: &str, text: &str) {
        self.originals.borrow_mut().insert(format!("patolli.{name}"), text.into());
    }

    pub fn remove_originals(&self, erased: OriginalsOf) {
        self.originals.borrow_mut().retain(|key, _| !erased.holds(key));
    }

    fn read_originals(&self) -> Originals {
        let keys = self.originals.borrow();
        Originals::read(keys.keys().cloned(), |key| keys.get(key).cloned())
    }

    /// Another folder of the same host.
    pub fn neighbour(&self) -> Disk {
        Disk { originals: self.originals.clone(), ..Disk::default() }
    }

    /// One transaction, which is all or nothing.
    pub fn run<T>(
        &self,
        work: impl AsyncFnOnce(&Transaction<'_>) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        if self.is_blocked.get() {
            return Err(Failure::Unavailable);
        }
        let changed = self.database.borrow().clone();
        let transaction = Transaction::new(&changed);
        block_on(self.read_originals().migrate(&transaction))?;
        let answer = block_on(work(&transaction))?;
        if self.quota.get().is_some_and(|quota| size(&changed) > quota) {
            return Err(Failure::Full);
        }
        self.database.replace(changed);
        Ok(answer)
    }

    pub fn answer(&self, request: Request) -> Result<Answer, Failure> {
        self.run(async |transaction| request.run(transaction).await)
    }

    /// What a page reads before its first screen.
    pub fn stored(&self, random: u32, class: &str) -> Stored {
        let work = async |transaction: &Transaction<'_>| {
            let snapshot = SyncRequest { random, class: class.into(), ..SyncRequest::default() }
                .run(transaction)
                .await?;
            Ok((snapshot, transaction.take_unreadable()))
        };
        let opened = self.run(work);
        let failure = opened.as_ref().err().copied();
        let (snapshot, unreadable) = opened.or_else(|_| self.neighbour().run(work)).unwrap();
        let settings = self.settings.borrow().clone().unwrap_or_else(|| self.read_originals().settings());
        Stored { settings, snapshot, failure, unreadable, ..Stored::default() }
    }

    pub fn save_settings(&self, settings: Settings) -> bool {
        if !self.is_blocked.get() {
            self.settings.replace(Some(settings));
        }
        !self.is_blocked.get()
    }

    pub fn rows(&self) -> BTreeMap<String, Row> {
        self.database.borrow().0.borrow().clone()
    }

    /// Changes a row's text from outside.
    pub fn edit(&self, key: &str, edit: impl FnOnce(&str) -> String) {
        let database = self.database.borrow();
        let mut rows = database.0.borrow_mut();
        let row = rows.get_mut(key).unwrap();
        row.text = edit(&row.text);
    }

    /// Whether a text is anywhere in storage.
    pub fn holds(&self, text: &str) -> bool {
        format!("{:?}", (&self.database, &self.settings, &self.originals)).contains(text)
    }

    /// Leaves room for only so many more characters.
    pub fn fill(&self, room: usize) {
        self.quota.set(Some(size(&self.database.borrow()) + room));
    }

    pub fn block(&self) {
        self.is_blocked.set(true);
    }

    pub fn clear(&self) {
        self.database.take();
        self.settings.take();
        self.originals.take();
    }

    /// Neither full nor blocked.
    pub fn mend(&self) {
        self.quota.set(None);
        self.is_blocked.set(false);
    }

    /// The same data on a sound disk, to look at without disturbing anything.
    pub fn copy(&self) -> Disk {
        let copy = Disk::default();
        copy.database.replace(self.database.borrow().clone());
        copy.settings.replace(self.settings.borrow().clone());
        copy.originals.replace(self.originals.borrow().clone());
        copy
    }

    pub fn all<T: Document>(&self) -> Vec<T> {
        self.copy().run(async |transaction| transaction.all("").await).unwrap()
    }

    /// The games that would outlast every open tab, the newest first.
    pub fn games(&self) -> Vec<Save> {
        self.copy().run(async |transaction| transaction.page("games", None, ALL).await).unwrap()
    }

    /// How many throws each of them has.
    pub fn lengths(&self) -> Vec<usize> {
        self.games().iter().map(|save| save.standing.throws).collect()
    }
}
