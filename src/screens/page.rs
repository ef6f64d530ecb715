//! The bar at the top of every screen, and the frame of those that are read.

use leptos::prelude::*;
use patolli::ui::{button, language_switch, t};
use patolli_game::{art::Icon, text};

use crate::{app::app, route::Route};

/// With a `status`, the title is for screen readers only.
#[component]
pub fn Bar(
    title: &'static str,
    #[prop(optional)] status: Option<AnyView>,
    #[prop(optional)] tools: Option<AnyView>,
    #[prop(default = None)] menu: Option<AnyView>,
) -> impl IntoView {
    set_title(title);
    view! {
        <div class="bar">
            {button(t(text::HOME), || app().go(Route::Home)).tool(Icon::Back).class("tool").id("home").view()}
            <h1 tabindex="-1" class=if status.is_some() { "unseen" } else { "" }>{title}</h1>
            <div class="status">{status}</div>
            {tools}
            {language_switch(|lang| app().set_lang(lang))}
            {menu}
        </div>
    }
}

pub fn set_title(title: &str) {
    let game = t(text::TITLE);
    document().set_title(&if title == game { game.into() } else { format!("{title} · {game}") });
}

pub fn page(title: text::Msg, class: &'static str, body: AnyView) -> AnyView {
    view! {
        <main class="page">
            <Bar title=t(title) />
            <div class=class>{body}</div>
        </main>
    }
    .into_any()
}
