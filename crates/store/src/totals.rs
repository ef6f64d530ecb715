//! Results against the computer. They are computed from the games, and stored only for games that are gone.

use patolli_ai::{Level, Review};
use patolli_game::Kind;
use patolli_present::art::Form;
use patolli_rules::Seat;
use serde::{Deserialize, Serialize};

use crate::{ALL, Days, Document, Failure, Save, Transaction, newest_first};

/// The trend shows so many of the latest results.
const RECENT: u32 = 50;
/// A level is outgrown by choosing better than it in so many games running, and winning most of them.
const RUN: usize = 5;

/// The result of one whole game between one person and the computer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// The id that the game began with.
    id: u32,
    /// Tells apart two games that parted. The second release did not keep it.
    #[serde(default)]
    fingerprint: Option<u32>,
    date: String,
    #[serde(default)]
    pub(crate) time: u64,
    /// The strongest opponent.
    pub against: Kind,
    /// Whether the person won.
    pub won: bool,
    /// Whether they used Hint or Undo.
    pub helped: bool,
    skill: Option<Skill>,
}

/// How well a game was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skill {
    /// In percent; `None` if no choice mattered.
    accuracy: Option<u8>,
    /// The opponent's accuracy in the same game.
    rival: Option<u8>,
    luck: i16,
}

impl Skill {
    /// What a whole review found for the seats of a [`Save::contest`].
    pub fn of(review: &Review, (person, rival): (Seat, Seat)) -> Skill {
        let luck = (review.so_far().luck[person] * 100.0).round() as i16;
        Skill { accuracy: review.accuracy(person), rival: review.accuracy(rival), luck }
    }
}

impl Score {
    /// Only a whole game counts: not one that was ended early, imported, played on from a position, or played against
    /// a stand-in.
    pub fn of(save: &Save) -> Option<Score> {
        let (person, rival) =
            save.contest().filter(|_| save.standing.won && !save.is_borrowed() && !save.had_stand_in)?;
        Some(Score {
            id: save.origin(),
            fingerprint: Some(save.fingerprint()),
            date: save.date.clone(),
            time: save.time,
            against: save.players()[rival].kind,
            won: save.standing.leaders == [person],
            helped: save.helped,
            skill: save.skill,
        })
    }

    /// Accuracy and luck, if they have been worked out and a choice mattered.
    pub fn form(&self) -> Option<Form> {
        let skill = self.skill?;
        Some(Form::new(skill.accuracy?.min(100).into(), skill.luck.into(), self.helped))
    }

    fn is_same_game(&self, other: &Score) -> bool {
        let may_be_one = self.fingerprint.zip(other.fingerprint).is_none_or(|(ours, theirs)| ours == theirs);
        (self.id, self.won) == (other.id, other.won) && may_be_one
    }

    /// Where the totals count it, and where the trend finds it among the documents of a `kind`.
    pub(crate) fn places(&self, kind: &str) -> [String; 2] {
        let when = newest_first(&self.date, self.time);
        [outcome_list(self.against, self.won), format!("scores/{kind}/{when}")]
    }
}

fn outcome_list(against: Kind, won: bool) -> String {
    format!("outcomes/{}/{}/", against.name(), if won { "won" } else { "lost" })
}

impl Document for Score {
    const KIND: &str = "result";

    fn key(&self) -> String {
        format!("{}/{}/{}", self.id, self.won, self.fingerprint.unwrap_or(0))
    }

    fn lists(&self) -> Vec<String> {
        self.places(Score::KIND).into()
    }
}

/// A level that the player has been told they have outgrown.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Outgrown {
    pub level: Kind,
}

impl Document for Outgrown {
    const KIND: &str = "outgrown";

    fn key(&self) -> String {
        self.level.name().into()
    }
}

async fn stored_result(transaction: &Transaction<'_>, score: &Score) -> Result<Option<Score>, Failure> {
    let results = transaction.all::<Score>(&score.id.to_string()).await?;
    Ok(results.into_iter().find(|stored| stored.is_same_game(score)))
}

/// Stores the result of a game that is gone, unless it is counted already. Says whether it was new.
pub(crate) async fn add_result(transaction: &Transaction<'_>, score: Score) -> Result<bool, Failure> {
    let games = transaction.page::<Save>(&format!("origin/{}", score.id), None, ALL).await?;
    let is_its_game = |save: &Save| Score::of(save).is_some_and(|own| own.is_same_game(&score));
    if let Some(mut game) = games.into_iter().find(is_its_game) {
        if game.skill.is_none() && score.skill.is_some() {
            game.skill = score.skill;
            transaction.put(&game).await?;
        }
        return Ok(false);
    }
    let is_new = stored_result(transaction, &score).await?.is_none();
    if is_new {
        transaction.put(&score).await?;
    }
    Ok(is_new)
}

/// A game that comes back counts for itself again, so its stored result goes.
pub(crate) async fn take_back_result(transaction: &Transaction<'_>, save: &mut Save) -> Result<(), Failure> {
    let Some(score) = Score::of(save) else { return Ok(()) };
    let Some(stored) = stored_result(transaction, &score).await? else { return Ok(()) };
    save.skill = save.skill.or(stored.skill);
    transaction.delete::<Score>(&stored.key()).await
}

/// What the top of Your games shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// How many games are kept.
    pub games: u32,
    /// For each level: the games won and lost against it.
    pub outcomes: Vec<(Kind, u32, u32)>,
    /// The latest results, the oldest first.
    pub recent: Vec<Score>,
    /// The games among them whose accuracy is still to be worked out, the newest first.
    pub unstudied: Vec<Save>,
    /// The days whose games have been played.
    pub days: Days,
    outgrown: Vec<Kind>,
}

impl Totals {
    /// The database counts its index, so only the latest games are loaded however many there are.
    /// A `class` has only its count of games, since the scores are those of everyone who has used the device.
    pub(crate) async fn read(transaction: &Transaction<'_>, class: &str) -> Result<Totals, Failure> {
        if !class.is_empty() {
            return Ok(Totals {
                games: transaction.count(&crate::class_games::list(class)).await?,
                ..Totals::default()
            });
        }
        let games: Vec<Save> = transaction.page("scores/game", None, RECENT).await?;
        let mut recent: Vec<Score> = transaction.page("scores/result", None, RECENT).await?;
        recent.extend(games.iter().filter_map(Score::of));
        recent.sort_by(|a, b| (&a.date, a.time).cmp(&(&b.date, b.time)));
        recent.drain(..recent.len().saturating_sub(RECENT as usize));
        let mut outcomes = Vec::new();
        for &level in Kind::ALL.iter().filter(|kind| **kind != Kind::Human) {
            let won = transaction.count(&outcome_list(level, true)).await?;
            outcomes.push((level, won, transaction.count(&outcome_list(level, false)).await?));
        }
        Ok(Totals {
            games: transaction.count("games").await?,
            outcomes,
            recent,
            days: Days::read(transaction).await?,
            unstudied: games.into_iter().filter(|save| save.skill.is_none()).collect(),
            outgrown: transaction.all("").await?.into_iter().map(|Outgrown { level }| level).collect(),
        })
    }

    /// Takes in a game whose accuracy has just been worked out.
    pub fn note_skill(&mut self, studied: &Save) {
        self.unstudied.retain(|save| save.id != studied.id);
        if let Some(new) = Score::of(studied) {
            self.recent.iter_mut().filter(|old| old.is_same_game(&new)).for_each(|old| old.skill = new.skill);
        }
    }

    /// The level of the last game, if it is outgrown and the player has not been told. Luck wins too many
    /// games for results alone to say so.
    pub fn take_outgrown(&mut self) -> Option<Level> {
        let against = self.recent.last()?.against;
        let level =
            against.level().filter(|level| *level != Level::Hard && !self.outgrown.contains(&against))?;
        let (mut run, mut won) = (0, 0);
        for score in self.recent.iter().rev().filter(|score| score.against == against && !score.helped) {
            let Some((own, rival)) = score.skill.map(|skill| skill.accuracy.zip(skill.rival))? else {
                continue;
            };
            (run, won) = (run + 1, won + usize::from(score.won));
            if own <= rival || run == RUN {
                return (own > rival && 2 * won > RUN)
                    .then_some(level)
                    .inspect(|_| self.outgrown.push(against));
            }
        }
        None
    }
}
