//! Lets the staff of a kiosk into the exhibit maker, in this tab and until the game is next opened.
//! The device stays a kiosk meanwhile, so its code and figures are untouched, and a restart brings the game back.

use leptos::prelude::window;
use web_sys::Storage;

const KEY: &str = "patolli.staff";

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}

pub fn grant() {
    storage().map(|storage| storage.set_item(KEY, "1"));
}

pub fn revoke() {
    storage().map(|storage| storage.remove_item(KEY));
}

pub fn is_held() -> bool {
    storage().and_then(|storage| storage.get_item(KEY).ok()?).is_some()
}
