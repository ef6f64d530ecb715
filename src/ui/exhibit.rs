//! A museum's own title, pictures and defaults. Its words are only ever text.

use std::ops::Deref;

use leptos::prelude::*;
use patolli_present::{
    exhibit,
    text::{Languages, Phrase},
};

use crate::platform::{dom, host};

/// Read once: a change to its files comes as a reload.
#[derive(Clone, Copy)]
pub struct Exhibit(&'static exhibit::Exhibit);

impl Exhibit {
    /// Reads what the loader has fetched, and gives the page its colour.
    pub(super) fn open(own: Languages) -> Exhibit {
        let exhibit = exhibit::Exhibit::read(&host::exhibit_text, own);
        if let Some(accent) = exhibit.accent {
            dom::mark_page("style", Some(&format!("--accent:{accent}")));
        }
        // Asking for them now keeps them for offline use, whichever screens are opened.
        exhibit.pictures().for_each(|path| _ = host::exhibit_picture(path));
        Exhibit(Box::leak(Box::new(exhibit)))
    }

    /// The query whose choices hold wherever an address makes none.
    pub fn link(self) -> String {
        self.link.clone()
    }

    /// What is wrong with its files.
    pub fn faults(self) -> Vec<Phrase> {
        self.faults.clone()
    }
}

impl Deref for Exhibit {
    type Target = exhibit::Exhibit;

    fn deref(&self) -> &exhibit::Exhibit {
        self.0
    }
}

pub fn use_exhibit() -> Exhibit {
    expect_context()
}
