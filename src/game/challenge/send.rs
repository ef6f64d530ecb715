//! A challenge's link, with a name if the sender types one.

use leptos::prelude::*;
use patolli_game::MAX_NAME_CHARS;
use patolli_link::{Challenge, Route};
use patolli_present::text;

use crate::{
    platform::{
        address,
        host::{self, Flag},
    },
    ui::{SharePanel, TextField, live, t},
};

/// The single file has no address that another device could open.
pub fn link_to(route: &Route) -> Option<String> {
    (!host::is(Flag::SingleFile)).then(|| format!("{}#{}", address::page(), route.fragment()))
}

/// The sender is the friend if the challenge has a reply, and otherwise the challenger.
#[component]
pub fn SendChallenge(challenge: Challenge) -> impl IntoView {
    let name = RwSignal::new(String::new());
    let help = if challenge.reply.is_some() { text::COMPARISON_SEND_HELP } else { text::CHALLENGE_HELP };
    let panel = live(move || {
        let mut challenge = challenge.clone();
        challenge.reply.as_mut().unwrap_or(&mut challenge.challenger).name = name.get();
        let link = link_to(&Route::Challenge(challenge.query()));
        link.map(|link| view! { <SharePanel link testid="challenge-link" /> }).into_any()
    });
    view! {
        <div class="send-challenge">
            <p>{t(help)}</p>
            <TextField label=t(text::CHALLENGE_NAME) id="challenge-name" most=MAX_NAME_CHARS edit=Box::new(move |typed| name.set(typed)) />
            {panel}
        </div>
    }
}
