//! Each player's name, beads and progress, one above another so that it is plain who leads; and the pot.
//!
//! These follow the settled position, so beads and turns change hands when an animation ends.

use leptos::prelude::*;
use patolli_game::Kind;
use patolli_present::{
    art, say,
    scene::{Scene, leaders, progress},
    text, words,
};
use patolli_rules::{Position, Seat};

use crate::ui::{Picture, Reading, keyed, lang, t};

#[component]
pub fn Seats(scene: Memo<Scene>, settled: Memo<Position>) -> impl IntoView {
    let scene = scene.get_untracked();
    let cards = (0..scene.rules.players()).map(|seat| view! { <Card scene=scene.clone() settled seat /> });
    view! { <div class="seats">{cards.collect_view()}</div> }
}

#[component]
fn Card(scene: Scene, settled: Memo<Position>, seat: Seat) -> impl IntoView {
    let (rules, player) = (scene.rules, scene.players.get(seat));
    let role = match player.kind {
        Kind::Human if scene.players.humans(rules.players()) == 1 => t(text::YOU),
        Kind::Human => "",
        computer => t(words::kind_label(computer)),
    };
    let role =
        move |in_game: bool| view! { <small>{if in_game { role } else { t(text::OUT) }}</small> }.into_any();
    let colour = player.colour.name();
    let class: Reading<String> = Box::new(move || {
        let position = settled.get();
        let active = if position.to_throw().or(position.winner()) == Some(seat) { " active" } else { "" };
        ["seat ", colour, active, if leaders(&rules, &position) == [seat] { " leads" } else { "" }].concat()
    });
    let run: Reading<String> = Box::new(move || format!("--run:{}", progress(&rules, &settled.get(), seat)));
    let purse = move |beads: u32| {
        view! {
            <div class="purse" data-purse=seat.to_string() role="img" aria-label=say!(lang(), BEAD_COUNT, count = beads)>
                <Picture class="string" markup=art::beads(beads as u8) />
                <b>{beads.to_string()}</b>
            </div>
        }
        .into_any()
    };
    view! {
        <div class=class>
            <p class="who">
                <b translate="no">{words::name(scene.seated(), seat, lang())}</b>
                {keyed(move || settled.read().in_game(seat), role)}
            </p>
            {(rules.beads() > 0).then(|| keyed(move || u32::from(settled.read().beads(seat)), purse))}
            <div class="run" style=run>
                <Picture class="goal" markup=art::banner() />
                <Picture class="runner" markup=art::token(player.colour) />
            </div>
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
                    <b inner_html=(beads > 0).then(|| art::numeral(beads))></b>
                </div>
            }
            .into_any()
        },
    )
}
