//! The history, which is fetched on demand.

use leptos::prelude::*;
use patolli::ui::Prose;
use patolli_game::text;

use super::page::page;
use crate::kiosk;

pub fn about() -> AnyView {
    page(text::ABOUT, "paper", view! { <Prose name="about" adapt=without_links_in_a_kiosk /> }.into_any())
}

fn without_links_in_a_kiosk(markup: String) -> String {
    if kiosk::is_on() {
        markup
            .replace("<a ", "<span ")
            .replace("</a>", "</span>")
            .replace(" href=\"http", " data-source=\"http")
    } else {
        markup
    }
}
