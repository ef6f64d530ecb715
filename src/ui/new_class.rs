//! The question before a shared tablet's games and names are erased.

use leptos::prelude::*;
use patolli_present::text::{self, Phrase};

use super::{Button, Press, lang, t};

/// `lines` says what would go.
#[component]
pub fn AskNewClass(lines: Vec<Phrase>, cancel: Press, clear: Press) -> impl IntoView {
    view! {
        <p>{t(if lines.is_empty() { text::ERASE_NOTHING } else { text::CLASS_ASK_WHY })}</p>
        <ul class="erased">{lines.iter().map(|line| view! { <li>{line.say(lang())}</li> }).collect_view()}</ul>
        <div class="row">
            <Button label=t(text::CANCEL) press=cancel />
            <Button label=t(text::CLASS_CLEAR) class="button strong" id="clear" press=clear />
        </div>
    }
}
