//! The site's `exhibit` folder, which `public/exhibit.js` fetches and keeps, and the exhibit within a saved page.

use js_sys::{Object, Promise, Reflect};
use patolli_present::{exhibit::Files, text::Msg};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};

use super::{dom, files, lazy};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = patolliHost, js_name = readExhibit)]
    fn read_exhibit(reader: &Object) -> Promise;
    #[wasm_bindgen(js_namespace = patolliHost, js_name = exhibitText)]
    fn bytes(name: &str) -> Option<Vec<u8>>;
    /// A picture's address. From then on it is kept for offline use, and watched for changes.
    #[wasm_bindgen(js_namespace = patolliHost, js_name = exhibitPicture)]
    pub fn picture(name: &str) -> String;
    /// A `PictureState` of `public/host.d.ts`.
    #[wasm_bindgen(js_namespace = patolliHost, js_name = pictureState)]
    pub fn picture_state(name: &str) -> Option<String>;
}

/// A file's text, or why it has none.
type Text = Result<String, Msg>;

/// Settles which texts the app starts with. `is_sound` is asked about every text that the host gives or lacks, then
/// and later, and one that is not sound gives way to its last good copy. Neither is asked about a text before the
/// lazy code is here, and the answer is `false` if an exhibit needs that code and cannot have it.
pub async fn fetch(
    is_sound: impl Fn(&str, Option<Text>) -> bool + 'static,
    language_files: impl Fn(Text) -> Vec<String> + 'static,
) -> bool {
    let is_sound =
        move |name: String, bytes: Option<Vec<u8>>| is_sound(&name, bytes.as_deref().map(files::decode));
    let language_files = move |bytes: Vec<u8>| language_files(files::decode(&bytes));
    let load = || future_to_promise(async { Ok(lazy::load().await.into()) });
    let reader = Object::new();
    for (name, method) in [
        ("load", Closure::<dyn Fn() -> Promise>::new(load).into_js_value()),
        ("isSound", Closure::<dyn Fn(String, Option<Vec<u8>>) -> bool>::new(is_sound).into_js_value()),
        ("languageFiles", Closure::<dyn Fn(Vec<u8>) -> Vec<String>>::new(language_files).into_js_value()),
    ] {
        let _ = Reflect::set(&reader, &name.into(), &method);
    }
    JsFuture::from(read_exhibit(&reader)).await != Ok(JsValue::FALSE)
}

/// One of the texts that were fetched.
pub fn text(name: &str) -> Option<Text> {
    bytes(name).as_deref().map(files::decode)
}

/// What the maker has put in this page, if it saved it.
pub fn in_page() -> Option<Files> {
    serde_json::from_str(&dom::find("script#exhibit")?.text_content()?).ok()
}
