//! Every game that has left the table, each under keys of its own, so that keeping one never reads the rest.
//! The first release knows none of these keys, and so cannot trim them.

use patolli_game::Player;
use patolli_present::words::NamedRules;
use patolli_rules::Seat;
use serde::{Deserialize, Serialize};

use super::{
    Save, Standing,
    vault::{Key, Vault, json},
};

/// How many finished games are kept; and as many unfinished, and as many imported.
pub const GAMES_KEPT: usize = 200;

const INDEX: Key = Key::new("patolli.record", 1, "game");
const ENTRY: Key = Key::new("patolli.entry", 2, "game");
const GAME: Key = Key::new("patolli.kept", 2, "game");

/// The ids of some games.
#[derive(Serialize, Deserialize)]
struct Ids {
    version: u32,
    ids: Vec<u32>,
}

pub(super) fn read_ids(vault: &mut Vault, key: Key) -> Vec<u32> {
    vault.read(key).map(|file: Ids| file.ids).unwrap_or_default()
}

pub(super) fn write_ids(vault: &mut Vault, key: Key, ids: Vec<u32>) -> bool {
    vault.write(key, (!ids.is_empty()).then(|| json(&Ids { version: key.version, ids })).as_ref())
}

/// What a list says of a game, which is all but its turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry(pub(super) Save);

impl Entry {
    pub(super) fn of(save: &Save) -> Entry {
        Entry(save.without_turns())
    }

    /// Tells the game from the others on this device.
    pub fn id(&self) -> u32 {
        self.0.id
    }

    /// Its rule set.
    pub fn rules(&self) -> NamedRules {
        self.0.rules()
    }

    /// Who played.
    pub fn players(&self) -> Vec<Player> {
        self.0.players()
    }

    /// How it stands.
    pub fn standing(&self) -> Standing {
        self.0.standing()
    }

    /// The day that it was last played, as in `2026-12-25`. The first release's games have none.
    pub fn date(&self) -> &str {
        &self.0.date
    }

    /// Whether Hint or Undo was used.
    pub fn was_helped(&self) -> bool {
        self.0.helped
    }

    /// Whether it came from a file, and has not been played on.
    pub fn is_imported(&self) -> bool {
        self.0.imported
    }

    /// Whether it was played on from a position of another game.
    pub fn is_second_try(&self) -> bool {
        !self.0.imported && self.0.is_borrowed()
    }

    /// If one person played the computer: their seat, and that of the strongest opponent.
    pub fn contest(&self) -> Option<(Seat, Seat)> {
        self.0.contest()
    }
}

/// The newest first.
pub(super) fn ids(vault: &mut Vault) -> Vec<u32> {
    read_ids(vault, INDEX)
}

pub(super) fn has_any(vault: &Vault) -> bool {
    vault.holds(INDEX)
}

pub(super) fn entry(vault: &mut Vault, id: u32) -> Option<Entry> {
    vault.read(ENTRY.of(id)).filter(|head: &Save| head.id == id).map(Entry)
}

pub(super) fn load(vault: &mut Vault, id: u32) -> Option<Save> {
    vault.read(GAME.of(id)).filter(|save: &Save| save.id == id)
}

/// Puts games first, in their order, and gives the ids of those that storage took.
pub(super) fn file(vault: &mut Vault, saves: &[&Save]) -> Vec<u32> {
    let mut order: Vec<u32> = saves.iter().map(|save| save.id).collect();
    order.extend(ids(vault).into_iter().filter(|id| saves.iter().all(|save| save.id != *id)));
    // The index goes first, so that nothing is stored where New class would not find it.
    if saves.is_empty() || !write_ids(vault, INDEX, order) {
        return Vec::new();
    }
    let is_stored = |save: &&&Save| {
        vault.write(GAME.of(save.id), Some(&json(save)))
            && vault.write(ENTRY.of(save.id), Some(&json(&save.without_turns())))
    };
    saves.iter().filter(is_stored).map(|save| save.id).collect()
}

/// Says whether they are gone.
pub(super) fn erase(vault: &mut Vault, gone: &[u32]) -> bool {
    let mut left = ids(vault);
    left.retain(|id| !gone.contains(id));
    gone.is_empty()
        || (gone.iter().all(|id| vault.write(ENTRY.of(*id), None) && vault.write(GAME.of(*id), None))
            && write_ids(vault, INDEX, left))
}
