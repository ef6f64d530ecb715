//! What a shared tablet keeps for each class, so that one class never meets another's game.

use serde::{Deserialize, Serialize};

use crate::{Document, Failure, Save, Transaction, document::digest};

/// The key of a class's name, which may be typed in any case.
pub(crate) fn class_key(class: &str) -> String {
    digest(&class.to_lowercase()).to_string()
}

/// The list of a class's games, or with no class of all games.
pub(crate) fn list(class: &str) -> String {
    if class.is_empty() { "games".into() } else { format!("class-games/{}", class_key(class)) }
}

/// One class's place on a tablet. Links with no class share the one with no name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ClassGames {
    class: String,
    /// The id of the game that Continue opens. With no class, the device has it.
    pub current: Option<u32>,
    /// The finished games that have not been handed in, the oldest first.
    pub to_hand_in: Vec<u32>,
    /// The shared seed of the last finished game, and that game's number.
    pub seed_played: Option<(String, u32)>,
}

impl Document for ClassGames {
    const KIND: &str = "class_games";

    fn key(&self) -> String {
        class_key(&self.class)
    }
}

impl ClassGames {
    pub async fn read(transaction: &Transaction<'_>, class: &str) -> Result<ClassGames, Failure> {
        let stored = transaction.get(&class_key(class)).await?;
        Ok(stored.unwrap_or_else(|| ClassGames { class: class.into(), ..ClassGames::default() }))
    }

    pub async fn change<T>(
        transaction: &Transaction<'_>,
        class: &str,
        change: impl FnOnce(&mut ClassGames) -> T,
    ) -> Result<T, Failure> {
        let mut games = ClassGames::read(transaction, class).await?;
        let answer = change(&mut games);
        transaction.put(&games).await?;
        Ok(answer)
    }

    /// The latest game to hand in that has not been deleted.
    pub async fn waiting(&self, transaction: &Transaction<'_>) -> Result<Option<Save>, Failure> {
        for id in self.to_hand_in.iter().rev() {
            if let Some(save) = transaction.get(&id.to_string()).await? {
                return Ok(Some(save));
            }
        }
        Ok(None)
    }
}
