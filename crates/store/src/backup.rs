//! One file with all that a device holds. Restoring it is a union, so doing that twice changes nothing.

use std::collections::BTreeMap;

use patolli_game::read_format;
use serde::Deserialize;
use serde_json::Value;

use crate::{
    Change, Document, Failure, FirstTry, Notebook, Practice, Save, Score, Settings, StoredHandIn,
    Transaction, TypedTally, Unreadable,
    document::to_json,
    exhibit::{ExhibitPicture, StoredExhibit},
    figures::Day,
    first_try::count_try,
    games,
    totals::{self, Outgrown},
};

/// Tells a backup from an exported game, even when it has been cut short.
pub(crate) const FORMAT: &str = "patolli-backup";
pub(crate) const VERSION: u32 = 1;

/// Runs a method for every kind that a restore joins by its key, as it does not games, results and first tries. The kiosk's link and
/// staff code are left out, so that a restore never locks a device or gives away its code.
macro_rules! for_each_kind {
    ($backup:ident.$method:ident($($argument:expr),*)) => {
        for_each_kind!($backup.$method ($($argument),*): Outgrown, Practice, Day, StoredHandIn, Notebook, TypedTally, StoredExhibit, ExhibitPicture, Unreadable)
    };
    ($backup:ident.$method:ident $arguments:tt: $($Kind:ty),+) => {
        $($backup.$method::<$Kind> $arguments.await?;)+
    };
}

/// Documents by their kind. They stay as JSON, so that a damaged one does not take the others with it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Backup {
    documents: BTreeMap<String, Vec<Value>>,
    /// What could not be read as a document.
    #[serde(skip)]
    pub(crate) refused: Vec<Unreadable>,
}

/// What a restore found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// How many sound games the file has.
    pub games: u32,
    /// How many of them were new to the device, or further on than its own.
    pub added: u32,
    /// How many documents could not be read.
    pub damaged: u32,
    /// The settings in the file, which the page merges into its own.
    pub settings: Option<Settings>,
}

impl Backup {
    /// Reads every document.
    pub(crate) async fn read(transaction: &Transaction<'_>) -> Result<Backup, Failure> {
        let mut backup = Backup::default();
        let games = transaction.all::<Save>("").await?;
        games.iter().filter(|save| save.is_listed()).for_each(|save| backup.add(save));
        backup.read_kind::<Score>(transaction).await?;
        backup.read_kind::<FirstTry>(transaction).await?;
        for_each_kind!(backup.read_kind(transaction));
        Ok(backup)
    }

    async fn read_kind<T: Document>(&mut self, transaction: &Transaction<'_>) -> Result<(), Failure> {
        transaction.all::<T>("").await?.iter().for_each(|document| self.add(document));
        Ok(())
    }

    pub(crate) fn add<T: Document>(&mut self, document: &T) {
        self.add_json(T::KIND, to_json(document));
    }

    pub(crate) fn add_json(&mut self, kind: &str, json: Value) {
        self.documents.entry(kind.into()).or_default().push(json);
    }

    /// The file, with the device's settings and whatever the page has not been able to save.
    pub fn into_file<'a>(mut self, settings: &Settings, unsaved: impl Iterator<Item = &'a Change>) -> String {
        self.add(settings);
        for change in unsaved {
            match change {
                Change::Game { save, .. } if save.is_listed() => self.add(&**save),
                Change::Practice(position) => self.add(position),
                _ => {}
            }
        }
        let documents = serde_json::to_string(&self.documents).unwrap_or_default();
        format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"documents\":{documents}}}\n")
    }

    /// Adds its documents to the device's. One that cannot be read is set aside.
    pub(crate) async fn restore(mut self, transaction: &Transaction<'_>) -> Result<Restored, Failure> {
        let mut restored = Restored::default();
        // These come first, since they say which of the games are second tries.
        for first in self.take::<FirstTry>() {
            first.add(transaction).await?;
        }
        for save in self.take::<Save>() {
            match save.checked() {
                Ok(save) => {
                    let save = count_try(transaction, save).await?;
                    restored.games += 1;
                    restored.added += u32::from(games::add(transaction, save).await?.1);
                }
                Err(error) => self.refused.push(Unreadable::new(
                    Save::KIND,
                    "file",
                    &to_json(&save).to_string(),
                    &error,
                )),
            }
        }
        for score in self.take::<Score>() {
            totals::add_result(transaction, score).await?;
        }
        restored.settings = self.take::<Settings>().pop();
        let backup = &mut self;
        for_each_kind!(backup.restore_kind(transaction));
        for unreadable in self.refused {
            restored.damaged += 1;
            transaction.set_aside(unreadable).await?;
        }
        Ok(restored)
    }

    async fn restore_kind<T: Document + Clone>(
        &mut self,
        transaction: &Transaction<'_>,
    ) -> Result<(), Failure> {
        for document in self.take::<T>() {
            transaction.merge(document).await?;
        }
        Ok(())
    }

    /// The documents of a kind that can be read.
    fn take<T: Document>(&mut self) -> Vec<T> {
        let documents = self.documents.remove(T::KIND).unwrap_or_default().into_iter();
        let read = |json: Value| {
            let refuse =
                |error: &_| self.refused.push(Unreadable::new(T::KIND, "file", &json.to_string(), error));
            read_format(json.clone(), T::VERSION).inspect_err(refuse).ok()
        };
        documents.filter_map(read).collect()
    }
}
