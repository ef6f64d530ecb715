//! A long list, built a page at a time. When it changes, only the items that are new are built.

use std::hash::{DefaultHasher, Hash, Hasher};

use leptos::prelude::*;
use patolli_present::text;

use crate::ui::{Button, keyed, t};

/// An item of a list: a digest of all that it shows, and the way to build it.
pub struct Item(u64, Box<dyn FnOnce() -> AnyView + Send>);

impl Item {
    pub fn new(shows: impl Hash, build: impl FnOnce() -> AnyView + Send + 'static) -> Item {
        Item(digest(shows), Box::new(build))
    }
}

pub fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// A list of `count` things, `page` more at each press. `items` gives so many of the first.
pub fn paged(
    class: &'static str,
    count: Memo<usize>,
    page: usize,
    items: impl Fn(usize) -> Vec<Item> + Send + 'static,
) -> AnyView {
    let most = RwSignal::new(page);
    let items: Box<dyn Fn(usize) -> Vec<Item> + Send> = Box::new(items);
    let more = move |has_more: bool| {
        let button = view! { <Button label=t(text::TEACH_SHOW_MORE) class="chip more on-screen" press=Box::new(move || *most.write() += page) /> };
        has_more.then_some(button).into_any()
    };
    view! {
        <ul class=class><For each=move || items(most.get().min(count.get())) key=|item| item.0 children=|item| item.1() /></ul>
        {keyed(move || most.get() < count.get(), more)}
    }
    .into_any()
}
