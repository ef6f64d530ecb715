//! The first try at a challenge or a day's game. It is a document of its own, so that it outlasts the game.

use patolli_game::Seed;
use patolli_link::{Entry, day_of};
use patolli_present::words::Help;
use serde::{Deserialize, Serialize};

use crate::{ALL, Document, Failure, Save, Transaction};

/// Your games names so many of the latest days.
const DAYS_SHOWN: u32 = 60;

/// The game that counts, of all those played here with one [`Seed::PerSeat`]. It holds no name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FirstTry {
    /// In decimal, since JSON numbers lose bits.
    seed: String,
    /// The id that the game began with.
    game: u32,
    /// Milliseconds since 1970.
    began: u64,
    /// Whether it was the player's own game, which then became a challenge.
    pub is_challenger: bool,
    /// `None` until the game is over.
    pub outcome: Option<Outcome>,
}

/// How a first try ended.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Outcome {
    /// Milliseconds since 1970. It comes first, so that the earlier of two outcomes is the lesser.
    time: u64,
    /// Whether the person won.
    pub won: bool,
    choices: String,
    help: Help,
}

impl FirstTry {
    /// What a game would be as the first try, if it has a [`Seed::PerSeat`] and has begun.
    pub fn of(save: &Save) -> Option<FirstTry> {
        let Ok(Seed::PerSeat { bits, is_shared }) = save.seed() else { return None };
        let outcome = save.entry().map(|Entry { choices, help, .. }| {
            let won = save.contest().is_some_and(|(person, _)| save.standing.leaders == [person]);
            Outcome { time: save.time, won, choices, help }
        });
        let (seed, game) = (bits.to_string(), save.origin());
        save.has_begun().then_some(FirstTry {
            seed,
            game,
            began: save.time,
            is_challenger: !is_shared,
            outcome,
        })
    }

    /// The same for a game that claims to be the first try at throws that others play.
    fn claimed_by(save: &Save) -> Option<FirstTry> {
        (save.has_shared_throws() && !save.second_try).then(|| FirstTry::of(save)).flatten()
    }

    /// The day whose game it is.
    pub fn day(&self) -> Option<u32> {
        day_of(self.seed.parse().ok()?)
    }

    /// The finished game, as a link holds it.
    pub fn entry(&self) -> Option<Entry> {
        let Outcome { choices, help, .. } = self.outcome.clone()?;
        Some(Entry { choices, help, name: String::new() })
    }

    /// Whether a game is this try. Two tabs or devices can take one game to two ends, and only one of them is.
    pub fn is(&self, save: &Save) -> bool {
        let ends = self.outcome.as_ref().zip(save.entry());
        self.game == save.origin() && ends.is_none_or(|(first, other)| first.choices == other.choices)
    }

    /// Stores it unless an earlier one is here, and marks every other game with its throws as a second try.
    pub(crate) async fn add(self, transaction: &Transaction<'_>) -> Result<(), Failure> {
        let seed = self.seed.clone();
        transaction.merge(self).await?;
        let Tries { first: Some(first), games } = Tries::read(transaction, &seed).await? else {
            return Ok(());
        };
        for mut save in games.into_iter().filter(|save| save.has_shared_throws() && !save.second_try) {
            if !first.is(&save) {
                save.second_try = true;
                transaction.put(&save).await?;
            }
        }
        Ok(())
    }
}

impl Document for FirstTry {
    const KIND: &str = "first_try";

    fn key(&self) -> String {
        self.seed.clone()
    }

    fn lists(&self) -> Vec<String> {
        self.day().map(|day| format!("days/{:08}", 99_999_999 - day)).into_iter().collect()
    }

    /// The game that began first counts, with the first end that it came to.
    fn merge(self, other: FirstTry) -> FirstTry {
        if self.game != other.game {
            return std::cmp::min_by_key(self, other, |tried| (tried.began, tried.game));
        }
        let outcome = self.outcome.into_iter().chain(other.outcome).min();
        FirstTry { began: self.began.min(other.began), outcome, ..self }
    }
}

/// Notes a first try, or marks a game as a second. Every game passes through here in the transaction that stores
/// it, so two tabs cannot both have the first.
pub(crate) async fn count_try(transaction: &Transaction<'_>, mut save: Save) -> Result<Save, Failure> {
    if let Some(tried) = FirstTry::claimed_by(&save) {
        let key = tried.key();
        transaction.merge(tried).await?;
        save.second_try = transaction.get::<FirstTry>(&key).await?.is_some_and(|first| !first.is(&save));
    }
    Ok(save)
}

/// What has been played here with one [`Seed::PerSeat`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tries {
    /// The one that counts.
    pub first: Option<FirstTry>,
    /// Those that are still kept.
    pub games: Vec<Save>,
}

impl Tries {
    pub(crate) async fn read(transaction: &Transaction<'_>, seed: &str) -> Result<Tries, Failure> {
        let games = transaction.page(&format!("tries/{seed}"), None, ALL).await?;
        Ok(Tries { first: transaction.get(seed).await?, games })
    }

    /// Takes in a game with the same throws that is newer than the database's, or could not be saved.
    pub fn include(&mut self, save: &Save) {
        self.first = self.first.take().into_iter().chain(FirstTry::claimed_by(save)).reduce(FirstTry::merge);
        self.games.retain(|stored| stored.id != save.id);
        self.games.push(save.clone());
    }

    /// The game to go on with: the first try if that is not over, or else the latest other that is not.
    pub fn unfinished(&self) -> Option<&Save> {
        self.games.iter().filter(|save| !save.standing.won).max_by_key(|save| (!save.second_try, save.time))
    }
}

/// The days whose games have been played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Days {
    /// How many there are.
    pub count: u32,
    /// The latest of them, the newest first.
    pub latest: Vec<FirstTry>,
}

impl Days {
    pub(crate) async fn read(transaction: &Transaction<'_>) -> Result<Days, Failure> {
        Ok(Days {
            count: transaction.count("days").await?,
            latest: transaction.page("days", None, DAYS_SHOWN).await?,
        })
    }
}
