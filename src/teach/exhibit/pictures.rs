//! Making a photo fit for an exhibit. Drawing it anew turns it upright, and leaves behind where and when it was taken.

use js_sys::{Promise, Reflect};
use leptos::prelude::*;
use patolli_present::{exhibit::MOST_PICTURE_MB, phrase, text::Phrase};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, Url};

use super::state::Maker;
use crate::platform::device;

/// A small file can hold more pixels than a tablet has memory for.
const MOST_MEGAPIXELS: u64 = 120;
const JPEG_QUALITY: f64 = 0.86;

/// Gives the maker a picture of at most `side` pixels, and returns the name that it now has.
pub async fn add(maker: Maker, file: &str, picture: &Blob, side: u32) -> Result<String, Phrase> {
    let fault = |state| phrase!(EXHIBIT_PICTURE, file = file, state = state, most = MOST_PICTURE_MB);
    if picture.size() > (MOST_PICTURE_MB << 20) as f64 {
        return Err(fault("large"));
    }
    let image = load(picture).await.map_err(|_| fault("unreadable"))?;
    if u64::from(image.natural_width()) * u64::from(image.natural_height()) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(phrase!(MAKER_TOO_MANY_PIXELS, file = file, most = MOST_MEGAPIXELS));
    }
    let address = redraw(&image, side, picture.type_().contains("svg")).map_err(|_| fault("unreadable"))?;
    let ending = if address.starts_with("data:image/png") { "png" } else { "jpg" };
    // A new name for each, so that no cache can show an old picture in its place.
    let name = format!("picture-{:016x}.{ending}", device::random());
    maker.pictures.write_value().insert(name.clone(), address);
    Ok(name)
}

/// Whether a picture has been through [`add`] already.
pub fn is_own(name: &str) -> bool {
    let id = name.strip_prefix("picture-").and_then(|rest| rest.split('.').next());
    id.is_some_and(|id| id.len() == 16 && id.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

async fn load(picture: &Blob) -> Result<HtmlImageElement, JsValue> {
    let (image, address) = (HtmlImageElement::new()?, Url::create_object_url_with_blob(picture)?);
    let loaded = Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_src(&address);
    let outcome = JsFuture::from(loaded).await;
    Url::revoke_object_url(&address)?;
    outcome.map(|_| image)
}

/// As a `data:` address: a JPEG, or a PNG if any of it is transparent.
fn redraw(image: &HtmlImageElement, side: u32, is_drawing: bool) -> Result<String, JsValue> {
    // A drawing may state no size, and loses nothing by being enlarged.
    let (width, height) = (f64::from(image.natural_width().max(1)), f64::from(image.natural_height().max(1)));
    let scale = (f64::from(side) / width.max(height)).min(if is_drawing { f64::MAX } else { 1.0 });
    let (width, height) = ((width * scale).round().max(1.0), (height * scale).round().max(1.0));
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into())?;
    context.draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, width, height)?;
    let is_opaque =
        context.get_image_data(0.0, 0.0, width, height)?.data().chunks(4).all(|pixel| pixel[3] == u8::MAX);
    canvas.to_data_url_with_type_and_encoder_options(
        if is_opaque { "image/jpeg" } else { "image/png" },
        &JPEG_QUALITY.into(),
    )
}
