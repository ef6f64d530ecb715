//! localStorage, behind the flow's [`Storage`] trait.

use gloo_storage::{LocalStorage, Storage as _, errors::StorageError};
use leptos::prelude::window;
use patolli_flow::store::{Storage, Unread};
use serde_json::Value;

pub struct BrowserStorage;

/// gloo-storage throws where storage is blocked, which it can become at any time, so this is asked first.
fn is_open() -> bool {
    window().local_storage().is_ok_and(|storage| storage.is_some_and(|storage| storage.get_item("").is_ok()))
}

impl Storage for BrowserStorage {
    fn get(&self, key: &str) -> Result<Option<Value>, Unread> {
        match is_open().then(|| LocalStorage::get(key)).ok_or(Unread::Blocked)? {
            Ok(value) => Ok(Some(value)),
            Err(StorageError::KeyNotFound(_)) => Ok(None),
            Err(_) => Err(Unread::NotJson),
        }
    }

    fn set(&self, key: &str, value: Option<&Value>) -> bool {
        is_open()
            && match value {
                Some(value) => LocalStorage::set(key, value).is_ok(),
                None => LocalStorage::raw().remove_item(key).is_ok(),
            }
    }

    fn text(&self, key: &str) -> Option<String> {
        is_open().then(|| LocalStorage::raw().get_item(key))?.ok()?
    }

    fn set_text(&self, key: &str, text: &str) -> bool {
        is_open() && LocalStorage::raw().set_item(key, text).is_ok()
    }
}
