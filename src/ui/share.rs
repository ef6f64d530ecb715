//! A link to copy, send or project.

use leptos::{html::Input, prelude::*};
use patolli_present::{
    art::{self, Icon},
    text,
};

use super::{Button, LiveText, lang, t};
use crate::platform::device;

#[component]
pub fn SharePanel(link: String, #[prop(default = "link")] testid: &'static str) -> impl IntoView {
    let (field, status, lang) = (NodeRef::<Input>::new(), RwSignal::new(String::new()), lang());
    let code = art::qr(&link).map(|code| {
        view! { <div class="code" role="img" aria-label=t(text::QR_CODE) data-testid="qr" inner_html=code></div> }
    });
    let link = StoredValue::new(link);
    let copied = move |worked: bool| {
        // A plain http page has no clipboard.
        if let Some(field) = field.try_get_untracked().flatten().filter(|_| !worked) {
            let _ = field.focus();
            field.select();
        }
        status.try_set(if worked { text::COPIED } else { text::COPY_BY_HAND }.get(lang).into());
    };
    let copy = move || _ = link.try_with_value(|link| device::copy(link, copied));
    let send = device::can_share().then(|| {
        view! { <Button label=t(text::SEND) icon=Icon::Share press=Box::new(move || device::share(&link.get_value(), copy)) /> }
    });
    view! {
        <div class="share">
            {code}
            <div class="row">
                <input type="text" node_ref=field data-testid=testid aria-label=t(text::LINK) readonly=true value=link.get_value() />
                <Button label=t(text::COPY) class="button strong" press=Box::new(copy) />
                {send}
            </div>
            <LiveText class="note" role="status" text=Box::new(move || status.get()) />
        </div>
    }
}
