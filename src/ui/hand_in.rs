//! A pair's work as a code, a link and a file for the teacher.

use leptos::prelude::*;
use patolli_class::HandIn;
use patolli_link::MAX_LINK_BYTES;
use patolli_present::{
    art::{self, Icon},
    text,
};

use super::{Button, Reading, SharePanel, TextField, live, t};
use crate::platform::{
    address, files,
    host::{self, Flag},
};

/// The field for a team's name.
pub struct TeamName {
    /// What was typed the last time.
    pub typed: String,
    pub edit: Box<dyn Fn(String)>,
}

/// `parts` are handed in together, in one link.
#[component]
pub fn HandInPanel(parts: Reading<Vec<HandIn>>, name: Option<TeamName>) -> impl IntoView {
    let name = name.map(|TeamName { typed, edit }| {
        let typed = StoredValue::new(typed);
        let edit = move |name: String| {
            typed.set_value(name.clone());
            edit(name);
        };
        view! { <TextField label=t(text::HAND_IN_NAMES) id="team" most=HandIn::MAX_NAME_CHARS value=Box::new(move || typed.get_value()) edit=Box::new(edit) /> }
    });
    let ways = live(move || {
        let parts = parts();
        let Some(file_name) = parts.first().map(HandIn::file_name) else { return ().into_any() };
        // The single file has no teachers' page beside it, so its file holds the bare code.
        let has_page = !host::is(Flag::SingleFile);
        let link = if has_page {
            HandIn::link(&parts, &address::page())
        } else {
            parts.iter().map(HandIn::code).collect()
        };
        let is_shown = has_page && link.len() <= MAX_LINK_BYTES;
        let help = match is_shown {
            true if art::qr(&link).is_some() => text::HAND_IN_HELP,
            true => text::HAND_IN_SEND,
            false => text::HAND_IN_FILE_HELP,
        };
        let shown = is_shown.then(|| {
            view! { <SharePanel link=link.clone() /><p class="unseen" aria-hidden="true" data-testid="hand-in-link">{link.clone()}</p> }
        });
        let save = move || files::download(&file_name, "text/plain", &format!("{link}\n"));
        view! {
            <p>{t(help)}</p>
            {shown}
            <Button label=t(text::HAND_IN_FILE) icon=Icon::Save id="hand-in-file" press=Box::new(save) />
        }
        .into_any()
    });
    view! { <div class="hand-in">{name}{ways}</div> }
}
