//! The game: the flow and its runner in `app`, and the `table` and `screens` that show it.

mod access;
mod app;
mod bar;
mod dialogs;
mod options;
mod rehearsal;
mod screens;
mod table;

use leptos::prelude::*;
use patolli_flow::Input;

use self::{app::App, dialogs::Dialogs, screens::CurrentScreen};
use crate::ui::Frame;

#[component]
pub fn Game() -> impl IntoView {
    let app = App::start();
    provide_context(app);
    if app.kiosk.read_untracked().is_none() {
        rehearsal::rehearse(app);
    }
    view! {
        <Frame notices=app.notices dismiss=Callback::new(move |()| app.send(Input::DismissNotices))>
            <CurrentScreen />
            {app.kiosk.read_untracked().is_some().then(|| view! { <access::Access /> })}
            <Dialogs />
            <div id="announcer" class="unseen" role="log" aria-live="polite"></div>
        </Frame>
    }
}
