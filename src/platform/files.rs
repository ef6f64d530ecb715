//! Files in and out.

use encoding_rs::{Encoding, UTF_8};
use gloo_file::{Blob, ObjectUrl, futures::read_as_bytes};
use js_sys::{Object, Reflect, Uint8Array};
use leptos::prelude::{document, window};
use patolli_present::text::{self, Msg};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlElement, Response};

use super::clock;

#[wasm_bindgen]
extern "C" {
    type TextDecoder;
    #[wasm_bindgen(constructor)]
    fn new(encoding: &str, options: &Object) -> TextDecoder;
    #[wasm_bindgen(method, catch)]
    fn decode(this: &TextDecoder, bytes: &[u8]) -> Result<String, JsValue>;
}

/// Safari reads a download's address some time after the click.
const DOWNLOAD_MS: u32 = 60_000;

/// Without its media type, a phone may rename a file.
pub fn download(name: &str, media_type: &str, text: &str) {
    download_bytes(name, media_type, text.as_bytes());
}

pub fn download_bytes(name: &str, media_type: &str, bytes: &[u8]) {
    let address = ObjectUrl::from(Blob::new_with_options(bytes, Some(media_type)));
    let Ok(link) = document().create_element("a") else { return };
    let _ = link.set_attribute("href", &address).and(link.set_attribute("download", name));
    link.unchecked_into::<HtmlElement>().click();
    clock::after(DOWNLOAD_MS, move || drop(address));
}

/// One of the site's files, if the host or the offline copy gives it.
pub async fn fetch(address: &str) -> Option<Vec<u8>> {
    let response: Response = JsFuture::from(window().fetch_with_str(address)).await.ok()?.unchecked_into();
    let bytes = JsFuture::from(response.array_buffer().ok().filter(|_| response.ok())?).await.ok()?;
    Some(Uint8Array::new(&bytes).to_vec())
}

pub fn read(file: &File, done: impl FnOnce(Option<Vec<u8>>) + 'static) {
    let file = Blob::from(file.clone());
    leptos::task::spawn_local(async move { done(read_as_bytes(&file).await.ok()) });
}

/// A file's text, or what to tell its owner if it is not Unicode.
///
/// The browser decodes it, because the decoders of `encoding_rs` would add 96 KB to the first load.
pub fn decode(bytes: &[u8]) -> Result<String, Msg> {
    let (encoding, options) = (Encoding::for_bom(bytes).map_or(UTF_8, |found| found.0), Object::new());
    let _ = Reflect::set(&options, &"fatal".into(), &true.into());
    TextDecoder::new(encoding.name(), &options).decode(bytes).map_err(|_| text::FILE_NOT_UNICODE)
}

pub fn read_text(file: &File, done: impl FnOnce(Result<String, Msg>) + 'static) {
    read(file, |bytes| done(bytes.ok_or(text::FILE_UNREADABLE).and_then(|bytes| decode(&bytes))));
}
