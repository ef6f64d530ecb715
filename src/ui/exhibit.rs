//! A museum's own title, pictures and defaults.

use leptos::prelude::*;
use patolli_present::text::Phrase;

#[derive(Clone, Copy)]
pub struct Exhibit;

impl Exhibit {
    /// The query whose choices hold wherever an address makes none.
    pub fn link(self) -> String {
        String::new()
    }

    /// What is wrong with its files.
    pub fn faults(self) -> Vec<Phrase> {
        Vec::new()
    }
}

pub fn use_exhibit() -> Exhibit {
    expect_context()
}
