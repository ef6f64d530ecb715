//! Code that is loaded when it is first wanted. All of it is in one file, so one load brings every part.

use std::{
    pin::Pin,
    sync::{Once, OnceLock},
};

/// Loads the lazy code and has it provide its parts. It answers whether it could, and can be called again.
pub type Loader = fn() -> Pin<Box<dyn Future<Output = bool>>>;

static LOADER: OnceLock<Loader> = OnceLock::new();

pub fn set_loader(loader: Loader) {
    LOADER.get_or_init(|| loader);
}

/// Says whether the lazy code is here.
pub async fn load() -> bool {
    match LOADER.get() {
        Some(loader) => loader().await,
        None => true,
    }
}

/// Loads it before it is wanted, so that a later screen neither waits nor needs the network. Only the first call counts.
pub fn prefetch() {
    static BEGUN: Once = Once::new();
    BEGUN.call_once(|| wasm_bindgen_futures::spawn_local(async { _ = load().await }));
}

/// A function of the lazy code, or a struct of them. There is no way to call it before it has arrived.
pub struct Lazy<T>(OnceLock<T>);

impl<T: Copy> Lazy<T> {
    pub const fn new() -> Self {
        Lazy(OnceLock::new())
    }

    pub fn provide(&self, part: T) {
        self.0.get_or_init(|| part);
    }

    /// `None` until it has been loaded.
    pub fn get(&self) -> Option<T> {
        self.0.get().copied()
    }

    /// `None` if it cannot be loaded now.
    pub async fn load(&self) -> Option<T> {
        if self.get().is_none() {
            load().await;
        }
        self.get()
    }
}
