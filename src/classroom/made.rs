//! The link that was built: to copy, open or project.

use leptos::prelude::*;
use patolli::ui::{SharePanel, button, picture, t};
use patolli_game::{
    art::{self, Icon},
    kiosk::is_public,
    text,
};

use crate::{
    desk::{Dialog, desk, game_address},
    frame::link_button,
    rules::{rules, rules_in_force},
};

fn class_link() -> String {
    game_address() + &desk().link().query()
}

pub fn made() -> AnyView {
    let warning = desk()
        .link()
        .kiosk
        .map(|_| view! { <p class="warning">{t(text::TEACH_KIOSK_WARNING)}" "<code>"?kiosk=0"</code></p> });
    let enlarge = button(t(text::TEACH_ENLARGE), || desk().dialog.set(Some(Dialog::LargeCode)));
    view! {
        <h2>{t(text::TEACH_YOUR_LINK)}</h2>
        <p>{rules_in_force(&rules())}</p>
        <SharePanel link=class_link() />
        {warning}
        <div class="row">
            {link_button("button", &class_link(), Icon::Play, t(text::OPEN))}
            {enlarge.icon(Icon::Screen).id("enlarge").view()}
        </div>
        {local_note()}
    }
    .into_any()
}

pub fn local_note() -> AnyView {
    (!is_public(&game_address())).then(|| view! { <p class="note">{t(text::TEACH_LOCAL)}</p> }).into_any()
}

/// For a projector.
pub fn large_code() -> AnyView {
    view! {
        {picture("large-code", art::qr(&class_link()).unwrap_or_default())}
        <p class="address">{class_link()}</p>
    }
    .into_any()
}
