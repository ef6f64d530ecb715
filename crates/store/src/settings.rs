//! A reader's own rules and preferences. They are in localStorage, so that the loader can read them before it paints.

use std::collections::BTreeMap;

use patolli_ai::Level;
use patolli_game::{Kind, Player, Players};
use patolli_link::Pace;
use patolli_present::words::NamedRules;
use patolli_rules::{MAX_SEATS, Rules, Variant};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    Document, Epoch, Unreadable,
    document::{from_text, to_json},
};

/// What the reader has chosen. The fields with defaults are absent from earlier releases' settings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// The code of the chosen language; empty to follow the browser.
    pub lang: String,
    /// The speed of play.
    pub pace: Pace,
    /// Whether there is sound.
    pub sound: bool,
    /// Whether forced moves play themselves.
    pub auto_move: bool,
    /// Whether the screen lies flat between two people.
    pub face_to_face: bool,
    /// Whether people throw their own beans.
    pub real_beans: bool,
    seats: Vec<Player>,
    /// One bit for each tip that has been shown.
    pub tips_seen: u32,
    /// Whether play is read aloud.
    #[serde(default)]
    pub speak: bool,
    /// The reader's own rule set.
    #[serde(default, with = "query")]
    pub(crate) rules: Rules,
    /// The preset that it is named after; empty until the reader chooses rules.
    #[serde(default)]
    preset: String,
    /// A link to the last rule set that another replaced whole.
    #[serde(default)]
    pub earlier_rules: String,
    /// The link that was pasted into an installed app, which has no address to keep it in.
    #[serde(default)]
    pub link: String,
    /// A copy of the kiosk's link, for the loader and for a start without the database.
    #[serde(default)]
    pub kiosk: String,
    /// By each class's name in lower case. With no class, only the team is here, and the seats have the rest.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    classes: BTreeMap<String, ClassNames>,
    /// The last erase that these settings have followed.
    #[serde(default)]
    erased: Option<Epoch>,
}

/// The names that one class has typed on this device.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassNames {
    /// By seat.
    pub seats: [String; MAX_SEATS],
    /// What they hand in under.
    pub team: String,
}

impl Document for Settings {
    const KIND: &str = "settings";
    const VERSION: u32 = 3;

    /// A device whose rules and players are still the defaults takes a backup's choices. Its links are its own.
    fn merge(self, restored: Settings) -> Settings {
        let default = Settings::default();
        if (self.rules, &self.seats) != (default.rules, &default.seats) {
            return self;
        }
        let lang = if self.lang.is_empty() { restored.lang.clone() } else { self.lang };
        Settings {
            lang,
            link: self.link,
            kiosk: self.kiosk,
            classes: self.classes,
            erased: self.erased,
            ..restored
        }
    }
}

impl Settings {
    /// Reads what is stored. The error is to be set aside.
    pub fn read(text: &str) -> Result<Settings, Unreadable> {
        from_text(text).map_err(|error| Unreadable::new(Settings::KIND, "settings", text, &error))
    }

    /// What is stored.
    pub fn to_json(&self) -> Value {
        to_json(self)
    }

    /// The reader's own rule set.
    pub fn rules(&self) -> NamedRules {
        NamedRules::new(self.rules, Variant::named(&self.preset))
    }

    /// Replaces it.
    pub fn set_rules(&mut self, named: NamedRules) {
        (self.rules, self.preset) = (named.rules, named.preset.name().into());
    }

    /// Changes only its number of players, which is no choice of rules.
    pub fn set_seat_count(&mut self, seats: usize) {
        self.rules = self.rules.with_players(seats);
    }

    /// Whether the reader has ever chosen rules, if only Classic. The first release stored no preset.
    pub fn has_chosen_rules(&self) -> bool {
        !self.preset.is_empty() || self.rules.with_players(2) != Rules::default()
    }

    /// Who plays the next game.
    pub fn players(&self) -> Players {
        Players::seated(&self.seats)
    }

    /// Changes them.
    pub fn change_players(&mut self, change: &dyn Fn(&mut Players)) {
        let mut players = self.players();
        change(&mut players);
        self.seats = players.first(MAX_SEATS).to_vec();
    }

    /// What a class has typed, if it has.
    pub fn class_names(&self, class: &str) -> Option<&ClassNames> {
        self.classes.get(&class.to_lowercase())
    }

    /// The same, to change.
    pub fn class_names_mut(&mut self, class: &str) -> &mut ClassNames {
        self.classes.entry(class.to_lowercase()).or_default()
    }

    /// How many players and teams have been given a name.
    pub fn names(&self) -> usize {
        let in_classes = self.classes.values().flat_map(|names| names.seats.iter().chain([&names.team]));
        self.seats.iter().map(|player| &player.name).chain(in_classes).filter(|name| !name.is_empty()).count()
    }

    /// Forgets the names if the database has been erased since they were typed, and says whether it has been.
    /// The database decides, because a killed browser can undo the last writes to localStorage.
    pub fn follow_erase(&mut self, epoch: Epoch) -> bool {
        let is_due = epoch.erasures > 0 && self.erased != Some(epoch);
        if is_due {
            self.forget_names();
            self.erased = Some(epoch);
        }
        is_due
    }

    /// Forgets the names, and lets the rules explain themselves again.
    pub fn forget_names(&mut self) {
        self.seats.iter_mut().for_each(|player| player.name.clear());
        self.classes.clear();
        self.tips_seen = 0;
    }
}

impl Default for Settings {
    fn default() -> Settings {
        let easy = Kind::Computer(Level::Easy);
        Settings {
            lang: String::new(),
            pace: Pace::Normal,
            sound: true,
            auto_move: false,
            face_to_face: false,
            real_beans: false,
            seats: Players::default().with_kinds(&[Kind::Human, easy, easy, easy]).first(MAX_SEATS).to_vec(),
            tips_seen: 0,
            speak: false,
            rules: Rules::default(),
            preset: String::new(),
            earlier_rules: String::new(),
            link: String::new(),
            kiosk: String::new(),
            classes: BTreeMap::new(),
            erased: None,
        }
    }
}

/// A rule set as a query, for serde.
pub(crate) mod query {
    use patolli_rules::Rules;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(rules: &Rules, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(rules)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        Rules::parse(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
