//! The sixteen rule keys and the values that each may take.

use core::fmt;

use crate::RulesError;

/// A doubtful rule. The order is the canonical order of a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Players,
    Stones,
    Beads,
    Board,
    Dice,
    Five,
    Start,
    Entry,
    Capture,
    Ends,
    Triangles,
    Toll,
    Blank,
    Stuck,
    Prizes,
    Goal,
}

#[derive(Clone, Copy)]
enum Domain {
    Range(u8, u8),
    Numbers(&'static [u8]),
    Words(&'static [&'static str]),
}

use Domain::{Numbers, Range, Words};

/// Each key with its name, its domain and Classic's value. A word's value is its index.
const KEYS: [(Key, &str, Domain, u8); Key::COUNT] = [
    (Key::Players, "players", Range(2, 4), 2),
    (Key::Stones, "stones", Range(1, 6), 6),
    (Key::Beads, "beads", Range(0, 30), 10),
    (Key::Board, "board", Numbers(&[52, 60, 68]), 52),
    (Key::Dice, "dice", Words(&["beans", "die"]), 0),
    (Key::Five, "five", Numbers(&[10, 5]), 10),
    (Key::Start, "start", Words(&["easy", "strict", "tries", "first"]), 0),
    (Key::Entry, "entry", Words(&["centre", "tip"]), 0),
    (Key::Capture, "capture", Words(&["centre", "anywhere", "none"]), 0),
    (Key::Ends, "ends", Words(&["on", "off"]), 0),
    (Key::Triangles, "triangles", Numbers(&[8, 16, 0]), 8),
    (Key::Toll, "toll", Numbers(&[1, 2]), 1),
    (Key::Blank, "blank", Words(&["pot", "off"]), 0),
    (Key::Stuck, "stuck", Words(&["off", "opponent", "pot"]), 0),
    (Key::Prizes, "prizes", Words(&["home", "none", "capture", "both"]), 0),
    (Key::Goal, "goal", Words(&["race", "beads"]), 0),
];

impl Key {
    pub const COUNT: usize = 16;

    pub fn all() -> impl Iterator<Item = Key> {
        KEYS.iter().map(|row| row.0)
    }

    pub fn named(name: &str) -> Option<Key> {
        Key::all().find(|key| key.name() == name)
    }

    pub fn name(self) -> &'static str {
        KEYS[self as usize].1
    }

    /// Every value that the key may take.
    pub fn settings(self) -> impl Iterator<Item = Setting> {
        (0..).map_while(move |index: u8| {
            let value = match self.domain() {
                Range(low, high) => Some(low + index).filter(|value| *value <= high),
                Numbers(numbers) => numbers.get(usize::from(index)).copied(),
                Words(words) => (usize::from(index) < words.len()).then_some(index),
            };
            Some(Setting { key: self, value: value? })
        })
    }

    /// Reads a value as a link spells it.
    pub fn setting(self, text: &str) -> Result<Setting, RulesError> {
        let number = text.parse::<u8>().ok();
        self.settings()
            .find(|setting| match setting.word() {
                Some(word) => word == text,
                None => Some(setting.value) == number,
            })
            .ok_or(RulesError::BadValue(self))
    }

    pub(crate) fn classic(self) -> u8 {
        KEYS[self as usize].3
    }

    fn domain(self) -> Domain {
        KEYS[self as usize].2
    }
}

/// A key with one of its allowed values. It displays as the value's spelling in a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    pub(crate) key: Key,
    pub(crate) value: u8,
}

impl Setting {
    pub fn key(self) -> Key {
        self.key
    }

    /// The value's place among [`Key::settings`].
    pub fn index(self) -> usize {
        self.key.settings().take_while(|other| *other != self).count()
    }

    fn word(self) -> Option<&'static str> {
        match self.key.domain() {
            Words(words) => words.get(usize::from(self.value)).copied(),
            Range(..) | Numbers(_) => None,
        }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.word() {
            Some(word) => f.write_str(word),
            None => self.value.fmt(f),
        }
    }
}
