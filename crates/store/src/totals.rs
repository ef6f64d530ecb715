//! One line for every game that a person has finished against the computer. It outlasts the game itself.

use patolli_ai::{Level, Review};
use patolli_game::Kind;
use patolli_present::art::Form;
use patolli_rules::Seat;
use serde::{Deserialize, Serialize};

use super::Save;

/// A level is outgrown by choosing better than it in so many games running, and winning most of them.
const RUN: usize = 5;

/// The result of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// The game's id.
    pub id: u32,
    /// The day that it ended, or nothing.
    pub date: String,
    /// The strongest opponent.
    pub against: Kind,
    /// Whether the person won.
    pub won: bool,
    /// Whether they used Hint or Undo.
    pub helped: bool,
    /// `None` until the game has been studied.
    skill: Option<Skill>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Skill {
    /// In percent; `None` if no choice mattered.
    accuracy: Option<u8>,
    /// The opponent's, in the same game.
    rival: Option<u8>,
    luck: i16,
}

impl Score {
    /// Only a whole game counts: not one that was ended early, imported, or played on from a position.
    fn of(save: &Save) -> Option<Score> {
        let standing = save.standing();
        let (person, rival) = save.contest().filter(|_| standing.won && !save.is_borrowed())?;
        let (against, won) = (save.players()[rival].kind, standing.leaders == [person]);
        Some(Score { id: save.id, date: save.date.clone(), against, won, helped: save.helped, skill: None })
    }

    /// Whether its accuracy has been worked out.
    pub fn is_studied(&self) -> bool {
        self.skill.is_some()
    }

    /// Accuracy and luck, if the game has been studied and had a choice that mattered.
    pub fn form(&self) -> Option<Form> {
        let skill = self.skill?;
        Some(Form::new(skill.accuracy?.min(100).into(), skill.luck.into(), self.helped))
    }
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Totals {
    version: u32,
    /// The oldest first.
    pub scores: Vec<Score>,
    /// The levels that the player has been told they have outgrown.
    outgrown: Vec<Kind>,
}

impl Default for Totals {
    fn default() -> Totals {
        Totals { version: 1, scores: Vec::new(), outgrown: Vec::new() }
    }
}

impl Totals {
    /// Counts a game, unless it does not count or has been counted.
    pub fn count(&mut self, save: &Save) {
        if self.scores.iter().rev().all(|known| known.id != save.id) {
            Score::of(save).into_iter().for_each(|score| self.insert(score));
        }
    }

    fn insert(&mut self, score: Score) {
        self.scores.insert(self.scores.partition_point(|known| known.date <= score.date), score);
    }

    /// Takes in another device's totals. A game that both know is counted once.
    pub fn merge(&mut self, other: &Totals) {
        for score in &other.scores {
            match self.scores.iter_mut().find(|known| known.id == score.id) {
                Some(known) => known.skill = known.skill.or(score.skill),
                None => self.insert(score.clone()),
            }
        }
        self.outgrown.retain(|level| !other.outgrown.contains(level));
        self.outgrown.extend(&other.outgrown);
    }

    pub fn note_skill(&mut self, id: u32, (person, rival): (Seat, Seat), review: &Review) {
        let luck = (review.so_far().luck[person] * 100.0).round() as i16;
        let skill = Skill { accuracy: review.accuracy(person), rival: review.accuracy(rival), luck };
        self.scores.iter_mut().filter(|score| score.id == id).for_each(|score| score.skill = Some(skill));
    }

    /// The level of the last game, if it is outgrown and the player has not been told. Luck wins too many
    /// games for results alone to say so.
    pub fn newly_outgrown(&self) -> Option<Level> {
        let against = self.scores.last()?.against;
        let level =
            against.level().filter(|level| *level != Level::Hard && !self.outgrown.contains(&against))?;
        let (mut run, mut won) = (0, 0);
        for score in self.scores.iter().rev().filter(|score| score.against == against && !score.helped) {
            let Some((own, rival)) = score.skill.map(|skill| skill.accuracy.zip(skill.rival))? else {
                continue;
            };
            (run, won) = (run + 1, won + usize::from(score.won));
            if own <= rival || run == RUN {
                return (own > rival && 2 * won > RUN).then_some(level);
            }
        }
        None
    }

    pub fn note_outgrown(&mut self, level: Level) {
        self.outgrown.push(Kind::Computer(level));
    }
}
