//! The link that was built: to copy, open or project.

use leptos::prelude::*;
use patolli_flow::store::is_public;
use patolli_present::{
    art::{self, Icon},
    text,
};

use super::desk::{Desk, Dialog, use_desk};
use crate::{
    platform::address,
    ui::{Button, LinkButton, Picture, SharePanel, lang, live, t},
};

fn class_link(desk: Desk) -> String {
    desk.game_address() + &desk.link().query()
}

#[component]
pub fn Made() -> impl IntoView {
    let desk = use_desk();
    live(move || {
        let (link, is_kiosk) = (class_link(desk), desk.link().kiosk.is_some());
        // A kiosk takes this page's place, so that Back does not return to it.
        let open = move |event: web_sys::MouseEvent| {
            if is_kiosk {
                event.prevent_default();
                address::leave_for(&untrack(|| class_link(desk)));
            }
        };
        view! {
            <h2>{t(text::TEACH_YOUR_LINK)}</h2>
            <p>{desk.plan.read().rules().in_force(lang())}</p>
            <SharePanel link=link.clone() />
            {is_kiosk.then(|| view! { <p class="warning">{t(text::TEACH_KIOSK_WARNING)}" "<code>"?kiosk=0"</code></p> })}
            <div class="row">
                <LinkButton class="button" href=link icon=Icon::Play label=t(text::OPEN) on:click=open />
                <Button label=t(text::TEACH_ENLARGE) icon=Icon::Screen id="enlarge" press=Box::new(move || desk.dialog.set(Some(Dialog::LargeCode))) />
            </div>
            <LocalNote />
        }
        .into_any()
    })
}

#[component]
pub fn LocalNote() -> impl IntoView {
    (!is_public(&use_desk().game_address())).then(|| view! { <p class="note">{t(text::TEACH_LOCAL)}</p> })
}

/// For a projector.
#[component]
pub fn LargeCode() -> impl IntoView {
    let link = class_link(use_desk());
    view! {
        <Picture class="large-code" markup=art::qr(&link).unwrap_or_default() />
        <p class="address">{link.clone()}</p>
    }
}
