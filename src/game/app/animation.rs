//! Turning a script's cues into motion and sound. What moves is already on the page, in the table's board.

use leptos::prelude::*;
use patolli_link::Pace;
use patolli_present::{
    layout::Pose,
    script::{Action, Cue, Mark, Script},
};
use patolli_rules::Payee;
use web_sys::HtmlElement;

use super::App;
use crate::platform::{
    clock, dom,
    motion::{self, Keyframe, Motion},
};

/// A bead that has arrived stays this long past the script's end, by when the strings show it.
const OVERLAP_MS: u32 = 200;

impl App {
    pub(super) fn animate(self, script: Script, pace: Pace, audible: bool) {
        self.stop_animation();
        let mut sounds = script.sounds();
        if pace == Pace::Instant && !script.tumbles {
            sounds.drain(..sounds.len().saturating_sub(1));
        }
        // Even beans that are not seen to fall are heard one after another.
        let when = |ms: u32| if pace == Pace::Instant && script.tumbles { ms / 4 } else { pace.scale(ms) };
        sounds.iter_mut().for_each(|(start, _)| *start = when(*start));
        if audible && !sounds.is_empty() {
            self.runner.read_value().speaker.play(&sounds);
        }
        if pace != Pace::Instant && !script.tumbles {
            clock::after_render(move || start_motion(&script, pace, &mut self.runner.write_value().motion));
        }
    }

    pub(super) fn stop_animation(self) {
        self.runner.write_value().motion.stop();
    }
}

fn start_motion(script: &Script, pace: Pace, motion: &mut Motion) {
    // A stone that moves passes over the others.
    while let Some(last) = dom::find("[data-moving]") {
        let _ = last.remove_attribute("data-moving");
    }
    let is_reduced = motion::is_reduced();
    let mut flown: Vec<(Payee, Payee)> = Vec::new();
    for cue in &script.cues {
        let mut play = |element: Option<HtmlElement>, mut keyframes: Vec<Keyframe>| {
            keyframes.iter_mut().for_each(|keyframe| keyframe.ms = pace.scale(keyframe.ms));
            element.inspect(|element| motion.play(element, pace.scale(cue.start), &keyframes));
        };
        match cue.action {
            Action::Mark(mark, pose) => play(dom::find(&selector(mark)), flash(cue, pose, is_reduced)),
            Action::Stone { index, ref poses } if !is_reduced => {
                let stone = dom::find(&format!("main .stone:nth-child({})", index + 1));
                stone.as_ref().map(|stone| stone.set_attribute("data-moving", ""));
                play(stone, poses.iter().map(|(ms, pose)| keyframe(*ms, pose, true)).collect());
            }
            Action::Bead { from, to } if !is_reduced => {
                let (leaving, place) = ends_of_flight(from, to, &flown);
                flown.push((from, to));
                let (Some(leaving), Some(place)) = (leaving, place) else { continue };
                let until = script.length - cue.start + OVERLAP_MS;
                let flier = dom::find(&format!(".fliers > :nth-child({})", flown.len()));
                play(flier, flight(&leaving, &place, cue.length, until));
                let is_a_bead = leaving.class_name() == "bead";
                play(
                    Some(leaving).filter(|_| is_a_bead),
                    [0, until].map(|ms| keyframe(ms, &"none", false)).into(),
                );
            }
            Action::Stone { .. } | Action::Bead { .. } | Action::Sound(_) => {}
        }
    }
}

fn keyframe(ms: u32, transform: &dyn ToString, is_seen: bool) -> Keyframe {
    Keyframe { ms, transform: transform.to_string(), is_seen }
}

fn selector(mark: Mark) -> String {
    match mark {
        Mark::Count(number) => format!("main .counted:nth-child({number})"),
        Mark::Burst => "main .burst".into(),
        Mark::Glow => "main .glow".into(),
    }
}

/// A mark springs up, stays, and fades. With reduced motion it only fades.
fn flash(cue: &Cue, pose: Pose, is_reduced: bool) -> Vec<Keyframe> {
    let sized =
        |percent: i32| if is_reduced { pose } else { Pose { size: pose.size * percent / 100, ..pose } };
    [(0, 45, true), (8, 100, true), (60, 104, true), (100, 108, false)]
        .map(|(share, percent, is_seen)| keyframe(cue.length * share / 100, &sized(percent), is_seen))
        .into()
}

/// The last of the payer's beads that has not yet `flown`, and the payee's next empty place.
fn ends_of_flight(
    from: Payee,
    to: Payee,
    flown: &[(Payee, Payee)],
) -> (Option<HtmlElement>, Option<HtmlElement>) {
    let purse = |payee: Payee| match payee {
        Payee::Seat(seat) => format!("[data-purse='{seat}']"),
        Payee::Pot => "[data-purse=pot]".into(),
    };
    let all = |payee: Payee, class: &str| dom::find_all(&format!("{} {class}", purse(payee)));
    let gone = flown.iter().filter(|(payer, _)| *payer == from).count();
    let come = flown.iter().filter(|(_, payee)| *payee == to).count();
    let or_end = |found: Option<HtmlElement>, payee| found.or_else(|| all(payee, "i").pop());
    (
        or_end(all(from, ".bead").into_iter().nth_back(gone), from),
        or_end(all(to, ".gone").into_iter().nth(come), to),
    )
}

/// A bead rises from one element, is seen large on its way, and lies on another `until` a time.
fn flight(from: &HtmlElement, to: &HtmlElement, length: u32, until: u32) -> Vec<Keyframe> {
    let (start, end) = (motion::centre_and_width(from), motion::centre_and_width(to));
    let large = start.2.max(end.2) * 2;
    let between = |share: i32| {
        (
            start.0 + (end.0 - start.0) * share / 100,
            start.1 + (end.1 - start.1) * share / 100 - large / 3,
            large,
        )
    };
    let poses =
        [(0, start), (length / 5, between(6)), (length * 4 / 5, between(92)), (length, end), (until, end)];
    // The stylesheet makes a flying bead 100 px wide.
    let transform = |(x, y, width): (i32, i32, i32)| format!("translate({x}px,{y}px) scale({width}e-2)");
    poses.map(|(ms, pose)| keyframe(ms, &transform(pose), true)).into()
}
