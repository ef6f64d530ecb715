//! Warnings about a link, a file or storage.

use leptos::prelude::*;
use patolli_game::{
    art::Icon,
    text::{self, Phrase},
};

use super::{button, lang, t};

/// One box for them all; nothing if there are none.
pub fn notice_box(notices: &[Phrase], dismiss: fn()) -> AnyView {
    if notices.is_empty() {
        return ().into_any();
    }
    let messages: Vec<AnyView> =
        notices.iter().map(|notice| view! { <p>{notice.say(lang())}</p> }.into_any()).collect();
    view! {
        <div class="notice" data-testid="notice">
            <div>{messages}</div>
            {button(t(text::CLOSE), dismiss).tool(Icon::Close).class("tool").view()}
        </div>
    }
    .into_any()
}
