//! The link that was built: to copy, open or project.

use leptos::prelude::*;
use patolli_class::Task;
use patolli_present::{art::Icon, text};
use wasm_bindgen::JsCast;

use super::{
    app::{App, use_app},
    give_out::{ShareToClassroom, ShowCode},
};
use crate::{
    platform::{address, device, dom},
    ui::{Button, LinkButton, LiveText, SharePanel, lang, live, t},
};

fn class_link(app: App) -> String {
    app.plan().address(&app.game_address(), lang())
}

#[component]
pub fn Made() -> impl IntoView {
    let app = use_app();
    let plan = Signal::derive(move || app.plan().clone());
    live(move || {
        let (link, is_kiosk) = (class_link(app), app.link().kiosk.is_some());
        let (task, policy) = (app.plan().task, app.plan().policy());
        let about =
            if task == Task::Play { app.plan().rules().in_force(lang()) } else { t(task.label()).into() };
        let hand_in = (task == Task::Play && !policy.is_kiosk && !policy.is_embedded).then(|| {
            t(if policy.is_for_class { text::TEACH_HAND_IN_SHOWN } else { text::TEACH_HAND_IN_MENU })
        });
        // A kiosk takes this page's place, so that Back does not return to it.
        let open = move |event: web_sys::MouseEvent| {
            if is_kiosk {
                event.prevent_default();
                address::leave_for(&untrack(|| class_link(app)));
            }
        };
        view! {
            <h2>{t(text::TEACH_YOUR_LINK)}</h2>
            <p>{about}</p>
            <SharePanel link=link.clone() />
            {is_kiosk.then(|| view! { <p class="warning">{t(text::TEACH_KIOSK_WARNING)}" "<code>"?kiosk=0"</code></p> })}
            <div class="row">
                <LinkButton class="button" href=link icon=Icon::Play label=t(text::OPEN) on:click=open />
                <ShowCode plan class="button" attr:id="enlarge" />
                {(!is_kiosk).then(|| view! { <ShareToClassroom plan class="button" /> })}
            </div>
            {hand_in.map(|note| view! { <p class="note">{note}</p> })}
            <LocalNote />
        }
        .into_any()
    })
}

/// The markup for an embed.
#[component]
pub fn Snippet() -> impl IntoView {
    let (app, status, lang) = (use_app(), RwSignal::new(String::new()), lang());
    let snippet = move || app.plan().snippet(&app.game_address(), lang);
    let copied = move |worked: bool| {
        // A plain http page has no clipboard.
        if let Some(field) = dom::find("#snippet").filter(|_| !worked) {
            let _ = field.focus();
            field.unchecked_into::<web_sys::HtmlTextAreaElement>().select();
        }
        status.try_set(if worked { text::COPIED } else { text::COPY_BY_HAND }.get(lang).into());
    };
    view! {
        <div class="row">
            <label class="field">
                <span>{t(text::TEACH_SNIPPET)}</span>
                <textarea id="snippet" rows="4" readonly=true prop:value=snippet></textarea>
            </label>
            <Button label=t(text::COPY) id="copy-snippet" press=Box::new(move || device::copy(&untrack(snippet), copied)) />
        </div>
        <LiveText class="note" role="status" text=Box::new(move || status.get()) />
    }
}

#[component]
pub fn LocalNote() -> impl IntoView {
    (!address::is_public(&use_app().game_address()))
        .then(|| view! { <p class="note">{t(text::TEACH_LOCAL)}</p> })
}
