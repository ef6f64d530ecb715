//! The screens that are only read: the instructions, and the history.

use leptos::prelude::*;
use patolli_flow::{GameLength, Input};
use patolli_link::Route;
use patolli_present::{art::Icon, text};

use crate::{
    game::{app::use_app, bar::Page, options::Instructions},
    platform::dom,
    ui::{Button, Options, Prose, keyed, lang, showcase, t},
};

/// The game that Home's main button starts, with a way to Home's other game.
#[component]
pub fn HowToPlay() -> impl IntoView {
    let app = use_app();
    let settings = app.settings.get_untracked();
    let games: Vec<GameLength> = [settings.main_game()].into_iter().chain(settings.other_game()).collect();
    let names: Vec<String> = games.iter().map(|length| settings.rules_for(*length).name(lang())).collect();
    // After a change of language, the page that is being replaced still shows what was chosen.
    let shown = RwSignal::new(usize::from(dom::find("[name=described][value='1']:checked").is_some()));
    let choice = match games.len() {
        1 => view! { <p class="note">{settings.rules().in_force(lang())}</p> }.into_any(),
        _ => view! {
            <Options name="described" legend=t(text::RULES) labels=names chosen=Box::new(move || shown.get()) choose=Box::new(move |index| shown.set(index)) />
        }
        .into_any(),
    };
    let describe = move |index: usize| {
        let length = games.get(index).copied().unwrap_or(GameLength::Full);
        let rules = settings.rules_for(length);
        view! {
            <Instructions rules />
            <div class="row">
                <Button label=rules.play_label(lang()) icon=Icon::Play class="button strong" id="play-rules" press=app.sends(Input::Play(length)) />
                <Button label=t(text::LEARN) icon=Icon::Question press=app.goes(Route::Learn) />
            </div>
        }
        .into_any()
    };
    view! { <Page title=text::HOW_TO_PLAY class="paper">{choice}{keyed(move || shown.get(), describe)}</Page> }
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
