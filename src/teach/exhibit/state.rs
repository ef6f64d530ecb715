//! The draft that the maker's parts share, which is saved at every change.

use leptos::{prelude::*, task::spawn_local};
use patolli_link::{Address, Link};
use patolli_present::{
    exhibit::{Draft, Files},
    text::{self, Lang, Languages, Msg, Phrase},
};
use patolli_store::{Slot, StoredExhibit};

use super::open;
use crate::{
    platform::database,
    ui::{Exhibit, Language, use_exhibit, use_language},
};

/// What to tell the curator, whether the work was done or not.
pub type Outcome = Result<Vec<Phrase>, Phrase>;

#[derive(Clone, Copy)]
pub struct Maker {
    pub draft: RwSignal<Draft>,
    /// Every picture that has been chosen, by name, so that an undo finds it again.
    pub pictures: StoredValue<Files>,
    /// The draft's languages, with their phrases.
    pub languages: RwSignal<Languages>,
    /// The tag of the language that is being written and previewed.
    pub writing: RwSignal<String>,
    /// The card that the preview shows.
    pub card: RwSignal<usize>,
    /// Counts the times that the whole draft has been replaced; 0 until it is loaded.
    pub revision: RwSignal<u32>,
    pub report: RwSignal<Vec<Phrase>>,
    /// How many pictures or files are being worked on.
    pub jobs: RwSignal<u32>,
    /// Whether this device's kiosk has an exhibit from the maker.
    pub is_on_device: RwSignal<bool>,
    pub site: Exhibit,
    page_language: Language,
    /// The draft as it was before the removal or replacement that has just been reported.
    earlier: RwSignal<Option<Draft>>,
    /// A draft that could not be read must not be written over.
    may_save: StoredValue<bool>,
}

pub fn use_maker() -> Maker {
    expect_context()
}

impl Maker {
    pub fn new() -> Maker {
        let site = use_exhibit();
        Maker {
            draft: RwSignal::default(),
            pictures: StoredValue::default(),
            languages: RwSignal::new(site.own_languages()),
            writing: RwSignal::default(),
            card: RwSignal::default(),
            revision: RwSignal::default(),
            report: RwSignal::default(),
            jobs: RwSignal::default(),
            is_on_device: RwSignal::default(),
            site,
            page_language: use_language(),
            earlier: RwSignal::default(),
            may_save: StoredValue::default(),
        }
    }

    /// The game's own languages.
    pub fn own(self) -> Languages {
        self.site.own_languages()
    }

    /// The first time, takes up the saved draft, or else the site's exhibit.
    pub fn load(self) {
        // Until it is touched, a draft follows the page's language.
        if self.own().all().iter().any(|first| *self.draft.read_untracked() == Draft::new(self.own(), *first))
        {
            self.show(self.blank());
        }
        if self.revision.get_untracked() > 0 || self.jobs.get_untracked() > 0 {
            return;
        }
        self.work(async move {
            let read = database::run(async |transaction| {
                let on_device = StoredExhibit::get(transaction, Slot::Kiosk).await?;
                Ok((StoredExhibit::files(transaction, Slot::Draft).await?, on_device.is_some()))
            });
            let read = read.await;
            self.may_save.set_value(read.is_ok());
            let (files, is_on_device) = read.unwrap_or_default();
            self.is_on_device.set(is_on_device);
            let Some(files) = files else {
                let (draft, faults) = open::site(self).await.unwrap_or_else(|| (self.blank(), Vec::new()));
                self.show(draft);
                return Ok(faults);
            };
            let (draft, _) = Draft::read(&|name| files.get(name).cloned().map(Ok), self.own());
            self.pictures.set_value(files);
            self.show(draft);
            Ok(Vec::new())
        });
    }

    fn blank(self) -> Draft {
        Draft::new(self.own(), self.page_language.get())
    }

    fn show(self, draft: Draft) {
        self.writing.set(draft.languages.first().cloned().unwrap_or_default());
        self.draft.set(draft);
        self.read_languages();
        self.card.set(0);
        self.revision.update(|revision| *revision += 1);
    }

    /// Runs a job, and reports what came of it.
    pub fn work(self, job: impl Future<Output = Outcome> + 'static) {
        self.jobs.update(|jobs| *jobs += 1);
        self.earlier.set(None);
        self.report.set(Vec::new());
        spawn_local(async move {
            let lines = job.await.unwrap_or_else(|fault| vec![fault]);
            self.report.update(|report| report.extend(lines));
            self.jobs.update(|jobs| *jobs -= 1);
        });
    }

    pub fn edit(self, change: impl FnOnce(&mut Draft)) {
        // An undo would now take this change away too.
        if self.earlier.read_untracked().is_some() {
            self.earlier.set(None);
            self.report.update(|report| _ = report.drain(..report.len().min(1)));
        }
        self.draft.update(change);
        self.save();
    }

    /// An edit that takes something away, and so can be undone.
    pub fn remove(self, what: Msg, change: impl FnOnce(&mut Draft)) {
        let earlier = self.draft.get_untracked();
        self.edit(change);
        self.earlier.set(Some(earlier));
        self.report.set(vec![what.into()]);
    }

    /// Puts another draft in place of this one, which an undo brings back.
    pub fn replace(self, draft: Draft, why: Msg) {
        self.remove(why, |old| *old = draft.clone());
        self.show(draft);
    }

    pub fn start_afresh(self) {
        self.replace(self.blank(), text::MAKER_EMPTIED);
    }

    pub fn can_undo(self) -> bool {
        self.earlier.read().is_some()
    }

    pub fn undo(self) {
        if let Some(earlier) = self.earlier.get_untracked() {
            self.show(earlier);
            self.earlier.set(None);
            self.report.set(Vec::new());
            self.save();
        }
    }

    /// After a change to the draft's languages or their phrases.
    pub fn read_languages(self) {
        self.languages.set(self.draft.read_untracked().offered(self.own()));
    }

    /// The language that is being written and previewed.
    pub fn lang(self) -> Lang {
        let all = self.languages.get().all();
        all.iter().copied().find(|lang| lang.code() == *self.writing.read()).unwrap_or(all[0])
    }

    pub fn link(self) -> Link {
        Link::read(&Address::read(&self.draft.read().content.link).query, self.languages.get()).0
    }

    pub fn edit_link(self, change: impl FnOnce(&mut Link)) {
        let mut link = untrack(|| self.link());
        change(&mut link);
        self.edit(|draft| draft.content.link = link.query().trim_start_matches('?').into());
    }

    pub fn picture(self, name: &str) -> String {
        self.pictures.read_value().get(name).cloned().unwrap_or_default()
    }

    /// A draft's texts and pictures.
    pub fn files(self, draft: &Draft) -> Files {
        let mut files = draft.texts();
        files.extend(draft.content.pictures().map(|name| (name.into(), self.picture(name))));
        files
    }

    /// Keeps a draft in one of the device's slots, or with `None` empties the slot.
    pub async fn store(self, slot: Slot, draft: Option<Draft>) -> Result<(), Msg> {
        let pictures = draft.iter().flat_map(|draft| draft.content.pictures()).map(Into::into).collect();
        let exhibit =
            StoredExhibit { slot, texts: draft.as_ref().map(Draft::texts).unwrap_or_default(), pictures };
        let saved =
            database::run(async |transaction| exhibit.save(transaction, &|name| self.picture(name)).await);
        saved.await.map_err(|_| text::MAKER_NOT_KEPT)
    }

    fn save(self) {
        let draft = self.draft.get_untracked();
        spawn_local(async move {
            if !self.may_save.get_value() || self.store(Slot::Draft, Some(draft)).await.is_err() {
                self.report.set(vec![text::MAKER_NOT_KEPT.into()]);
            }
        });
    }
}
