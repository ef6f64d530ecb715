//! Files in and out.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, File, HtmlElement, Url};

use super::{clock, host::when_bytes};

/// Safari reads a download's address some time after the click.
const DOWNLOAD_MS: u32 = 60_000;

/// Without its media type, a phone may rename a file.
pub fn download(name: &str, media_type: &str, text: &str) {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let address = Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &options)
        .and_then(|blob| Url::create_object_url_with_blob(&blob));
    let (Ok(address), Ok(link)) = (address, document().create_element("a")) else { return };
    let _ = link.set_attribute("href", &address).and(link.set_attribute("download", name));
    link.unchecked_into::<HtmlElement>().click();
    clock::after(DOWNLOAD_MS, move || drop(Url::revoke_object_url(&address)));
}

pub fn read(file: &File, done: impl FnOnce(Option<Vec<u8>>) + 'static) {
    when_bytes(file.array_buffer(), Box::new(done));
}
