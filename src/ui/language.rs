//! The page's language. Changing it builds the screen anew, so reading a message tracks nothing.

use std::sync::Once;

use leptos::prelude::*;
use patolli_present::{
    art::Icon,
    text::{self, Lang, Languages, Msg},
};

use super::{AppSignal, Button};
use crate::platform::{dom, languages, scroll};

#[derive(Clone, Copy)]
pub struct Language {
    pub all: Languages,
    current: AppSignal<Lang>,
    /// `None` until the app has weighed the link and the settings against the browser's preference.
    chosen: StoredValue<Option<Lang>>,
}

impl Language {
    pub(super) fn new(all: Languages, preferred: Lang) -> Language {
        Language { all, current: AppSignal::new(preferred), chosen: StoredValue::new(None) }
    }

    pub fn set(self, lang: Lang) {
        if self.chosen.write_value().replace(lang) == Some(lang) {
            return;
        }
        if lang != self.get() {
            self.current.set(lang);
            scroll::keep_place();
        }
        self.mark_page();
        // Another tab can choose a language that this one has yet to load.
        if !languages::is_loaded(lang) {
            leptos::task::spawn_local(async move {
                languages::load(lang).await;
                self.mark_page();
                self.current.notify();
            });
        }
    }

    fn mark_page(self) {
        static MARKING: Once = Once::new();
        let lang = self.get();
        if lang.has_gaps() {
            MARKING.call_once(|| languages::mark_stand_ins(move || self.get()));
        }
        dom::mark_page("dir", Some(lang.direction()));
        if dom::find("html").is_some_and(|page| page.lang() != lang.code()) {
            dom::mark_page("lang", Some(lang.code()));
        }
    }

    pub fn get(self) -> Lang {
        self.current.get_untracked()
    }

    /// For the few parts of the page that outlast a screen.
    pub fn track(self) {
        self.current.track();
    }
}

pub fn use_language() -> Language {
    expect_context()
}

pub fn lang() -> Lang {
    use_language().get()
}

pub fn t(message: Msg) -> &'static str {
    message.get(lang())
}

/// Offers the next language, in its own name, if there is another.
#[component]
pub fn LanguageSwitch(choose: Box<dyn Fn(Lang)>) -> impl IntoView {
    let next = use_language().all.after(lang());
    let button = view! {
        <Button
            label=text::LANGUAGE_NAME.get(next)
            icon=Icon::Globe
            class="chip language repeats"
            id="language"
            press=Box::new(move || choose(next))
            attr:lang=next.code()
        />
    };
    (next != lang()).then_some(button)
}
