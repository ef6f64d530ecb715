//! The device's camera, and the pixels of its frames and of photographs.

use js_sys::JSON;
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlVideoElement, ImageBitmap, MediaStream,
    MediaStreamConstraints, MediaStreamTrack,
};

use super::dom::member;

const WANTED: &str = r#"{"facingMode": "environment", "width": 1280, "height": 720}"#;

/// Why there is no picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NoCamera {
    /// Browsers give no camera to a page on plain `http://`.
    Insecure,
    Missing,
    Refused,
    /// Another program has it, or it has been unplugged.
    Busy,
}

/// A camera that is on until this is dropped.
pub struct Camera {
    stream: MediaStream,
    video: HtmlVideoElement,
    canvas: Option<CanvasRenderingContext2d>,
}

/// Red, green, blue and alpha bytes, row by row.
pub struct Pixels {
    pub rgba: Vec<u8>,
    pub width: usize,
}

impl Camera {
    /// Asks for the camera on the back, or any other, and shows it in `video`.
    pub async fn open(video: HtmlVideoElement) -> Result<Camera, NoCamera> {
        let devices = window().navigator().media_devices().ok().filter(|devices| devices.is_object());
        let devices = devices.ok_or(if window().is_secure_context() {
            NoCamera::Missing
        } else {
            NoCamera::Insecure
        })?;
        let constraints = MediaStreamConstraints::new();
        constraints.set_video(&JSON::parse(WANTED).unwrap_or_default());
        let asked = devices.get_user_media_with_constraints(&constraints).map_err(why)?;
        let stream: MediaStream = JsFuture::from(asked).await.map_err(why)?.unchecked_into();
        video.set_muted(true);
        video.set_src_object(Some(&stream));
        Ok(Camera { stream, video, canvas: canvas() })
    }

    pub fn is_on(&self) -> bool {
        self.stream.active()
    }

    /// What it sees now, at most `longest` pixels each way; `None` before its first frame.
    pub fn frame(&self, longest: u32) -> Option<Pixels> {
        let (canvas, size) = (self.canvas.as_ref()?, [self.video.video_width(), self.video.video_height()]);
        pixels(canvas, size, longest, |width, height| {
            canvas.draw_image_with_html_video_element_and_dw_and_dh(&self.video, 0.0, 0.0, width, height)
        })
    }
}

impl Drop for Camera {
    fn drop(&mut self) {
        self.stream.get_tracks().iter().for_each(|track| track.unchecked_into::<MediaStreamTrack>().stop());
    }
}

/// A picture's pixels, at most `longest` each way, unless the browser cannot show it.
pub async fn photograph(file: &File, longest: u32) -> Option<Pixels> {
    let decoding = window().create_image_bitmap_with_blob(file).ok()?;
    let (picture, canvas) = (JsFuture::from(decoding).await.ok()?.unchecked_into::<ImageBitmap>(), canvas()?);
    pixels(&canvas, [picture.width(), picture.height()], longest, |width, height| {
        canvas.draw_image_with_image_bitmap_and_dw_and_dh(&picture, 0.0, 0.0, width, height)
    })
}

fn why(error: JsValue) -> NoCamera {
    match member(&error, "name").as_string().as_deref() {
        Some("NotAllowedError" | "SecurityError") => NoCamera::Refused,
        Some("NotReadableError" | "AbortError") => NoCamera::Busy,
        _ => NoCamera::Missing,
    }
}

fn canvas() -> Option<CanvasRenderingContext2d> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    let options = JSON::parse(r#"{"willReadFrequently": true}"#).ok()?;
    Some(canvas.get_context_with_context_options("2d", &options).ok()??.unchecked_into())
}

fn pixels(
    canvas: &CanvasRenderingContext2d,
    size: [u32; 2],
    longest: u32,
    draw: impl FnOnce(f64, f64) -> Result<(), JsValue>,
) -> Option<Pixels> {
    let actual = Some(size[0].max(size[1])).filter(|actual| *actual > 0)?;
    let ([width, height], element) = (size.map(|side| side * longest.min(actual) / actual), canvas.canvas()?);
    element.set_width(width);
    element.set_height(height);
    draw(width.into(), height.into()).ok()?;
    let rgba = canvas.get_image_data(0.0, 0.0, width.into(), height.into()).ok()?.data().0;
    Some(Pixels { rgba, width: width as usize })
}
