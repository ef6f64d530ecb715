//! The story in cards: the game's own, or the exhibit's.

use leptos::prelude::*;
use patolli_present::exhibit::Card;

use crate::{
    game::bar::{exhibit_picture, exhibit_words},
    platform::{clock, dom},
    ui::{Prose, use_exhibit},
};

/// Long enough for a slow reader to finish forty words.
const TURN_MS: u32 = 15_000;

/// Every card.
#[component]
pub fn Cards() -> impl IntoView {
    let exhibit = use_exhibit();
    if exhibit.cards.is_empty() {
        return view! { <Prose name="cards" class="story" /> }.into_any();
    }
    view! { <div class="story">{exhibit.cards.iter().map(card).collect_view()}</div> }.into_any()
}

fn card(card: &Card) -> AnyView {
    let picture = card.picture.as_deref().map(|path| exhibit_picture(path, &card.alt));
    let (title, text) = (exhibit_words("h2", &card.title), exhibit_words("p", &card.text));
    view! { <article>{picture}<div>{title}{text}</div></article> }.into_any()
}

/// One card at a time. They lie in a pile, so that it is always as tall as the tallest.
#[component]
pub fn Turning() -> impl IntoView {
    turn_later(StoredValue::new(()));
    view! { <div class="turning" data-testid="story"><Cards /></div> }
}

/// `presence` is disposed of with the screen, which ends the turning.
fn turn_later(presence: StoredValue<()>) {
    clock::after(TURN_MS, move || {
        if presence.is_disposed() {
            return;
        }
        if let Some((pile, top)) = dom::find(".turning .story").zip(dom::find(".turning article")) {
            let _ = pile.append_child(&top);
        }
        turn_later(presence);
    });
}
