//! Pictures, lists and long text.

use leptos::prelude::*;
use patolli_present::text::{self, Lang};

use super::{lang, lazy::NotLoaded, live, t};
use crate::platform::{dom, host, scroll};

/// Markup from the game's `art`, which never holds a user's text.
#[component]
pub fn Picture(class: &'static str, markup: String) -> impl IntoView {
    view! { <div class=class inner_html=markup></div> }
}

#[component]
pub fn Lines(lines: Vec<String>) -> impl IntoView {
    view! { <ul class="lines">{lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ul> }
}

/// Fetches `locales/<language>/<name>.html`, or gives nothing. The site has it as `.txt`, which no host rewrites.
pub fn load_prose(name: &str, lang: Lang, done: impl FnOnce(String) + 'static) {
    host::load(&format!("locales/{}/{name}.txt", lang.for_prose().code()), move |bytes| {
        done(String::from_utf8_lossy(&bytes.unwrap_or_default()).into_owned());
    });
}

/// A long text, fetched when it is wanted. `adapt` may change its markup first.
#[component]
pub fn Prose(
    name: &'static str,
    #[prop(default = "prose")] class: &'static str,
    /// Unless it is the page's.
    #[prop(optional)]
    language: Option<Lang>,
    #[prop(optional)] adapt: Option<Box<dyn Fn(String) -> String + Send>>,
) -> impl IntoView {
    // `None` while loading, and empty if that failed.
    let (markup, language) = (RwSignal::new(None::<String>), language.unwrap_or_else(lang).for_prose());
    let code = language.code();
    let load = move || {
        load_prose(name, language, move |prose| {
            markup.try_set(Some(prose));
            scroll::keep_place();
        });
    };
    load();
    let shown = move |markup: String, code: String| {
        view! { <div class=class lang=code dir=language.direction() data-prose=name inner_html=markup></div> }
            .into_any()
    };
    // When its screen is built again, as for a change of language, the earlier text stays until this one arrives,
    // so that the page keeps its height.
    let earlier = dom::find(&format!("[data-prose='{name}']")).map(|text| (text.inner_html(), text.lang()));
    live(move || match (markup.get(), &adapt) {
        (None, _) => match earlier.clone() {
            Some((markup, code)) => shown(markup, code),
            None => view! { <p>{t(text::LOADING)}</p> }.into_any(),
        },
        (Some(markup), _) if markup.is_empty() => view! { <NotLoaded retry=Box::new(load) /> }.into_any(),
        (Some(markup), Some(adapt)) => shown(adapt(markup), code.into()),
        (Some(markup), None) => shown(markup, code.into()),
    })
}
