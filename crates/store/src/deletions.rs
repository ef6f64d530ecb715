//! The games that have been deleted, so that no tab takes their absence for an accident and writes them back.

use super::{
    archive::{self, GAMES_KEPT},
    vault::{Key, Vault},
};

const KEY: Key = Key::new("patolli.deleted", 1, "game");

#[derive(Default)]
pub(super) struct Deletions {
    /// The newest first.
    stored: Vec<u32>,
    /// What storage has yet to be told: a game's id, and whether it is deleted or back.
    pending: Vec<(u32, bool)>,
}

impl Deletions {
    pub fn pull(&mut self, vault: &mut Vault) {
        self.stored = archive::read_ids(vault, KEY);
    }

    pub fn contains(&self, id: u32) -> bool {
        self.pending.iter().find(|change| change.0 == id).map_or(self.stored.contains(&id), |change| change.1)
    }

    pub fn set(&mut self, id: u32, is_deleted: bool) {
        if is_deleted || self.contains(id) {
            self.pending.retain(|change| change.0 != id);
            self.pending.push((id, is_deleted));
        }
    }

    /// Erases what is newly deleted, which makes room to say so, and says whether storage has it all.
    pub fn push(&mut self, vault: &mut Vault) -> bool {
        if self.pending.is_empty() {
            return true;
        }
        let mut ids: Vec<u32> =
            self.pending.iter().filter(|change| change.1).map(|change| change.0).collect();
        let is_erased = archive::erase(vault, &ids);
        ids.extend(self.stored.iter().filter(|id| self.pending.iter().all(|change| change.0 != **id)));
        ids.truncate(GAMES_KEPT);
        let is_stored = is_erased && archive::write_ids(vault, KEY, ids.clone());
        if is_stored {
            *self = Deletions { stored: ids, pending: Vec::new() };
        }
        is_stored
    }

    pub fn clear(vault: &mut Vault) {
        vault.write(KEY, None);
    }
}
