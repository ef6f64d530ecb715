//! Reading what the first two releases stored: their localStorage keys, and the second release's files.
//!
//! All of it is turned into a [`Backup`], which is then restored like any other.

use std::collections::BTreeMap;

use patolli_game::{Kind, RecordError, read_format};
use patolli_rules::Rules;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{
    Attempt, Backup, Document, Failure, Import, Kiosk, Period, Practice, Save, Score, Settings, StoredHandIn,
    Transaction, TypedTally, Unreadable, Usage, document::digest, figures::Day, games, settings::query,
    sync::Device, totals::Outgrown,
};

const PREFIX: &str = "patolli.";
const NEWEST: u32 = 2;

/// The earlier releases' keys with their texts. They belong to the whole host, so each copy of the site takes them in
/// once and leaves them for the others.
#[derive(Clone, Debug, Default)]
pub struct Originals(BTreeMap<String, String>);

/// The originals that go with something that has been erased.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OriginalsOf {
    /// Games, names, results and Practice.
    Players,
    /// A class's hand-ins.
    HandIns,
    /// A kiosk's figures.
    Figures,
}

impl OriginalsOf {
    /// Whether a key of localStorage is one of them.
    pub fn holds(self, key: &str) -> bool {
        let name = key.strip_prefix(PREFIX).unwrap_or_default().trim_start_matches("v2.");
        let families: &[&str] = match self {
            OriginalsOf::Players => &[
                "game", "history", "record", "kept", "entry", "deleted", "totals", "practice", "settings",
                "aside",
            ],
            OriginalsOf::HandIns => &["results"],
            OriginalsOf::Figures => &["kiosk", "usage"],
        };
        families.contains(&name.split('.').next().unwrap_or_default())
    }
}

/// Marks the migration as done. It is written in the same transaction as the data, so a kill leaves both or neither.
#[derive(PartialEq, Serialize, Deserialize)]
struct Migrated {}

impl Document for Migrated {
    const KIND: &str = "migrated";
}

#[derive(Deserialize)]
struct OwnRules {
    #[serde(with = "query")]
    rules: Rules,
}

#[derive(Deserialize)]
struct History {
    games: Vec<Value>,
    /// The ids of the games of both histories, the newest first.
    #[serde(default)]
    order: Vec<u32>,
}

#[derive(Default, Deserialize)]
struct Ids {
    ids: Vec<u32>,
}

#[derive(Default, Deserialize)]
struct Totals {
    scores: Vec<Score>,
    outgrown: Vec<Kind>,
}

#[derive(Default, Deserialize)]
struct Progress {
    solved: Vec<String>,
    missed: Vec<String>,
}

#[derive(Deserialize)]
struct KioskFile<T> {
    kiosk: T,
}

#[derive(Deserialize)]
struct GamesStarted {
    days: Vec<DayStarted>,
}

#[derive(Deserialize)]
struct DayStarted {
    date: String,
    games: u32,
}

#[derive(Default, Deserialize)]
struct UsageFile {
    days: BTreeMap<String, Usage>,
}

#[derive(Default, Deserialize)]
struct Results {
    codes: Vec<String>,
}

/// What the second release's "Save your record" wrote.
#[derive(Deserialize)]
pub(crate) struct RecordFile {
    totals: Totals,
    practice: Progress,
    /// The newest first.
    games: Vec<Value>,
}

impl RecordFile {
    pub const FORMAT: &str = "patolli-record";
}

impl From<RecordFile> for Backup {
    fn from(file: RecordFile) -> Backup {
        let mut backup = Backup::default();
        // These releases kept an order and no times, so each game's place in the order stands for its time.
        for (time, mut game) in file.games.into_iter().rev().enumerate() {
            game.as_object_mut().map(|fields| fields.entry("time").or_insert(time.into()));
            backup.add_json(Save::KIND, game);
        }
        for (time, mut score) in (0..).zip(file.totals.scores) {
            score.time = time;
            backup.add(&score);
        }
        file.totals.outgrown.into_iter().for_each(|level| backup.add(&Outgrown { level }));
        for (positions, attempt) in
            [(file.practice.solved, Attempt::Solved), (file.practice.missed, Attempt::Missed)]
        {
            positions.into_iter().for_each(|position| backup.add(&Practice { position, attempt }));
        }
        backup
    }
}

/// The games in the second release's download of set-aside data, which has a save or a history on each line.
pub(crate) fn read_set_aside(text: &str) -> Option<Backup> {
    let lines = text.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let games = lines.flat_map(|line| line["games"].as_array().cloned().unwrap_or_else(|| vec![line]));
    let games: Vec<Value> = games.filter(|game| game["record"].is_object()).collect();
    (!games.is_empty())
        .then(|| RecordFile { totals: Totals::default(), practice: Progress::default(), games }.into())
}

/// Reads keys, and remembers those that cannot be read.
struct Reader<'a> {
    originals: &'a BTreeMap<String, String>,
    refused: Vec<Unreadable>,
}

impl Reader<'_> {
    fn read<T: DeserializeOwned>(&mut self, name: &str, kind: &str) -> Option<T> {
        let text = self.originals.get(name)?;
        let refuse = |error: &RecordError| self.refused.push(Unreadable::new(kind, name, text, error));
        read_format(serde_json::from_str(text).unwrap_or_default(), NEWEST).inspect_err(refuse).ok()
    }

    fn family(&self, family: &str) -> Vec<String> {
        self.originals.keys().filter(|name| name.starts_with(family)).cloned().collect()
    }

    fn settings(&mut self) -> Settings {
        let mut settings: Settings = self.read("settings", Settings::KIND).unwrap_or_default();
        let own: Option<OwnRules> = self.read("rules", "rules").or(self.read("v2.rules", "rules"));
        settings.rules = own.map_or(settings.rules, |own| own.rules);
        settings.kiosk = self.kiosk().map(|kiosk| kiosk.link).unwrap_or_default();
        settings
    }

    fn kiosk(&mut self) -> Option<Kiosk> {
        let KioskFile::<Kiosk> { mut kiosk } = self.read("kiosk", Kiosk::KIND)?;
        // Earlier releases opened to the printed code until staff chose one, and kept theirs after they had left.
        if !kiosk.is_on() {
            kiosk.code.clear();
        } else if kiosk.code.is_empty() {
            kiosk.code = Kiosk::PRINTED_CODE.into();
        }
        Some(kiosk)
    }

    /// Every copy of every game, the newest first. Each has a key of its own, so the index only gives their order.
    fn games(&mut self, current: &[Value]) -> Vec<Value> {
        let (mut games, mut order) = (Vec::new(), Vec::new());
        let id = |game: &Value| game["id"].as_u64().unwrap_or(0) as u32;
        for name in ["v2.history", "history"] {
            if let Some(history) = self.read::<History>(name, Save::KIND) {
                order.extend(history.order.into_iter().chain(history.games.iter().map(id)));
                games.extend(history.games);
            }
        }
        games.extend(self.family("kept.").iter().filter_map(|name| self.read::<Value>(name, Save::KIND)));
        let [index, deleted] = ["record", "deleted"].map(|name| {
            self.originals
                .get(name)
                .and_then(|text| serde_json::from_str::<Ids>(text).ok())
                .unwrap_or_default()
                .ids
        });
        games.retain(|game| !deleted.contains(&id(game)));
        order.extend(index);
        games.sort_by_cached_key(|game| {
            order.iter().position(|listed| *listed == id(game)).unwrap_or(usize::MAX)
        });
        [current, &games].concat()
    }

    fn days(&mut self) -> Vec<Day> {
        let mut days = Vec::new();
        let started = self.read("kiosk", Kiosk::KIND).map(|file: KioskFile<GamesStarted>| file.kiosk.days);
        for DayStarted { date, games } in started.unwrap_or_default() {
            Period { date, started: games, usage: None }.add_to(&mut days);
        }
        for (date, usage) in self.read::<UsageFile>("usage", Day::KIND).unwrap_or_default().days {
            Period { date, started: 0, usage: Some(usage) }.add_to(&mut days);
        }
        // Two copies of the site that take in the same figures give them the same device.
        let device = digest(&days);
        days.into_iter().map(|figures| Day { device, figures }).collect()
    }

    fn backup(mut self, current: &[Value]) -> Backup {
        let mut backup = Backup::from(RecordFile {
            totals: self.read("totals", Score::KIND).unwrap_or_default(),
            practice: self.read("practice", Practice::KIND).unwrap_or_default(),
            games: self.games(current),
        });
        self.days().iter().for_each(|day| backup.add(day));
        let results: Results = self.read("results", StoredHandIn::KIND).unwrap_or_default();
        for (time, code) in (0..).zip(results.codes) {
            backup.add(&StoredHandIn { code, time, ..StoredHandIn::default() });
        }
        self.read::<TypedTally>("tally", TypedTally::KIND).inspect(|tally| backup.add(tally));
        for name in self.family("aside.") {
            let text = &self.originals[&name];
            let kind = if Import::is_hand_in(text) { StoredHandIn::KIND } else { Save::KIND };
            backup.add(&Unreadable::new(kind, &name, text, &RecordError::Empty));
        }
        backup.refused = self.refused;
        backup
    }
}

impl Originals {
    /// Picks them out of the keys of localStorage.
    pub fn read(keys: impl Iterator<Item = String>, text: impl Fn(&str) -> Option<String>) -> Originals {
        Originals(keys.filter_map(|key| Some((key.strip_prefix(PREFIX)?.into(), text(&key)?))).collect())
    }

    /// Whether a key of localStorage is one of them.
    pub fn owns(key: &str) -> bool {
        key.starts_with(PREFIX)
    }

    fn reader(&self) -> Reader<'_> {
        Reader { originals: &self.0, refused: Vec::new() }
    }

    /// The settings that they hold, for a copy of the site that has none of its own yet.
    pub fn settings(&self) -> Settings {
        self.reader().settings()
    }

    /// Takes them into the database, unless that has been done.
    pub async fn migrate(&self, transaction: &Transaction<'_>) -> Result<(), Failure> {
        if self.0.is_empty() || transaction.get::<Migrated>("").await?.is_some() {
            return Ok(());
        }
        let mut reader = self.reader();
        // The settings have a place of their own. They are read here so that damaged ones are set aside.
        reader.settings();
        if let Some(kiosk) = reader.kiosk() {
            transaction.merge(kiosk).await?;
        }
        let current: Vec<Value> =
            ["game", "v2.game"].iter().filter_map(|name| reader.read(name, Save::KIND)).collect();
        reader.backup(&current).restore(transaction).await?;
        let mut device: Device = transaction.get("").await?.unwrap_or_default();
        let save =
            current.into_iter().find_map(|game| read_format::<Save>(game, NEWEST).ok()?.checked().ok());
        if let Some(save) = save.filter(|_| device.current.is_none()) {
            // The game is there already. Adding it again gives the id that it got.
            device.current = Some(games::add(transaction, save).await?.0.id);
            let settings: Option<Value> = self.reader().read("settings", Settings::KIND);
            device.is_playing = settings.is_some_and(|settings| settings["at_table"] == true);
            transaction.put(&device).await?;
        }
        transaction.put(&Migrated {}).await
    }
}
