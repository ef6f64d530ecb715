//! localStorage, behind the game's [`Storage`] trait.

use gloo_storage::{LocalStorage, Storage as _};
use leptos::prelude::window;
use patolli_game::{Storage, Store};

struct Browser(Option<web_sys::Storage>);

impl Storage for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        self.0.as_ref().is_some_and(|storage| {
            text.map_or_else(|| storage.remove_item(key), |text| storage.set_item(key, text)).is_ok()
        })
    }
}

/// This device's store.
pub fn open() -> Store {
    // gloo-storage throws where storage is blocked, so ask first.
    let allowed = matches!(window().local_storage(), Ok(Some(_)));
    Store::new(Box::new(Browser(allowed.then(LocalStorage::raw))))
}
