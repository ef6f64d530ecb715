//! The rules in force, on one page.

use leptos::prelude::*;
use patolli::ui::{lang, picture, t};
use patolli_game::{art, text, words};

use super::printed_link;
use crate::rules::{rules, rules_in_force};

pub fn rule_sheet() -> AnyView {
    let (rules, link) = (rules(), printed_link(rules()));
    let step = |art: String, title: text::Msg, class: &'static str, words: String| {
        view! { <div class="step">{picture("thumb", art)}<h3>{t(title)}</h3><p class=class>{words}</p></div> }
    };
    let mut steps: Vec<_> = words::how_to_play(&rules, lang())
        .into_iter()
        .map(|section| step(section.picture, section.title, "", section.text))
        .collect();
    steps.push(step(art::qr(&link).unwrap_or_default(), text::PRINT_SCAN, "address", link));
    view! {
        <div class="leaf">
            <div class="leaf-head">
                <h2>{t(text::TITLE)}" · "{t(text::HOW_TO_PLAY)}</h2>
                <p>{rules_in_force(&rules)}</p>
            </div>
            <div class="rule-steps">{steps}</div>
            <p class="note">{t(text::PRINT_CAVEAT)}</p>
        </div>
    }
    .into_any()
}
