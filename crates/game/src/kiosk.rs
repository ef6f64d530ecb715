//! What a kiosk remembers, and what it offers visitors to take home.

use patolli_rules::{Preset, Rules};
use serde::Serialize;

use crate::{
    Link, RecordError,
    json::{self, Value},
};

const DAYS_KEPT: usize = 366;
const MAX_ADDRESS_BYTES: usize = 200;
/// Keeps a curious child out of the staff page. It is in the manual, so it is no secret.
pub const STAFF_CODE: &str = "5268";

/// All that a kiosk stores: its staff's settings, and anonymous counts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Kiosk {
    /// The query that made this device a kiosk; empty once staff have left kiosk mode.
    pub link: String,
    public_address: String,
    /// Oldest first.
    pub days: Vec<Day>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Day {
    pub date: String,
    pub games: u32,
}

impl Kiosk {
    /// What visitors play: the link's rules, or Quick.
    pub fn rules(link: &Link) -> Rules {
        link.rules_over(Preset::Quick.rules())
    }

    pub fn count_game(&mut self, date: &str) {
        match self.days.iter_mut().find(|day| day.date == date) {
            Some(day) => day.games = day.games.saturating_add(1),
            None => self.days.push(Day { date: date.into(), games: 1 }),
        }
        if self.days.len() > DAYS_KEPT {
            self.days.remove(0);
        }
    }

    pub fn public_address(&self) -> &str {
        &self.public_address
    }

    /// Takes a web address, or nothing, and says whether it did. Its query is dropped, so
    /// that no visitor takes a kiosk home.
    #[must_use]
    pub fn set_public_address(&mut self, address: &str) -> bool {
        let address = address.trim_ascii().split(['?', '#']).next().unwrap_or_default();
        let valid = address.is_empty() || (host_of(address).is_some() && address.len() <= MAX_ADDRESS_BYTES);
        if valid {
            self.public_address = address.into();
        }
        valid
    }

    /// The link for a visitor's phone, unless `page` is an address that only this building can reach.
    pub fn take_home(&self, page: &str, rules: Rules) -> Option<String> {
        let address = match self.public_address.as_str() {
            "" => Some(page).filter(|page| is_public(page))?,
            given => given,
        };
        Some(format!("{address}{}", Link::to_rules(rules).query()))
    }

    pub(crate) fn to_json(&self) -> String {
        format!(r#"{{"version":{},"kiosk":{}}}"#, json::VERSION, json::write(self))
    }

    pub(crate) fn from_value(object: &Value) -> Result<Kiosk, RecordError> {
        let object = &object["kiosk"];
        let mut kiosk = Kiosk {
            link: json::string(object, "link")?.into(),
            public_address: json::string(object, "public_address")?.into(),
            days: Vec::new(),
        };
        for day in json::list(object, "days")? {
            kiosk
                .days
                .push(Day { date: json::string(day, "date")?.into(), games: json::number(day, "games")? });
        }
        Ok(kiosk)
    }
}

fn host_of(address: &str) -> Option<&str> {
    let rest = address.strip_prefix("https://").or_else(|| address.strip_prefix("http://"))?;
    rest.split(['/', ':']).next().filter(|host| !host.is_empty())
}

/// Whether an address can be expected to work outside the building. Bare numbers are taken as local.
pub fn is_public(address: &str) -> bool {
    const LOCAL_ENDINGS: [&str; 8] =
        ["local", "localhost", "localdomain", "lan", "home", "internal", "arpa", "test"];
    let ending = host_of(address).and_then(|host| host.rsplit_once('.')).map(|(_, ending)| ending);
    ending.is_some_and(|ending| {
        ending.starts_with(|c: char| c.is_ascii_alphabetic()) && !LOCAL_ENDINGS.contains(&ending)
    })
}
