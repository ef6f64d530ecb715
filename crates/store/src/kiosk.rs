//! What a kiosk remembers, and what it offers visitors to take home.

use patolli_link::Link;
use patolli_present::words::NamedRules;
use serde::{Deserialize, Serialize};

use crate::{Change, Document};

const MAX_ADDRESS_BYTES: usize = 200;
/// Keeps a curious child out of the staff page until staff set their own. It is in the manual, so it is no secret.
const FIRST_CODE: &str = "5268";

/// The settings of a kiosk's staff.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kiosk {
    /// The query that made this device a kiosk; empty once staff have left kiosk mode.
    pub link: String,
    /// The address that staff have given for the take-home code, or nothing.
    pub public_address: String,
    /// What opens the staff page.
    #[serde(default)]
    pub code: String,
}

impl Document for Kiosk {
    const KIND: &str = "kiosk";
}

impl Kiosk {
    /// How many digits the staff's code has.
    pub const CODE_DIGITS: usize = FIRST_CODE.len();

    /// Takes in a change, if it is to these settings.
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::KioskLink(link) => self.link.clone_from(link),
            Change::PublicAddress(address) => self.public_address.clone_from(address),
            Change::StaffCode(code) => self.code.clone_from(code),
            _ => {}
        }
    }

    /// The changes that give an empty database these settings.
    pub fn changes(&self) -> [Change; 3] {
        let Kiosk { link, public_address, code } = self.clone();
        [Change::KioskLink(link), Change::PublicAddress(public_address), Change::StaffCode(code)]
    }

    /// Whether this device is a kiosk.
    pub fn is_on(&self) -> bool {
        !self.link.is_empty()
    }

    /// Whether a code opens the staff page.
    pub fn admits(&self, code: &str) -> bool {
        code == if self.code.is_empty() { FIRST_CODE } else { &self.code }
    }

    /// Whether staff may choose this code.
    pub fn is_code(code: &str) -> bool {
        code.len() == Kiosk::CODE_DIGITS && code.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// A typed web address, or nothing, as it is kept; `None` if it is neither. Its query is dropped,
    /// so that no visitor takes a kiosk home.
    pub fn tidy_address(typed: &str) -> Option<String> {
        let address = typed.trim().split(['?', '#']).next().unwrap_or_default();
        let Some((scheme, rest)) = address.split_once("://") else {
            return address.is_empty().then(String::new);
        };
        let address = format!("{}://{rest}", scheme.to_ascii_lowercase());
        let is_sound = host_of(&address).is_some() && !address.contains(char::is_whitespace);
        (is_sound && address.len() <= MAX_ADDRESS_BYTES).then_some(address)
    }

    /// The link for a visitor's phone, unless `page` is an address that only this building can reach.
    pub fn take_home(&self, page: &str, rules: NamedRules) -> Option<String> {
        let address = match self.public_address.as_str() {
            "" => Some(page).filter(|page| is_public(page))?,
            given => given,
        };
        Some(format!("{address}{}", Link::to_rules(rules).query()))
    }
}

fn host_of(address: &str) -> Option<&str> {
    let rest = address.strip_prefix("https://").or_else(|| address.strip_prefix("http://"))?;
    let is_label = |label: &str| !label.is_empty() && label.chars().all(|c| c.is_alphanumeric() || c == '-');
    rest.split(['/', ':']).next().filter(|host| host.split('.').all(is_label))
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
