//! Each player's place on the mat: their name, how far they have come, and their beads; and the pot.
//!
//! These follow the settled position, so beads and turns change hands when an animation ends.

use leptos::prelude::*;
use patolli_game::Kind;
use patolli_present::{
    art::{self, Icon},
    say,
    scene::{Scene, leaders, progress},
    text, words,
};
use patolli_rules::{Position, Seat};

use crate::ui::{Picture, classes, lang, reading, t};

/// With no more beads than this, a side looks short of them.
const SCARCE: u8 = 2;

/// In two groups, which lie on either side of the board or of the beans.
#[component]
pub fn Seats(
    scene: Memo<Scene>,
    settled: Memo<Position>,
    /// Whose turn it is, or who has won.
    active: Memo<Seat>,
    /// The seat to call "You".
    you: Option<Seat>,
) -> impl IntoView {
    let scene = scene.get_untracked();
    let (count, near) = (scene.rules.players(), scene.rules.players() / 2);
    let group = |name: &str, seats: std::ops::Range<Seat>| {
        let class = format!("seats {name}{}", if count > 2 { " crowded" } else { "" });
        view! { <div class=class>{seats.map(|seat| place(&scene, settled, active, seat, you == Some(seat))).collect_view()}</div> }
    };
    (group("near", 0..near), group("far", near..count))
}

fn place(scene: &Scene, settled: Memo<Position>, active: Memo<Seat>, seat: Seat, is_you: bool) -> AnyView {
    let (rules, player, lang) = (scene.rules, scene.players.get(seat), lang());
    let (colour, out) = (player.colour, t(text::OUT));
    let role = match player.kind {
        Kind::Human if is_you => t(text::YOU),
        Kind::Human => "",
        computer => t(words::kind_label(computer)),
    };
    let is_computer = player.kind != Kind::Human;
    let beads = Memo::new(move |_| settled.read().beads(seat));
    let class = classes("seat", move || {
        let position = settled.get();
        [
            (true, colour.name()),
            (is_computer, "computer"),
            (active.get() == seat, "active"),
            (leaders(&rules, &position) == [seat], "leads"),
            (beads.get() <= SCARCE, "scarce"),
            (!position.in_game(seat), "out"),
        ]
    });
    let purse = || {
        view! {
            <div class="purse" data-purse=seat.to_string() role="img" aria-label=reading(move || say!(lang, BEAD_COUNT, count = beads.get()))>
                <div class="string" inner_html=reading(move || art::string_of_beads(beads.get(), rules.beads()))></div>
                <b prop:textContent=reading(move || beads.get().to_string())></b>
            </div>
        }
    };
    // At the end, the stones at home are the score.
    let houses = reading(move || {
        let position = settled.get();
        let house = |slot| art::house((slot < position.home(seat)).then_some(colour));
        (0..rules.stones()).filter(|_| position.winner().is_some()).map(house).collect::<String>()
    });
    view! {
        <div class=class>
            <p class="who">
                <b translate="no">{words::name(scene.seated(), seat, lang)}</b>
                <span class="glyph" inner_html=is_computer.then(|| Icon::Screen.svg())></span>
                <small prop:textContent=reading(move || if settled.read().in_game(seat) { role } else { out }.to_owned())></small>
            </p>
            <div class="run">
                <Picture class="goal" markup=art::house(None) />
                <div class="runner" style=reading(move || format!("transform:translateX({}%)", progress(&rules, &settled.get(), seat)))>
                    <Picture class="marker" markup=art::token(colour) + &art::medal(colour) />
                </div>
            </div>
            {(rules.beads() > 0).then(purse)}
            <div class="houses" inner_html=houses></div>
        </div>
    }
    .into_any()
}

#[component]
pub fn Pot(settled: Memo<Position>) -> impl IntoView {
    let (beads, lang) = (Memo::new(move |_| settled.read().pot()), lang());
    view! {
        <div class="the-pot" data-purse="pot" role="img" aria-label=reading(move || say!(lang, POT, count = beads.get()))>
            <div inner_html=reading(move || art::pot(beads.get()))></div>
            // Where beads fly to and from.
            <i></i>
        </div>
    }
}
