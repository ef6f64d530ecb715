//! The strict spelling of a rule set. Links as people send them are tidied before they come here.

use core::{error::Error, fmt, str::FromStr};

use crate::{Rule, RuleValue, Rules, Variant};

/// How many rules a record spells out whatever their values. Later ones are left out at Classic's value, so that
/// adding a rule changes the spelling of no existing rule set.
const ALWAYS_WRITTEN: usize = 16;

/// Why a query spells no rule set. The messages are for developers; the game words its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum QueryError {
    /// A key names no rule.
    UnknownKey,
    /// `preset` names no rule set, or two.
    BadPreset,
    /// The rule has no such value.
    BadValue(Rule),
    /// The rule is given two different values.
    Repeated(Rule),
}

impl Rules {
    /// Reads `preset=quick&stones=3`: the keys, in any order, apply over the preset.
    pub fn parse(query: &str) -> Result<Rules, QueryError> {
        let mut preset: Option<Variant> = None;
        let mut values: [Option<RuleValue>; Rule::ALL.len()] = [None; Rule::ALL.len()];
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            let (name, text) = pair.split_once('=').unwrap_or((pair, ""));
            if name == "preset" {
                let named = Variant::named(text).ok_or(QueryError::BadPreset)?;
                if preset.replace(named).is_some_and(|earlier| earlier != named) {
                    return Err(QueryError::BadPreset);
                }
                continue;
            }
            let rule = Rule::named(name).ok_or(QueryError::UnknownKey)?;
            let value = rule.value(text).ok_or(QueryError::BadValue(rule))?;
            if values[rule as usize].replace(value).is_some_and(|earlier| earlier != value) {
                return Err(QueryError::Repeated(rule));
            }
        }
        let base = preset.map_or_else(Rules::default, Variant::rules);
        Ok(values.into_iter().flatten().fold(base, Rules::set))
    }
}

impl FromStr for Rules {
    type Err = QueryError;

    fn from_str(query: &str) -> Result<Rules, QueryError> {
        Rules::parse(query)
    }
}

impl fmt::Display for Rules {
    /// Spells out the first sixteen keys, in order, and any later one that differs from Classic.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let classic = Rules::default();
        let written =
            |rule: &&Rule| (**rule as usize) < ALWAYS_WRITTEN || self.value(**rule) != classic.value(**rule);
        for (index, rule) in Rule::ALL.iter().filter(written).enumerate() {
            let separator = if index == 0 { "" } else { "&" };
            write!(f, "{separator}{}={}", rule.name(), self.value(*rule))?;
        }
        Ok(())
    }
}

fn list<T: fmt::Display>(f: &mut fmt::Formatter<'_>, mut items: impl Iterator<Item = T>) -> fmt::Result {
    items.try_for_each(|item| write!(f, " {item}"))
}

impl fmt::Display for QueryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            QueryError::UnknownKey => {
                f.write_str("unknown rule key; the keys are: preset")?;
                list(f, Rule::ALL.iter().map(|rule| rule.name()))
            }
            QueryError::BadPreset => {
                f.write_str("preset must be one of:")?;
                list(f, Variant::ALL.iter().map(|variant| variant.name()))
            }
            QueryError::BadValue(rule) => {
                write!(f, "{} must be one of:", rule.name())?;
                list(f, rule.values())
            }
            QueryError::Repeated(rule) => write!(f, "{} is given two values", rule.name()),
        }
    }
}

impl Error for QueryError {}
