//! The top of every screen, and the frame of those that are read.

use leptos::prelude::*;
use patolli_flow::{Change, Input};
use patolli_link::Route;
use patolli_present::{
    art::Icon,
    text::{self, Lang, Msg},
};

use super::app::{App, use_app};
use crate::{
    platform::languages,
    ui::{LanguageSwitch, LazyView, Tool, set_title, showcase, t},
};

static CREDIT: LazyView = LazyView::new();

pub fn provide_lazy_parts() {
    CREDIT.provide(|| showcase(|exhibit| exhibit.credit()));
}

#[component]
pub fn Bar(
    title: Msg,
    /// Whether the title is for screen readers only.
    #[prop(optional)]
    hides_title: bool,
    #[prop(optional)] tools: Option<AnyView>,
    #[prop(default = None)] menu: Option<AnyView>,
) -> impl IntoView {
    set_title(t(title));
    view! {
        <div class="bar">
            <Tool label=t(text::HOME) icon=Icon::Back id="home" press=use_app().goes(Route::Home) />
            <h1 tabindex="-1" class=if hides_title { "unseen" } else { "" }>{t(title)}</h1>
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
    let (tag, title) = showcase(|exhibit| (exhibit.title().0, exhibit.title().1.to_owned()));
    let class = match title.chars().count() {
        0..=8 => "masthead",
        9..=32 => "masthead titled",
        _ => "masthead titled at-length",
    };
    view! {
        <div class=class>
            <h1 tabindex="-1" translate="no" lang=tag>{title}</h1>
            <p>{t(text::TAGLINE)}</p>
            {CREDIT.view()}
            <OtherLanguage />
        </div>
    }
}

#[component]
pub fn OtherLanguage() -> impl IntoView {
    let app = use_app();
    view! { <LanguageSwitch choose=Box::new(move |lang| choose_language(app, lang)) /> }
}

pub fn choose_language(app: App, lang: Lang) {
    leptos::task::spawn_local(async move {
        languages::load(lang).await;
        if !languages::is_loaded(lang) {
            return app.send(Input::Notify(text::NOT_LOADED.into()));
        }
        app.send(Input::Withdraw(text::NOT_LOADED.into()));
        app.send(Input::Change(Change::Lang(lang)));
    });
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
