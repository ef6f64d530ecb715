//! The beans or the die: gathered in a bowl, in the air, or as they fell, with how far they move a stone.

use leptos::prelude::*;
use patolli_present::{art, scene::Scene};

use crate::ui::{classes, reading};

#[component]
pub fn Beans(
    scene: Memo<Scene>,
    /// For how many milliseconds they tumble.
    tumble: Memo<u32>,
    /// The class of the side that is about to throw them, while they are gathered.
    #[prop(optional)]
    gathered_by: Option<Memo<Option<&'static str>>>,
) -> impl IntoView {
    let dice = scene.read_untracked().rules.dice();
    let falls = Memo::new(move |_| art::falls(&scene.read()));
    let face = Memo::new(move |_| scene.read().thrown.map_or(dice.faces()[0].0, |(face, _)| face));
    let piece = |index: usize| {
        let style = reading(move || falls.read().get(index).map(art::Fall::style).unwrap_or_default());
        view! { <i class="bean" style=style inner_html=reading(move || art::thrown_piece(dice, face.get()))></i> }
    };
    let class = classes("beans", move || {
        let side = gathered_by.and_then(|side| side.get());
        let is_gathered = side.is_some() || scene.read().thrown.is_none();
        [
            (tumble.get() > 0, "tumbling"),
            (is_gathered, "gathered"),
            (side.is_some(), side.unwrap_or_default()),
        ]
    });
    // It is kept once the beans lie still, so that their styles need not be worked out again.
    let time = Memo::new(move |last: Option<&u32>| {
        Some(tumble.get()).filter(|ms| *ms > 0).or(last.copied()).unwrap_or(0)
    });
    let distance = reading(move || scene.read_untracked().rules.distance(face.get()).to_string());
    view! {
        <div class=class style=reading(move || format!("--tumble:{}ms", time.get())) aria-hidden="true" translate="no">
            <i class="bowl"></i>
            <div>{(0..falls.read_untracked().len()).map(piece).collect_view()}</div>
            <svg viewBox="-50 -82 100 100"><text class="numeral" prop:textContent=distance></text></svg>
        </div>
    }
}
