//! A scripted browser for the flow to run in.
// Each test file uses its own share of these.
#![allow(dead_code, unused_imports)]

mod disk;
#[path = "../../../present/tests/support/mod.rs"]
mod present;
mod tab;

pub use disk::{Disk, fixture};
use patolli_present::words::NamedRules;
use patolli_rules::{Rule, RuleValue};
pub use present::*;
pub use tab::{DAY, Tab, WEIGHTS};

/// A short game between two people, with the same throws every time.
pub const PAIR: &str = "?preset=quick&seats=human,human&pace=instant&seed=x";

pub fn named(query: &str) -> NamedRules {
    NamedRules::new(rules(query), None)
}

pub fn rule(name: &str, value: &str) -> RuleValue {
    Rule::named(name).unwrap().value(value).unwrap()
}
