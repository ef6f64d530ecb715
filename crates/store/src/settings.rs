//! A reader's own preferences and rules.

use patolli_ai::Level;
use patolli_game::{Kind, Player, Players};
use patolli_link::Pace;
use patolli_rules::{MAX_SEATS, Rules};
use serde::{Deserialize, Serialize};

/// The first release needs each of its fields, and ignores the later ones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    version: u32,
    /// Empty to follow the browser.
    pub lang: String,
    pub pace: Pace,
    pub sound: bool,
    pub auto_move: bool,
    pub face_to_face: bool,
    pub real_beans: bool,
    seats: Vec<Player>,
    /// One bit for each tip that has been shown.
    pub tips_seen: u32,
    /// Whether the game was on screen last, so that a restart returns to it.
    pub at_table: bool,
    #[serde(default)]
    pub speak: bool,
    /// The preset that the reader's own rules are named after.
    #[serde(default)]
    pub preset: String,
    /// A link to the last rule set that another replaced whole.
    #[serde(default)]
    pub earlier_rules: String,
    /// The link that was pasted into an installed app, which has no address to keep it in.
    #[serde(default)]
    pub link: String,
}

impl Settings {
    pub fn players(&self) -> Players {
        Players::seated(&self.seats)
    }

    pub fn change_players(&mut self, change: &dyn Fn(&mut Players)) {
        let mut players = self.players();
        change(&mut players);
        self.seats = players.first(MAX_SEATS).to_vec();
    }
}

impl Default for Settings {
    fn default() -> Settings {
        let easy = Kind::Computer(Level::Easy);
        Settings {
            version: 1,
            lang: String::new(),
            pace: Pace::Normal,
            sound: true,
            auto_move: false,
            face_to_face: false,
            real_beans: false,
            seats: Players::default().with_kinds(&[Kind::Human, easy, easy, easy]).first(MAX_SEATS).to_vec(),
            tips_seen: 0,
            at_table: false,
            speak: false,
            preset: String::new(),
            earlier_rules: String::new(),
            link: String::new(),
        }
    }
}

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "RulesFile", into = "RulesFile")]
pub(super) struct OwnRules(pub Rules);

#[derive(Serialize, Deserialize)]
struct RulesFile {
    version: u32,
    rules: String,
}

impl TryFrom<RulesFile> for OwnRules {
    type Error = patolli_rules::QueryError;

    fn try_from(file: RulesFile) -> Result<OwnRules, Self::Error> {
        Rules::parse(&file.rules).map(OwnRules)
    }
}

impl From<OwnRules> for RulesFile {
    fn from(OwnRules(rules): OwnRules) -> RulesFile {
        RulesFile {
            version: if (rules.to_string().split('&').count() == 16) { 1 } else { 2 },
            rules: rules.to_string(),
        }
    }
}

/// A class's tally of real beans, as it was typed.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct TypedTally {
    version: u32,
    pub counts: [String; 6],
}

impl Default for TypedTally {
    fn default() -> TypedTally {
        TypedTally { version: 1, counts: Default::default() }
    }
}
