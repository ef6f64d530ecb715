//! What shows on the board for a moment, so that a game can be followed without reading.

use leptos::prelude::*;
use patolli_flow::Prompt;
use patolli_present::{
    art,
    layout::{Layout, Point},
    scene::Scene,
    script::{Action, Cue},
};

use super::Shown;
use crate::{
    game::app::{Performance, use_app},
    ui::{keyed, live},
};

/// Puts an element's corner on a point of the board.
fn place(scene: &Scene, at: Point) -> String {
    let half = Layout::new(&scene.rules).half();
    format!("left:calc({0}00%/{2});top:calc({1}00%/{2})", at.x + half, at.y + half, 2 * half)
}

/// The squares counted off as a stone walks, and the flourish of a capture or a homecoming.
#[component]
pub fn Marks(shown: Shown) -> impl IntoView {
    let app = use_app();
    let marks = live(move || {
        let Some(Performance { cues, pace }) = app.performance.get() else { return ().into_any() };
        let scene = shown.scene.read_untracked();
        let mark = |cue: &Cue| {
            let (at, class, number) = match cue.action {
                Action::Count { at, number } => (at, "counted".into(), art::numeral(number.into())),
                Action::Flourish { at, seat, is_home } => {
                    let kind = if is_home { "homecoming" } else { "capture" };
                    (at, format!("flourish {kind} {}", scene.players.get(seat).colour.name()), String::new())
                }
                _ => return None,
            };
            let style = format!(
                "{};--start:{}ms;--length:{}ms",
                place(&scene, at),
                pace.scale(cue.start),
                pace.scale(cue.length)
            );
            Some(view! { <i class=class style=style inner_html=number></i> })
        };
        cues.iter().filter_map(mark).collect_view().into_any()
    });
    view! { <div class="passing" aria-hidden="true">{marks}</div> }
}

/// Points at a stone that can move, when a newcomer hesitates.
#[component]
pub fn Hand(shown: Shown) -> impl IntoView {
    let suggested = move || {
        let is_pointing =
            shown.stage.read().is_pointing && matches!(shown.prompt.get(), Some(Prompt::Move(_)));
        shown.scene.read().suggestion().filter(|_| is_pointing).map(|choice| (choice.from, choice.to))
    };
    keyed(suggested, move |suggested| {
        let scene = shown.scene.read();
        let hand = suggested.map(|(from, to)| {
            let at = Layout::new(&scene.rules).path(&scene.position, scene.seat(), from, to)[0];
            view! { <div class="pointer" style=place(&scene, at) inner_html=art::hand()></div> }
        });
        hand.into_any()
    })
}
