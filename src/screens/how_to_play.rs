//! The instructions for a rule set.

use leptos::prelude::*;
use patolli::ui::{button, lang, picture, t};
use patolli_game::{art::Icon, text, words};
use patolli_rules::Rules;

use super::page::page;
use crate::{app::app, route::Route};

pub fn how_to_play() -> AnyView {
    let body = view! {
        {instructions(&app().rules())}
        <div class="row">{button(t(text::LEARN), || app().go(Route::Learn)).class("button strong").icon(Icon::Bulb).view()}</div>
    };
    page(text::HOW_TO_PLAY, "paper", body.into_any())
}

pub fn instructions(rules: &Rules) -> AnyView {
    let section = |section: words::Section| {
        view! {
            <section>
                {picture("figure", section.picture)}
                <h2>{t(section.title)}</h2>
                <p>{section.text}</p>
            </section>
        }
        .into_any()
    };
    let sections: Vec<AnyView> = words::how_to_play(rules, lang()).into_iter().map(section).collect();
    view! {
        <p class="note">{words::rules_in_force(rules, lang())}</p>
        <div class="steps">{sections}</div>
    }
    .into_any()
}
