//! The game: the flow and its runner in `app`, and the `table` and `screens` that show it.

mod access;
mod app;
mod bar;
mod challenge;
mod dialogs;
mod options;
mod screens;
mod staff_corner;
mod table;
mod warm_up;

use leptos::prelude::*;
use patolli_flow::{Input, SaveStatus};
use patolli_present::{art::Icon, text};
use patolli_store::Failure;

use self::{app::App, dialogs::Dialogs, screens::CurrentScreen};
use crate::ui::{Button, Frame, LazyView, t};

static KIOSK_BANNER: LazyView = LazyView::new();
static KIOSK_OVERLAYS: LazyView = LazyView::new();

pub fn provide_lazy_parts() {
    KIOSK_BANNER.provide(|| view! { <staff_corner::NewStaffCode /> }.into_any());
    KIOSK_OVERLAYS.provide(|| view! { <access::Access /> <dialogs::Countdown /> }.into_any());
    app::provide_lazy_parts();
    bar::provide_lazy_parts();
    screens::provide_lazy_parts();
    dialogs::provide_lazy_parts();
    table::provide_lazy_parts();
}

#[component]
pub fn Game() -> impl IntoView {
    let app = App::start();
    provide_context(app);
    let is_kiosk = app.kiosk.read_untracked().is_some();
    if !is_kiosk {
        warm_up::warm_up(app);
    }
    let is_full = Memo::new(move |_| app.save_status.get() == SaveStatus::Failed(Failure::Full));
    let offer_backup = move || {
        let button = || view! { <Button label=t(text::BACKUP) icon=Icon::Save class="chip" id="back-up" press=app.sends(Input::BackUp) /> };
        (is_full.get() && !is_kiosk).then(button).into_any()
    };
    view! {
        <Frame notices=app.notices dismiss=Callback::new(move |()| app.send(Input::DismissNotices)) offer=Box::new(offer_backup)>
            {is_kiosk.then(|| KIOSK_BANNER.view())}
            <CurrentScreen />
            {is_kiosk.then(|| KIOSK_OVERLAYS.view())}
            <Dialogs />
            <div id="announcer" class="unseen" role="log" aria-live="polite"></div>
        </Frame>
    }
}
