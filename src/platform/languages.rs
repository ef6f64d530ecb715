//! The languages that the page carries, and what the browser knows about languages.

use js_sys::{
    Array, Date, Function,
    Intl::{DateTimeFormat, NumberFormat, PluralRules},
    JSON, Object,
};
use leptos::prelude::window;
use patolli_present::text::{Intl, Lang, Languages};
use wasm_bindgen::prelude::*;

use super::{dom, host};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = patolliHost, js_name = markStandIns)]
    fn watch_page(split: JsValue);
}

const INTL: Intl = Intl {
    plural: |tags, count| {
        let rules = made("plural", tags, || PluralRules::new(&list(tags), &Object::new()).into());
        rules.unchecked_ref::<PluralRules>().select(count.into()).into()
    },
    // The board's numerals are Latin, so every other number is too.
    number: |tags, number| {
        let make =
            || NumberFormat::new(&list(tags), &options(r#"{"numberingSystem":"latn"}"#)).format().into();
        format(made("number", tags, make).unchecked_ref(), &number.into())
    },
    date: |tags, day| {
        let style = options(
            r#"{"day":"numeric","month":"short","year":"numeric","timeZone":"UTC","numberingSystem":"latn"}"#,
        );
        let make = || DateTimeFormat::new(&list(tags), &style).format().into();
        format(made("date", tags, make).unchecked_ref(), &Date::new(&day.into()))
    },
    lowercase: |text| js_sys::JsString::from(text).to_lower_case().into(),
};

/// Making one of `Intl`'s objects takes far longer than using it, and a long list uses it for every row.
fn made(kind: &str, tags: &[&str], make: impl FnOnce() -> JsValue) -> JsValue {
    thread_local! {
        static MADE: js_sys::Map = js_sys::Map::new();
    }
    let key = JsValue::from(format!("{kind} {}", tags.join(" ")));
    MADE.with(|made| if made.has(&key) { made.get(&key) } else { made.set(&key, &make()).get(&key) })
}

fn list(tags: &[&str]) -> Array {
    tags.iter().map(|tag| JsValue::from(*tag)).collect()
}

fn options(json: &str) -> Object {
    JSON::parse(json).unwrap_or_default().unchecked_into()
}

fn format(formatter: &Function, value: &JsValue) -> String {
    formatter.call1(&JsValue::NULL, value).ok().and_then(|text| text.as_string()).unwrap_or_default()
}

/// The build puts a block of messages in the page for each language, English first.
pub fn read() -> Option<Languages> {
    let blocks = leptos::prelude::document().query_selector_all("script[data-messages]").ok()?;
    let file = |index| {
        let block = blocks.get(index)?;
        Some((dom::member(&dom::member(&block, "dataset"), "messages").as_string()?, block.text_content()?))
    };
    Languages::read(&(0..blocks.length()).filter_map(file).collect::<Vec<_>>(), INTL)
}

/// The game's page has only the name of any language but English. Its block then names the file with the rest.
fn awaited_block(lang: Lang) -> Option<web_sys::HtmlElement> {
    dom::find(&format!("script[data-messages='{}'][data-file]", lang.code()))
}

pub fn is_loaded(lang: Lang) -> bool {
    awaited_block(lang).is_none()
}

/// Does nothing if it is loaded already. Until it is, English stands in for it.
pub async fn load(lang: Lang) {
    let Some(block) = awaited_block(lang) else { return };
    let bytes = host::read(&block.get_attribute("data-file").unwrap_or_default()).await;
    if bytes.is_some_and(|bytes| lang.complete(&String::from_utf8_lossy(&bytes)).is_ok()) {
        _ = block.remove_attribute("data-file");
    }
}

pub fn preferred(languages: Languages) -> Lang {
    let tags: Vec<String> =
        window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect();
    languages.best_for(&tags)
}

/// From now on, any text that is said by a stand-in for the `current` language is marked with its own.
pub fn mark_stand_ins(current: impl Fn() -> Lang + 'static) {
    let split = move |text: String| -> Array {
        current().runs(&text).into_iter().map(|(lang, run)| list(&[lang.code(), run])).collect()
    };
    watch_page(Closure::<dyn Fn(String) -> Array>::new(split).into_js_value());
}
