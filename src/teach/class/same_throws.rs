//! With a shared seed: how the same throws led to different ends, and the move at which two games parted.

use std::sync::Arc;

use leptos::prelude::*;
use patolli_class::{
    charts,
    results::{self, Roll},
};
use patolli_game::Game;
use patolli_present::{say, scene::Scene, text, words::Narrator};

use super::{Shown, paged::digest, wins::by_colour};
use crate::ui::{Board, Options, Picture, keyed, lang, live, t};

/// More lines than this are a blur, and each is a game to play through.
const MOST_LINES: usize = 40;

#[component]
pub fn SameThrows(roll: Shown) -> impl IntoView {
    let (lang, chosen) = (lang(), RwSignal::new(0u32));
    let groups = Memo::new(move |_| results::same_throws(&roll.read(), lang));
    let places = move || {
        let groups = groups.read();
        groups
            .get(chosen.get() as usize)
            .or(groups.first())
            .map(|group| group.places.clone())
            .unwrap_or_default()
    };
    let winners = move || {
        let roll = roll.read();
        let games = places().into_iter().filter_map(|place| roll.all[place].played());
        games.filter_map(|game| Some(game.players[game.winner()?].colour)).collect::<Vec<_>>()
    };
    let drawn = move || places().into_iter().take(MOST_LINES).collect::<Vec<_>>();
    let drawing = move || {
        let roll = roll.read();
        let games: Vec<_> =
            drawn().into_iter().map(|place| (roll.all[place].code(), roll.pair_number(place))).collect();
        digest((games, roll.hides_names))
    };
    let section = move |titles: Vec<String>| {
        let choice = match &titles[..] {
            [] => return ().into_any(),
            [only] => view! { <p>{only.clone()}</p> }.into_any(),
            _ => picker("seed", t(text::TEACH_SEED_CHOICE), titles, chosen),
        };
        view! {
            <section class="paper">
                <div class="class-head"><h2>{t(text::TEACH_SAME_ENDS)}</h2>{choice}</div>
                {keyed(winners, |winners| by_colour(&winners))}
                {keyed(drawing, move |_| view! { <Compare roll=roll.get() places=drawn() /> }.into_any())}
            </section>
        }
        .into_any()
    };
    keyed(move || groups.read().iter().map(|group| group.title.clone()).collect(), section)
}

fn picker(name: &'static str, legend: &'static str, labels: Vec<String>, chosen: RwSignal<u32>) -> AnyView {
    view! { <Options name legend as_list=true labels chosen=Box::new(move || chosen.get() as usize) choose=Box::new(move |index| chosen.set(index as u32)) /> }
        .into_any()
}

#[component]
fn Compare(roll: Arc<Roll>, places: Vec<usize>) -> impl IntoView {
    let played: Vec<_> = places.iter().filter_map(|place| roll.all[*place].played()).collect();
    let chosen = [0, results::SameThrows::contrast(&played) as u32].map(RwSignal::new);
    let label = |place: &usize| format!("{} · {}", roll.name(*place, lang()), roll.outcome(*place, lang()));
    let labels: Vec<String> = places.iter().map(label).collect();
    let lines: Vec<_> =
        played.iter().filter_map(|game| Some(charts::starter_lead(game.game()?.record()))).collect();
    let shown = move || {
        let [one, other] = chosen.map(|index| places.get(index.get() as usize).copied());
        let (one, other) = one.zip(other)?;
        let (this, that) = roll.all[one].played().zip(roll.all[other].played())?;
        let (parted, games) = (this.parts_from(that), [roll.game(one)?, roll.game(other)?]);
        let leads = games.each_ref().map(|game| charts::starter_lead(game.record()));
        let headline = parted.map_or(t(text::TEACH_NEVER_PARTED).into(), |turn| {
            say!(lang(), TEACH_PARTED, number = turn + 1, face = games[0].record().turns()[turn].0)
        });
        let boards = [one, other]
            .into_iter()
            .zip(&games)
            .filter_map(|(place, game)| Some(after_turn(&roll.name(place, lang()), game, parted?)));
        Some(view! {
            <div class="pooled">
                <div>
                    <div class="figure paths">
                        <small>{t(text::TEACH_AHEAD)}</small>
                        <Picture class="lines-of-play" markup=charts::leads(&lines, [&leads[0], &leads[1]], parted) />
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
