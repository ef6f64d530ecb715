//! The exhibit that this page shows: the device's own, a saved page's, or the site's.

use std::{collections::BTreeMap, ops::Deref, sync::Mutex};

use leptos::prelude::*;
use patolli_link::{Address, Link};
use patolli_present::{
    exhibit::{self, Files, Folder, MOST_PICTURE_MB},
    phrase,
    text::{self, Languages, Msg, Phrase},
};
use patolli_store::{Pending, Slot, Stored, StoredExhibit};

use crate::platform::{
    address, database, dom, exhibit as folder,
    host::{self, Flag},
    lazy::Lazy,
};

/// Why each of the host's texts was passed over for its last good copy.
type Refusals = Mutex<BTreeMap<String, Phrase>>;

/// Only a page that has an exhibit needs this.
#[derive(Clone, Copy)]
struct Reader {
    read: fn(Folder<'_>, Languages) -> exhibit::Exhibit,
    is_sound: fn(&Refusals, &str, Option<Result<String, Msg>>) -> bool,
    language_files: fn(Result<String, Msg>, Languages) -> Vec<String>,
    kiosk_files: fn() -> Pending<'static, Option<Files>>,
    faults: fn(Exhibit) -> Vec<Phrase>,
}

static READER: Lazy<Reader> = Lazy::new();

pub fn provide_lazy_parts() {
    READER.provide(Reader {
        read,
        is_sound,
        language_files: exhibit::language_files,
        kiosk_files: || {
            Box::pin(database::run(async |transaction| StoredExhibit::files(transaction, Slot::Kiosk).await))
        },
        faults: Exhibit::find_faults,
    });
}

/// Reads an exhibit, and gives the page its colour.
fn read(folder: Folder<'_>, own: Languages) -> exhibit::Exhibit {
    let exhibit = exhibit::Exhibit::read(folder, own);
    if let Some(accent) = exhibit.accent {
        dom::mark_page("style", Some(&format!("--accent:{}", accent.legible())));
    }
    exhibit
}

struct Loaded {
    exhibit: exhibit::Exhibit,
    own_languages: Languages,
    /// Unless they are the site's.
    files: Option<Files>,
    refusals: &'static Refusals,
}

/// Read once: a change to its files comes as a reload.
#[derive(Clone, Copy)]
pub struct Exhibit(&'static Loaded);

impl Exhibit {
    /// `None` if there is one, and its reader cannot be loaded.
    pub(super) async fn open(own: Languages, stored: &Stored) -> Option<Exhibit> {
        let (files, refusals) =
            (folder::in_page().or(on_device(own, stored).await), &*Box::leak(Box::<Refusals>::default()));
        let exhibit = match &files {
            Some(files) => (READER.load().await?.read)(&|name| files.get(name).cloned().map(Ok), own),
            None => fetch(own, refusals).await?,
        };
        Some(Exhibit(Box::leak(Box::new(Loaded { exhibit, own_languages: own, files, refusals }))))
    }

    /// Whether it changes nothing, as when there is none.
    pub(super) fn is_empty(self) -> bool {
        self.content == Default::default() && self.languages == self.0.own_languages
    }

    /// Whether it lies inside a saved page.
    pub fn is_in_page(self) -> bool {
        self.0.files.is_some() && host::is(Flag::SingleFile)
    }

    /// The game's languages, whichever the exhibit offers.
    pub fn own_languages(self) -> Languages {
        self.0.own_languages
    }

    /// The query whose choices hold wherever an address makes none.
    pub fn link(self) -> String {
        self.link.clone()
    }

    /// The address of one of its pictures.
    pub fn picture(self, path: &str) -> String {
        self.0
            .files
            .as_ref()
            .map_or_else(|| folder::picture(path), |files| files.get(path).cloned().unwrap_or_default())
    }

    /// What is wrong with its files, as far as is known by now.
    pub fn faults(self) -> Vec<Phrase> {
        READER.get().map(|reader| (reader.faults)(self)).unwrap_or_default()
    }

    fn find_faults(self) -> Vec<Phrase> {
        let mut faults: Vec<Phrase> =
            self.0.refusals.lock().iter().flat_map(|refusals| refusals.values().cloned()).collect();
        faults.extend(self.faults.iter().cloned());
        let mistakes = Link::read(&Address::read(&self.link).query, self.languages).1;
        faults.extend((!mistakes.is_empty()).then(|| text::EXHIBIT_LINK.into()).into_iter().chain(mistakes));
        faults.extend(self.pictures().filter_map(|path| {
            let state = folder::picture_state(path)
                .filter(|state| ["missing", "unreadable", "large"].contains(&state.as_str()))?;
            Some(phrase!(
                EXHIBIT_PICTURE,
                file = format!("exhibit/{path}"),
                state = state,
                most = MOST_PICTURE_MB
            ))
        }));
        let mut unique = Vec::new();
        faults.into_iter().for_each(|fault| unique.extend((!unique.contains(&fault)).then_some(fault)));
        unique
    }
}

/// What the maker has put on this device, which shows only while the device is a kiosk.
async fn on_device(own: Languages, stored: &Stored) -> Option<Files> {
    let is_kiosk = Link::read(&address::read().query, own).0.kiosk.unwrap_or(stored.snapshot.kiosk.is_on());
    dom::find("html[data-page='index.html']").filter(|_| is_kiosk && stored.failure.is_none())?;
    (READER.load().await?.kiosk_files)().await.ok()?
}

fn is_sound(refusals: &Refusals, name: &str, text: Option<Result<String, Msg>>) -> bool {
    let Ok(mut refusals) = refusals.lock() else { return true };
    refusals.remove(name);
    refusals.extend(text.and_then(|text| exhibit::fault_of(name, text)).map(|fault| (name.into(), fault)));
    !refusals.contains_key(name)
}

async fn fetch(own: Languages, refusals: &'static Refusals) -> Option<exhibit::Exhibit> {
    let is_sound =
        move |name: &str, text| READER.get().is_none_or(|reader| (reader.is_sound)(refusals, name, text));
    let language_files =
        move |text| READER.get().map(|reader| (reader.language_files)(text, own)).unwrap_or_default();
    if !host::is(Flag::SingleFile) {
        folder::fetch(is_sound, language_files).await.then_some(())?;
    }
    if folder::text(exhibit::FILE).is_none() {
        return Some(exhibit::Exhibit { content: Default::default(), languages: own, faults: Vec::new() });
    }
    let exhibit = (READER.get()?.read)(&folder::text, own);
    // Asking for them now keeps them for offline use, whichever screens are opened.
    exhibit.pictures().for_each(|path| _ = folder::picture(path));
    Some(exhibit)
}

impl Deref for Exhibit {
    type Target = exhibit::Exhibit;

    fn deref(&self) -> &exhibit::Exhibit {
        &self.0.exhibit
    }
}

pub fn use_exhibit() -> Exhibit {
    expect_context()
}
