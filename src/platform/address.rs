//! The address bar, and the Back button.

use leptos::prelude::window;
use patolli_link::Address;
use wasm_bindgen::JsValue;

use super::dom;

/// Marks the steps in the browser's history that the page has shown.
const SHOWN: &str = "shown";
/// Marks the step behind a kiosk's own, from which Back is turned round.
const DOORSTEP: &str = "doorstep";

pub fn read() -> Address {
    Address::read(&window().location().href().unwrap_or_default())
}

/// This page's address, without password, query or fragment.
pub fn page() -> String {
    let location = window().location();
    let part = |part: Result<String, JsValue>| part.unwrap_or_default();
    format!("{}//{}{}", part(location.protocol()), part(location.host()), part(location.pathname()))
}

/// Whether the page has shown this step before, as it has after a reload.
pub fn is_returning() -> bool {
    mark().as_deref() == Some(SHOWN)
}

/// Shows a query and fragment as a new step for the Back button.
pub fn push(address: &str) {
    let _ = window()
        .history()
        .and_then(|history| history.push_state_with_url(&SHOWN.into(), "", Some(&here(address))));
}

pub fn replace(address: &str) {
    replace_marked(address, SHOWN);
}

/// Starts the page afresh.
pub fn restart(address: &str) {
    replace(address);
    let _ = window().location().reload();
}

/// Opens another page in place of this one, so that Back does not return here.
pub fn leave_for(address: &str) {
    let _ = window().location().replace(address);
}

/// Makes Back lead nowhere.
pub fn trap_back() {
    if !is_returning() {
        let address = read().to_string();
        replace_marked(&address, DOORSTEP);
        push(&address);
    }
    dom::listen(&["popstate"], |_| {
        if mark().as_deref() == Some(DOORSTEP) {
            let _ = window().history().and_then(|history| history.forward());
        }
    });
}

fn mark() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

fn replace_marked(address: &str, mark: &str) {
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&mark.into(), "", Some(&here(address))));
}

fn here(address: &str) -> String {
    let href = window().location().href().unwrap_or_default();
    format!("{}{address}", href.split(['?', '#']).next().unwrap_or_default())
}
