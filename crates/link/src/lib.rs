//! Addresses: the keys that a link can set, the routes in its fragment, and the policy that follows from them.
#![warn(missing_docs)]

mod address;
mod challenge;
mod class;
mod defaults;
mod pace;
pub mod pairs;
mod policy;
mod read;
mod replay;
mod route;

use std::ops::RangeInclusive;

pub use address::Address;
pub use challenge::{Challenge, Entry, Terms, day_of};
pub use class::{MAX_CLASS_CHARS, class_name};
pub use pace::Pace;
use patolli_game::Kind;
use patolli_present::{text::Lang, words::NamedRules};
use patolli_rules::Rule;
pub use policy::Policy;
pub use replay::{read_replay, replay_query};
pub use route::Route;

/// The longest link that is read.
pub const MAX_LINK_BYTES: usize = 64 * 1024;
/// How long a kiosk waits, unless its link says.
pub const DEFAULT_IDLE_SECONDS: u32 = 90;
const IDLE_SECONDS: RangeInclusive<u32> = 1..=86_400;

/// What a query sets. `None` leaves a choice to the reader.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    /// Present when the link names a preset or any rule key.
    pub rules: Option<NamedRules>,
    /// Empty, or one for each player.
    pub seats: Vec<Kind>,
    /// The language.
    pub lang: Option<Lang>,
    /// The speed of play.
    pub pace: Option<Pace>,
    /// Gives the same throws on every device.
    pub seed: Option<String>,
    /// The class that hand-ins belong to. A tablet keeps each class's games and names apart.
    pub class: Option<String>,
    /// Whether there is sound.
    pub sound: Option<bool>,
    /// Whether play is read aloud.
    pub speak: Option<bool>,
    /// Whether the screen lies flat between two people.
    pub table: Option<bool>,
    /// Whether the page is cut down to fit in another's.
    pub embed: Option<bool>,
    /// Whether there are Hint and Undo.
    pub help: Option<bool>,
    /// Whether players tap in their own beans.
    pub real_throws: Option<bool>,
    /// Whether the link's choices may not be changed. `Some(false)` unlocks an installed app.
    pub lock: Option<bool>,
    /// `Some(false)` takes a device out of kiosk mode.
    pub kiosk: Option<bool>,
    /// Seconds before a kiosk asks whether anyone is there.
    pub idle: Option<u32>,
}

impl Link {
    /// A link to a rule set and nothing else.
    pub fn to_rules(rules: NamedRules) -> Link {
        Link { rules: Some(rules), ..Link::default() }
    }

    /// The rules that hold for a reader whose own are `own`.
    pub fn rules_over(&self, own: NamedRules) -> NamedRules {
        self.rules.unwrap_or_else(|| own.changed_to(own.rules.with_players(self.seats.len())))
    }

    /// The shortest query that says all this, with its `?`; empty if there is nothing to say.
    pub fn query(&self) -> String {
        let mut pairs = Vec::new();
        if let Some(named) = &self.rules {
            pairs.push(format!("preset={}", named.preset.name()));
            let base = named.preset.rules();
            let changes = named
                .rules
                .changes_from(&base)
                .filter(|change| change.rule() != Rule::Players || self.seats.is_empty());
            pairs.extend(changes.map(|change| format!("{}={change}", change.rule().name())));
        }
        let seats = self.seats.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(",");
        let on_off = |on: bool| if on { "on" } else { "off" }.to_owned();
        let digit = |on: bool| u8::from(on).to_string();
        let others = [
            ("seats", Some(seats).filter(|seats| !seats.is_empty())),
            ("lang", self.lang.map(|lang| lang.code().into())),
            ("pace", self.pace.map(|pace| pace.name().into())),
            ("seed", self.seed.as_deref().map(pairs::encode)),
            ("sound", self.sound.map(on_off)),
            ("speak", self.speak.map(on_off)),
            ("table", self.table.map(digit)),
            ("embed", self.embed.map(digit)),
            ("help", self.help.map(on_off)),
            ("throws", self.real_throws.map(|real| if real { "real" } else { "screen" }.into())),
            ("lock", self.lock.map(digit)),
            ("class", self.class.as_deref().map(pairs::encode)),
            ("kiosk", self.kiosk.map(digit)),
            ("idle", self.idle.map(|seconds| seconds.to_string())),
        ];
        pairs.extend(others.into_iter().filter_map(|(name, value)| Some(format!("{name}={}", value?))));
        if pairs.is_empty() { String::new() } else { format!("?{}", pairs.join("&")) }
    }
}
