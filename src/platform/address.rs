//! The address bar.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// With its `?`, or empty.
pub fn query() -> String {
    window().location().search().unwrap_or_default()
}

/// Without its `#`.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').into()
}

/// This page's address, without query or fragment.
pub fn page() -> String {
    window().location().href().unwrap_or_default().split(['?', '#']).next().unwrap_or_default().into()
}

/// The game's address, as a link should give it.
pub fn site() -> String {
    let page = page();
    page.strip_suffix("index.html").unwrap_or(&page).into()
}

/// Shows an address as a new step for the Back button.
pub fn push(query: &str, fragment: &str) {
    let _ = window()
        .history()
        .and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(&full(query, fragment))));
}

pub fn replace(query: &str, fragment: &str) {
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&full(query, fragment))));
}

/// Starts the page afresh at a query.
pub fn restart(query: &str, fragment: &str) {
    replace(query, fragment);
    let _ = window().location().reload();
}

fn full(query: &str, fragment: &str) -> String {
    [page().as_str(), query, if fragment.is_empty() { "" } else { "#" }, fragment].concat()
}
