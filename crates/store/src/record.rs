//! A player's record as a whole: the list of games, the totals and Practice, and the one file that holds them.
//! Only here is every game read, so none of this is called when the page or a game starts.

use patolli_ai::{Level, Review, practice::Puzzle};
use patolli_game::{RecordError, read_format};
use patolli_present::{
    phrase,
    text::{self, Phrase},
    words,
};
use patolli_rules::Seat;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Attempt, Entry, GAMES_KEPT, Save, Score, Store, archive, progress::Progress, totals::Totals, vault::json,
};

/// The largest record that is read. A browser's storage holds less.
pub const MAX_RECORD_BYTES: usize = 16 * 1024 * 1024;
/// Tells a record from an exported game, even when it has been cut short.
const FORMAT: &str = "patolli-record";
const VERSION: u32 = 1;
const NEWEST_SAVE: u32 = 2;

#[derive(Serialize, Deserialize)]
struct RecordFile {
    format: String,
    version: u32,
    totals: Totals,
    practice: Progress,
    /// The newest first. Read one by one, so that a damaged game does not take the others with it.
    games: Vec<Value>,
}

impl Store {
    /// Every game that has begun: the one on the table, and then the newest first. The totals take in any that
    /// they lack, and only then do the oldest games go.
    pub fn entries(&mut self) -> Vec<Entry> {
        let mut entries = self.all_entries();
        self.totals
            .change(&mut self.vault, &|totals| entries.iter().rev().for_each(|entry| totals.count(&entry.0)));
        let (on_table, mut counts) = (self.on_table().map(Save::id), [0; 3]);
        let is_surplus = |Entry(head): &mut Entry| {
            counts[head.category()] += 1;
            counts[head.category()] > GAMES_KEPT && Some(head.id) != on_table
        };
        let surplus: Vec<Entry> = entries.extract_if(.., is_surplus).collect();
        if surplus.iter().any(|Entry(head)| !head.is_finished() && !head.imported) {
            self.vault.notices.push(text::OLDEST_DROPPED.into());
        }
        self.delete(&surplus.iter().map(Entry::id).collect::<Vec<_>>());
        entries
    }

    /// The same games, with their turns.
    pub fn list(&mut self) -> Vec<Save> {
        self.all_entries().iter().filter_map(|entry| self.load(entry.id())).collect()
    }

    /// A game, wherever it is. Unlike [`Store::open`], this leaves the shelf as short as it was.
    pub fn load(&mut self, id: u32) -> Option<Save> {
        self.find(id).cloned().or_else(|| archive::load(&mut self.vault, id))
    }

    /// Every result against the computer, the oldest first, as of the last listing.
    pub fn scores(&self) -> &[Score] {
        &self.totals.value.scores
    }

    pub fn note_skill(&mut self, id: u32, contest: (Seat, Seat), review: &Review) {
        self.totals.change(&mut self.vault, &|totals| totals.note_skill(id, contest, review));
    }

    /// A level that the player has outgrown. Each is given only once.
    pub fn take_outgrown(&mut self) -> Option<Level> {
        let level = self.totals.value.newly_outgrown()?;
        self.totals.change(&mut self.vault, &|totals| totals.note_outgrown(level));
        Some(level)
    }

    pub fn attempts(&mut self, puzzles: &[Puzzle]) -> Vec<Attempt> {
        self.progress.pull(&mut self.vault);
        puzzles.iter().map(|puzzle| self.progress.value.attempt(puzzle)).collect()
    }

    pub fn note_attempt(&mut self, puzzle: &Puzzle, is_right: bool) {
        self.progress.change(&mut self.vault, &|progress| progress.note(&puzzle.key(), is_right));
    }

    /// The whole record, as a file.
    pub fn record_file(&mut self) -> String {
        self.entries();
        self.progress.pull(&mut self.vault);
        let file = RecordFile {
            format: FORMAT.into(),
            version: VERSION,
            totals: self.totals.value.clone(),
            practice: self.progress.value.clone(),
            games: self.list().iter().map(json).collect(),
        };
        json(&file).to_string() + "\n"
    }

    /// Adds a file's record to this device's, and says how that went; `None` if it is some other file.
    pub fn restore(&mut self, text: &str) -> Option<Phrase> {
        let read = serde_json::from_str::<Value>(text.trim_start_matches('\u{feff}'));
        if !read.as_ref().map_or_else(|_| text.contains(FORMAT), |file| file["format"] == FORMAT) {
            return None;
        }
        let file: RecordFile = match read.ok().map(|file| read_format(file, VERSION)) {
            Some(Ok(file)) => file,
            Some(Err(newer @ RecordError::Newer(_))) => return Some(words::fault(&newer)),
            _ => return Some(text::RECORD_DAMAGED.into()),
        };
        let sound = |game: &Value| read_format::<Save>(game.clone(), NEWEST_SAVE).ok()?.checked().ok();
        let saves: Vec<Save> = file.games.iter().filter_map(sound).collect();
        let (count, damaged) = (saves.len(), file.games.len() - saves.len());
        self.totals.change(&mut self.vault, &|totals| totals.merge(&file.totals));
        self.progress.change(&mut self.vault, &|progress| progress.merge(&file.practice));
        self.shelve(saves);
        Some(phrase!(RECORD_RESTORED, count = count, damaged = damaged))
    }
}
