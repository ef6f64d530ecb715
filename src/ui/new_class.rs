//! The question before a shared tablet's games and names are erased.

use leptos::prelude::*;
use patolli_present::text;

use super::{Button, Press, t};

#[component]
pub fn AskNewClass(cancel: Press, clear: Press) -> impl IntoView {
    view! {
        <p>{t(text::CLASS_ASK_WHY)}</p>
        <div class="row">
            <Button label=t(text::CANCEL) press=cancel />
            <Button label=t(text::CLASS_CLEAR) class="button strong" id="clear" press=clear />
        </div>
    }
}
