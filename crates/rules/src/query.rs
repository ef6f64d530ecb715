//! The strict spelling of a rule set. Links as people send them are tidied by the game crate.

use core::{fmt, str::FromStr};

use crate::{Key, Preset, Rules, RulesError, Setting};

impl FromStr for Rules {
    type Err = RulesError;

    /// Reads `preset=quick&stones=3`: the keys, in any order, apply over the preset.
    fn from_str(query: &str) -> Result<Rules, RulesError> {
        let mut preset: Option<Preset> = None;
        let mut settings: [Option<Setting>; Key::COUNT] = [None; Key::COUNT];
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            if name == "preset" {
                let named = Preset::named(value).ok_or(RulesError::BadPreset)?;
                if preset.replace(named).is_some_and(|earlier| earlier != named) {
                    return Err(RulesError::BadPreset);
                }
                continue;
            }
            let key = Key::named(name).ok_or(RulesError::UnknownKey)?;
            let setting = key.setting(value)?;
            if settings[key as usize].replace(setting).is_some_and(|earlier| earlier != setting) {
                return Err(RulesError::Repeated(key));
            }
        }
        let base = preset.map_or_else(Rules::default, Preset::rules);
        Ok(settings.into_iter().flatten().fold(base, Rules::with))
    }
}

impl fmt::Display for Rules {
    /// Spells out all sixteen keys, in order.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for key in Key::all() {
            let separator = if key == Key::Players { "" } else { "&" };
            write!(f, "{separator}{}={}", key.name(), self.get(key))?;
        }
        Ok(())
    }
}
