//! The first release's names for rules and presets. Callers match on them exhaustively, so they never grow:
//! each is a view of [`Rule`], [`RuleValue`], [`Variant`] or [`QueryError`], which do.

use core::{error::Error, fmt, str::FromStr};

use crate::{QueryError, Rule, RuleValue, Rules, Variant};

/// An exhaustive enum with some of the variants of one that grows.
macro_rules! frozen {
    ($(#[$doc:meta])* $Frozen:ident of $Growing:ident, $LIST:ident: $($Name:ident)+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $Frozen {
            $(#[doc = concat!("[`", stringify!($Growing), "::", stringify!($Name), "`].")] $Name),+
        }

        const $LIST: [$Frozen; [$($Frozen::$Name),+].len()] = [$($Frozen::$Name),+];

        impl $Frozen {
            fn current(self) -> $Growing {
                match self {
                    $($Frozen::$Name => $Growing::$Name),+
                }
            }
        }
    };
}

frozen! {
    /// One of the first sixteen rules, in the order of a link. [`Rule`] has them all.
    Key of Rule, KEYS:
    Players Stones Beads Board Dice Five Start Entry Capture Ends Triangles Toll Blank Stuck Prizes Goal
}

frozen! {
    /// One of the first seven named rule sets. [`Variant`] has them all.
    Preset of Variant, PRESETS: Classic Quick Race Strict Bead Treasure Bell
}

impl Key {
    /// How many keys there are.
    pub const COUNT: usize = KEYS.len();

    /// Every key, in order.
    pub fn all() -> impl Iterator<Item = Key> {
        KEYS.into_iter()
    }

    /// The key that a link calls `name`.
    pub fn named(name: &str) -> Option<Key> {
        Rule::named(name).and_then(Key::of)
    }

    /// Its spelling in a link.
    pub fn name(self) -> &'static str {
        self.current().name()
    }

    /// Every value that the key may take.
    pub fn settings(self) -> impl Iterator<Item = Setting> {
        self.current().values().map(move |value| Setting { key: self, value })
    }

    /// Reads a value as a link spells it.
    pub fn setting(self, text: &str) -> Result<Setting, RulesError> {
        let value = self.current().value(text).ok_or(RulesError::BadValue(self))?;
        Ok(Setting { key: self, value })
    }

    pub(crate) fn of(rule: Rule) -> Option<Key> {
        Key::all().find(|key| key.current() == rule)
    }
}

/// A key with one of its allowed values. It displays as the value's spelling in a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    key: Key,
    value: RuleValue,
}

impl Setting {
    /// The key that it is a value of.
    pub fn key(self) -> Key {
        self.key
    }

    /// The value's place among [`Key::settings`].
    pub fn index(self) -> usize {
        self.key.settings().take_while(|other| *other != self).count()
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}

impl Preset {
    /// Every preset, Classic first.
    pub const ALL: [Preset; 7] = PRESETS;

    /// The preset that a link calls `name`.
    pub fn named(name: &str) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| preset.name() == name)
    }

    /// Its spelling in a link.
    pub fn name(self) -> &'static str {
        self.current().name()
    }

    /// Its rules, for two players.
    pub fn rules(self) -> Rules {
        self.current().rules()
    }
}

impl Rules {
    /// Whether every rule that has no [`Key`] has Classic's value. The first release can read such a rule set,
    /// and no other.
    pub fn is_release_1(&self) -> bool {
        self.changes_from(&Rules::default()).all(|value| Key::of(value.rule()).is_some())
    }

    /// As [`Rules::set`].
    #[must_use]
    pub fn with(self, setting: Setting) -> Rules {
        self.set(setting.value)
    }

    /// As [`Rules::value`].
    pub fn get(&self, key: Key) -> Setting {
        Setting { key, value: self.value(key.current()) }
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    /// As [`Rules::parse`], which names the fault of every rule.
    fn from_str(query: &str) -> Result<Rules, RulesError> {
        Ok(Rules::parse(query)?)
    }
}

/// A [`QueryError`], in terms of [`Key`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesError {
    /// A key names no rule, or the fault is in a rule that has no [`Key`].
    UnknownKey,
    /// `preset` names no rule set, or two.
    BadPreset,
    /// The key has no such value.
    BadValue(Key),
    /// The key is given two different values.
    Repeated(Key),
}

impl From<QueryError> for RulesError {
    fn from(error: QueryError) -> RulesError {
        match error {
            QueryError::UnknownKey => RulesError::UnknownKey,
            QueryError::BadPreset => RulesError::BadPreset,
            QueryError::BadValue(rule) => Key::of(rule).map_or(RulesError::UnknownKey, RulesError::BadValue),
            QueryError::Repeated(rule) => Key::of(rule).map_or(RulesError::UnknownKey, RulesError::Repeated),
        }
    }
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let error = match *self {
            RulesError::UnknownKey => QueryError::UnknownKey,
            RulesError::BadPreset => QueryError::BadPreset,
            RulesError::BadValue(key) => QueryError::BadValue(key.current()),
            RulesError::Repeated(key) => QueryError::Repeated(key.current()),
        };
        error.fmt(f)
    }
}

impl Error for RulesError {}
