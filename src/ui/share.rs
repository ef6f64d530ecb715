//! A link to copy, send or project.

use leptos::prelude::*;
use patolli_game::{
    art::{self, Icon},
    text,
};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::{button, live_text, t};
use crate::platform::{device, dom};

#[component]
pub fn SharePanel(link: String) -> impl IntoView {
    let status = RwSignal::new(String::new());
    let copied = move |worked: bool| {
        // A plain http page has no clipboard.
        if let Some(field) = dom::find("#share-link").filter(|_| !worked) {
            let _ = field.focus();
            field.unchecked_into::<HtmlInputElement>().select();
        }
        status.try_set(t(if worked { text::COPIED } else { text::COPY_BY_HAND }).into());
    };
    let (to_copy, to_send) = (link.clone(), link.clone());
    let code = art::qr(&link).map(|code| {
        view! { <div class="code" role="img" aria-label=t(text::QR_CODE) data-testid="qr" inner_html=code></div> }.into_any()
    });
    let send = device::can_share()
        .then(|| button(t(text::SEND), move || device::share(&to_send)).icon(Icon::Share).view());
    view! {
        <div class="share">
            {code}
            <div class="row">
                <input type="text" id="share-link" data-testid="link" aria-label=t(text::LINK) readonly=true value=link />
                {button(t(text::COPY), move || device::copy(&to_copy, Box::new(copied))).class("button strong").view()}
                {send}
            </div>
            {live_text("note", Some("status"), move || status.get())}
        </div>
    }
}
