//! The top of every screen, and the frame of those that are read.

use leptos::{html, prelude::*};
use patolli_flow::{Change, Input};
use patolli_link::Route;
use patolli_present::{
    art::Icon,
    exhibit::Wording,
    phrase,
    text::{self, Msg},
};

use super::app::use_app;
use crate::{
    platform::host,
    ui::{LanguageSwitch, Tool, lang, set_title, t, use_exhibit},
};

/// With a `status`, the title is for screen readers only.
#[component]
pub fn Bar(
    title: Msg,
    #[prop(optional)] status: Option<AnyView>,
    #[prop(optional)] tools: Option<AnyView>,
    #[prop(default = None)] menu: Option<AnyView>,
) -> impl IntoView {
    set_title(t(title));
    view! {
        <div class="bar">
            <Tool label=t(text::HOME) icon=Icon::Back id="home" press=use_app().goes(Route::Home) />
            <h1 tabindex="-1" class=if status.is_some() { "unseen" } else { "" }>{t(title)}</h1>
            <div class="status">{status}</div>
            {tools}
            <OtherLanguage />
            {menu}
        </div>
    }
}

/// The top of Home, which has the same shape as the shell that paints before it.
#[component]
pub fn Masthead() -> impl IntoView {
    set_title(t(text::TITLE));
    let exhibit = use_exhibit();
    let (tag, title) = exhibit.title.get(lang()).unwrap_or(("", t(text::TITLE)));
    let class = match title.chars().count() {
        0..=8 => "masthead",
        9..=32 => "masthead titled",
        _ => "masthead titled at-length",
    };
    view! {
        <div class=class>
            <h1 tabindex="-1" translate="no" lang=language_of(tag)>{title.to_owned()}</h1>
            <p>{t(text::TAGLINE)}</p>
            <Credit />
            <OtherLanguage />
        </div>
    }
}

/// An exhibit's logo and credit.
#[component]
pub fn Credit() -> impl IntoView {
    let exhibit = use_exhibit();
    let words = exhibit_words("span", &exhibit.credit);
    // Beside the credit, a logo says nothing more.
    let alt = if words.is_some() { &Wording::default() } else { &exhibit.title };
    let logo = exhibit.logo.as_deref().map(|path| exhibit_picture(path, alt));
    (logo.is_some() || words.is_some()).then(|| view! { <div class="credit">{logo}{words}</div> }).into_any()
}

/// An exhibit's words in an element, marked with their language.
pub fn exhibit_words(element: &'static str, wording: &Wording) -> Option<AnyView> {
    let (tag, words) = wording.get(lang())?;
    Some(html::custom(element).lang(language_of(tag)).child(words.to_owned()).into_any())
}

/// One that cannot be shown leaves a notice, and no hole.
pub fn exhibit_picture(path: &str, alt: &Wording) -> AnyView {
    let (app, fault) = (use_app(), phrase!(EXHIBIT_MISSING, file = format!("exhibit/{path}")));
    let failed = move |event: web_sys::ErrorEvent| {
        let _ = event_target::<web_sys::Element>(&event).set_attribute("hidden", "");
        app.send(Input::Notify(fault.clone()));
    };
    let alt = alt.get(lang()).map_or("", |(_, words)| words).to_owned();
    view! { <img src=host::exhibit_picture(path) alt=alt on:error=failed /> }.into_any()
}

fn language_of(tag: &str) -> String {
    if tag.is_empty() { lang().code() } else { tag }.into()
}

#[component]
fn OtherLanguage() -> impl IntoView {
    let app = use_app();
    view! { <LanguageSwitch choose=Box::new(move |lang| app.send(Input::Change(Change::Lang(lang)))) /> }
}

#[component]
pub fn Page(title: Msg, class: &'static str, children: Children) -> impl IntoView {
    view! {
        <main class="page">
            <Bar title />
            <div class=class>{children()}</div>
        </main>
    }
}
