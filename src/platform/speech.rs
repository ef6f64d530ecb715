//! Reading aloud, with a voice that the device lists as its own.

use js_sys::{Array, Reflect};
use leptos::prelude::window;
use patolli_present::text::Lang;
use wasm_bindgen::prelude::*;

use super::{dom::member, voices};

#[wasm_bindgen]
extern "C" {
    type Synthesis;
    #[wasm_bindgen(method, catch, js_name = getVoices)]
    fn voices(this: &Synthesis) -> Result<Array, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn speak(this: &Synthesis, utterance: &SpeechSynthesisUtterance) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn cancel(this: &Synthesis) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = addEventListener)]
    fn listen(this: &Synthesis, event: &str, listener: &JsValue) -> Result<(), JsValue>;

    type SpeechSynthesisUtterance;
    #[wasm_bindgen(constructor, catch)]
    fn new(text: &str) -> Result<SpeechSynthesisUtterance, JsValue>;
}

fn synthesis() -> Synthesis {
    member(&window(), "speechSynthesis").unchecked_into()
}

fn voice(lang: Lang) -> Option<JsValue> {
    voices::best(synthesis().voices().ok()?, lang.code())
}

/// What the device calls the voice that reads a language.
pub fn voice_name(lang: Lang) -> Option<String> {
    member(&voice(lang)?, "name").as_string()
}

pub fn can_speak(lang: Lang) -> bool {
    [lang, lang.with_stand_ins().nth(1).filter(|_| lang.has_gaps()).unwrap_or(lang)]
        .map(voice)
        .iter()
        .any(Option::is_some)
}

/// A browser may list its voices late.
pub fn when_voices_change(listener: impl Fn() + 'static) {
    let _ = synthesis().listen("voiceschanged", &Closure::<dyn Fn()>::new(listener).into_js_value());
}

/// It follows the sentence being read. If another is waiting already, play has moved on, and both give way.
/// What a stand-in says is read in the stand-in's voice, and a stretch that has no voice is left out.
pub fn speak(text: &str, lang: Lang) {
    if !can_speak(lang) {
        let text = text.to_owned();
        return hold(&Closure::<dyn Fn()>::new(move || speak(&text, lang)).into_js_value());
    }
    hold(&JsValue::NULL);
    if member(&synthesis(), "pending").is_truthy() {
        hush();
    }
    for (lang, run) in lang.runs(text) {
        let (Some(voice), Ok(utterance)) = (voice(lang), SpeechSynthesisUtterance::new(run.trim())) else {
            continue;
        };
        let _ = Reflect::set(&utterance, &"lang".into(), &member(&voice, "lang"));
        let _ = Reflect::set(&utterance, &"voice".into(), &voice);
        let _ = synthesis().speak(&utterance);
    }
}

/// Keeps the latest sentence that had no voice, for when there is one.
fn hold(retry: &JsValue) {
    let _ = Reflect::set(&synthesis(), &"onvoiceschanged".into(), retry);
}

pub fn hush() {
    hold(&JsValue::NULL);
    let _ = synthesis().cancel();
}
