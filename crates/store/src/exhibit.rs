//! The exhibits that were made on this device: the maker's draft, and the one that its kiosk shows.

use patolli_present::exhibit::Files;
use serde::{Deserialize, Serialize};

use crate::{Document, Failure, Transaction};

/// Which of a device's two exhibits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Slot {
    /// The one in the maker.
    Draft,
    /// The one that the kiosk shows.
    Kiosk,
}

impl Slot {
    fn key(self) -> &'static str {
        match self {
            Slot::Draft => "draft",
            Slot::Kiosk => "kiosk",
        }
    }
}

/// An exhibit's texts. They are one document, so that a restore never mixes two exhibits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredExhibit {
    /// Where it is kept.
    pub slot: Slot,
    /// `exhibit.json` and its languages' files.
    pub texts: Files,
    /// The names of its pictures. A name always means the same picture, so both exhibits share them.
    pub pictures: Vec<String>,
}

impl Document for StoredExhibit {
    const KIND: &str = "exhibit";

    fn key(&self) -> String {
        self.slot.key().into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ExhibitPicture {
    name: String,
    /// A `data:` address.
    address: String,
}

impl Document for ExhibitPicture {
    const KIND: &str = "picture";

    fn key(&self) -> String {
        self.name.clone()
    }
}

impl StoredExhibit {
    /// The texts in a slot, unless it is empty.
    pub async fn get(transaction: &Transaction<'_>, slot: Slot) -> Result<Option<StoredExhibit>, Failure> {
        transaction.get(slot.key()).await
    }

    /// The texts and pictures in a slot, unless it is empty.
    pub async fn files(transaction: &Transaction<'_>, slot: Slot) -> Result<Option<Files>, Failure> {
        let Some(StoredExhibit { mut texts, pictures, .. }) = StoredExhibit::get(transaction, slot).await?
        else {
            return Ok(None);
        };
        for name in pictures {
            texts.extend(
                transaction.get::<ExhibitPicture>(&name).await?.map(|picture| (name, picture.address)),
            );
        }
        Ok(Some(texts))
    }

    /// Puts it in its slot, or empties the slot if it has no texts. `picture` is asked only for those that are new.
    pub async fn save(
        &self,
        transaction: &Transaction<'_>,
        picture: &dyn Fn(&str) -> String,
    ) -> Result<(), Failure> {
        let stored = transaction.all::<StoredExhibit>("").await?;
        let is_stored = |name: &String| stored.iter().any(|exhibit| exhibit.pictures.contains(name));
        for name in self.pictures.iter().filter(|name| !is_stored(name)) {
            transaction.put(&ExhibitPicture { name: name.clone(), address: picture(name) }).await?;
        }
        let after = || stored.iter().filter(|exhibit| exhibit.slot != self.slot).chain([self]);
        for name in stored.iter().flat_map(|exhibit| &exhibit.pictures) {
            if after().all(|exhibit| !exhibit.pictures.contains(name)) {
                transaction.delete::<ExhibitPicture>(name).await?;
            }
        }
        match self.texts.is_empty() {
            true => transaction.delete::<StoredExhibit>(self.slot.key()).await,
            false => transaction.put(self).await,
        }
    }
}
