//! The languages that the page carries, and the one that the browser prefers.

use js_sys::{Array, Intl::PluralRules, Object};
use leptos::prelude::window;
use patolli_present::text::{Lang, Languages};

use super::dom;

/// The build puts each language's messages in the page, English first.
pub fn read() -> Option<Languages> {
    let blocks = leptos::prelude::document().query_selector_all("script[data-messages]").ok()?;
    let file = |index| {
        let block = blocks.get(index)?;
        Some((dom::member(&dom::member(&block, "dataset"), "messages").as_string()?, block.text_content()?))
    };
    Languages::read(&(0..blocks.length()).filter_map(file).collect::<Vec<_>>(), plural_category)
}

pub fn preferred(languages: Languages) -> Lang {
    let tags: Vec<String> =
        window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect();
    languages.best_for(&tags)
}

fn plural_category(code: &str, count: u32) -> String {
    PluralRules::new(&Array::of1(&code.into()), &Object::new()).select(count.into()).into()
}
