//! What is on the page whatever the screen: notices, the dialog, and the screen reader's voice.

use leptos::prelude::*;
use patolli::ui::{Modal, keyed, live, notice_box, picture};
use patolli_game::art;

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
    notice_box(&app().notices.read(), || app().clear_notices())
}
