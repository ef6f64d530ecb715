//! The painted board with its stones, and the beans beside it.

use leptos::prelude::*;
use patolli_game::state_json;
use patolli_present::{
    art,
    layout::{Layout, Point},
    scene::Scene,
    text,
};
use patolli_rules::{Position, Rules};
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

use super::seats::Pot;
use crate::ui::{Picture, Reading, t};

/// The beans, and then the pot, take the gaps between arms that no player's stones fill.
fn beans_fit(rules: &Rules) -> bool {
    rules.players() < 4
}

fn pot_fits(rules: &Rules) -> bool {
    rules.players() < 3
}

fn of_scene(scene: Memo<Scene>, read: impl Fn(&Scene) -> String + Send + Sync + 'static) -> Reading<String> {
    Box::new(move || read(&scene.read()))
}

/// Tells the stylesheet when the beans are in the air.
fn while_tumbling(class: &'static str, tumble: Memo<u32>) -> Reading<String> {
    Box::new(move || [class, if tumble.get() > 0 { " tumbling" } else { "" }].concat())
}

/// The painting is made once, for the first scene's rules and colours; only the layers over it follow the scene.
#[component]
pub fn Board(
    scene: Memo<Scene>,
    /// The position that the animation has caught up with.
    settled: Memo<Position>,
    /// For how many milliseconds the beans tumble.
    tumble: Memo<u32>,
    #[prop(optional)] tap: Option<Box<dyn Fn(Point)>>,
    /// What lies over the stones.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let Scene { rules, players, .. } = scene.get_untracked();
    let half = f64::from(Layout::new(&rules).half());
    let tapped = move |event: MouseEvent| {
        let (Some(tap), Some(board)) = (&tap, event.current_target()) else { return };
        let rect = board.unchecked_into::<Element>().get_bounding_client_rect();
        let units =
            |pixel: i32, edge: f64| (((f64::from(pixel) - edge) / rect.width() * 2.0 - 1.0) * half) as i32;
        tap(Point { x: units(event.client_x(), rect.left()), y: units(event.client_y(), rect.top()) });
    };
    let stone = |index: usize| {
        let token = art::token(players.get(index / usize::from(rules.stones())).colour);
        view! { <div class="stone" style=of_scene(scene, move |scene| art::stone_style(scene, index)) inner_html=token></div> }
    };
    view! {
        <div class="mat">
            <div
                class=while_tumbling("board", tumble)
                role="group"
                translate="no"
                aria-label=t(text::BOARD)
                data-testid="board"
                data-rules=rules.to_string()
                data-state=of_scene(scene, |scene| state_json(&scene.rules, &scene.position))
                on:click=tapped
            >
                <Picture class="painting" markup=art::board(&rules, &players.colours()) />
                {beans_fit(&rules).then(|| view! { <Beans scene tumble /> })}
                {(rules.beads() > 0 && pot_fits(&rules)).then(|| view! { <Pot settled /> })}
                <div class="trails" inner_html=of_scene(scene, art::trails)></div>
                <div class="stones">{(0..rules.players() * usize::from(rules.stones())).map(stone).collect_view()}</div>
                {children.map(|children| children())}
                <div class="offers" inner_html=of_scene(scene, art::offers)></div>
            </div>
        </div>
    }
}

/// Whatever the mat has no gap for.
#[component]
pub fn OffTheMat(scene: Memo<Scene>, settled: Memo<Position>, tumble: Memo<u32>) -> impl IntoView {
    let rules = scene.read_untracked().rules;
    let pot = (rules.beads() > 0 && !pot_fits(&rules)).then(|| view! { <Pot settled /> });
    view! { <div class="off-the-mat">{pot}{(!beans_fit(&rules)).then(|| view! { <Beans scene tumble /> })}</div> }
}

/// The last throw, and how far it moves.
#[component]
fn Beans(scene: Memo<Scene>, tumble: Memo<u32>) -> impl IntoView {
    let markup = of_scene(scene, |scene| match scene.thrown {
        Some((face, throw)) => {
            format!(
                "<div>{}</div><b>{}</b>",
                art::throw(scene.rules.dice(), face, throw),
                art::numeral(scene.rules.distance(face).into())
            )
        }
        None => format!("<div>{}</div>", art::throw(scene.rules.dice(), scene.rules.dice().faces()[0].0, 0)),
    });
    let style: Reading<String> = Box::new(move || format!("--tumble:{}ms", tumble.get()));
    view! { <div class=while_tumbling("beans-cup", tumble) style=style aria-hidden="true" translate="no" inner_html=markup></div> }
}
