//! The painted board with its stones, and the beans beside it.

use leptos::prelude::*;
use patolli::ui::{Reading, picture, t};
use patolli_game::{
    art::{self, Layout, Point},
    state_json, text,
    view::Scene,
};
use patolli_rules::Rules;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

use super::seats::pot;
use crate::play::stage;

fn of_scene(read: impl Fn(&Scene) -> String + Send + Sync + 'static) -> Reading<String> {
    Box::new(move || stage().scene.read().as_ref().map(&read).unwrap_or_default())
}

/// Tells the stylesheet when the beans are in the air.
fn while_tumbling(class: &'static str) -> Reading<String> {
    Box::new(move || [class, if stage().tumble.get() > 0 { " tumbling" } else { "" }].concat())
}

/// The painting is made once; only the layers over it follow the scene.
#[component]
pub fn Mat(#[prop(optional)] tap: Option<fn(Point)>) -> impl IntoView {
    let Some(Scene { rules, players, .. }) = stage().scene.get_untracked() else { return ().into_any() };
    let half = f64::from(Layout::new(&rules).half());
    let tapped = move |event: MouseEvent| {
        let (Some(tap), Some(board)) = (tap, event.current_target()) else { return };
        let rect = board.unchecked_into::<Element>().get_bounding_client_rect();
        let units =
            |pixel: i32, edge: f64| (((f64::from(pixel) - edge) / rect.width() * 2.0 - 1.0) * half) as i32;
        tap(Point { x: units(event.client_x(), rect.left()), y: units(event.client_y(), rect.top()) });
    };
    let stone = |index: usize| {
        let token = art::token(players.get(index / usize::from(rules.stones())).colour);
        let style = of_scene(move |scene| art::stone_style(scene, index));
        view! { <div class="stone" id=format!("stone-{index}") style=style inner_html=token></div> }
            .into_any()
    };
    let stones: Vec<AnyView> = (0..rules.players() * usize::from(rules.stones())).map(stone).collect();
    view! {
        <div class="mat">
            <div class="room">
                <div
                    class=while_tumbling("board")
                    role="group"
                    translate="no"
                    aria-label=t(text::BOARD)
                    data-testid="board"
                    data-rules=rules.to_string()
                    data-state=of_scene(|scene| state_json(&scene.rules, &scene.position))
                    on:click=tapped
                >
                    {picture("painting", art::board(&rules, &players.colours()))}
                    {beans_fit(&rules).then(beans)}
                    {pot_fits(&rules).then(pot)}
                    <div class="trails" inner_html=of_scene(art::trails)></div>
                    <div class="stones">{stones}</div>
                    <div class="offers" inner_html=of_scene(art::offers)></div>
                </div>
            </div>
        </div>
    }
    .into_any()
}

/// With fewer than four players there is a gap between two arms for the beans.
fn beans_fit(rules: &Rules) -> bool {
    rules.players() < 4
}

/// With two there is one for the pot as well.
pub fn pot_fits(rules: &Rules) -> bool {
    rules.players() == 2 && rules.beads() > 0
}

/// The beans, if the mat has no room for them.
pub fn beans_off_the_mat() -> Option<AnyView> {
    stage().scene.read_untracked().as_ref().is_some_and(|scene| !beans_fit(&scene.rules)).then(beans)
}

/// The last throw, and how far it moves.
fn beans() -> AnyView {
    let markup = of_scene(|scene| match scene.thrown {
        Some((face, throw)) => {
            let distance = scene.rules.distance(face);
            format!("<div>{}</div><b>{distance}</b>", art::throw(scene.rules.dice(), face, throw))
        }
        None => format!("<div>{}</div>", art::throw(scene.rules.dice(), scene.rules.dice().faces()[0].0, 0)),
    });
    let style: Reading<String> = Box::new(|| format!("--tumble:{}ms", stage().tumble.get()));
    view! { <div class=while_tumbling("beans-cup") style=style aria-hidden="true" translate="no" inner_html=markup></div> }.into_any()
}
