//! Turning a script's cues into motion and sound.

use leptos::prelude::*;
use patolli_link::Pace;
use patolli_present::script::{Action, Cue, Script};
use patolli_rules::Payee;

use super::App;
use crate::{
    platform::{clock, dom, motion},
    ui::Picture,
};

const FLIERS: usize = 8;

/// A script that is being acted out.
#[derive(Clone)]
pub struct Performance {
    pub cues: Vec<Cue>,
    pub pace: Pace,
}

/// The beads that fly between purses. They are unseen until a cue moves one.
#[component]
pub fn Fliers() -> impl IntoView {
    view! { <Picture class="fliers" markup=r#"<i class="flier"></i>"#.repeat(FLIERS) /> }
}

impl App {
    pub(super) fn perform(self, script: Script, pace: Pace, audible: bool) {
        self.keep_still();
        let sound = |cue: &Cue| {
            if let Action::Sound(sound) = cue.action { Some((pace.scale(cue.start), sound)) } else { None }
        };
        let mut sounds: Vec<_> = script.cues.iter().filter_map(sound).collect();
        if pace == Pace::Instant {
            sounds.drain(..sounds.len().saturating_sub(1));
        }
        if audible && !sounds.is_empty() {
            self.runner.read_value().speaker.play(&sounds);
        }
        if pace != Pace::Instant && !script.tumbles {
            self.performance.set(Some(Performance { cues: script.cues, pace }));
            if !motion::is_reduced() {
                clock::after_render(move || self.animate());
            }
        }
    }

    pub(super) fn keep_still(self) {
        self.runner.write_value().motion.stop();
        self.performance.maybe_update(|performance| performance.take().is_some());
    }

    fn animate(self) {
        let Some(Performance { cues, pace }) = self.performance.get_untracked() else { return };
        // The stone that moves passes over the others.
        dom::find("[data-moving]").map(|last| last.remove_attribute("data-moving"));
        let mut beads = 0;
        for cue in &cues {
            let (selector, poses, holds) = match &cue.action {
                Action::Stone { index, poses } => {
                    (format!("main .stone:nth-child({})", index + 1), Some(poses.clone()), true)
                }
                Action::Bead { from, to } => {
                    beads += 1;
                    (format!(".flier:nth-child({})", beads % FLIERS + 1), flight(*from, *to), false)
                }
                _ => continue,
            };
            if let (Some(element), Some(poses)) = (dom::find(&selector), poses) {
                if holds && cue.start == 0 {
                    let _ = element.set_attribute("data-moving", "");
                }
                self.runner.write_value().motion.play(
                    &element,
                    &poses,
                    pace.scale(cue.start),
                    pace.scale(cue.length),
                    holds,
                );
            }
        }
    }
}

fn flight(from: Payee, to: Payee) -> Option<Vec<String>> {
    let centre = |payee: Payee| {
        let purse = match payee {
            Payee::Seat(seat) => seat.to_string(),
            Payee::Pot => "pot".into(),
        };
        dom::find(&format!("[data-purse='{purse}']")).map(|purse| motion::centre(&purse))
    };
    let pose = |(x, y): (i32, i32), scale: u8| format!("translate({x}px,{y}px) scale({scale})");
    let (start, end) = (centre(from)?, centre(to)?);
    let top = ((start.0 + end.0) / 2 - 30, (start.1 + end.1) / 2 - 20);
    Some(vec![pose(start, 1), pose(top, 2), pose(end, 1)])
}
