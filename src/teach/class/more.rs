//! A long list, built a page at a time so that a large class opens as fast as a small one.

use leptos::prelude::*;
use patolli_present::text;

use crate::ui::{Button, keyed, t};

/// `count` items, of which `page` more are built at each press.
pub fn paged(
    class: &'static str,
    count: usize,
    page: usize,
    item: impl Fn(usize) -> AnyView + Clone + Send + 'static,
) -> AnyView {
    let pages = RwSignal::new(1usize);
    let items =
        move |number: usize| (number * page..count.min((number + 1) * page)).map(&item).collect_view();
    let more = move |has_more: bool| {
        let button = view! { <Button label=t(text::TEACH_SHOW_MORE) class="chip more" press=Box::new(move || *pages.write() += 1) /> };
        has_more.then_some(button).into_any()
    };
    view! {
        <ul class=class><For each=move || 0..pages.get() key=|number| *number children=items /></ul>
        {keyed(move || pages.get() * page < count, more)}
    }
    .into_any()
}
