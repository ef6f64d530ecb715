//! What only some devices offer: chance, the clipboard, a share sheet, full screen, a wake lock.

use js_sys::{Function, JSON, Promise, Reflect};
use leptos::prelude::{document, window};
use patolli_game::text::Lang;
use wasm_bindgen::{JsCast, JsValue};

use super::{clock, host::when_settled};

pub fn random() -> u64 {
    getrandom::u64().unwrap_or_else(|_| clock::now() as u64)
}

/// The first of the browser's languages that the game speaks.
pub fn language() -> Lang {
    window()
        .navigator()
        .languages()
        .iter()
        .find_map(|tag| Lang::from_tag(&tag.as_string()?))
        .unwrap_or_default()
}

fn member(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Calls a method that may not exist, and tells `done` whether it worked.
fn attempt(object: &JsValue, method: &str, argument: &JsValue, done: Box<dyn FnOnce(bool)>) {
    match member(object, method).dyn_into::<Function>().and_then(|method| method.call1(object, argument)) {
        Ok(outcome) => when_settled(Promise::resolve(&outcome), Box::new(|kept| done(kept.is_some()))),
        Err(_) => done(false),
    }
}

pub fn copy(text: &str, done: Box<dyn FnOnce(bool)>) {
    attempt(&member(&window().navigator(), "clipboard"), "writeText", &text.into(), done);
}

pub fn can_share() -> bool {
    member(&window().navigator(), "share").is_function()
}

pub fn share(link: &str) {
    if let Ok(data) = JSON::parse(r#"{"title":"Patolli"}"#) {
        let _ = Reflect::set(&data, &"url".into(), &link.into());
        attempt(&window().navigator(), "share", &data, Box::new(drop));
    }
}

/// Asks for full screen, which browsers grant only during a tap.
pub fn fill_screen() {
    if let Some(root) = document().document_element().filter(|_| document().fullscreen_element().is_none()) {
        attempt(&root, "requestFullscreen", &JsValue::UNDEFINED, Box::new(drop));
    }
}

/// The lock lapses whenever the page is hidden.
pub fn stay_awake(done: Box<dyn FnOnce(bool)>) {
    attempt(&member(&window().navigator(), "wakeLock"), "request", &"screen".into(), done);
}
