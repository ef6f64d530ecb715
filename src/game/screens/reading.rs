//! The screens that are only read: the instructions, and the history.

use leptos::prelude::*;
use patolli_link::Route;
use patolli_present::{art::Icon, text};

use crate::{
    game::{app::use_app, bar::Page, options::Instructions},
    ui::{Button, Prose, showcase, t},
};

#[component]
pub fn HowToPlay() -> impl IntoView {
    let app = use_app();
    view! {
        <Page title=text::HOW_TO_PLAY class="paper">
            <Instructions rules=app.settings.read_untracked().rules() />
            <div class="row"><Button label=t(text::LEARN) icon=Icon::Bulb class="button strong" press=app.goes(Route::Learn) /></div>
        </Page>
    }
}

#[component]
pub fn About() -> impl IntoView {
    let is_kiosk = use_app().kiosk.read_untracked().is_some();
    let adapt = move |markup: String| if is_kiosk { without_links(&markup) } else { markup };
    view! {
        <Page title=text::ABOUT class="about">
            {showcase(|exhibit| exhibit.cards())}
            <Prose name="about" adapt=Box::new(adapt) />
            {showcase(|exhibit| exhibit.credit())}
        </Page>
    }
}

fn without_links(markup: &str) -> String {
    markup.replace("<a ", "<span ").replace("</a>", "</span>").replace(" href=\"http", " data-source=\"http")
}
