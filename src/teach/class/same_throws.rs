//! With a shared seed: how the same throws led to different ends, and the move at which two games parted.

use std::sync::Arc;

use leptos::prelude::*;
use patolli_class as class;
use patolli_game::Game;
use patolli_present::{art, say, scene::Scene, text, words::Narrator};

use super::{roll::Roll, wins::by_colour};
use crate::ui::{Board, Options, Picture, keyed, lang, live, t};

/// More lines than this are a blur, and each is a game to play through.
const MOST_LINES: usize = 40;

#[component]
pub fn SameThrows(roll: Arc<Roll>) -> impl IntoView {
    let (groups, chosen) = (class::same_throws(&roll.all, lang()), RwSignal::new(0u32));
    let choice = match &groups[..] {
        [] => return None,
        [only] => view! { <p>{only.title.clone()}</p> }.into_any(),
        _ => picker(
            "seed",
            t(text::TEACH_SEED_CHOICE),
            groups.iter().map(|group| group.title.clone()).collect(),
            chosen,
        ),
    };
    let compare = move |index: u32| {
        view! { <Compare roll=roll.clone() group=groups[index as usize].clone() /> }.into_any()
    };
    Some(view! {
        <section class="paper">
            <div class="class-head"><h2>{t(text::TEACH_SAME_ENDS)}</h2>{choice}</div>
            {keyed(move || chosen.get(), compare)}
        </section>
    })
}

fn picker(name: &'static str, legend: &'static str, labels: Vec<String>, chosen: RwSignal<u32>) -> AnyView {
    view! { <Options name legend as_list=true labels chosen=Box::new(move || chosen.get() as usize) choose=Box::new(move |index| chosen.set(index as u32)) /> }
        .into_any()
}

#[component]
fn Compare(roll: Arc<Roll>, group: class::SameThrows) -> impl IntoView {
    let (places, chosen) = (group.places, [0, group.contrast as u32].map(RwSignal::new));
    let labels: Vec<String> = places
        .iter()
        .map(|place| format!("{} · {}", roll.name(*place), roll.all[*place].outcome(lang())))
        .collect();
    let games = places.iter().take(MOST_LINES).filter_map(|place| roll.all[*place].played()?.game());
    let lines: Vec<_> = games.map(|game| art::starter_lead(game.record())).collect();
    let played = places.iter().filter_map(|place| roll.all[*place].played());
    let winners: Vec<_> = played.filter_map(|game| Some(game.players[game.winner()?].colour)).collect();
    let shown = move || {
        let [one, other] = chosen.map(|index| places[index.get() as usize]);
        let (this, that) = roll.all[one].played().zip(roll.all[other].played())?;
        let (parted, games) = (this.parts_from(that), [this.game()?, that.game()?]);
        let leads = games.each_ref().map(|game| art::starter_lead(game.record()));
        let headline = parted.map_or(t(text::TEACH_NEVER_PARTED).into(), |turn| {
            say!(lang(), TEACH_PARTED, number = turn + 1, face = games[0].record().turns()[turn].0)
        });
        let boards = [one, other]
            .into_iter()
            .zip(&games)
            .filter_map(|(place, game)| Some(after_turn(roll.name(place), game, parted?)));
        Some(view! {
            <div class="pooled">
                <div>
                    <div class="figure paths">
                        <small>{t(text::TEACH_AHEAD)}</small>
                        <Picture class="lines-of-play" markup=art::leads(&lines, [&leads[0], &leads[1]], parted) />
                        <small>{t(text::TEACH_BEHIND)}</small>
                    </div>
                    <p class="note">{t(text::TEACH_PATHS_HELP)}</p>
                </div>
                <div>
                    <p class="headline" id="parted">{headline}</p>
                    <div class="two">{boards.collect_view()}</div>
                </div>
            </div>
        })
    };
    view! {
        {by_colour(&winners)}
        <div class="two">
            {picker("this", t(text::TEACH_THIS_GAME), labels.clone(), chosen[0])}
            {picker("that", t(text::TEACH_THAT_GAME), labels, chosen[1])}
        </div>
        {live(move || shown().into_any())}
    }
}

/// The board as a turn left it, with the move's trail and its words.
fn after_turn(name: &str, game: &Game, turn: usize) -> AnyView {
    let still = Scene::after(game, turn + 1);
    let (position, scene) = (still.position, Memo::new(move |_| still.clone()));
    view! {
        <figure class="parting">
            <Board scene settled=Memo::new(move |_| position) tumble=Memo::new(|_| 0) has_own_mat=true />
            <figcaption><b><bdi>{name.to_owned()}</bdi></b><br />{Narrator::new(game, lang()).turn(turn)}</figcaption>
        </figure>
    }
    .into_any()
}
