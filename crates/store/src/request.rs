//! What the game's page asks of the database. Each request is one transaction.

use crate::{
    Backup, Epoch, Erasable, Failure, Figures, Page, PageRequest, Restored, Save, Snapshot, SyncRequest,
    Totals, Transaction, Tries, Unreadable, games,
};

/// Something to read or to change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Saves a tab's changes, and reads the other tabs'.
    Sync(SyncRequest),
    /// Loads a game by its id.
    Load(u32),
    /// Reads part of the list of games.
    Page(PageRequest),
    /// Reads the totals of a class, or with no class of the device.
    Totals(String),
    /// Reads what has been played with the throws of a challenge or a day, by their seed.
    Tries(u64),
    /// Deletes a game by its id.
    Delete(u32),
    /// Adds a game from a file, unless it is here already.
    Import(Box<Save>),
    /// Reads everything.
    Backup,
    /// Adds a backup's documents.
    Restore(Backup),
    /// Counts what [`Request::Erase`] would take.
    CountErasable,
    /// Erases what players have left.
    Erase,
    /// Reads a kiosk's figures.
    Figures,
    /// Erases them.
    EraseFigures,
}

/// What a [`Request`] of the same name found or did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// What is now stored.
    Sync(Box<Snapshot>),
    /// The game, if it is kept.
    Load(Option<Box<Save>>),
    /// Some games.
    Page(Page),
    /// The totals.
    Totals(Totals),
    /// The tries.
    Tries(Box<Tries>),
    /// The game is gone.
    Delete,
    /// The id that the game has on this device.
    Import(u32),
    /// Every document.
    Backup(Backup),
    /// What the backup held.
    Restore(Box<Restored>),
    /// The counts.
    CountErasable(Erasable),
    /// The epoch that the erase began.
    Erase(Epoch),
    /// Every day.
    Figures(Figures),
    /// The figures are gone.
    EraseFigures,
}

/// A reply, with whatever had to be set aside on the way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The reply.
    pub reply: Reply,
    /// What could not be read.
    pub unreadable: Vec<Unreadable>,
}

impl SyncRequest {
    /// Carries it out as a [`Request`]. It is the only one that a first game makes.
    pub async fn answer(self, transaction: &Transaction<'_>) -> Result<Answer, Failure> {
        let reply = Reply::Sync(self.run(transaction).await?.into());
        Ok(Answer { reply, unreadable: transaction.take_unreadable() })
    }
}

impl Request {
    /// Whether it only reads.
    pub fn is_read(&self) -> bool {
        matches!(
            self,
            Request::Load(_)
                | Request::Page(_)
                | Request::Totals(_)
                | Request::Tries(_)
                | Request::Backup
                | Request::Figures
        )
    }

    /// Carries it out.
    pub async fn run(self, transaction: &Transaction<'_>) -> Result<Answer, Failure> {
        let reply = match self {
            Request::Sync(request) => return request.answer(transaction).await,
            Request::Load(id) => Reply::Load(games::load(transaction, id).await?.map(Box::new)),
            Request::Page(request) => Reply::Page(games::page(transaction, &request).await?),
            Request::Totals(class) => Reply::Totals(Totals::read(transaction, &class).await?),
            Request::Tries(seed) => Reply::Tries(Tries::read(transaction, &seed.to_string()).await?.into()),
            Request::Delete(id) => games::delete(transaction, id).await.map(|()| Reply::Delete)?,
            Request::Import(save) => Reply::Import(games::add(transaction, *save).await?.0.id),
            Request::Backup => Reply::Backup(Backup::read(transaction).await?),
            Request::Restore(backup) => Reply::Restore(backup.restore(transaction).await?.into()),
            Request::CountErasable => Reply::CountErasable(Erasable::count(transaction).await?),
            Request::Erase => Reply::Erase(Erasable::erase(transaction).await?),
            Request::Figures => Reply::Figures(Figures::read(transaction).await?),
            Request::EraseFigures => Figures::erase(transaction).await.map(|()| Reply::EraseFigures)?,
        };
        Ok(Answer { reply, unreadable: transaction.take_unreadable() })
    }
}
