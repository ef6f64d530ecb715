//! Stepping through a game, from this device or from a link.

use std::sync::LazyLock;

use leptos::prelude::*;
use patolli::{
    platform::{
        address, device, files,
        host::{self, Flag},
    },
    ui::{Reading, button, fill, lang, live, live_text, t},
};
use patolli_game::{
    Game, Players, Seed,
    art::Icon,
    link::{read_replay, replay_query},
    text,
    view::{Scene, Script},
    words::Narrator,
};

use super::{Bar, games::play_on, go, leave_for, review};
use crate::{
    app::{Dialog, State, app},
    board::{Mat, Seats, Side, beans_off_the_mat},
    kiosk,
    play::{flow, stage},
    route::Route,
};

const BETWEEN_TURNS_MS: u32 = 700;

#[derive(Default)]
struct Place {
    /// How many turns have been played.
    turn: State<usize>,
    running: State<bool>,
}

static PLACE: LazyLock<Place> = LazyLock::new(Place::default);

pub fn rewind() {
    PLACE.turn.set(0);
}

pub fn turn() -> usize {
    PLACE.turn.get()
}

/// The last one played or, while the review offers its moves, the next.
fn throw_on_show() -> usize {
    stage().scene.read().as_ref().and_then(|scene| scene.thrown).map_or(0, |(_, throw)| throw + 1)
}

pub fn kept(id: u32, reviewing: bool) -> AnyView {
    let found =
        app().store(|store| store.game().into_iter().chain(store.shelf()).find(|game| game.id() == id));
    let Some(game) = found else {
        app().notify(text::GAME_NOT_FOUND.into());
        return leave_for(Route::Games);
    };
    let review = (!reviewing)
        .then(|| go(text::REVIEW, Icon::Chart, Route::Review(id)).class("chip").id("review").view());
    replay(game, reviewing, review)
}

pub fn shared(query: &str) -> AnyView {
    match read_replay(query) {
        Ok(record) => {
            let game = Game::resume(
                device::random() as u32,
                record,
                Players::default(),
                Seed::Drawn(device::random()),
            );
            let (id, kept) = (game.id(), game.clone());
            let review = move || {
                app().store(|store| store.shelve(&kept));
                app().go(Route::Review(id));
            };
            replay(
                game,
                false,
                Some(button(t(text::REVIEW), review).icon(Icon::Chart).class("chip").id("review").view()),
            )
        }
        Err(problem) => {
            app().notify(problem);
            leave_for(Route::Home)
        }
    }
}

fn replay(game: Game, reviewing: bool, review_button: Option<AnyView>) -> AnyView {
    let turns = game.record().turns().len();
    let actions = (!kiosk::is_on()).then(|| actions(&game));
    let review = reviewing.then(|| review::review(&game));
    flow().game.set(Some(game));
    seek(turn());
    let place: Reading<String> = Box::new(|| turn().to_string());
    let slid = |event| seek(event_target_value(&event).parse().unwrap_or_default());
    view! {
        <main class=if reviewing { "table replay reviewing" } else { "table replay" }>
            <Bar title=t(if reviewing { text::REVIEW } else { text::REPLAY }) />
            <Seats side=Side::Far />
            <Mat />
            <Seats side=Side::Near />
            <div class="transport">
                {beans_off_the_mat()}
                {live_text("sentence", None, || stage().sentence.get())}
                <div class="row steppers">
                    {live(move || controls(turns))}
                    {live_text("count", None, move || fill(text::TURN_OF, &[&throw_on_show(), &turns]))}
                </div>
                <input type="range" min="0" max=turns.to_string() aria-label=t(text::REPLAY) prop:value=place on:input=slid />
                <div class="row actions">{review_button}{actions}</div>
                {review}
            </div>
            {crate::play::fliers()}
        </main>
    }
    .into_any()
}

/// They stay enabled at either end, so that the focus is never dropped.
fn controls(turns: usize) -> AnyView {
    let running = PLACE.running.get();
    let toggle = move || match running {
        true => seek(turn()),
        false => {
            seek(if turn() == turns { 0 } else { turn() });
            PLACE.running.set(true);
            step();
        }
    };
    let forward = || {
        seek(turn());
        step();
    };
    let (label, icon) = if running { (text::PAUSE, Icon::Pause) } else { (text::RUN, Icon::Play) };
    vec![
        button(t(text::FIRST_TURN), || seek(0)).tool(Icon::First).id("first").view(),
        button(t(text::STEP_BACK), || seek(turn().saturating_sub(1))).tool(Icon::Back).id("back").view(),
        button(t(label), toggle).tool(icon).id("run").view(),
        button(t(text::STEP_ON), forward).tool(Icon::Forward).id("forward").view(),
    ]
    .into_any()
}

fn actions(game: &Game) -> AnyView {
    let export =
        || flow().with_game(|game| files::download("patolli-game.json", &game.export())).unwrap_or_default();
    let share = || match flow().with_game(|game| replay_query(game.record())).flatten() {
        Some(query) => {
            let link = format!("{}#{}", address::site(), Route::Shared(query).fragment());
            app().dialog.set(Some(Dialog::Share { link, about: text::SHARE_REPLAY }));
        }
        None => app().notify(text::LINK_GAME_TOO_LONG.into()),
    };
    vec![
        play_on(game),
        (!host::is(Flag::SingleFile))
            .then(|| button(t(text::SHARE), share).icon(Icon::Share).class("chip").id("share").view()),
        Some(button(t(text::EXPORT), export).icon(Icon::Save).class("chip").id("export").view()),
    ]
    .into_any()
}

/// Stops, and shows the game after so many turns.
pub fn seek(turns: usize) {
    PLACE.running.set(false);
    flow().with_game(|game| {
        let turns = turns.min(game.record().turns().len());
        stage().set(Scene::after(game, turns));
        arrive(game, turns);
    });
}

fn arrive(game: &Game, turns: usize) {
    let narrator = Narrator { game, lang: lang() };
    PLACE.turn.set(turns);
    stage().say(turns.checked_sub(1).map_or_else(|| narrator.lot(), |turn| narrator.turn(turn)));
}

/// Acts out the next turn and, while running, goes on to the one after.
fn step() {
    let next = turn();
    let staged = flow().with_game(|game| {
        (next < game.record().turns().len()).then(|| {
            arrive(game, next + 1);
            (Scene::after(game, next + 1), Script::turn(game.record(), next))
        })
    });
    let Some((scene, script)) = staged.flatten() else { return PLACE.running.set(false) };
    let carry_on = || {
        if PLACE.running.get_untracked() {
            stage().wait(app().pace().scale(BETWEEN_TURNS_MS).max(60), Box::new(step));
        }
    };
    stage().perform(scene, script, app().pace(), app().sound(), Box::new(carry_on));
}
