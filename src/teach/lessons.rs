//! The lessons' texts, each fetched once, and their HTML with the engine's answers in its gaps.

use std::sync::Arc;

use leptos::prelude::*;
use patolli_class::lesson::{self, Lesson, Text};
use patolli_present::text::{self, Lang};

use super::forecasts::Forecasts;
use crate::ui::{AppSignal, Button, keyed, lang, live, load_prose, t};

#[derive(Clone, PartialEq)]
enum Loaded {
    NotYet,
    Failed,
    Text(Arc<Text>),
}

#[derive(Clone, Copy)]
pub struct Lessons {
    owner: StoredValue<Owner>,
    begun: StoredValue<Vec<(Lesson, Lang, AppSignal<Loaded>)>>,
}

pub fn use_lessons() -> Lessons {
    expect_context()
}

impl Lessons {
    pub fn new() -> Lessons {
        Lessons { owner: StoredValue::new(Owner::new()), begun: StoredValue::default() }
    }

    fn of(self, lesson: Lesson, lang: Lang) -> AppSignal<Loaded> {
        let known = self
            .begun
            .read_value()
            .iter()
            .find(|begun| (begun.0, begun.1) == (lesson, lang))
            .map(|begun| begun.2);
        known.unwrap_or_else(|| {
            let loaded = self.owner.get_value().with(|| AppSignal::new(Loaded::NotYet));
            self.begun.write_value().push((lesson, lang, loaded));
            load(lesson, lang, loaded);
            loaded
        })
    }

    /// `None` until it has come.
    pub fn loaded(self, lesson: Lesson, lang: Lang) -> Option<Arc<Text>> {
        if let Loaded::Text(text) = self.of(lesson, lang).get() { Some(text) } else { None }
    }
}

fn load(lesson: Lesson, lang: Lang, loaded: AppSignal<Loaded>) {
    load_prose(lesson.prose(), lang, move |prose| {
        loaded.set(Text::read(&prose).map_or(Loaded::Failed, |text| Loaded::Text(text.into())));
    });
}

/// Something that is made from a lesson's text, once that has come.
pub fn with_text(lesson: Lesson, build: impl Fn(Arc<Text>) -> AnyView + Send + 'static) -> AnyView {
    let (lang, loaded) = (lang(), use_lessons().of(lesson, lang()));
    let shown = move |state| match state {
        Loaded::NotYet => view! { <p class="working">{t(text::LOADING)}</p> }.into_any(),
        Loaded::Failed => view! {
            <p role="alert">{t(text::NOT_LOADED)}</p>
            <Button label=t(text::TRY_AGAIN) press=Box::new(move || load(lesson, lang, loaded)) />
        }
        .into_any(),
        Loaded::Text(text) => build(text),
    };
    keyed(move || loaded.get(), shown)
}

/// Some of a lesson's HTML. Forecasts take a slow tablet some seconds, so they are run only if it quotes them.
#[component]
pub fn Filled(lesson: Lesson, class: &'static str, html: String) -> impl IntoView {
    let (lang, forecasts) = (lang(), expect_context::<Forecasts>());
    let html = lesson::fill(&html, &[], lang);
    let rules = lesson.forecasts().into_iter().filter(|_| html.contains("<!--"));
    let awaited: Vec<_> = rules.map(|rules| forecasts.of(&rules)).collect();
    live(move || {
        match awaited.iter().map(Get::get).collect::<Option<Vec<_>>>() {
        Some(outlooks) => {
            view! { <div class=class lang=lang.for_prose().code() inner_html=lesson::fill(&html, &outlooks, lang)></div> }.into_any()
        }
        None => view! { <p class="working">{t(text::FORECAST_WORKING)}</p> }.into_any(),
    }
    })
}
