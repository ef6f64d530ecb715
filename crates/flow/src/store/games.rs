//! The game on the table, and how it is shared with other tabs: a tab writes only over the save that it last saw.

use patolli_game::Game;
use patolli_present::text;
use serde_json::Value;

use super::{
    Save, Store,
    shelf::Shelf,
    vault::{Key, json},
};

const KEYS: [Key; 2] = [
    Key { name: "patolli.game", version: 1, what: "game" },
    Key { name: "patolli.v2.game", version: 2, what: "game" },
];
/// Changes at each New class, so that no other tab takes the empty storage for an accident and fills it again.
const CLASS: Key = Key { name: "patolli.class", version: 1, what: "settings" };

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
    pub(crate) fn is_new(&self) -> bool {
        self.games.shelf.games.is_empty()
    }

    /// Every game that has begun: the one on the table, and then the newest first.
    pub fn list(&mut self) -> Vec<Save> {
        self.games.shelf.settle(&mut self.vault);
        self.games.all().filter(|save| save.has_begun() || save.imported).cloned().collect()
    }

    pub(crate) fn find(&self, id: u32) -> Option<&Save> {
        self.on_table().filter(|save| save.id == id).or(self.games.shelf.find(id))
    }

    pub(crate) fn has(&self, id: u32) -> bool {
        self.find(id).is_some()
    }

    /// A game, played through. One that cannot be is set aside.
    pub(crate) fn open(&mut self, id: u32) -> Option<(Save, Game)> {
        let save = self.find(id)?.clone();
        let game = save.game().inspect_err(|error| self.games.shelf.refuse(&mut self.vault, id, error));
        Some((save, game.ok()?))
    }

    /// Takes up what another tab has put on the table, and says whether there was anything.
    pub(crate) fn pull_table(&mut self) -> bool {
        let had_game = self.follow_new_class();
        let [Ok(old), Ok(new)] = KEYS.map(|key| self.vault.look(key)) else { return had_game };
        let found = [old, new];
        if found == self.games.seen && !KEYS.iter().any(|key| self.vault.is_stuck(*key)) {
            return had_game;
        }
        self.games.shelf.pull(&mut self.vault);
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
        (is_news && self.games.reconcile(theirs)) || had_game
    }

    /// Forgets every game if another tab has begun a new class, and says whether one was on the table.
    fn follow_new_class(&mut self) -> bool {
        let Ok(class) = self.vault.look(CLASS) else { return false };
        let is_new =
            self.games.class.replace(class.clone()).is_some_and(|known| class.is_some() && class != known);
        is_new
            && std::mem::replace(&mut self.games, Games { class: Some(class), ..Games::default() })
                .table
                .is_some()
    }

    /// Whether the news that [`Store::pull_table`] last brought was of the game that was already on the table.
    pub(crate) fn has_same_game(&self) -> bool {
        self.on_table().is_some_and(|save| Some(save.id) == self.games.earlier_id)
    }

    fn understand_save(&mut self, key: Key, value: Value) -> Option<Save> {
        let mut save: Save = self.vault.understand(key, value)?;
        save.game().and_then(|_| save.settle()).inspect_err(|error| self.vault.refuse(key, error)).ok()?;
        Some(save)
    }

    pub(super) fn pull_shelf(&mut self) {
        self.games.shelf.pull(&mut self.vault);
    }

    /// Saves progress. It must follow a [`Store::pull_table`] that found nothing.
    pub(crate) fn save(&mut self, game: &Game) {
        let Some(before) = self.games.table.take() else { return };
        let mut save = before.with(game);
        // Most saves only add a turn, and so need not read the shelf.
        if save.is_finished() || !save.continues(&before) {
            self.pull_shelf();
        }
        if before.standing().won {
            // Undo after the end begins another game, so that the finished one stays.
            self.games.shelf.keep(before);
            save.id = self.games.shelf.free_id(&save, None);
        } else {
            self.games.shelf.follow_undo(&before, &save);
        }
        if save.is_finished() {
            let same =
                self.games.shelf.games.iter().find(|kept| kept.repeats(&save) && kept.shares_seed(&save));
            save.id = same.map_or(save.id, Save::id);
            save.id = self.games.shelf.keep(save.clone());
        }
        (self.games.table, self.games.is_behind) = (Some(save), true);
        self.push_games();
    }

    /// Clears the table for another game, or for none. The one that was there goes on the shelf.
    pub(crate) fn seat(&mut self, save: Option<Save>) {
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
    pub(crate) fn end_game(&mut self) {
        self.games.table.iter_mut().for_each(|save| save.set_ended(true));
        self.seat(None);
    }

    /// Keeps a game from a file, unless it is here already, and gives its id.
    pub(crate) fn import(&mut self, mut save: Save) -> u32 {
        self.pull_shelf();
        (save.id, save.imported) = (self.games.shelf.free_id(&save, self.on_table().map(Save::id)), true);
        if let Some(kept) = self.games.all().find(|kept| kept.repeats(&save)) {
            return kept.id;
        }
        let id = self.games.shelf.keep(save);
        self.push_games();
        id
    }

    /// Writes whatever storage lacks.
    pub(super) fn push_games(&mut self) {
        let (games, vault) = (&mut self.games, &mut self.vault);
        let id = games.table.as_ref().map(Save::id);
        if games.shelf.is_behind {
            games.shelf.pull(vault);
        }
        games.table.iter().for_each(|table| games.shelf.follow_table(table));
        if games.shelf.is_behind {
            if games.shelf.trim(vault, id).iter().any(|dropped| !dropped.is_finished() && !dropped.imported) {
                vault.notices.push(text::OLDEST_DROPPED.into());
            }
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
