//! Stepping through a game, from this device or from a link.

use leptos::prelude::*;
use patolli_flow::{Act, Dialog, Input, Mode};
use patolli_game::Game;
use patolli_link::{Route, replay_query};
use patolli_present::{art::Icon, say, text};

use super::{
    review::{PlayFromHere, Review},
    verdict::Question,
};
use crate::{
    game::{
        app::use_app,
        bar::Bar,
        dialogs::HandInButton,
        table::{TableSignals, Tabletop},
    },
    platform::{
        files,
        host::{self, Flag},
    },
    ui::{Button, LiveText, Reading, Tool, keyed, lang, t},
};

#[component]
pub fn Replay(table: TableSignals, route: Route) -> impl IntoView {
    let (app, TableSignals { state, scene, .. }) = (use_app(), table);
    let turns = app.read(|flow| flow.game().map_or(0, |game| game.record().turns().len()));
    let turn = Memo::new(move |_| if let Mode::Replay { turn, .. } = state.read().mode { turn } else { 0 });
    let is_running = move || matches!(state.read().mode, Mode::Replay { running: true, .. });
    let seek = move |turn: usize| app.send(Input::Act(Act::Seek(turn)));
    let run = move |is_running: bool| {
        let (label, icon) = if is_running { (text::PAUSE, Icon::Pause) } else { (text::RUN, Icon::Play) };
        let press =
            move || if is_running { seek(turn.get_untracked()) } else { app.send(Input::Act(Act::Run)) };
        view! { <Tool label=t(label) icon id="run" repeats=true press=Box::new(press) /> }.into_any()
    };
    // The last one played or, while the review offers its moves, the next.
    let throw_on_show = move || scene.read().thrown.map_or(0, |(_, throw)| throw + 1);
    let place: Reading<String> = Box::new(move || turn.get().to_string());
    let transport: Reading<String> =
        Box::new(move || if state.read().quiz.is_some() { "transport away" } else { "transport" }.into());
    let is_reviewing = route.is_review();
    view! {
        <main class=if is_reviewing { "table replay reviewing advising" } else { "table replay" }>
            <Bar title=if is_reviewing { text::REVIEW } else { text::REPLAY } />
            <Tabletop table />
            <Question table />
            <div class=transport>
                <LiveText class="sentence" text=Box::new(move || state.read().sentence.clone()) />
                // They stay enabled at either end, so that the focus is never dropped.
                <div class="row steppers">
                    <Tool label=t(text::FIRST_TURN) icon=Icon::First id="first" repeats=true press=app.acts(Act::Seek(0)) />
                    <Tool label=t(text::STEP_BACK) icon=Icon::Back id="back" repeats=true press=Box::new(move || seek(turn.get_untracked().saturating_sub(1))) />
                    {keyed(is_running, run)}
                    <Tool label=t(text::STEP_ON) icon=Icon::Forward id="forward" repeats=true press=app.acts(Act::Step) />
                    <LiveText class="count" text=Box::new(move || say!(lang(), TURN_OF, number = throw_on_show(), count = turns)) />
                </div>
                <input
                    type="range"
                    min="0"
                    max=turns.to_string()
                    aria-label=t(text::REPLAY)
                    prop:value=place
                    on:input=move |event| seek(event_target_value(&event).parse().unwrap_or_default())
                />
                <p class="note named-rules" data-testid="replay-rules">{state.read_untracked().rules.in_force(lang())}</p>
                {app.kiosk.read_untracked().is_none().then(|| view! { <Actions table route /> })}
            </div>
            {is_reviewing.then(|| view! { <Review table turn /> })}
        </main>
    }
}

#[component]
fn Actions(table: TableSignals, route: Route) -> impl IntoView {
    let app = use_app();
    let export = move || {
        let file = app.read(|flow| flow.game().map(|game| game.record().export(game.players())));
        files::download("patolli-game.json", "application/json", &file.unwrap_or_default());
    };
    let share = move || {
        let query = app.read(|flow| {
            replay_query(flow.game()?.record(), flow.table_state()?.rules, flow.game()?.players())
        });
        app.send(query.map_or(Input::Notify(text::LINK_GAME_TOO_LONG.into()), |query| {
            Input::Open(Dialog::ShareGame(query))
        }));
    };
    let play_on = match route {
        Route::Replay(id) | Route::Review(id) => Input::PlayOn(id),
        _ => Input::PlayOnShared(None),
    };
    let is_over = app.read(|flow| flow.game().is_some_and(Game::is_over));
    view! {
        <div class="row actions">
            {app.settings.read_untracked().policy().is_for_class.then(|| view! { <HandInButton class="chip" /> })}
            {route.review().map(|review| view! { <Button label=t(text::REVIEW) icon=Icon::Chart class="chip" id="review" press=app.goes(review) /> })}
            {(!is_over).then(|| view! { <Button label=t(text::PLAY_ON) icon=Icon::Forward class="chip" press=app.sends(play_on) /> })}
            {keyed(move || table.settled.read().winner().is_some(), |disabled| view! { <PlayFromHere disabled /> }.into_any())}
            {(!host::is(Flag::SingleFile)).then(|| view! { <Button label=t(text::SHARE) icon=Icon::Share class="chip" id="share" press=Box::new(share) /> })}
            <Button label=t(text::EXPORT) icon=Icon::Save class="chip" id="export" press=Box::new(export) />
        </div>
    }
}
