//! What only some devices offer: chance, the clipboard, a share sheet, full screen, a wake lock.

use std::{cell::RefCell, rc::Rc};

use js_sys::{Function, Object, Promise, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};

use super::{
    dom::member,
    host::{self, Flag, when_settled},
};

pub fn random() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64)
}

/// Calls a method that may not exist, and tells `done` what came of it.
fn attempt(
    object: &JsValue,
    method: &str,
    argument: &JsValue,
    done: impl FnOnce(Result<JsValue, JsValue>) + 'static,
) {
    let called =
        member(object, method).dyn_into::<Function>().and_then(|method| method.call1(object, argument));
    when_settled(
        called.map_or_else(|error| Promise::reject(&error), |outcome| Promise::resolve(&outcome)),
        Box::new(done),
    );
}

pub fn copy(text: &str, done: impl FnOnce(bool) + 'static) {
    attempt(&member(&window().navigator(), "clipboard"), "writeText", &text.into(), |copied| {
        done(copied.is_ok())
    });
}

pub fn can_share() -> bool {
    member(&window().navigator(), "share").is_function()
}

/// Calls `refused` if the share sheet does not open. Closing it is no refusal.
pub fn share(link: &str, refused: impl FnOnce() + 'static) {
    share_as("url", link, refused);
}

/// The same for a message.
pub fn share_text(text: &str, refused: impl FnOnce() + 'static) {
    share_as("text", text, refused);
}

fn share_as(field: &str, content: &str, refused: impl FnOnce() + 'static) {
    let data = Object::new();
    let _ = Reflect::set(&data, &"title".into(), &document().title().into());
    let _ = Reflect::set(&data, &field.into(), &content.into());
    attempt(&window().navigator(), "share", &data, |outcome| {
        if outcome.is_err_and(|error| member(&error, "name") != "AbortError") {
            refused();
        }
    });
}

/// Asks for full screen, which browsers grant only during a tap. There, iOS takes quick taps for a fake keyboard.
pub fn fill_screen() {
    let is_wanted = document().fullscreen_element().is_none() && !host::is(Flag::Ios);
    if let Some(root) = document().document_element().filter(|_| is_wanted) {
        attempt(&root, "requestFullscreen", &JsValue::UNDEFINED, drop);
    }
}

/// Keeps the screen on. The system may take the lock back at any time.
#[derive(Clone, Default)]
pub struct WakeLock(Rc<RefCell<Option<JsValue>>>);

impl WakeLock {
    /// Asks for the lock, unless it is held or has been asked for.
    pub fn renew(&self) {
        if self.0.borrow().as_ref().is_none_or(|held| member(held, "released").is_truthy()) {
            self.0.replace(Some(Object::new().into()));
            let slot = self.0.clone();
            let wake_lock = member(&window().navigator(), "wakeLock");
            attempt(&wake_lock, "request", &"screen".into(), move |held| drop(slot.replace(held.ok())));
        }
    }
}
