//! Adding, listing and deleting games.

use crate::{
    ALL, Document, Failure, Save, Score, Transaction, Unreadable, class_games, document::to_json, totals,
};

/// Which games of the list to read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PageRequest {
    /// The [`Page::next`] of the page before, or `None` for the newest games.
    pub after: Option<String>,
    /// The class whose games to read, or nothing for all.
    pub class: String,
    /// How many games.
    pub limit: u32,
}

/// Some of the games, the newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    /// The games.
    pub games: Vec<Save>,
    /// Where the next page begins, if there is one.
    pub next: Option<String>,
}

pub(crate) async fn page(transaction: &Transaction<'_>, request: &PageRequest) -> Result<Page, Failure> {
    let mut games: Vec<Save> = transaction
        .page(&class_games::list(&request.class), request.after.as_deref(), request.limit + 1)
        .await?;
    let has_more = games.len() > request.limit as usize;
    games.truncate(request.limit as usize);
    Ok(Page { next: games.last().filter(|_| has_more).map(|last| last.place(&request.class)), games })
}

/// A game that can be played through. One that cannot is set aside.
pub(crate) async fn load(transaction: &Transaction<'_>, id: u32) -> Result<Option<Save>, Failure> {
    let Some(save) = transaction.get::<Save>(&id.to_string()).await? else { return Ok(None) };
    let Err(error) = save.game() else { return Ok(Some(save)) };
    let text = to_json(&save).to_string();
    transaction.set_aside(Unreadable::new(Save::KIND, &save.key(), &text, &error)).await?;
    transaction.delete::<Save>(&save.key()).await?;
    Ok(None)
}

/// Adds a game without losing or doubling any: a game that continues another replaces it, and two that have
/// parted are both kept. Gives the game as it is now stored, and whether anything changed.
pub(crate) async fn add(transaction: &Transaction<'_>, save: Save) -> Result<(Save, bool), Failure> {
    let mut stages: Vec<Save> = Vec::new();
    for list in [format!("origin/{}", save.origin()), format!("fingerprint/{}", save.fingerprint())] {
        for stored in transaction.page::<Save>(&list, None, ALL).await? {
            if stored.is_same_game(&save) && !stages.contains(&stored) {
                stages.push(stored);
            }
        }
    }
    if let Some(further) = stages.iter().find(|stored| stored.standing.throws > save.standing.throws) {
        return Ok((further.clone(), false));
    }
    let id = match stages.iter().find(|stored| stored.id == save.id).or(stages.first()) {
        Some(stored) => stored.id,
        None => free_id(transaction, save.id).await?,
    };
    let mut merged = stages.iter().fold(save, |best, stored| stored.clone().merge(best)).moved_to(id);
    if stages == [merged.clone()] {
        return Ok((merged, false));
    }
    for copy in stages.iter().filter(|stored| stored.id != id) {
        transaction.delete::<Save>(&copy.key()).await?;
    }
    totals::take_back_result(transaction, &mut merged).await?;
    transaction.put(&merged).await?;
    Ok((merged, true))
}

async fn free_id(transaction: &Transaction<'_>, mut id: u32) -> Result<u32, Failure> {
    while transaction.get::<Save>(&id.to_string()).await?.is_some() {
        id = id.wrapping_add(1);
    }
    Ok(id)
}

/// Deletes a game. Its result against the computer stays in the totals.
pub(crate) async fn delete(transaction: &Transaction<'_>, id: u32) -> Result<(), Failure> {
    let Some(save) = transaction.get::<Save>(&id.to_string()).await? else { return Ok(()) };
    transaction.delete::<Save>(&save.key()).await?;
    match Score::of(&save) {
        Some(score) => totals::add_result(transaction, score).await.map(drop),
        None => Ok(()),
    }
}
