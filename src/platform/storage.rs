//! localStorage, behind the flow's [`Storage`] trait.

use std::{cell::Cell, rc::Rc};

use gloo_storage::{LocalStorage, Storage as _, errors::StorageError};
use leptos::prelude::window;
use patolli_store::{Storage, Unread};
use serde_json::Value;

use super::{clock, dom};

/// Another tab's writes arrive one by one, and half of a New class would look like an accident to be mended.
const QUIET_MS: u32 = 200;

pub struct BrowserStorage;

/// Calls `listener` once another tab has changed storage and then left it alone for a moment.
pub fn when_changed(listener: impl Fn() + Copy + 'static) {
    let changes = Rc::new(Cell::new(0_u32));
    dom::listen(&["storage"], move |_| {
        let (changes, latest) = (changes.clone(), changes.get().wrapping_add(1));
        changes.set(latest);
        clock::after(QUIET_MS, move || _ = (changes.get() == latest).then(listener));
    });
}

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
