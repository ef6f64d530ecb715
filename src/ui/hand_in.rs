//! A game or a tally, as a code, a link and a file for the teacher.

use leptos::prelude::*;
use patolli_class::HandIn;
use patolli_link::MAX_LINK_BYTES;
use patolli_present::{
    art::{self, Icon},
    text,
};

use super::{Button, SharePanel, TextField, live, t};
use crate::platform::{
    address, files,
    host::{self, Flag},
};

/// `hand_in` gives the work under a team's name, which is asked for if `asks_names`.
#[component]
pub fn HandInPanel(hand_in: Box<dyn Fn(&str) -> HandIn + Send>, asks_names: bool) -> impl IntoView {
    let label = RwSignal::new(String::new());
    let names = asks_names.then(|| {
        view! { <TextField label=t(text::HAND_IN_NAMES) id="team" most=HandIn::MAX_LABEL_CHARS edit=Box::new(move |typed| label.set(typed)) /> }
    });
    let ways = live(move || {
        let hand_in = hand_in(&label.get());
        // The single file has no teachers' page beside it, so its file holds the bare code.
        let has_page = !host::is(Flag::SingleFile);
        let link = if has_page { hand_in.link(&address::page()) } else { hand_in.code().into() };
        let is_shown = has_page && link.len() <= MAX_LINK_BYTES;
        let help = match is_shown {
            true if art::qr(&link).is_some() => text::HAND_IN_HELP,
            true => text::HAND_IN_SEND,
            false => text::HAND_IN_FILE_HELP,
        };
        let shown = is_shown.then(|| {
            view! { <SharePanel link=link.clone() /><p class="unseen" aria-hidden="true" data-testid="hand-in-link">{link.clone()}</p> }
        });
        let save = move || files::download(&hand_in.file_name(), "text/plain", &format!("{link}\n"));
        view! {
            <p>{t(help)}</p>
            {shown}
            <Button label=t(text::HAND_IN_FILE) icon=Icon::Save id="hand-in-file" press=Box::new(save) />
        }
        .into_any()
    });
    view! { <div class="hand-in">{names}{ways}</div> }
}
