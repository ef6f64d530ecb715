//! What is kept on a device. Memory holds the truth, and storage is brought up to it whenever it will take it.
//!
//! A tab of the first release sets aside what it cannot read, so data with a later rule goes under `patolli.v2.`.

mod archive;
mod deletions;
mod figures;
mod games;
mod kiosk;
mod progress;
mod record;
mod save;
mod settings;
mod shelf;
mod totals;
mod usage;
pub mod vault;

use std::rc::Rc;

pub use archive::{Entry, GAMES_KEPT};
pub use figures::figures_table;
pub use kiosk::{Day, Kiosk, is_public};
use patolli_present::{
    text::{Lang, Phrase},
    words::NamedRules,
};
use patolli_rules::{MAX_SEATS, Variant};
pub use progress::Attempt;
pub use record::MAX_RECORD_BYTES;
pub use save::{Save, Standing};
use serde::{Serialize, de::DeserializeOwned};
pub use settings::Settings;
pub use shelf::SHELF_SIZE;
pub use shelf::salvage;
pub use totals::Score;
pub use usage::{Period, Usage};
pub use vault::{Storage, Unread};

use self::{
    games::Games,
    kiosk::KioskFile,
    progress::Progress,
    settings::{OwnRules, TypedTally},
    totals::Totals,
    usage::UsageFile,
    vault::{Key, Vault, json},
};

const SETTINGS: &[Key] = &[Key::new("patolli.settings", 1, "settings")];
const RULES: &[Key] = &[Key::new("patolli.rules", 1, "rules"), Key::new("patolli.v2.rules", 2, "rules")];
const KIOSK: &[Key] = &[Key::new("patolli.kiosk", 1, "kiosk")];
const USAGE: &[Key] = &[Key::new("patolli.usage", 1, "kiosk")];
const TOTALS: &[Key] = &[Key::new("patolli.totals", 1, "totals")];
const PRACTICE: &[Key] = &[Key::new("patolli.practice", 1, "practice")];
const TALLY: &[Key] = &[Key::new("patolli.tally", 1, "tally")];

/// A small value, stored whole under whichever of its keys has its version.
struct Kept<T> {
    keys: &'static [Key],
    value: T,
    is_behind: bool,
}

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned> Kept<T> {
    fn new(keys: &'static [Key]) -> Kept<T> {
        Kept { keys, value: T::default(), is_behind: false }
    }

    fn pull(&mut self, vault: &mut Vault) {
        if let Some(stored) = self.keys.iter().find_map(|key| vault.read(*key)).filter(|_| !self.is_behind) {
            self.value = stored;
        }
    }

    /// Changes the value as it is now stored, so that another tab's changes stay.
    fn change(&mut self, vault: &mut Vault, change: &dyn Fn(&mut T)) {
        self.pull(vault);
        let before = self.value.clone();
        change(&mut self.value);
        if self.is_behind || self.value != before {
            let value = json(&self.value);
            let (own, others): (Vec<Key>, Vec<Key>) =
                self.keys.iter().partition(|key| value["version"] == key.version);
            self.is_behind = !own.into_iter().all(|key| vault.write(key, Some(&value)))
                || !others.into_iter().all(|key| vault.write(key, None));
        }
    }

    fn push(&mut self, vault: &mut Vault) {
        if self.is_behind {
            self.change(vault, &|_| {});
        }
    }
}

/// One tab's view of a device's data.
pub struct Store {
    vault: Vault,
    settings: Kept<Settings>,
    rules: Kept<OwnRules>,
    kiosk: Kept<KioskFile>,
    tally: Kept<TypedTally>,
    usage: Kept<UsageFile>,
    totals: Kept<Totals>,
    progress: Kept<Progress>,
    games: Games,
}

impl Store {
    /// Reads nothing yet. With no storage it leaves nothing behind, as for a kiosk's visitor.
    pub fn new(storage: Option<Rc<dyn Storage>>) -> Store {
        Store {
            vault: Vault::new(storage),
            settings: Kept::new(SETTINGS),
            rules: Kept::new(RULES),
            kiosk: Kept::new(KIOSK),
            tally: Kept::new(TALLY),
            usage: Kept::new(USAGE),
            totals: Kept::new(TOTALS),
            progress: Kept::new(PRACTICE),
            games: Games::default(),
        }
    }

    /// Takes in all that other tabs have written, writes what storage lacks, and says whether the table changed.
    pub fn sync(&mut self) -> bool {
        self.settings.pull(&mut self.vault);
        self.rules.pull(&mut self.vault);
        let is_news = self.pull_table();
        self.pull_shelf();
        self.push();
        is_news
    }

    /// Tries again to write what storage would not take.
    pub fn push(&mut self) {
        self.push_games();
        self.settings.push(&mut self.vault);
        self.rules.push(&mut self.vault);
        self.tally.push(&mut self.vault);
        self.totals.push(&mut self.vault);
        self.progress.push(&mut self.vault);
        // While anything is behind, its own writes are the test. A probe would only wake the other tabs.
        if !self.is_behind() {
            self.vault.probe();
        }
    }

    /// Whether something is held only in memory, or soon would be.
    pub fn cannot_save(&self) -> bool {
        !self.vault.works || self.is_behind()
    }

    fn is_behind(&self) -> bool {
        let values = [
            self.settings.is_behind,
            self.rules.is_behind,
            self.kiosk.is_behind,
            self.tally.is_behind,
            self.totals.is_behind,
            self.progress.is_behind,
        ];
        self.games.is_behind() || values.contains(&true)
    }

    /// Whether closing the page would lose a game.
    pub fn has_unsaved_game(&self) -> bool {
        self.games.is_behind() && (!self.is_new() || self.on_table().is_some_and(Save::has_begun))
    }

    /// What the reader should be told since this was last asked.
    pub fn take_notices(&mut self) -> Vec<Phrase> {
        std::mem::take(&mut self.vault.notices)
    }

    /// Originals that could not be read.
    pub fn set_aside(&self) -> Vec<String> {
        self.vault.set_aside()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings.value
    }

    pub fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        self.settings.change(&mut self.vault, change);
    }

    /// The code of the language that the reader has chosen, or nothing.
    pub fn lang(&self) -> &str {
        &self.settings().lang
    }

    /// Remembers a choice of language.
    pub fn set_lang(&mut self, lang: Lang) {
        self.change_settings(&|settings| settings.lang = lang.code().into());
    }

    /// The reader's own rule set.
    pub fn rules(&self) -> NamedRules {
        NamedRules::new(self.rules.value.0, Variant::named(&self.settings().preset))
    }

    pub fn set_rules(&mut self, named: NamedRules) {
        self.rules.change(&mut self.vault, &|own| own.0 = named.rules);
        self.change_settings(&|settings| settings.preset = named.preset.name().into());
    }

    /// Reads what this device remembers as a kiosk.
    pub fn kiosk(&mut self) -> &Kiosk {
        self.kiosk.pull(&mut self.vault);
        self.usage.pull(&mut self.vault);
        &self.kiosk.value.kiosk
    }

    pub fn change_kiosk(&mut self, change: &dyn Fn(&mut Kiosk)) -> Kiosk {
        self.kiosk.change(&mut self.vault, &|file| change(&mut file.kiosk));
        self.kiosk.value.kiosk.clone()
    }

    /// Reads the bean lab's tally of real beans, as it was typed.
    pub fn tally(&mut self) -> [String; 6] {
        self.tally.pull(&mut self.vault);
        self.tally.value.counts.clone()
    }

    /// Keeps the bean lab's tally of real beans.
    pub fn set_tally(&mut self, counts: &[String; 6]) {
        self.tally.change(&mut self.vault, &|tally| tally.counts.clone_from(counts));
    }

    fn forget_record(&mut self) {
        (self.totals, self.progress) = (Kept::new(TOTALS), Kept::new(PRACTICE));
    }

    /// For a shared tablet: erases games and names wherever they are, and lets the rules explain themselves again.
    pub fn new_class(&mut self) {
        self.sync();
        self.vault.notices.clear();
        self.vault.discard_unreadable();
        self.clear_games();
        [TOTALS, PRACTICE].concat().into_iter().for_each(|key| _ = self.vault.write(key, None));
        self.forget_record();
        self.change_settings(&|settings| {
            settings.change_players(&|players| (0..MAX_SEATS).for_each(|seat| players.set_name(seat, "")));
            settings.tips_seen = 0;
        });
    }
}
