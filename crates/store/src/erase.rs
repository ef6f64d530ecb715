//! Erasing what players have left on a shared device, and nothing else.

use patolli_present::{phrase, text::Phrase};

use crate::{
    Document, Epoch, Failure, FirstTry, Notebook, Practice, Save, Score, Settings, Transaction, Unreadable,
    class_games::ClassGames, sync::Device, totals::Outgrown,
};

/// Unreadable data of these kinds may hold players' names.
const WITH_NAMES: [&str; 3] = [Save::KIND, Settings::KIND, Notebook::KIND];

/// How much an erase would take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Erasable {
    /// Games, finished or not.
    pub games: u32,
    results: u32,
    first_tries: u32,
    notebooks: u32,
    practice: u32,
    unreadable: u32,
}

impl Erasable {
    /// Counts it.
    pub async fn count(transaction: &Transaction<'_>) -> Result<Erasable, Failure> {
        let mut unreadable = 0;
        for kind in WITH_NAMES {
            unreadable += transaction.count_all::<Unreadable>(kind).await?;
        }
        Ok(Erasable {
            games: transaction.count("games").await?,
            results: transaction.count("outcomes").await?,
            first_tries: transaction.count_all::<FirstTry>("").await?,
            notebooks: transaction.count_all::<Notebook>("").await?,
            practice: transaction.count_all::<Practice>("").await?,
            unreadable,
        })
    }

    /// A line for each thing that will go, given the settings that hold the names.
    pub fn lines(self, settings: &Settings) -> Vec<Phrase> {
        let names = settings.names() as u32;
        let lines = [
            (self.games, phrase!(ERASE_GAMES, count = self.games)),
            (self.results, phrase!(ERASE_RESULTS, count = self.results)),
            (self.first_tries, phrase!(ERASE_FIRST_TRIES, count = self.first_tries)),
            (names, phrase!(ERASE_NAMES, count = names)),
            (self.notebooks, phrase!(ERASE_LESSONS, count = self.notebooks)),
            (self.practice, phrase!(ERASE_PRACTICE, count = self.practice)),
            (self.unreadable, phrase!(ERASE_UNREADABLE, count = self.unreadable)),
        ];
        lines.into_iter().filter(|(count, _)| *count > 0).map(|(_, line)| line).collect()
    }

    /// Erases it all. The names go when the settings are given the new epoch: see [`Settings::follow_erase`].
    pub async fn erase(transaction: &Transaction<'_>) -> Result<Epoch, Failure> {
        let mut epoch = transaction.get::<Device>("").await?.unwrap_or_default().epoch;
        epoch.erasures += 1;
        transaction.delete_all::<Save>("").await?;
        transaction.delete_all::<ClassGames>("").await?;
        transaction.delete_all::<Notebook>("").await?;
        transaction.delete_all::<Score>("").await?;
        transaction.delete_all::<FirstTry>("").await?;
        transaction.delete_all::<Outgrown>("").await?;
        transaction.delete_all::<Practice>("").await?;
        for kind in WITH_NAMES {
            transaction.delete_all::<Unreadable>(kind).await?;
        }
        transaction.put(&Device { epoch, ..Device::default() }).await?;
        Ok(epoch)
    }
}
