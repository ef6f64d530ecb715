//! What is on the page whatever the screen: notices, the dialog, and the screen reader's voice.

use leptos::prelude::*;
use patolli::ui::{Modal, button, keyed, lang, live, picture, t};
use patolli_game::{
    art::{self, Icon},
    text,
};

use super::{app, dialogs};
use crate::{kiosk, screens};

#[component]
pub fn Frame() -> impl IntoView {
    view! {
        {picture("defs", art::defs())}
        <div role="alert">{live(notices)}</div>
        {keyed(|| app().showing.get(), || screens::screen(app().route.get_untracked()))}
        <Modal id="dialog" content=dialogs::content dismiss=|| app().dialog.set(None) />
        {kiosk::is_on().then(kiosk::countdown)}
        <div id="announcer" class="unseen" role="log" aria-live="polite"></div>
    }
}

fn notices() -> AnyView {
    // Read so that a change of language rebuilds the notices too.
    app().showing.get();
    let notices = app().notices.get();
    if notices.is_empty() {
        return ().into_any();
    }
    let messages: Vec<AnyView> =
        notices.iter().map(|notice| view! { <p>{notice.say(lang())}</p> }.into_any()).collect();
    view! {
        <div class="notice" data-testid="notice">
            <div>{messages}</div>
            {button(t(text::CLOSE), || app().clear_notices()).tool(Icon::Close).class("tool").view()}
        </div>
    }
    .into_any()
}
