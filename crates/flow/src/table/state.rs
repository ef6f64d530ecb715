//! What the table has on show.

use patolli_present::{practice::Quiz, scene::Scene, words::NamedRules};
use patolli_rules::{Position, Seat};

/// What the table is being used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A game, which is saved.
    Play,
    /// The lesson, at the exercise with this index.
    Lesson(usize),
    /// Practice, at the position with this index in its set.
    Practice(usize),
    /// A kiosk plays itself, in silence.
    Attract,
    /// A game is looked over.
    Replay {
        /// How many turns have been played.
        turn: usize,
        /// Whether it goes on by itself.
        running: bool,
    },
}

/// What a person is being asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// A seat's throw.
    Throw(Seat),
    /// What a seat's real beans show.
    Face(Seat),
    /// A seat's move.
    Move(Seat),
    /// A tap to say that the sentence has been read.
    GoOn,
    /// Nothing: the game is over, and this seat has won.
    Result(Seat),
}

/// All that the table shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableState {
    /// What the table is being used for.
    pub mode: Mode,
    /// The rule set, by name.
    pub rules: NamedRules,
    /// The board, as it will be once it is still.
    pub scene: Scene,
    /// The position that the animation has caught up with.
    pub settled: Position,
    /// What has just happened, or what to do.
    pub sentence: String,
    /// A word or two for a capture, a homecoming or a round won, and the seat that did it.
    pub headline: Option<(String, Seat)>,
    /// Who has just won a round, until the next one's first throw.
    pub round_winner: Option<Seat>,
    /// A rule that has just come to matter, or the answer to a tap; often empty.
    pub tip: String,
    /// `None` while anything else goes on.
    pub prompt: Option<Prompt>,
    /// The question on the moves that the scene offers, in Practice or a review.
    pub quiz: Option<Quiz>,
    /// For how many milliseconds the beans tumble; 0 when they lie still.
    pub tumble: u32,
    /// Whether the beans have been gathered for the next throw.
    pub is_gathered: bool,
    /// Whether a person has hesitated, and should be shown what to touch.
    pub is_pointing: bool,
    /// Whether the result has only just come, under a finger that is still tapping.
    pub is_deaf: bool,
    /// Whether there is a choice to take back.
    pub can_undo: bool,
    /// Whether every person is out, and the computers could be left to finish.
    pub can_hurry: bool,
}

impl TableState {
    /// Whose turn is on show, or who has won. The lesson's rival never plays.
    pub fn active_seat(&self) -> Seat {
        match self.mode {
            Mode::Lesson(_) => 0,
            _ => self.settled.to_throw().or(self.settled.winner()).unwrap_or_default(),
        }
    }
}
