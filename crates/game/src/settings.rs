//! A reader's own preferences.

use patolli_ai::Level;
use patolli_rules::MAX_SEATS;
use serde::Serialize;

use crate::{
    Kind, Players, RecordError,
    json::{self, Value},
    players::PlayerJson,
    text::{self, Lang, Msg},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Pace {
    pub const ALL: [Pace; 4] = [Pace::Slow, Pace::Normal, Pace::Fast, Pace::Instant];

    pub fn name(self) -> &'static str {
        ["slow", "normal", "fast", "instant"][self as usize]
    }

    pub fn named(name: &str) -> Option<Pace> {
        Pace::ALL.into_iter().find(|pace| pace.name() == name)
    }

    pub fn label(self) -> Msg {
        [text::PACE_SLOW, text::PACE_NORMAL, text::PACE_FAST, text::PACE_INSTANT][self as usize]
    }

    /// How long something takes that takes `normal` milliseconds at normal pace.
    pub fn scale(self, normal: u32) -> u32 {
        normal * [18, 10, 5, 0][self as usize] / 10
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the browser.
    pub lang: Option<Lang>,
    pub pace: Pace,
    pub sound: bool,
    pub auto_move: bool,
    pub face_to_face: bool,
    pub real_beans: bool,
    pub players: Players,
    /// One bit for each tip that has been shown.
    pub tips_seen: u32,
    /// Whether the game was on screen last, so that a restart returns to it.
    pub at_table: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        let easy = Kind::Computer(Level::Easy);
        Settings {
            lang: None,
            pace: Pace::Normal,
            sound: true,
            auto_move: false,
            face_to_face: false,
            real_beans: false,
            players: Players::default().with_kinds(&[Kind::Human, easy, easy, easy]),
            tips_seen: 0,
            at_table: false,
        }
    }
}

#[derive(Serialize)]
struct SettingsJson<'a> {
    version: u32,
    lang: &'a str,
    pace: &'a str,
    sound: bool,
    auto_move: bool,
    face_to_face: bool,
    real_beans: bool,
    seats: Vec<PlayerJson<'a>>,
    tips_seen: u32,
    at_table: bool,
}

impl Settings {
    pub(crate) fn to_json(&self) -> String {
        json::write(&SettingsJson {
            version: json::VERSION,
            lang: self.lang.map_or("", Lang::code),
            pace: self.pace.name(),
            sound: self.sound,
            auto_move: self.auto_move,
            face_to_face: self.face_to_face,
            real_beans: self.real_beans,
            seats: self.players.as_json(MAX_SEATS),
            tips_seen: self.tips_seen,
            at_table: self.at_table,
        })
    }

    pub(crate) fn from_value(object: &Value) -> Result<Settings, RecordError> {
        Ok(Settings {
            lang: Lang::from_tag(json::string(object, "lang")?),
            pace: Pace::named(json::string(object, "pace")?).ok_or(RecordError::Field("pace"))?,
            sound: json::flag(object, "sound")?,
            auto_move: json::flag(object, "auto_move")?,
            face_to_face: json::flag(object, "face_to_face")?,
            real_beans: json::flag(object, "real_beans")?,
            players: Players::from_value(object)?,
            tips_seen: json::number(object, "tips_seen")?,
            at_table: json::flag(object, "at_table")?,
        })
    }
}
