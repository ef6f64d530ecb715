//! The page's language. Changing it builds the screen anew, so reading a message tracks nothing.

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
}

impl Language {
    pub(super) fn new(all: Languages, lang: Lang) -> Language {
        let current = AppSignal::new(lang);
        if all.all().iter().any(|lang| lang.has_gaps()) {
            languages::mark_stand_ins(move || current.get_untracked());
        }
        dom::mark_page("dir", Some(lang.direction()));
        Language { all, current }
    }

    pub fn set(self, lang: Lang) {
        if lang != self.current.get_untracked() {
            self.current.set(lang);
            scroll::keep_place();
            dom::mark_page("dir", Some(lang.direction()));
        }
        if document().document_element().and_then(|root| root.get_attribute("lang")).as_deref()
            != Some(lang.code())
        {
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
