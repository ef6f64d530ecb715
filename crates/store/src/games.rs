//! The game on the table, and how it is shared with other tabs: a tab writes only over the save that it last saw.

use patolli_game::Game;
use serde_json::Value;

use super::{
    Entry, Save, Store, archive,
    shelf::Shelf,
    vault::{Key, json},
};

const KEYS: [Key; 2] = [Key::new("patolli.game", 1, "game"), Key::new("patolli.v2.game", 2, "game")];
/// Changes at each New class, so that no other tab takes the empty storage for an accident and fills it again.
const CLASS: Key = Key::new("patolli.class", 1, "settings");

#[derive(Default)]
pub(super) struct Games {
    table: Option<Save>,
    /// Whether storage has yet to take `table`.
    is_behind: bool,
    /// The id of the game that storage has on the table.
    stored_id: Option<u32>,
    /// The keys as this tab last read or wrote them.
    seen: [Option<Value>; 2],
    /// What [`CLASS`] held when it could last be read.
    class: Option<Option<Value>>,
    /// The id of the game that was on the table before another tab last changed it.
    earlier_id: Option<u32>,
    shelf: Shelf,
    /// Whether the archive had any game when it was last looked at.
    has_older: bool,
}

impl Games {
    pub fn is_behind(&self) -> bool {
        self.is_behind || self.shelf.is_behind
    }

    /// The game on the table, and then the shelf without any earlier state of that game.
    fn all(&self) -> impl Iterator<Item = &Save> {
        let on_table = self.table.as_ref().map(Save::id);
        self.table.iter().chain(self.shelf.games.iter().filter(move |save| Some(save.id) != on_table))
    }
}

impl Store {
    /// The game on the table.
    pub fn on_table(&self) -> Option<&Save> {
        self.games.table.as_ref()
    }

    /// Whether no game has been kept here before.
    pub fn is_new(&self) -> bool {
        self.games.shelf.games.is_empty() && !self.games.has_older
    }

    /// Every game that has begun: the one on the table, and then the newest first.
    pub(super) fn all_entries(&mut self) -> Vec<Entry> {
        let (games, vault) = (&mut self.games, &mut self.vault);
        games.shelf.file(vault);
        let on_table = games.table.as_ref().map(Save::id);
        let is_listed = |save: &&Save| save.has_begun() || save.imported;
        let unfiled = games.all().filter(|save| Some(save.id) == on_table || !games.shelf.is_filed(save.id));
        let mut entries: Vec<Entry> = unfiled.filter(is_listed).map(Entry::of).collect();
        let pinned = entries.iter().filter(|entry| Some(entry.id()) == on_table).count();
        for id in archive::ids(vault) {
            if entries.iter().all(|entry| entry.id() != id) && !games.shelf.deleted.contains(id) {
                // An entry only stands in for its game, which may be whole though the entry is not.
                let entry = games.shelf.find(id).map(Entry::of).or_else(|| archive::entry(vault, id));
                let entry = entry.or_else(|| archive::load(vault, id).as_ref().map(Entry::of));
                // A restored game takes its place by its date.
                let is_later =
                    |other: &Entry| entry.as_ref().is_some_and(|entry| other.date() >= entry.date());
                let place =
                    entries[pinned..].iter().rposition(is_later).map_or(pinned, |last| pinned + last + 1);
                entries.splice(place..place, entry);
            }
        }
        entries
    }

    pub fn find(&self, id: u32) -> Option<&Save> {
        self.on_table().filter(|save| save.id == id).or(self.games.shelf.find(id))
    }

    /// Whether a game is kept. If so, [`Store::find`] can now find it.
    pub fn has(&mut self, id: u32) -> bool {
        self.games.shelf.recall(&mut self.vault, id);
        self.find(id).is_some()
    }

    /// A game, played through. One that cannot be is set aside.
    pub fn open(&mut self, id: u32) -> Option<(Save, Game)> {
        self.games.shelf.recall(&mut self.vault, id);
        let save = self.find(id)?.clone();
        let game = save.game().inspect_err(|error| self.games.shelf.refuse(&mut self.vault, id, error));
        Some((save, game.ok()?))
    }

    /// Takes up what another tab has put on the table, and says whether there was anything.
    pub fn pull_table(&mut self) -> bool {
        let had_game = self.follow_new_class();
        let [Ok(old), Ok(new)] = KEYS.map(|key| self.vault.look(key)) else { return had_game };
        let found = [old, new];
        if found == self.games.seen && !KEYS.iter().any(|key| self.vault.is_stuck(*key)) {
            return had_game;
        }
        self.pull_shelf();
        let [old, new] = [0, 1].map(|index| self.understand_save(KEYS[index], found[index].clone()?));
        let is_news = std::mem::replace(&mut self.games.seen, found) != self.games.seen;
        // A tab of the first release cannot see a game under the second key, and may start one beside it.
        let theirs = match (old, new) {
            (Some(old), Some(new)) => {
                self.games.shelf.keep(new);
                Some(old)
            }
            (old, new) => old.or(new),
        };
        if let Some(theirs) = &theirs {
            self.games.shelf.recall(&mut self.vault, theirs.id);
        }
        (is_news && self.games.reconcile(theirs)) || had_game
    }

    /// Forgets every game if another tab has begun a new class, and says whether one was on the table.
    fn follow_new_class(&mut self) -> bool {
        let Ok(class) = self.vault.look(CLASS) else { return false };
        let is_new =
            self.games.class.replace(class.clone()).is_some_and(|known| class.is_some() && class != known);
        if is_new {
            self.forget_record();
        }
        is_new
            && std::mem::replace(&mut self.games, Games { class: Some(class), ..Games::default() })
                .table
                .is_some()
    }

    /// Whether the news that [`Store::pull_table`] last brought was of the game that was already on the table.
    pub fn has_same_game(&self) -> bool {
        self.on_table().is_some_and(|save| Some(save.id) == self.games.earlier_id)
    }

    fn understand_save(&mut self, key: Key, value: Value) -> Option<Save> {
        let mut save: Save = self.vault.understand(key, value)?;
        save.game().and_then(|_| save.settle()).inspect_err(|error| self.vault.refuse(key, error)).ok()?;
        Some(save)
    }

    /// Takes in the shelf, with any earlier state of the game on the table, which a later one must be held against.
    pub(super) fn pull_shelf(&mut self) {
        let (games, vault) = (&mut self.games, &mut self.vault);
        games.shelf.pull(vault);
        games.table.iter().for_each(|table| _ = games.shelf.recall(vault, table.id));
        games.has_older = archive::has_any(vault);
    }

    /// Saves progress. It must follow a [`Store::pull_table`] that found nothing.
    pub fn save(&mut self, game: &Game, today: String, is_helped: bool) {
        let Some(before) = self.games.table.clone() else { return };
        let mut save = before.with(game);
        (save.date, save.helped) = (today, save.helped || is_helped);
        // Most saves only add a turn, and so need not read the shelf.
        if save.is_finished() || !save.continues(&before) {
            self.pull_shelf();
        }
        if before.standing().won {
            // Undo after the end begins another game, so that the finished one stays.
            self.games.shelf.keep(before);
            (save.id, save.second_try) = (self.games.shelf.free_id(&save, None), true);
        } else {
            self.games.shelf.follow_undo(&before, &save);
        }
        if save.is_finished() {
            let same =
                self.games.shelf.games.iter().find(|kept| kept.repeats(&save) && kept.shares_seed(&save));
            if let Some(same) = same {
                (save.id, save.helped, save.second_try) = (same.id, same.helped, same.second_try);
            }
            save.id = self.games.shelf.keep(save.clone());
        }
        (self.games.table, self.games.is_behind) = (Some(save), true);
        self.push_games();
    }

    /// Clears the table for another game, or for none. The one that was there goes on the shelf.
    pub fn seat(&mut self, save: Option<Save>) {
        self.pull_shelf();
        let old = std::mem::replace(&mut self.games.table, save);
        let is_leaving = |old: &Save| old.has_begun() && self.on_table().is_none_or(|new| new.id != old.id);
        if let Some(old) = old.filter(is_leaving) {
            self.games.shelf.keep(old);
        }
        self.games.is_behind = true;
        self.push_games();
    }

    /// Stops the game on the table where it stands.
    pub fn end_game(&mut self) {
        self.games.table.iter_mut().for_each(|save| save.set_ended(true));
        self.seat(None);
    }

    /// Keeps a game from a file, unless it is here already, and gives its id.
    pub fn import(&mut self, mut save: Save) -> u32 {
        self.pull_shelf();
        let id = save.fingerprint();
        let is_alike = |entry: &&Entry| entry.0.throws() == save.throws() || entry.id() == id;
        for entry in self.all_entries().iter().filter(is_alike) {
            self.games.shelf.recall(&mut self.vault, entry.id());
        }
        (save.id, save.imported) = (self.games.shelf.free_id(&save, self.on_table().map(Save::id)), true);
        if let Some(kept) = self.games.all().find(|kept| kept.repeats(&save)) {
            return kept.id;
        }
        let id = self.games.shelf.keep(save);
        self.push_games();
        id
    }

    /// Keeps the games of a record, the newest first. Where one is here already, the further state of it stays.
    pub(super) fn shelve(&mut self, saves: Vec<Save>) {
        self.pull_shelf();
        for save in saves.into_iter().rev() {
            self.games.shelf.recall(&mut self.vault, save.id);
            let is_here = self.find(save.id).is_some_and(|kept| kept.continues(&save));
            match self.on_table().filter(|table| table.id == save.id) {
                _ if is_here => {}
                Some(table) if save.continues(table) && !save.is_finished() => {
                    (self.games.table, self.games.is_behind) = (Some(save), true)
                }
                Some(table) if save.continues(table) => {
                    self.games.shelf.keep(save);
                    (self.games.table, self.games.is_behind) = (None, true);
                }
                _ => _ = self.games.shelf.keep(save),
            }
        }
        self.push_games();
    }

    /// Erases games for good, from the table too.
    pub fn delete(&mut self, ids: &[u32]) {
        ids.iter().for_each(|id| self.games.shelf.delete(*id));
        self.games.is_behind |= self.games.table.take_if(|table| ids.contains(&table.id)).is_some();
        self.push_games();
    }

    /// Writes whatever storage lacks. The archive's copies come last, when room is short.
    pub(super) fn push_games(&mut self) {
        let has_changed = self.games.shelf.is_behind;
        self.push_shelf_and_table();
        if has_changed {
            self.games.shelf.file(&mut self.vault);
            self.games.has_older = archive::has_any(&self.vault);
        }
    }

    fn push_shelf_and_table(&mut self) {
        let (games, vault) = (&mut self.games, &mut self.vault);
        let id = games.table.as_ref().map(Save::id);
        if games.shelf.is_behind {
            games.shelf.pull(vault);
        }
        games.table.iter().for_each(|table| games.shelf.follow_table(table));
        if games.shelf.is_behind {
            games.shelf.trim(vault, id);
            games.shelf.push(vault);
        }
        // The stored game keeps its place until the shelf has it.
        if !games.is_behind || (games.shelf.is_behind && games.stored_id.is_some() && games.stored_id != id) {
            return;
        }
        let (index, value) =
            (games.table.as_ref().map_or(0, Save::key_index), games.table.as_ref().map(json));
        if vault.write(KEYS[index], value.as_ref()) {
            if games.seen[1 - index].is_some() && vault.write(KEYS[1 - index], None) {
                games.seen[1 - index] = None;
            }
            (games.seen[index], games.stored_id, games.is_behind) = (value, id, false);
        } else {
            games.table.iter_mut().for_each(Save::mark_restored);
        }
    }

    pub(super) fn clear_games(&mut self) {
        let class = self.vault.look(CLASS).ok().flatten().and_then(|class| class.as_u64()).unwrap_or(0) + 1;
        KEYS.into_iter().for_each(|key| _ = self.vault.write(key, None));
        self.games.shelf.clear(&mut self.vault);
        self.vault.write(CLASS, Some(&class.into()));
        self.games = Games { class: Some(Some(class.into())), ..Games::default() };
    }
}

impl Games {
    /// Settles between this tab's game and what storage now has, and says whether the table changed.
    fn reconcile(&mut self, theirs: Option<Save>) -> bool {
        self.stored_id = theirs.as_ref().map(Save::id);
        self.earlier_id = self.table.as_ref().map(Save::id);
        let Some(mut ours) = self.table.take() else {
            self.table = theirs.filter(|theirs| {
                !self.is_behind || self.shelf.find(theirs.id).is_none_or(|kept| !kept.continues(theirs))
            });
            self.is_behind &= self.table.is_none();
            return self.table.is_some();
        };
        if self.shelf.deleted.contains(ours.id) && !self.is_behind && self.stored_id != Some(ours.id) {
            self.table = theirs;
            return true;
        }
        // Storage's own state of this tab's game, wherever that now is.
        let is_same = self.stored_id == Some(ours.id);
        let stored = theirs.as_ref().filter(|_| is_same).or(self.shelf.stored(ours.id));
        let is_overtaken = stored.is_some_and(|stored| {
            // A copy that was left on the shelf when the game came to the table is no news.
            let is_news = is_same || stored.standing().ended || !ours.continues(stored);
            let is_newer = is_news && !self.is_behind && stored.follows(&ours);
            is_newer || stored.continues(&ours)
        });
        let stays = match (&theirs, stored) {
            (Some(theirs), _) => is_same && !is_overtaken && ours.continues(theirs),
            // Unless another tab has ended it, storage has lost it.
            (None, stored) => {
                !is_overtaken
                    || stored.is_some_and(|kept| !kept.is_finished() && ours.continues(kept))
                    || ours.standing().won
            }
        };
        if stays {
            if theirs.is_none() {
                ours.mark_restored();
            }
            (self.table, self.is_behind) = (Some(ours), true);
            return false;
        }
        if ours.has_begun() && !is_overtaken {
            ours.mark_restored();
            ours.id = if is_same { self.shelf.free_id(&ours, self.stored_id) } else { ours.id };
            self.shelf.keep(ours);
        }
        (self.table, self.is_behind) = (theirs, false);
        true
    }
}
