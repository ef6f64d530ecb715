//! The three lessons. Each is one text in `locales/`, from which come its slides, its sheets and the pupils' screens.

mod gaps;
mod notebook;
mod sheets;
mod slides;
mod text;

use patolli_present::{
    text::{self as messages, Msg},
    words::NamedRules,
};
use patolli_rules::{Rules, Variant};

pub use self::{
    gaps::fill,
    notebook::{game_link, hand_ins},
    sheets::sheets,
    slides::{slide, sources},
    text::{Activity, Item, Question, Source, Step, Text},
};

/// The longest written answer, in characters. More would make the pair's QR code too dense to scan.
pub const MAX_ANSWER_CHARS: usize = 140;

/// A lesson of 45 minutes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// How we know about the game.
    Evidence,
    /// Whether the beans are fair.
    Beans,
    /// What a change of rule does.
    Rules,
}

impl Lesson {
    /// In the order that they are offered.
    pub const ALL: [Lesson; 3] = [Lesson::Evidence, Lesson::Beans, Lesson::Rules];

    /// Its name in addresses and codes.
    pub fn name(self) -> &'static str {
        ["evidence", "beans", "rules"][self as usize]
    }

    /// The lesson with a [`Lesson::name`].
    pub fn named(name: &str) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|lesson| lesson.name() == name)
    }

    /// The name of its text in `locales/`.
    pub fn prose(self) -> &'static str {
        ["lesson-evidence", "lesson-beans", "lesson-rules"][self as usize]
    }

    /// What it is called.
    pub fn title(self) -> Msg {
        [messages::TEACH_LESSON_EVIDENCE, messages::TEACH_LESSON_BEANS, messages::TEACH_LESSON_RULES]
            [self as usize]
    }

    /// Its topic, in a line.
    pub fn topic(self) -> Msg {
        [
            messages::TEACH_LESSON_EVIDENCE_HELP,
            messages::TEACH_LESSON_BEANS_HELP,
            messages::TEACH_LESSON_RULES_HELP,
        ][self as usize]
    }

    /// The rule sets whose forecasts it quotes: the one that it starts from, then that with each change.
    pub fn forecasts(self) -> Vec<Rules> {
        let changes = ["", "&beads=2", "&stones=4", "&dice=die", "&capture=none"];
        let rules = changes.iter().filter_map(|change| Rules::parse(&format!("preset=clash{change}")).ok());
        rules.filter(|_| self == Lesson::Rules).collect()
    }

    /// The games that pupils play in it.
    pub fn games(self) -> Vec<NamedRules> {
        match self {
            Lesson::Evidence => vec![NamedRules::preset(Variant::Quick, 2)],
            Lesson::Beans => Vec::new(),
            Lesson::Rules => {
                let named = |rules| NamedRules::new(rules, Some(Variant::Clash));
                self.forecasts().into_iter().take(COMPARED_GAMES.len()).map(named).collect()
            }
        }
    }
}

/// What the two games of [`Lesson::Rules`] are called, on its sheets, its screens and the results page alike.
pub const COMPARED_GAMES: [Msg; 2] = [messages::TEACH_GAME_A, messages::TEACH_GAME_B];
