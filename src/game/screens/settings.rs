//! Preferences, and taking a pasted link.

use leptos::prelude::*;
use patolli_flow::{Change, Input};
use patolli_link::MAX_LINK_BYTES;
use patolli_present::{art::Icon, text};

use crate::{
    game::{app::use_app, bar::Page, options::PlaySettings},
    platform::host::{self, Flag},
    ui::{Button, LiveText, TextField, t},
};

/// Room for the words around a link that is as long as may be.
const MOST_PASTED_CHARS: usize = MAX_LINK_BYTES + 1024;

#[component]
pub fn Settings() -> impl IntoView {
    let (app, status) = (use_app(), RwSignal::new(String::new()));
    let tips_again = move || {
        app.send(Input::Change(Change::TipsAgain));
        status.set(t(text::TIPS_RESET).into());
    };
    // The single file has no teachers' page to do this from.
    let new_class = (host::is(Flag::SingleFile) && app.settings.read_untracked().policy().may_teach())
        .then(|| view! { <Button label=t(text::CLASS_NEW) icon=Icon::People id="new-class" press=app.sends(Input::AskNewClass) /> });
    let is_locked = app.settings.read_untracked().policy().is_locked;
    view! {
        <Page title=text::SETTINGS class="paper narrow">
            <PlaySettings />
            <div class="row"><Button label=t(text::TIPS_AGAIN) icon=Icon::Bulb press=Box::new(tips_again) />{new_class}</div>
            <LiveText class="note" role="status" text=Box::new(move || status.get()) />
            {(!is_locked).then(|| view! { <LinkOpener /> })}
        </Page>
    }
}

#[component]
pub fn LinkOpener() -> impl IntoView {
    let (app, pasted) = (use_app(), RwSignal::new(String::new()));
    let open = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        app.send(Input::Paste(pasted.get_untracked()));
    };
    view! {
        <form class="row" on:submit=open>
            <TextField label=t(text::PASTE_LINK_HELP) id="pasted" most=MOST_PASTED_CHARS edit=Box::new(move |text| pasted.set(text)) />
            <button type="submit" class="button" id="open-link">{t(text::OPEN)}</button>
        </form>
    }
}
