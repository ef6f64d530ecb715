//! The games that are off the table. What this tab knows and what storage holds are merged, so neither loses a game.

use patolli_game::{RecordError, read_format};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Save,
    vault::{Key, Vault, json},
};

/// How many finished games the shelf holds; and as many unfinished, and as many imported.
pub const SHELF_SIZE: usize = 12;

const KEYS: [Key; 2] = [
    Key { name: "patolli.history", version: 1, what: "game" },
    Key { name: "patolli.v2.history", version: 2, what: "game" },
];

#[derive(Serialize, Deserialize)]
struct History {
    version: u32,
    /// Read one by one, so that a damaged game does not take the others with it.
    games: Vec<Value>,
    /// Under the second key: the ids of the games under both, newest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    order: Vec<u32>,
}

#[derive(Default)]
pub(super) struct Shelf {
    /// Newest first.
    pub games: Vec<Save>,
    /// The ids of those that storage has not yet taken.
    unsaved: Vec<u32>,
    /// Whether storage needs writing.
    pub is_behind: bool,
    /// The keys as this tab last read or wrote them.
    seen: [Option<Value>; 2],
}

impl Shelf {
    pub fn find(&self, id: u32) -> Option<&Save> {
        self.games.iter().find(|save| save.id == id)
    }

    /// An id for a game that needs one of its own. It is the same in every tab, unless it would be another game's.
    pub fn free_id(&self, save: &Save, on_table: Option<u32>) -> u32 {
        let is_taken = |id| {
            Some(id) == on_table
                || self.find(id).is_some_and(|kept| !kept.repeats(save) || !kept.shares_seed(save))
        };
        let mut id = save.fingerprint();
        while is_taken(id) {
            id = id.wrapping_add(1);
        }
        id
    }

    /// A game as storage holds it, unless this tab has changed it since.
    pub fn stored(&self, id: u32) -> Option<&Save> {
        self.find(id).filter(|_| !self.unsaved.contains(&id))
    }

    /// Takes in what other tabs have written.
    pub fn pull(&mut self, vault: &mut Vault) {
        let [Ok(old), Ok(new)] = KEYS.map(|key| vault.look(key)) else { return };
        let found = [old, new];
        if found == self.seen && !KEYS.iter().any(|key| vault.is_stuck(*key)) {
            return;
        }
        let theirs = self.read(vault, &found);
        self.seen = found;
        let unsaved = std::mem::take(&mut self.unsaved);
        let (changed, unchanged): (Vec<Save>, Vec<Save>) = std::mem::replace(&mut self.games, theirs)
            .into_iter()
            .partition(|save| unsaved.contains(&save.id));
        for mut ours in unchanged {
            match self.find(ours.id) {
                Some(theirs) if theirs.follows(&ours) => {}
                Some(_) => _ = self.keep(ours),
                None => {
                    ours.mark_restored();
                    self.unsaved.push(ours.id);
                    self.games.push(ours);
                }
            }
        }
        changed.into_iter().rev().for_each(|save| _ = self.keep(save));
        self.is_behind |= !self.unsaved.is_empty();
    }

    fn read(&mut self, vault: &mut Vault, found: &[Option<Value>; 2]) -> Vec<Save> {
        let (mut games, mut order) = (Vec::new(), Vec::new());
        for (key, value) in KEYS.into_iter().zip(found.clone()) {
            let Some(history) = value.and_then(|value| vault.understand::<History>(key, value)) else {
                continue;
            };
            for game in history.games {
                match read_format(game.clone(), key.version) {
                    Ok(save) => games.push(save),
                    Err(error) => self.is_behind |= put_aside(vault, key, game, &error),
                }
            }
            order = history.order;
        }
        games.sort_by_key(|save: &Save| order.iter().position(|id| *id == save.id));
        games
    }

    /// Puts a game first, in place of its earlier self.
    fn put(&mut self, save: Save) {
        self.games.retain(|kept| kept.id != save.id);
        self.unsaved.push(save.id);
        self.games.insert(0, save);
        self.is_behind = true;
    }

    /// Keeps a game that another tab may have played on too, and gives its id. If the two have parted, both are kept.
    pub fn keep(&mut self, mut save: Save) -> u32 {
        match self.find(save.id) {
            Some(kept) if save.continues(kept) => {}
            Some(kept) if kept.continues(&save) => return save.id,
            Some(_) => save.id = self.free_id(&save, None),
            None => {}
        }
        let id = save.id;
        self.put(save);
        id
    }

    /// Takes turns back from the shelf's copy of the game on the table, so that it is never the further on.
    pub fn follow_undo(&mut self, before: &Save, after: &Save) {
        if self.find(after.id).is_some_and(|kept| before.continues(kept) && !after.continues(kept)) {
            self.put(after.clone());
        }
    }

    /// Lets the shelf's copy of the game on the table be only an earlier state of it, and not one that was ended.
    /// Where failing storage has left a copy with other turns, that becomes a game of its own.
    pub fn follow_table(&mut self, table: &Save) {
        let Some(kept) = self.find(table.id) else { return };
        if !table.continues(kept) {
            let mut parted = kept.clone();
            parted.id = self.free_id(&parted, Some(table.id));
            self.put(parted);
        } else if !kept.standing().ended {
            return;
        }
        self.put(table.clone());
    }

    /// Makes every game say how it stands.
    pub fn settle(&mut self, vault: &mut Vault) {
        let faults: Vec<_> =
            self.games.iter_mut().filter_map(|save| Some((save.id, save.settle().err()?))).collect();
        faults.into_iter().for_each(|(id, error)| self.refuse(vault, id, &error));
    }

    /// Sets aside a game that cannot be played through.
    pub fn refuse(&mut self, vault: &mut Vault, id: u32, error: &RecordError) {
        if self.find(id).is_some_and(|save| put_aside(vault, KEYS[save.key_index()], json(save), error)) {
            self.games.retain(|save| save.id != id);
            self.is_behind = true;
        }
    }

    /// Drops the oldest of any kind that has too many, not counting the game on the table. Gives those dropped.
    pub fn trim(&mut self, vault: &mut Vault, on_table: Option<u32>) -> Vec<Save> {
        if self.games.len() <= SHELF_SIZE {
            return Vec::new();
        }
        self.settle(vault);
        let mut counts = [0; 3];
        let is_surplus = |save: &mut Save| {
            let count = &mut counts[if save.imported { 2 } else { usize::from(save.is_finished()) }];
            let is_counted = Some(save.id) != on_table || save.is_finished();
            *count += usize::from(is_counted);
            is_counted && *count > SHELF_SIZE
        };
        self.games.extract_if(.., is_surplus).collect()
    }

    /// Writes every game. It must follow a [`Shelf::pull`].
    pub fn push(&mut self, vault: &mut Vault) {
        self.is_behind = false;
        for (index, key) in KEYS.into_iter().enumerate() {
            let saves: Vec<&Save> = self.games.iter().filter(|save| save.key_index() == index).collect();
            let order = self.games.iter().filter(|_| index == 1).map(|save| save.id).collect();
            let history = History { version: key.version, games: saves.iter().map(json).collect(), order };
            let value = (!saves.is_empty()).then(|| json(&history));
            if value == self.seen[index] || vault.write(key, value.as_ref()) {
                self.seen[index] = value;
                self.unsaved.retain(|id| saves.iter().all(|save| save.id != *id));
            } else {
                self.is_behind = true;
            }
        }
        self.games.iter_mut().filter(|save| self.unsaved.contains(&save.id)).for_each(Save::mark_restored);
    }

    /// Erases every game, here and in storage.
    pub fn clear(&mut self, vault: &mut Vault) {
        KEYS.into_iter().for_each(|key| _ = vault.write(key, None));
        *self = Shelf::default();
    }
}

fn put_aside(vault: &mut Vault, key: Key, game: Value, error: &RecordError) -> bool {
    let alone = History { version: key.version, games: vec![game], order: Vec::new() };
    vault.put_aside(key, &serde_json::to_string(&alone).unwrap_or_default(), error)
}

/// The sound games in the download of set-aside data, which has a save or a history on each line.
pub(crate) fn salvage(text: &str) -> Vec<Save> {
    let newest = KEYS[1].version;
    let lines = text
        .lines()
        .filter_map(|line| serde_json::from_str::<Value>(line.trim_start_matches('\u{feff}')).ok());
    let games = lines.flat_map(|line| {
        read_format(line.clone(), newest).map_or(vec![line], |history: History| history.games)
    });
    let saves = games.filter_map(|game| read_format::<Save>(game, newest).ok());
    saves.filter_map(|save| Some(save.with(&save.game().ok()?))).collect()
}
