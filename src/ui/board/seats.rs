//! Each player's name, beads and progress, beside their own stones; and the pot.
//!
//! These follow the settled position, so beads and turns change hands when an animation ends.

use leptos::prelude::*;
use patolli_game::Kind;
use patolli_present::{
    art, say,
    scene::{Scene, leaders, progress},
    text, words,
};
use patolli_rules::{Position, Rules, Seat};

use crate::ui::{Picture, Reading, keyed, lang, t};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Near,
    Far,
}

/// With two players there is a gap between two arms for the pot.
pub(super) fn pot_fits(rules: &Rules) -> bool {
    rules.players() == 2 && rules.beads() > 0
}

#[component]
pub fn Seats(side: Side, scene: Memo<Scene>, settled: Memo<Position>) -> impl IntoView {
    let scene = scene.get_untracked();
    let at_corner = |corner: u8| {
        let seat = (0..scene.rules.players()).find(|seat| scene.rules.corner(*seat) == corner);
        seat.map(|seat| view! { <Card scene=scene.clone() settled seat on_right={corner >= 2} /> })
    };
    let pot = (side == Side::Far && scene.rules.beads() > 0 && !pot_fits(&scene.rules)).then(|| view! { <Pot settled /> });
    let (class, left, right) = if side == Side::Far { ("seats far", 1, 2) } else { ("seats near", 0, 3) };
    view! { <div class=class>{at_corner(left)}{pot}{at_corner(right)}</div> }
}

#[component]
fn Card(scene: Scene, settled: Memo<Position>, seat: Seat, on_right: bool) -> impl IntoView {
    let (rules, player) = (scene.rules, scene.players.get(seat));
    let role = match player.kind {
        Kind::Human if scene.players.humans(rules.players()) == 1 => t(text::YOU),
        Kind::Human => "",
        computer => t(words::kind_label(computer)),
    };
    let role = move |in_game: bool| view! { <small>{if in_game { role } else { t(text::OUT) }}</small> }.into_any();
    let (colour, edge) = (player.colour.name(), if on_right { " right" } else { "" });
    let class: Reading<String> = Box::new(move || {
        let position = settled.get();
        let active = if position.to_throw().or(position.winner()) == Some(seat) { " active" } else { "" };
        ["seat ", colour, edge, active, if leaders(&rules, &position) == [seat] { " leads" } else { "" }].concat()
    });
    let run: Reading<String> = Box::new(move || format!("--run:{}", progress(&rules, &settled.get(), seat)));
    let purse = move |beads: u32| {
        view! {
            <div class="purse" data-purse=seat.to_string() role="img" aria-label=say!(lang(), BEAD_COUNT, count = beads)>
                <b>{beads.to_string()}</b>
                <Picture class="string" markup=art::beads(beads as u8) />
            </div>
        }
        .into_any()
    };
    view! {
        <div class=class>
            <Picture class="badge" markup=art::token(player.colour) />
            <p class="who">
                <b translate="no">{words::name(scene.seated(), seat, lang())}</b>
                {keyed(move || settled.read().in_game(seat), role)}
            </p>
            {(rules.beads() > 0).then(|| keyed(move || u32::from(settled.read().beads(seat)), purse))}
            <div class="run" style=run></div>
        </div>
    }
}

#[component]
pub(super) fn Pot(settled: Memo<Position>) -> impl IntoView {
    keyed(
        move || u32::from(settled.read().pot()),
        |beads| {
            view! {
                <div class="the-pot" data-purse="pot" role="img" aria-label=say!(lang(), POT, count = beads)>
                    <Picture class="clay" markup=art::pot(beads as u8) />
                    <b>{beads.to_string()}</b>
                </div>
            }
            .into_any()
        },
    )
}
