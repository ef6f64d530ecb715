//! What the game keeps on a device.

mod vault;

use patolli_rules::{MAX_SEATS, Rules};
pub use vault::Storage;
use vault::Vault;

use crate::{Game, Kiosk, RecordError, Settings, json, text::Phrase};

const RULES: &str = "patolli.rules";
const SETTINGS: &str = "patolli.settings";
const GAME: &str = "patolli.game";
const SHELF: &str = "patolli.history";
const KIOSK: &str = "patolli.kiosk";
const PROBE: &str = "patolli.probe";

/// How many finished games the shelf holds, and as many unfinished.
pub const SHELF_SIZE: usize = 12;

pub struct Store {
    vault: Vault,
    /// The stored game as this tab last read or wrote it.
    known_game: Option<String>,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Store {
        let works = storage.set(PROBE, Some("1")) && storage.set(PROBE, None);
        let mut vault = Vault::new(Some(storage));
        if !works {
            vault.warn();
        }
        Store { vault, known_game: None }
    }

    /// A store that leaves nothing behind, for a kiosk's visitor.
    pub fn in_memory() -> Store {
        Store { vault: Vault::new(None), known_game: None }
    }

    /// What the reader should be told since this was last asked.
    pub fn take_notices(&mut self) -> Vec<Phrase> {
        std::mem::take(&mut self.vault.notices)
    }

    /// Originals that could not be read.
    pub fn set_aside(&self) -> Vec<String> {
        self.vault.set_aside()
    }

    fn load<T>(&mut self, key: &'static str, read: fn(&json::Value) -> Result<T, RecordError>) -> Option<T> {
        let mut loaded = None;
        self.vault.read(key, &mut |object| read(object).map(|value| loaded = Some(value)));
        loaded
    }

    pub fn rules(&mut self) -> Rules {
        self.load(RULES, |object| json::string(object, "rules")?.parse().map_err(RecordError::Rules))
            .unwrap_or_default()
    }

    pub fn set_rules(&mut self, rules: &Rules) {
        // Reading first sets aside whatever a newer version has put there since.
        self.rules();
        self.vault.set(RULES, Some(&format!(r#"{{"version":{},"rules":"{rules}"}}"#, json::VERSION)));
    }

    pub fn settings(&mut self) -> Settings {
        self.load(SETTINGS, Settings::from_value).unwrap_or_default()
    }

    /// Changes the settings as they are now stored, so that another tab's changes stay.
    pub fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) -> Settings {
        let before = self.settings();
        let mut settings = before.clone();
        change(&mut settings);
        if settings != before {
            self.vault.set(SETTINGS, Some(&settings.to_json()));
        }
        settings
    }

    pub fn kiosk(&mut self) -> Kiosk {
        self.load(KIOSK, Kiosk::from_value).unwrap_or_default()
    }

    pub fn change_kiosk(&mut self, change: &mut dyn FnMut(&mut Kiosk)) {
        let mut kiosk = self.kiosk();
        change(&mut kiosk);
        self.vault.set(KIOSK, Some(&kiosk.to_json()));
    }

    /// The game on the table.
    pub fn game(&mut self) -> Option<Game> {
        if self.is_stale() {
            self.vault.forget(GAME);
        }
        let game = self.load(GAME, Game::from_value);
        self.known_game = self.vault.stored(GAME);
        game
    }

    /// Whether another tab has changed the game since this one read or wrote it.
    pub fn is_stale(&self) -> bool {
        self.vault.stored(GAME) != self.known_game
    }

    /// Saves progress and says so, unless this tab is stale: then it must read the game again.
    #[must_use]
    pub fn save_game(&mut self, game: &Game) -> bool {
        let fresh = !self.is_stale();
        if fresh {
            self.write_game(Some(game));
        }
        fresh
    }

    /// Clears the table for another game, or for none. A game in progress goes on the shelf.
    pub fn replace_game(&mut self, game: Option<&Game>) {
        if let Some(old) = self.game().filter(Game::in_progress) {
            self.shelve(&old);
        }
        if let Some(game) = game {
            self.write_shelf(game.id(), None);
        }
        self.write_game(game);
    }

    fn write_game(&mut self, game: Option<&Game>) {
        self.vault.set(GAME, game.map(|game| json::write(&game.as_json())).as_deref());
        self.known_game = self.vault.stored(GAME);
        if let Some(game) = game.filter(|game| game.is_over()) {
            self.shelve(game);
        }
    }

    /// Games that are off the table, newest first.
    pub fn shelf(&mut self) -> Vec<Game> {
        self.load(SHELF, |object| json::list(object, "games")?.iter().map(Game::from_value).collect())
            .unwrap_or_default()
    }

    pub fn shelve(&mut self, game: &Game) {
        self.write_shelf(game.id(), Some(game));
    }

    /// Takes the game `id` off the shelf, and puts `newest` on.
    fn write_shelf(&mut self, id: u32, newest: Option<&Game>) {
        let shelf = self.shelf();
        if newest.is_none() && shelf.iter().all(|game| game.id() != id) {
            return;
        }
        let mut counts = [0; 2];
        let kept = newest.into_iter().chain(shelf.iter().filter(|game| game.id() != id)).filter(|game| {
            let count = &mut counts[usize::from(game.is_over())];
            *count += 1;
            *count <= SHELF_SIZE
        });
        let games = crate::join(&mut kept.map(|game| json::write(&game.as_json())), ",");
        self.vault.set(SHELF, Some(&format!(r#"{{"version":{},"games":[{games}]}}"#, json::VERSION)));
    }

    /// For a shared tablet: clears games and names, and lets the rules explain themselves again.
    pub fn new_class(&mut self) {
        self.game();
        self.shelf();
        self.write_game(None);
        self.vault.set(SHELF, None);
        self.change_settings(&|settings| {
            (0..MAX_SEATS).for_each(|seat| settings.players.set_name(seat, ""));
            settings.tips_seen = 0;
        });
    }
}
