//! The latest games that are off the table, where the first release too can find them. What this tab knows and
//! what storage holds are merged, so neither loses a game. All are copied to the archive, which keeps the older ones.

use patolli_game::{RecordError, read_format};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Save, archive,
    deletions::Deletions,
    vault::{Key, Vault, json},
};

/// How many finished games the shelf holds; and as many unfinished, and as many imported.
pub const SHELF_SIZE: usize = 12;
/// The shelf is read whenever a game starts, so one with more text than this is left to the archive.
const LONG_GAME_BYTES: usize = 2000;

const KEYS: [Key; 2] = [Key::new("patolli.history", 1, "game"), Key::new("patolli.v2.history", 2, "game")];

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
    /// The ids of those that this tab has changed, and the archive has not yet taken.
    unfiled: Vec<u32>,
    /// The ids of those that the archive is known to have as they are.
    filed: Vec<u32>,
    /// The ids of those that came from the archive, and are not on the stored shelf.
    recalled: Vec<u32>,
    pub deleted: Deletions,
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
        self.deleted.pull(vault);
        self.games.retain(|save| self.unsaved.contains(&save.id) || !self.deleted.contains(save.id));
        // Another tab can change one of these, and leave no trace on the stored shelf.
        for save in self
            .games
            .iter_mut()
            .filter(|save| self.recalled.contains(&save.id) && !self.unsaved.contains(&save.id))
        {
            archive::load(vault, save.id).into_iter().for_each(|newest| *save = newest);
        }
        if found == self.seen && !KEYS.iter().any(|key| vault.is_stuck(*key)) {
            return;
        }
        let theirs = self.read(vault, &found);
        self.seen = found;
        self.filed.clear();
        self.recalled.clear();
        let (unsaved, known) =
            (std::mem::take(&mut self.unsaved), std::mem::replace(&mut self.games, theirs));
        // What has left the shelf may only have moved on to the archive.
        known.iter().for_each(|save| self.is_behind |= self.recall(vault, save.id));
        let (changed, unchanged): (Vec<Save>, Vec<Save>) =
            known.into_iter().partition(|save| unsaved.contains(&save.id));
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

    /// Brings a game back from the archive unless it is here, and says whether it did.
    pub fn recall(&mut self, vault: &mut Vault, id: u32) -> bool {
        let is_missing = self.find(id).is_none() && !self.deleted.contains(id);
        let Some(save) = is_missing.then(|| archive::load(vault, id)).flatten() else { return false };
        self.games.push(save);
        self.recalled.push(id);
        true
    }

    fn read(&mut self, vault: &mut Vault, found: &[Option<Value>; 2]) -> Vec<Save> {
        let (mut games, mut order) = (Vec::new(), Vec::new());
        for (key, value) in KEYS.into_iter().zip(found.clone()) {
            let Some(history) = value.and_then(|value| vault.understand::<History>(key, value)) else {
                continue;
            };
            for game in history.games {
                match read_format::<Save>(game.clone(), key.version) {
                    Ok(save) if self.deleted.contains(save.id) => self.is_behind = true,
                    Ok(save) => {
                        // The first release rewrites a game without its date and marks, and keeps long ones here.
                        let is_long = save.bytes() > LONG_GAME_BYTES;
                        self.is_behind |= save.is_bare() && is_long;
                        let whole = save.is_bare().then(|| archive::load(vault, save.id)).flatten();
                        games.push(whole.filter(|whole| whole.continues(&save)).unwrap_or(save));
                    }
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
        self.unfiled.push(save.id);
        self.filed.retain(|id| *id != save.id);
        self.deleted.set(save.id, false);
        self.games.insert(0, save);
        self.is_behind = true;
    }

    /// Keeps a game that another tab may have played on too, and gives its id. If the two have parted, both are kept.
    pub fn keep(&mut self, mut save: Save) -> u32 {
        match self.find(save.id) {
            Some(kept) if *kept == save && self.games[0].id == save.id => return save.id,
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
            let refused: Vec<Save> = self.games.extract_if(.., |save| save.id == id).collect();
            if archive::load(vault, id).is_some_and(|filed| refused.contains(&filed)) {
                archive::erase(vault, &[id]);
            }
            self.is_behind = true;
        }
    }

    pub fn delete(&mut self, id: u32) {
        self.games.retain(|save| save.id != id);
        self.unsaved.retain(|unsaved| *unsaved != id);
        self.deleted.set(id, true);
        self.is_behind = true;
    }

    /// Copies to the archive whatever it lacks.
    pub fn file(&mut self, vault: &mut Vault) {
        self.settle(vault);
        let ids = archive::ids(vault);
        self.filed.retain(|id| ids.contains(id));
        let mut due = Vec::new();
        for save in self.games.iter().filter(|save| !self.filed.contains(&save.id)).collect::<Vec<_>>() {
            let is_there = !self.unfiled.contains(&save.id)
                && ids.contains(&save.id)
                && archive::entry(vault, save.id).is_some_and(|entry| entry.0.throws() >= save.throws());
            if is_there { self.filed.push(save.id) } else { due.push(save) }
        }
        self.filed.extend(archive::file(vault, &due));
        self.unfiled.retain(|id| !self.filed.contains(id));
    }

    pub fn is_filed(&self, id: u32) -> bool {
        self.filed.contains(&id)
    }

    /// Leaves to the archive the long games, and the oldest of any category that has too many, but never the game
    /// on the table.
    pub fn trim(&mut self, vault: &mut Vault, on_table: Option<u32>) {
        self.settle(vault);
        let mut counts = [0; 3];
        let mut is_surplus = |save: &Save| {
            let is_long = save.bytes() > LONG_GAME_BYTES;
            counts[save.category()] +=
                usize::from(!is_long && (Some(save.id) != on_table || save.is_finished()));
            Some(save.id) != on_table && (is_long || counts[save.category()] > SHELF_SIZE)
        };
        let mut surplus: Vec<u32> = self.games.iter().filter(|save| is_surplus(save)).map(Save::id).collect();
        if !surplus.is_empty() {
            self.file(vault);
            surplus.retain(|id| self.is_filed(*id));
            self.games.retain(|save| !surplus.contains(&save.id));
            self.unsaved.retain(|id| !surplus.contains(id));
        }
    }

    /// Writes every game. It must follow a [`Shelf::pull`].
    pub fn push(&mut self, vault: &mut Vault) {
        self.is_behind = !self.deleted.push(vault);
        for (index, key) in KEYS.into_iter().enumerate() {
            let saves: Vec<&Save> = self.games.iter().filter(|save| save.key_index() == index).collect();
            let order = self.games.iter().filter(|_| index == 1).map(|save| save.id).collect();
            let history = History { version: key.version, games: saves.iter().map(json).collect(), order };
            let value = (!saves.is_empty()).then(|| json(&history));
            if value == self.seen[index] || vault.write(key, value.as_ref()) {
                self.seen[index] = value;
                self.recalled.retain(|id| saves.iter().all(|save| save.id != *id));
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
        let ids = archive::ids(vault);
        archive::erase(vault, &ids);
        Deletions::clear(vault);
        *self = Shelf::default();
    }
}

fn put_aside(vault: &mut Vault, key: Key, game: Value, error: &RecordError) -> bool {
    let alone = History { version: key.version, games: vec![game], order: Vec::new() };
    vault.put_aside(key, &serde_json::to_string(&alone).unwrap_or_default(), error)
}

/// The sound games in the download of set-aside data, which has a save or a history on each line.
pub fn salvage(text: &str) -> Vec<Save> {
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
