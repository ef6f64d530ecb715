//! The loader's services: see `public/host.d.ts`.

use js_sys::{Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = patolliHost)]
    pub fn install();
    #[wasm_bindgen(js_namespace = patolliHost, js_name = applyUpdate)]
    pub fn apply_update();
    #[wasm_bindgen(js_namespace = patolliHost)]
    fn asset(path: &str) -> Promise;
    #[wasm_bindgen(js_namespace = patolliHost)]
    fn crashed();
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

/// The window event that follows any change to a [`Flag`].
pub const CHANGED: &str = "patollihost";

#[derive(Clone, Copy)]
pub enum Flag {
    EarlyTap,
    OfflineReady,
    UpdateReady,
    CanInstall,
    Installed,
    Ios,
    SingleFile,
}

pub fn is(flag: Flag) -> bool {
    let name = ["earlyTap", "offlineReady", "updateReady", "canInstall", "installed", "ios", "singleFile"]
        [flag as usize];
    let host = Reflect::get(&leptos::prelude::window(), &"patolliHost".into());
    host.and_then(|host| Reflect::get(&host, &name.into())).is_ok_and(|value| value.is_truthy())
}

/// Makes a panic show the loader's failure page.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        log_error(&panic.to_string());
        crashed();
    }));
}

/// Reads one of the site's files.
pub fn load(path: &str, done: Box<dyn FnOnce(Option<Vec<u8>>)>) {
    when_bytes(asset(path), done);
}

pub(super) fn when_bytes(promise: Promise, done: Box<dyn FnOnce(Option<Vec<u8>>)>) {
    when_settled(promise, Box::new(|bytes| done(bytes.map(|bytes| Uint8Array::new(&bytes).to_vec()))));
}

/// Calls `done` with a promise's value, or with `None` if it fails.
pub(super) fn when_settled(promise: Promise, done: Box<dyn FnOnce(Option<JsValue>)>) {
    leptos::task::spawn_local(async move { done(JsFuture::from(promise).await.ok()) });
}
