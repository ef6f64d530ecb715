//! A signal that lasts as long as the page.

use std::sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use leptos::prelude::{ArcTrigger, Notify, Track};

/// Reads and writes like a `RwSignal`, but belongs to no screen. All share Leptos's one untyped
/// trigger, where each type of `RwSignal` would add its own copy of the machinery to the download.
#[derive(Default)]
pub struct State<T> {
    value: RwLock<T>,
    changed: ArcTrigger,
}

impl<T> State<T> {
    pub fn read(&self) -> RwLockReadGuard<'_, T> {
        self.changed.track();
        self.read_untracked()
    }

    pub fn read_untracked(&self) -> RwLockReadGuard<'_, T> {
        self.value.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// Readers are woken at once but run later, so they see what is written.
    pub fn write(&self) -> RwLockWriteGuard<'_, T> {
        self.changed.notify();
        self.value.write().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn set(&self, value: T) {
        *self.write() = value;
    }
}

impl<T: Clone> State<T> {
    pub fn get(&self) -> T {
        self.read().clone()
    }

    pub fn get_untracked(&self) -> T {
        self.read_untracked().clone()
    }
}
