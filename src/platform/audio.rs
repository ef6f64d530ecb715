//! The speaker, which plays what `patolli_present::sound` makes.

use std::{cell::RefCell, rc::Rc};

use patolli_present::sound::{self, SAMPLE_RATE, Sound};
use wasm_bindgen::JsValue;
use web_sys::{AudioBufferSourceNode, AudioContext};

use super::{clock, device};

/// A running context keeps the audio hardware awake, so it rests between turns.
const REST_AFTER_MS: u32 = 4000;

#[derive(Clone, Default)]
pub struct Speaker(Rc<RefCell<Wiring>>);

#[derive(Default)]
struct Wiring {
    context: Option<AudioContext>,
    playing: Option<AudioBufferSourceNode>,
    /// Counts what has been asked for, so that a later request calls off an earlier one.
    requests: u32,
}

impl Speaker {
    /// Plays sounds, each after its delay in milliseconds. They are made once the next frame has been painted.
    pub fn play(&self, sounds: &[(u32, Sound)]) {
        // Before the first tap a browser holds sounds back, and would then play them all at once.
        self.hush();
        self.open();
        // A browser may insist that this is done within the tap.
        self.0.borrow().context.as_ref().map(AudioContext::resume);
        let (speaker, request, sounds) = (self.clone(), self.0.borrow().requests, sounds.to_vec());
        clock::after_paint(Box::new(move || {
            if speaker.0.borrow().requests == request && !sounds.is_empty() {
                let _ = speaker.0.borrow_mut().start(&sounds);
            }
            let last = sounds.iter().map(|(delay, _)| *delay).max().unwrap_or(0);
            clock::after(last + REST_AFTER_MS, move || speaker.rest_after(request));
        }));
    }

    /// Does the slow part of the first sound. A browser keeps the speaker suspended until a tap.
    pub fn open(&self) {
        let mut wiring = self.0.borrow_mut();
        if wiring.context.is_none() {
            wiring.context = AudioContext::new().ok();
            wiring.context.as_ref().map(AudioContext::suspend);
        }
    }

    pub fn hush(&self) {
        let mut wiring = self.0.borrow_mut();
        wiring.playing.take().map(|source| source.disconnect());
        wiring.requests += 1;
    }

    fn rest_after(&self, request: u32) {
        let wiring = self.0.borrow();
        if wiring.requests == request || wiring.playing.is_none() {
            wiring.context.as_ref().map(AudioContext::suspend);
        }
    }
}

impl Wiring {
    fn start(&mut self, sounds: &[(u32, Sound)]) -> Result<(), JsValue> {
        let context = self.context.as_ref().ok_or(JsValue::NULL)?;
        let _ = context.resume()?;
        let samples = sound::render(sounds, device::random() as u32);
        let buffer = context.create_buffer(1, samples.len() as u32, SAMPLE_RATE as f32)?;
        buffer.copy_to_channel(&samples, 0)?;
        let source = self.playing.insert(context.create_buffer_source()?);
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&context.destination())?;
        source.start()
    }
}
