//! Turning a script's cues into motion and sound.

use leptos::prelude::AnyView;
use patolli::{
    platform::{audio, clock, dom, motion},
    ui::picture,
};
use patolli_game::{
    Pace,
    view::{Action, Script},
};
use patolli_rules::Payee;

const FLIERS: usize = 8;

/// The beads that fly between purses. They are unseen until a cue moves one.
pub fn fliers() -> AnyView {
    picture("fliers", r#"<i class="flier"></i>"#.repeat(FLIERS))
}

pub fn act(script: Script, pace: Pace, audible: bool) {
    let mut sounds = Vec::new();
    for cue in &script.cues {
        if let Action::Sound(sound) = cue.action {
            sounds.push((pace.scale(cue.start), sound));
        }
    }
    if pace == Pace::Instant {
        sounds.drain(..sounds.len().saturating_sub(1));
    }
    if audible && !sounds.is_empty() {
        audio::play(&sounds);
    }
    if pace != Pace::Instant && !motion::is_reduced() {
        clock::after_render(Box::new(move || animate(&script, pace)));
    }
}

fn animate(script: &Script, pace: Pace) {
    // The stone that moves passes over the others.
    if let Some(last) = dom::find("[data-moving]") {
        let _ = last.remove_attribute("data-moving");
    }
    let mut beads = 0;
    for cue in &script.cues {
        let (selector, keyframes, holds) = match &cue.action {
            Action::Stone { index, keyframes } => (format!("#stone-{index}"), Some(keyframes.clone()), true),
            Action::Bead { from, to } => {
                beads += 1;
                (format!(".flier:nth-child({})", beads % FLIERS + 1), flight(*from, *to), false)
            }
            Action::Sound(_) => continue,
        };
        if let (Some(element), Some(keyframes)) = (dom::find(&selector), keyframes) {
            if holds && cue.start == 0 {
                let _ = element.set_attribute("data-moving", "");
            }
            motion::play(&element, &keyframes, pace.scale(cue.start), pace.scale(cue.length), holds);
        }
    }
}

fn flight(from: Payee, to: Payee) -> Option<String> {
    let centre = |payee: Payee| {
        let selector = match payee {
            Payee::Seat(seat) => format!("#purse-{seat}"),
            Payee::Pot => "#purse-pot".into(),
        };
        dom::find(&selector).map(|purse| motion::centre(&purse))
    };
    let frame = |(x, y): (i32, i32), scale: u8| {
        format!(r#"{{"opacity":1,"transform":"translate({x}px,{y}px) scale({scale})"}}"#)
    };
    let (start, end) = (centre(from)?, centre(to)?);
    let top = ((start.0 + end.0) / 2 - 30, (start.1 + end.1) / 2 - 20);
    Some(format!("[{},{},{}]", frame(start, 1), frame(top, 2), frame(end, 1)))
}
