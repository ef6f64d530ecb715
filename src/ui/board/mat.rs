//! The painted board, with its stones and the moves on offer.

use leptos::prelude::*;
use patolli_game::state_json;
use patolli_present::{
    art,
    layout::{Layout, Point, Pose, Stone},
    scene::Scene,
    text,
};
use patolli_rules::{Position, Step};
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, PointerEvent};

use super::{Beans, Pot};
use crate::{
    platform::drag::Drag,
    ui::{Picture, reading, t},
};

/// What a person does on the board.
pub enum Gesture {
    Tap(Point),
    /// The stone from a step is dragged to a point.
    Drop(Step, Point),
}

/// The attributes of a stone's element.
#[derive(Clone, PartialEq)]
struct StoneLook {
    class: &'static str,
    style: String,
    step: String,
}

/// The painting is made once, for the first scene's rules and colours; only what lies on it follows the scene.
#[component]
pub fn Board(
    scene: Memo<Scene>,
    /// The position that the animation has caught up with.
    settled: Memo<Position>,
    /// For how many milliseconds the beans tumble.
    tumble: Memo<u32>,
    /// Whether it stands alone, with a mat of its own size and the beans in a gap, and not on a table's mat.
    has_own_mat: bool,
    #[prop(optional)] on_gesture: Option<Callback<Gesture>>,
    /// What else lies on it.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let Scene { rules, players, .. } = scene.get_untracked();
    let layout = Layout::new(&rules);
    let half = layout.half();
    let act = move |gesture: Gesture| _ = on_gesture.map(|callback| callback.run(gesture));
    let drag = Drag::new(".stone.movable");
    let dragged = move |event: PointerEvent| {
        let Some(release) = drag.follow(&event) else { return };
        let from = release.element.get_attribute("data-step").and_then(|step| step.parse().ok());
        let point = point_of(&event, half);
        act(from.filter(|_| !release.is_slip).map_or(Gesture::Tap(point), |from| Gesture::Drop(from, point)));
    };

    // No move is offered until the beans have landed, so the board does no work while they are in the air.
    let landed = Memo::new(move |last: Option<&Scene>| match last {
        Some(last) if tumble.get() > 0 => last.clone(),
        _ => {
            tumble.track();
            scene.get()
        }
    });
    let looks = Memo::new(move |_| {
        let scene = landed.read();
        Layout::new(&scene.rules)
            .stones(&scene.position)
            .iter()
            .map(|stone| look(&scene, stone))
            .collect::<Vec<_>>()
    });
    let stone = |index: usize| {
        let part = move |part: fn(&StoneLook) -> &str| {
            reading(move || looks.read().get(index).map_or("", part).to_owned())
        };
        let token = art::token(players.get(index / usize::from(rules.stones())).colour);
        view! { <i class=part(|look| look.class) style=part(|look| &look.style) data-step=part(|look| &look.step) inner_html=token></i> }
    };
    let pot = |at: Point| {
        view! {
            <div class="piece" style=format!("transform:translate({}%,0)", at.x)>
                <Pot settled />
                {rules.blank_pays().then(|| view! { <Picture class="pot-sign" markup=art::blank_throw_sign() /> })}
            </div>
        }
    };
    view! {
        <div class="mat">
            <div
                class=if has_own_mat { "board" } else { "board on-ground" }
                style=format!("--square:calc(5000%/{half})")
                role="group"
                translate="no"
                aria-label=t(text::BOARD)
                data-testid="board"
                data-rules=rules.to_string()
                data-state=reading(move || state_json(&rules, &scene.read().position))
                on:click=move |event| act(Gesture::Tap(point_of(&event, half)))
                on:pointerdown=dragged
                on:pointermove=dragged
                on:pointerup=dragged
                on:pointercancel=dragged
            >
                <Picture class="painting" markup=art::board(&rules, &players.colours()) />
                {(has_own_mat && rules.players() == 2).then(|| view! { <Beans scene tumble /> })}
                {layout.pot().map(pot)}
                <div class="trails" inner_html=reading(move || art::under_stones(&landed.read()))></div>
                <div class="stones">{(0..rules.players() * usize::from(rules.stones())).map(stone).collect_view()}</div>
                <div class="offers" inner_html=reading(move || art::over_stones(&landed.read()))></div>
                {children.map(|children| children())}
            </div>
        </div>
    }
}

/// Where on the board an event of the board's happened.
fn point_of(event: &MouseEvent, half: i32) -> Point {
    let Some(board) = event.current_target() else { return Point::ORIGIN };
    let rect = board.unchecked_into::<Element>().get_bounding_client_rect();
    let units = |pixel: i32, edge: f64| {
        (((f64::from(pixel) - edge) / rect.width() * 2.0 - 1.0) * f64::from(half)) as i32
    };
    Point { x: units(event.client_x(), rect.left()), y: units(event.client_y(), rect.top()) }
}

fn look(scene: &Scene, stone: &Stone) -> StoneLook {
    let (position, place) = (&scene.position, (stone.seat, stone.step));
    let class = if scene.choices.iter().any(|choice| (scene.seat(), choice.from) == place) {
        "piece stone movable"
    } else if scene.choices.iter().any(|choice| scene.victim(choice) == Some(place)) {
        "piece stone threatened"
    } else if position.winner() == Some(stone.seat) {
        "piece stone winning"
    } else if position.in_game(stone.seat) {
        "piece stone"
    } else {
        "piece stone out"
    };
    StoneLook {
        class,
        style: format!("transform:{}", Pose::new(stone.at, stone.size)),
        step: stone.step.to_string(),
    }
}
