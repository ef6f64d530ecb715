//! A signal that outlasts the screens that read it.
//!
//! A Leptos signal never forgets a reader that was dropped, so on a kiosk each game would leave a little memory behind.

use std::{ops::Deref, panic::Location};

use leptos::{
    prelude::*,
    reactive::graph::{AnySource, Observer, Source, ToAnySource},
};

/// A `RwSignal` that lets go of each reader when that reader's part of the page goes.
#[derive(Default)]
pub struct AppSignal<T: Send + Sync + 'static>(RwSignal<T>);

impl<T: Send + Sync> AppSignal<T> {
    pub fn new(value: T) -> Self {
        AppSignal(RwSignal::new(value))
    }
}

impl<T: Send + Sync> Track for AppSignal<T> {
    fn track(&self) {
        self.0.track();
        if !self.0.is_disposed() {
            forget_reader_later(self.0.to_any_source());
        }
    }
}

/// A reader's owner is cleaned up when it is dropped, and also before it runs again, when it subscribes anew.
fn forget_reader_later(source: AnySource) {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || source.remove_subscriber(&reader));
    }
}

impl<T: Send + Sync> ReadUntracked for AppSignal<T> {
    type Value = <RwSignal<T> as ReadUntracked>::Value;

    fn try_read_untracked(&self) -> Option<Self::Value> {
        self.0.try_read_untracked()
    }
}

impl<T: Send + Sync> DefinedAt for AppSignal<T> {
    fn defined_at(&self) -> Option<&'static Location<'static>> {
        self.0.defined_at()
    }
}

/// For writing.
impl<T: Send + Sync> Deref for AppSignal<T> {
    type Target = RwSignal<T>;

    fn deref(&self) -> &RwSignal<T> {
        &self.0
    }
}

impl<T: Clone + Send + Sync> From<AppSignal<T>> for Signal<T> {
    fn from(signal: AppSignal<T>) -> Self {
        Signal::derive(move || signal.get())
    }
}

impl<T: Send + Sync> Copy for AppSignal<T> {}

impl<T: Send + Sync> Clone for AppSignal<T> {
    fn clone(&self) -> Self {
        *self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_is_woken_until_its_screen_goes_and_then_no_more() {
        let (page, screens) = (Owner::new(), [Owner::new(), Owner::new()]);
        let count = page.with(|| AppSignal::new(0));
        let readers = screens.each_ref().map(|screen| screen.with(|| ArcMemo::new(move |_| count.get())));
        let seen = || readers.each_ref().map(GetUntracked::get_untracked);
        for next in 1..=3 {
            count.set(next);
            assert_eq!(seen(), [next, next]);
        }
        screens[0].cleanup();
        count.set(4);
        assert_eq!(seen(), [3, 4]);
    }
}
