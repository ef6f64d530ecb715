//! Soft synthesised sounds: clicks of bean and stone, and a few notes like a wooden drum's.

use std::{cell::RefCell, rc::Rc};

use patolli_present::script::Sound;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioScheduledSourceNode, GainNode, OscillatorType};

use super::clock;

/// A running context keeps the audio hardware awake, so it rests between turns.
const REST_AFTER_MS: u32 = 4000;

#[derive(Clone, Default)]
pub struct Speaker(Rc<RefCell<Wiring>>);

#[derive(Default)]
struct Wiring {
    context: Option<AudioContext>,
    /// Every note still to come passes through this, so that one cut silences them all.
    outlet: Option<GainNode>,
    plays: u32,
}

/// Each note's start (ms), pitch (Hz), length (ms) and loudness (per cent).
fn notes(sound: Sound) -> &'static [[u16; 4]] {
    match sound {
        Sound::Rattle => &[
            [130, 1500, 30, 9],
            [190, 1900, 25, 7],
            [240, 1300, 30, 9],
            [320, 1700, 25, 6],
            [370, 2100, 20, 4],
            [430, 1450, 25, 4],
        ],
        Sound::Hop => &[[0, 420, 60, 12]],
        Sound::Knock => &[[0, 190, 180, 30], [0, 900, 40, 12]],
        Sound::Bead => &[[0, 2350, 110, 6], [45, 3130, 130, 4]],
        Sound::Again => &[[0, 523, 160, 12], [110, 784, 240, 12]],
        Sound::Home => &[[0, 523, 200, 12], [100, 659, 200, 12], [200, 784, 380, 12]],
        Sound::Miss => &[[0, 262, 160, 12], [130, 220, 260, 12]],
        Sound::Win => &[
            [0, 392, 240, 14],
            [150, 523, 240, 14],
            [300, 659, 240, 14],
            [450, 784, 240, 14],
            [640, 1047, 900, 12],
            [640, 523, 900, 10],
        ],
    }
}

impl Speaker {
    /// Plays sounds, each after its delay in milliseconds.
    pub fn play(&self, sounds: &[(u32, Sound)]) {
        // Before the first tap a browser holds notes back, and would then play them all at once.
        self.hush();
        let mut wiring = self.0.borrow_mut();
        let _ = wiring.schedule(sounds);
        wiring.plays += 1;
        let (speaker, plays) = (self.clone(), wiring.plays);
        clock::after(sounds.last().map_or(0, |last| last.0) + REST_AFTER_MS, move || {
            let wiring = speaker.0.borrow();
            wiring.context.as_ref().filter(|_| wiring.plays == plays).map(AudioContext::suspend);
        });
    }

    /// Does the slow part of the first sound. A browser keeps the speaker suspended until a tap.
    pub fn open(&self) {
        let mut wiring = self.0.borrow_mut();
        wiring.context = wiring.context.take().or_else(|| AudioContext::new().ok());
        wiring.context.as_ref().filter(|_| wiring.plays == 0).map(AudioContext::suspend);
    }

    pub fn hush(&self) {
        self.0.borrow_mut().outlet.take().map(|outlet| outlet.disconnect());
    }
}

impl Wiring {
    fn schedule(&mut self, sounds: &[(u32, Sound)]) -> Result<(), JsValue> {
        let context = self.context.take().map_or_else(AudioContext::new, Ok)?;
        let context = self.context.insert(context);
        let _ = context.resume()?;
        let outlet = self.outlet.insert(context.create_gain()?);
        outlet.connect_with_audio_node(&context.destination())?;
        for (delay, sound) in sounds {
            for &[offset, pitch, length, loudness] in notes(*sound) {
                let start = context.current_time() + f64::from(delay + u32::from(offset)) / 1000.0;
                let end = start + f64::from(length) / 1000.0;
                let (tone, envelope) = (context.create_oscillator()?, context.create_gain()?);
                tone.set_type(OscillatorType::Triangle);
                tone.frequency().set_value(pitch.into());
                envelope
                    .gain()
                    .set_value_at_time(f32::from(loudness) / 100.0, start)?
                    .exponential_ramp_to_value_at_time(0.001, end)?;
                tone.connect_with_audio_node(&envelope)?.connect_with_audio_node(outlet)?;
                let source: &AudioScheduledSourceNode = &tone;
                source.start_with_when(start)?;
                source.stop_with_when(end)?;
            }
        }
        Ok(())
    }
}
