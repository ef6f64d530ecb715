//! Reading and writing documents, all together or not at all.

use std::{
    cell::{Cell, RefCell},
    ops::Range,
    pin::Pin,
};

use patolli_game::RecordError;

use crate::document::{Document, Unreadable, from_text, to_json};

/// A limit that no list reaches.
pub const ALL: u32 = u32::MAX;

/// Why a transaction changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The browser's quota is spent.
    Full,
    /// The database is blocked, missing, or has dropped its connection.
    Unavailable,
}

/// A document as the database holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// `KIND/KEY`.
    pub key: String,
    /// See [`Document::lists`].
    pub lists: Vec<String>,
    /// The document's JSON.
    pub text: String,
}

/// Some rows, in order.
#[derive(Clone, Debug)]
pub enum Select {
    /// Those whose keys lie in a range.
    Keys(Range<String>),
    /// Those with a place in a range of the index.
    List(Range<String>),
}

/// The answer that [`Rows`] will give.
pub type Pending<'a, T> = Pin<Box<dyn Future<Output = Result<T, Failure>> + 'a>>;

/// An open transaction of the browser's database, or a stand-in for one.
pub trait Rows {
    /// The keys and texts of at most `limit` rows.
    fn read(&self, select: Select, limit: u32) -> Pending<'_, Vec<(String, String)>>;
    /// How many rows there are.
    fn count(&self, select: Select) -> Pending<'_, u32>;
    /// Adds a row, or replaces the one with its key.
    fn put(&self, row: Row) -> Pending<'_, ()>;
    /// Removes the rows whose keys lie in a range.
    fn delete(&self, keys: Range<String>) -> Pending<'_, ()>;
}

/// Documents, by way of [`Rows`]. A row that cannot be read is moved aside, and then counts as absent.
pub struct Transaction<'a> {
    rows: &'a dyn Rows,
    unreadable: RefCell<Vec<Unreadable>>,
    has_written: Cell<bool>,
}

fn only(key: String) -> Range<String> {
    key.clone()..key + "\0"
}

/// Every path that goes on from `path`. `0` is the character after `/`.
fn under(path: &str) -> Range<String> {
    let path = path.trim_end_matches('/');
    format!("{path}/")..format!("{path}0")
}

fn full_key<T: Document>(key: &str) -> String {
    format!("{}/{key}", T::KIND)
}

impl<'a> Transaction<'a> {
    /// Its owner commits `rows` afterwards.
    pub fn new(rows: &'a dyn Rows) -> Transaction<'a> {
        Transaction { rows, unreadable: RefCell::default(), has_written: Cell::new(false) }
    }

    /// The document with a key.
    pub async fn get<T: Document>(&self, key: &str) -> Result<Option<T>, Failure> {
        Ok(self.read(Select::Keys(only(full_key::<T>(key))), 1).await?.pop())
    }

    /// The documents whose keys go on from `path`, or with an empty path all of the kind.
    pub async fn all<T: Document>(&self, path: &str) -> Result<Vec<T>, Failure> {
        self.read(Select::Keys(under(&full_key::<T>(path))), ALL).await
    }

    /// At most `limit` documents of a list, from its start or from `after` one of its places.
    pub async fn page<T: Document>(
        &self,
        list: &str,
        after: Option<&str>,
        limit: u32,
    ) -> Result<Vec<T>, Failure> {
        let mut places = under(list);
        places.start = after.map_or(places.start, |place| only(place.into()).end);
        self.read(Select::List(places), limit).await
    }

    /// How long a list is. No document is loaded.
    pub async fn count(&self, list: &str) -> Result<u32, Failure> {
        self.rows.count(Select::List(under(list))).await
    }

    /// How many documents [`Transaction::all`] would give.
    pub async fn count_all<T: Document>(&self, path: &str) -> Result<u32, Failure> {
        self.rows.count(Select::Keys(under(&full_key::<T>(path)))).await
    }

    /// Adds a document, or replaces the one with its key.
    pub async fn put<T: Document>(&self, document: &T) -> Result<(), Failure> {
        self.has_written.set(true);
        let (key, text) = (full_key::<T>(&document.key()), to_json(document).to_string());
        self.rows.put(Row { key, lists: document.lists(), text }).await
    }

    /// Adds a document, or merges it into the one with its key. Says whether that changed anything.
    pub async fn merge<T: Document + Clone>(&self, document: T) -> Result<bool, Failure> {
        let stored = self.get::<T>(&document.key()).await?;
        let merged = match stored.clone() {
            Some(stored) => stored.merge(document),
            None => document,
        };
        let is_changed = stored.as_ref() != Some(&merged);
        if is_changed {
            self.put(&merged).await?;
        }
        Ok(is_changed)
    }

    /// Removes the document with a key.
    pub async fn delete<T: Document>(&self, key: &str) -> Result<(), Failure> {
        self.delete_range(only(full_key::<T>(key))).await
    }

    /// Removes the documents that [`Transaction::all`] would give.
    pub async fn delete_all<T: Document>(&self, path: &str) -> Result<(), Failure> {
        self.delete_range(under(&full_key::<T>(path))).await
    }

    /// Keeps data that could not be read.
    pub async fn set_aside(&self, unreadable: Unreadable) -> Result<(), Failure> {
        self.put(&unreadable).await?;
        self.unreadable.borrow_mut().push(unreadable);
        Ok(())
    }

    /// What has been set aside since this was last asked, so that the reader can be told.
    pub fn take_unreadable(&self) -> Vec<Unreadable> {
        self.unreadable.take()
    }

    /// Whether other tabs have anything new to look at.
    pub fn has_written(&self) -> bool {
        self.has_written.get()
    }

    async fn delete_range(&self, keys: Range<String>) -> Result<(), Failure> {
        self.has_written.set(true);
        self.rows.delete(keys).await
    }

    async fn read<T: Document>(&self, select: Select, limit: u32) -> Result<Vec<T>, Failure> {
        loop {
            let (mut documents, mut faults) = (Vec::new(), Vec::new());
            for (key, text) in self.rows.read(select.clone(), limit).await? {
                match from_text(&text) {
                    Ok(document) => documents.push(document),
                    Err(error) => faults.push((key, text, error)),
                }
            }
            if faults.is_empty() {
                return Ok(documents);
            }
            // With those rows gone, the next read fills the page.
            self.move_aside(faults).await?;
        }
    }

    async fn move_aside(&self, faults: Vec<(String, String, RecordError)>) -> Result<(), Failure> {
        for (key, text, error) in faults {
            let (kind, place) = key.split_once('/').unwrap_or_default();
            self.set_aside(Unreadable::new(kind, place, &text, &error)).await?;
            self.delete_range(only(key)).await?;
        }
        Ok(())
    }
}
