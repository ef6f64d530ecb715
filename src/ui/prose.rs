//! Pictures, lists and long text.

use leptos::prelude::*;
use patolli_game::text;

use super::{button, lang, live, t};
use crate::platform::host;

/// Markup from the game's `art`, which never holds a user's text.
pub fn picture(class: &'static str, markup: String) -> AnyView {
    view! { <div class=class inner_html=markup></div> }.into_any()
}

pub fn lines(lines: Vec<String>) -> AnyView {
    let items: Vec<AnyView> = lines.into_iter().map(|line| view! { <li>{line}</li> }.into_any()).collect();
    view! { <ul class="lines">{items}</ul> }.into_any()
}

/// `content/<language>/<name>.html`, fetched when it is wanted. `adapt` may change its markup first.
#[component]
pub fn Prose(name: &'static str, #[prop(optional)] adapt: Option<fn(String) -> String>) -> impl IntoView {
    // `None` while loading, and empty if that failed.
    let markup = RwSignal::new(None::<String>);
    let load = move || {
        let loaded = move |bytes: Option<Vec<u8>>| {
            let text = String::from_utf8_lossy(&bytes.unwrap_or_default()).into_owned();
            markup.try_set(Some(adapt.map_or(text.clone(), |adapt| adapt(text))));
        };
        host::load(&format!("content/{}/{name}.html", lang().code()), Box::new(loaded));
    };
    load();
    live(move || match markup.get() {
        None => view! { <p>{t(text::LOADING)}</p> }.into_any(),
        Some(markup) if markup.is_empty() => view! {
            <p role="alert">{t(text::NOT_LOADED)}</p>
            {button(t(text::TRY_AGAIN), load).view()}
        }
        .into_any(),
        Some(markup) => picture("prose", markup),
    })
}
