//! What a kiosk remembers, and what it offers visitors to take home.

use patolli_link::Link;
use patolli_present::words::NamedRules;
use serde::{Deserialize, Serialize};

use crate::{Change, Document};

/// The settings of a kiosk's staff.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kiosk {
    /// The query that made this device a kiosk; empty once staff have left kiosk mode.
    pub link: String,
    /// The address that staff have given for the take-home code, or nothing.
    pub public_address: String,
    /// What opens the staff page. While it is empty, nothing does.
    #[serde(default)]
    pub code: String,
}

impl Document for Kiosk {
    const KIND: &str = "kiosk";
}

impl Kiosk {
    /// How many digits the staff's code has.
    pub const CODE_DIGITS: usize = 4;
    /// The code that earlier releases printed. On a kiosk that still has it, it only leads to choosing another.
    pub const PRINTED_CODE: &str = "5268";

    /// Takes in a change, if it is to these settings.
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::KioskLink(link) if link.is_empty() => (self.link, self.code) = Default::default(),
            Change::KioskLink(link) => self.link.clone_from(link),
            Change::PublicAddress(address) => self.public_address.clone_from(address),
            Change::FirstStaffCode(code) if self.code.is_empty() => self.code.clone_from(code),
            Change::StaffCode(code) => self.code.clone_from(code),
            _ => {}
        }
    }

    /// The changes that give an empty database these settings.
    pub fn changes(&self) -> [Change; 3] {
        let Kiosk { link, public_address, code } = self.clone();
        [Change::KioskLink(link), Change::PublicAddress(public_address), Change::FirstStaffCode(code)]
    }

    /// Whether this device is a kiosk.
    pub fn is_on(&self) -> bool {
        !self.link.is_empty()
    }

    /// Whether staff may choose this code.
    pub fn is_code(code: &str) -> bool {
        code.len() == Kiosk::CODE_DIGITS
            && code.bytes().all(|byte| byte.is_ascii_digit())
            && code != Kiosk::PRINTED_CODE
    }

    /// A code from random bits, unless they give one that a visitor would try first, such as 1111 or 1234.
    pub fn draw_code(bits: u32) -> Option<String> {
        let code = format!("{:04}", bits % 10_000);
        let steps: Vec<u8> = code.as_bytes().windows(2).map(|pair| pair[1].wrapping_sub(pair[0])).collect();
        let is_even_run = steps.iter().all(|step| *step == steps[0]);
        (Kiosk::is_code(&code) && !is_even_run).then_some(code)
    }

    /// The link for a visitor's phone. `page` is the kiosk's own address, if that works outside the building.
    pub fn take_home(&self, page: Option<&str>, rules: NamedRules) -> Option<String> {
        let address = Some(self.public_address.as_str()).filter(|given| !given.is_empty()).or(page)?;
        Some(format!("{address}{}", Link::to_rules(rules).query()))
    }
}
