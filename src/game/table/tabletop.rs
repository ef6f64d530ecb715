//! The mat and all that lies on it, with the flow behind them.

use leptos::prelude::*;
use patolli_flow::{Act, Input, Mode, Prompt};
use patolli_game::Command;
use patolli_present::{
    art,
    layout::{Layout, Pose, has_pot},
    script::MOST_BEADS_SHOWN,
};
use web_sys::PointerEvent;

use super::TableSignals;
use crate::{
    game::app::use_app,
    platform::drag::Drag,
    ui::{Beans, Board, Gesture, Picture, Pot, Seats, classes, reading},
};

/// No throw moves a stone further.
const LONGEST_MOVE: u32 = 10;

/// Each part is an item of the `.table` grid that holds it.
#[component]
pub fn Tabletop(
    table: TableSignals,
    /// A few words to lie on the mat, such as the round.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (app, TableSignals { state, scene, settled, tumble, active, .. }) = (use_app(), table);
    let rules = scene.read_untracked().rules;
    let gathered_by = Memo::new(move |_| state.read().is_gathered.then(|| table.side(active.get())));
    // A game that is looked over may be a stranger's.
    let is_replay = matches!(state.read_untracked().mode, Mode::Replay { .. });
    let you = scene.read_untracked().only_person().filter(|_| !is_replay);
    let drag = Drag::new(".gathered");
    let flicked = move |event: PointerEvent| {
        if drag.follow(&event).is_some() {
            app.send(Input::Act(Act::Command(Command::Throw)));
        }
    };
    // A round's end can pay a prize, the pot and one bead more.
    let fliers = r#"<i class="bead"></i>"#.repeat(usize::from(MOST_BEADS_SHOWN) + 2);
    view! {
        <Picture class="ground" markup=art::ground() />
        <LiveBoard table has_own_mat=false />
        <Seats scene settled active you />
        <div class="throwing" on:pointerdown=flicked on:pointermove=flicked on:pointerup=flicked on:pointercancel=flicked>
            <Beans scene tumble gathered_by />
        </div>
        <div class="aside">
            {(has_pot(&rules) && Layout::new(&rules).pot().is_none()).then(|| view! { <Pot settled /> })}
            {children.map(|children| children())}
        </div>
        <Picture class="fliers" markup=fliers />
    }
}

/// The board, with the marks that a script flashes on it, a winner's medal, and the pointing hand.
#[component]
pub fn LiveBoard(table: TableSignals, has_own_mat: bool) -> impl IntoView {
    let (app, TableSignals { state, scene, settled, tumble, prompt, .. }) = (use_app(), table);
    let on_gesture = Callback::new(move |gesture| {
        app.send(Input::Act(match gesture {
            Gesture::Tap(point) => Act::Tap(point),
            Gesture::Drop(from, point) => Act::Drop(from, point),
        }))
    });
    let counts =
        (1..=LONGEST_MOVE).map(|number| format!(r#"<i class="piece counted">{}</i>"#, art::numeral(number)));
    let marks = format!(
        r#"{}<i class="piece burst">{}</i><i class="piece glow"></i>"#,
        counts.collect::<String>(),
        art::burst()
    );
    let winner = Memo::new(move |_| match prompt.get() {
        Some(Prompt::Result(seat)) => Some(seat),
        _ => state.read().round_winner,
    });
    let medal = reading(move || {
        winner
            .get()
            .map(|seat| art::medal(scene.read_untracked().players.get(seat).colour))
            .unwrap_or_default()
    });
    let pointed_at = Memo::new(move |_| {
        let is_pointing = state.read().is_pointing && matches!(prompt.get(), Some(Prompt::Move(_)));
        let scene = scene.read();
        let choice = scene.suggestion().filter(|_| is_pointing)?;
        Some(Layout::new(&scene.rules).path(&scene.position, scene.seat(), choice.from, choice.to)[0])
    });
    let hand_place = reading(move || {
        pointed_at.get().map(|at| format!("transform:{}", Pose::new(at, 140))).unwrap_or_default()
    });
    view! {
        <Board scene settled tumble has_own_mat on_gesture>
            <div class="marks" aria-hidden="true" inner_html=marks></div>
            <div class="medal" inner_html=medal></div>
            <i class=classes("piece beckons", move || [(pointed_at.get().is_some(), "pointer")]) style=hand_place inner_html=art::hand()></i>
        </Board>
    }
}
