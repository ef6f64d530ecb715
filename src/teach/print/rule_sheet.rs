//! The rules in force, on one page.

use leptos::prelude::*;
use patolli_class::Plan;
use patolli_link::Link;
use patolli_present::{
    art,
    text::{self, Msg},
    words::{self, NamedRules},
};

use crate::{
    teach::app::use_app,
    ui::{Picture, lang, t},
};

#[component]
pub fn RuleSheet(named: NamedRules) -> impl IntoView {
    // Paper goes home with its reader, so its link carries only the rules and the sheet's language.
    let link = Link { lang: Plan::default().lang_to_give(lang()), ..Link::to_rules(named) };
    let link = use_app().game_address() + &link.query();
    let step = |markup: String, title: Msg, class: &'static str, words: String| {
        view! { <div class="step"><Picture class="thumb" markup /><h3>{t(title)}</h3><p class=class>{words}</p></div> }
    };
    let sections = words::how_to_play(&named.rules, lang()).into_iter();
    let mut steps: Vec<_> =
        sections.map(|section| step(section.picture, section.title, "", section.text)).collect();
    steps.push(step(art::qr(&link).unwrap_or_default(), text::PRINT_SCAN, "address", link));
    view! {
        <div class="leaf">
            <div class="leaf-head">
                <h2>{t(text::TITLE)}" · "{t(text::HOW_TO_PLAY)}</h2>
                <p>{named.in_force(lang())}</p>
            </div>
            <div class="rule-steps">{steps}</div>
            <p class="note">{t(text::PRINT_CAVEAT)}</p>
        </div>
    }
}
