//! What the teachers' page stores: hand-ins on a teacher's device, and lessons in progress on a pupil's.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Document, class_games::class_key, document::digest, newest_first};

/// One hand-in. `patolli-class` reads its code.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredHandIn {
    /// All that was handed in.
    pub code: String,
    /// The class that it belongs to, or nothing.
    pub class: String,
    /// The names that its class had before, in lower case. Links that carry them still lead to it.
    #[serde(default)]
    pub former_classes: Vec<String>,
    /// The day that it arrived, or nothing.
    pub date: String,
    /// Orders the hand-ins by their arrival.
    pub time: u64,
}

/// The value of a code's field, as it is spelled there.
fn field(code: &str, tag: char) -> Option<&str> {
    code.split('-').skip(1).find_map(|field| field.strip_prefix(tag))
}

impl StoredHandIn {
    /// The key that every stage of one piece of work has: its id, and its rules or its lesson.
    pub fn key_of(code: &str) -> String {
        let kind = field(code, 'r').or(field(code, 'q')).unwrap_or("tally");
        format!("{}-{kind}", field(code, 'i').map_or_else(|| digest(&code).to_string(), String::from))
    }
}

impl Document for StoredHandIn {
    const KIND: &str = "hand_in";

    fn key(&self) -> String {
        StoredHandIn::key_of(&self.code)
    }

    /// The code that was made later is kept, in the class that this device has it in.
    fn merge(self, restored: StoredHandIn) -> StoredHandIn {
        let made = |code| (field(code, 'w'), field(code, 't').map(str::len));
        let is_later = made(&restored.code) > made(&self.code);
        if is_later { StoredHandIn { code: restored.code, ..self } } else { self }
    }
}

/// The bean lab's tally of real beans, as it was typed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TypedTally {
    /// By holes.
    pub counts: [String; 6],
    /// Drawn when the first count is typed, so that a corrected tally replaces the one that was handed in.
    #[serde(default)]
    pub id: u32,
}

impl Document for TypedTally {
    const KIND: &str = "tally";

    fn merge(self, restored: TypedTally) -> TypedTally {
        if self == TypedTally::default() { restored } else { self }
    }
}

/// One pair's work in a lesson on the screen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notebook {
    /// Drawn when the pair begins.
    pub id: u32,
    /// The lesson's name.
    pub lesson: String,
    /// The class whose link they opened, or nothing.
    pub class: String,
    /// The name that they hand in under.
    pub team: String,
    /// The step that they are at, from 0.
    pub step: usize,
    /// The last step that they have reached.
    pub furthest: usize,
    /// By each question's letter: the number of the chosen option, or the words that were typed.
    pub answers: BTreeMap<char, String>,
    /// Their tally of real beans as it was typed, by holes.
    pub tally: [String; 6],
    /// The hand-in code of each game that they have played, by its number in the lesson.
    pub games: BTreeMap<usize, String>,
    /// When it was last changed, in seconds since 1970.
    pub time: u32,
}

impl Notebook {
    /// The list of one class's notebooks for a lesson, the latest first.
    pub fn list(lesson: &str, class: &str) -> String {
        format!("notebooks/{lesson}/{}", class_key(class))
    }
}

impl Document for Notebook {
    const KIND: &str = "notebook";

    fn key(&self) -> String {
        self.id.to_string()
    }

    fn lists(&self) -> Vec<String> {
        vec![format!("{}/{}", Notebook::list(&self.lesson, &self.class), newest_first("", self.time.into()))]
    }

    fn merge(self, restored: Notebook) -> Notebook {
        if restored.time > self.time { restored } else { self }
    }
}
