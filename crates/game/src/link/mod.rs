//! Links: everything that an address can set.

mod pairs;
mod read;
mod replay;

use std::{
    fmt::{Display, Write},
    ops::RangeInclusive,
};

use patolli_rules::{Key, Preset, Rules, Setting};
pub(crate) use read::allowed;
pub use replay::{read_replay, replay_query};

use crate::{Kind, Pace, join, text::Lang};

pub const MAX_LINK_BYTES: usize = 64 * 1024;
pub const IDLE_SECONDS: RangeInclusive<u32> = 1..=86_400;
pub const DEFAULT_IDLE_SECONDS: u32 = 90;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    /// Present when the link names a preset or any rule key.
    pub rules: Option<Rules>,
    /// Empty, or one for each player.
    pub seats: Vec<Kind>,
    pub lang: Option<Lang>,
    pub pace: Option<Pace>,
    pub seed: Option<String>,
    pub sound: Option<bool>,
    pub lock: bool,
    /// `Some(false)` takes a device out of kiosk mode.
    pub kiosk: Option<bool>,
    pub idle: Option<u32>,
}

impl Link {
    pub fn to_rules(rules: Rules) -> Link {
        Link { rules: Some(rules), ..Link::default() }
    }

    /// The rules that hold for a reader whose own are `own`.
    pub fn rules_over(&self, own: Rules) -> Rules {
        self.rules.unwrap_or_else(|| with_players(own, self.seats.len()))
    }

    /// The shortest query that says all this, with its `?`; empty if there is nothing to say.
    pub fn query(&self) -> String {
        let mut query = String::new();
        let mut put = |name: &str, value: &dyn Display| {
            let _ = write!(query, "{}{name}={value}", if query.is_empty() { '?' } else { '&' });
        };
        if let Some(rules) = &self.rules {
            let (preset, changes) = nearest_preset(rules);
            put("preset", &preset.name());
            for change in
                changes.iter().filter(|change| change.key() != Key::Players || self.seats.is_empty())
            {
                put(change.key().name(), change);
            }
        }
        let seats = join(&mut self.seats.iter().map(|kind| kind.name().into()), ",");
        let others = [
            ("seats", Some(seats).filter(|seats| !seats.is_empty())),
            ("lang", self.lang.map(|lang| lang.code().into())),
            ("pace", self.pace.map(|pace| pace.name().into())),
            ("seed", self.seed.as_deref().map(pairs::encode)),
            ("sound", self.sound.map(|on| if on { "on" } else { "off" }.into())),
            ("lock", self.lock.then(|| "1".into())),
            ("kiosk", self.kiosk.map(|on| u8::from(on).to_string())),
            ("idle", self.idle.map(|seconds| seconds.to_string())),
        ];
        for (name, value) in &others {
            if let Some(value) = value {
                put(name, value);
            }
        }
        query
    }
}

/// The preset that differs least from a rule set, and the differences.
pub fn nearest_preset(rules: &Rules) -> (Preset, Vec<Setting>) {
    let changes = |preset: Preset| -> Vec<Setting> {
        let base = preset.rules();
        Key::all().map(|key| rules.get(key)).filter(|setting| *setting != base.get(setting.key())).collect()
    };
    let nearest =
        Preset::ALL.into_iter().min_by_key(|preset| changes(*preset).len()).unwrap_or(Preset::Classic);
    (nearest, changes(nearest))
}

/// The same rules for another number of players; unchanged if no game has so many.
pub fn with_players(rules: Rules, players: usize) -> Rules {
    Key::Players.setting(&players.to_string()).map_or(rules, |setting| rules.with(setting))
}

/// The query and the fragment of pasted text, each without its mark. The host is never used.
pub fn split_pasted(text: &str) -> (&str, &str) {
    let (address, fragment) = text.trim_ascii().split_once('#').unwrap_or((text.trim_ascii(), ""));
    (address.split_once('?').map_or(address, |(_, query)| query), fragment)
}
