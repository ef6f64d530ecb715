//! The loader's services: see `public/host.d.ts`.

use js_sys::{Promise, Uint8Array};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::dom::member;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = patolliHost)]
    pub fn install();
    #[wasm_bindgen(js_namespace = patolliHost, js_name = applyUpdate)]
    pub fn apply_update();
    #[wasm_bindgen(js_namespace = patolliHost)]
    pub fn persist();
    #[wasm_bindgen(js_namespace = patolliHost)]
    pub fn started();
    /// The full address of one of the site's files.
    #[wasm_bindgen(js_namespace = patolliHost)]
    pub fn address(path: &str) -> String;
    #[wasm_bindgen(js_namespace = patolliHost)]
    fn asset(path: &str) -> Promise;
    #[wasm_bindgen(js_namespace = patolliHost)]
    pub fn crashed();
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

/// The window event that follows any change to the loader's state.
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

fn state(name: &str) -> JsValue {
    member(&member(&window(), "patolliHost"), name)
}

pub fn is(flag: Flag) -> bool {
    let name = match flag {
        Flag::EarlyTap => "earlyTap",
        Flag::OfflineReady if !state("picturesKept").is_truthy() => return false,
        Flag::OfflineReady => "offlineReady",
        Flag::UpdateReady => "updateReady",
        Flag::CanInstall => "canInstall",
        Flag::Installed => "installed",
        Flag::Ios => "ios",
        Flag::SingleFile => "singleFile",
    };
    state(name).is_truthy()
}

/// The name of this copy's database, and the start of its keys in localStorage.
pub fn storage_name() -> String {
    state("storageName").as_string().unwrap_or_default()
}

/// The addresses that this tab left before the app had started, each followed by a space.
pub fn early_addresses() -> String {
    state("earlyAddresses").as_string().unwrap_or_default()
}

/// The preset that the shell's tapped button named; empty if it named none.
pub fn early_preset() -> String {
    state("earlyPreset").as_string().unwrap_or_default()
}

/// The file that keeps the game from being ready offline.
pub fn offline_fault() -> Option<String> {
    state("offlineFault").as_string().filter(|path| !path.is_empty())
}

/// Makes a panic show the loader's failure page.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        log_error(&panic.to_string());
        crashed();
    }));
}

/// Reads one of the site's files.
pub async fn read(path: &str) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(asset(path)).await.ok()?).to_vec())
}

/// The same, for a caller that cannot wait.
pub fn load(path: &str, done: impl FnOnce(Option<Vec<u8>>) + 'static) {
    let (path, done): (String, Box<dyn FnOnce(_)>) = (path.into(), Box::new(done));
    leptos::task::spawn_local(async move { done(read(&path).await) });
}

pub(super) fn when_settled(promise: Promise, done: Box<dyn FnOnce(Result<JsValue, JsValue>)>) {
    leptos::task::spawn_local(async move { done(JsFuture::from(promise).await) });
}
