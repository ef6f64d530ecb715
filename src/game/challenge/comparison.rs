//! Two games of one challenge, side by side.

use leptos::prelude::*;
use patolli_flow::{Comparison, NextTry};
use patolli_link::{Challenge, Route, Terms, replay_query};
use patolli_present::{
    art::{self, Icon},
    say,
    scene::Scene,
    text,
    words::{self, Precision},
};

use super::{AnalysisStatus, PlayButton, SendChallenge, TermsLine, send::link_to};
use crate::{
    game::app::use_app,
    ui::{Board, Button, LiveText, Picture, Table, lang, live, t},
};

#[component]
pub fn Compared(terms: Terms, next: Option<NextTry>, both: Comparison) -> impl IntoView {
    let (app, seat, parting) = (use_app(), terms.seat(), both.parting());
    let (rivals, parted) = (both.rivals(&[]), parting.as_ref().map(|(turn, _)| *turn));
    let labels = [0, 1].map(|index| rivals.label(index, lang()));
    let reviews = [0, 1].map(|index| {
        let (game, label) = (&both.games[index].game, say!(lang(), COMPARISON_REVIEW, name = labels[index]));
        let query = replay_query(game.record(), terms.rules, game.players());
        query.map(|query| view! { <Button label icon=Icon::Chart class="chip" press=app.goes(Route::SharedReview(query)) /> })
    });
    let [challenger, reply] = both.games.each_ref().map(|played| played.entry.clone());
    let challenge = Challenge { terms: terms.clone(), challenger, reply: Some(reply) };
    let send_back = (both.own == Some(1) && link_to(&Route::Home).is_some()).then(|| {
        view! { <section class="paper send-back"><h3>{t(text::COMPARISON_SEND)}</h3><SendChallenge challenge /></section> }
    });
    let key = labels.clone();
    let findings = live(move || {
        let analysis = app.analysis.get().unwrap_or_default();
        let rivals = both.rivals(analysis.reviews());
        let chart = match analysis.reviews() {
            [one, other] => Some(chances(art::two_games([one.so_far(), other.so_far()], seat, parted), &key)),
            _ => None,
        };
        view! {
            {rivals.verdict(lang()).map(|verdict| view! { <p class="chose-better">{verdict}</p> })}
            <Table label=t(text::COMPARE) rows=rivals.rows(lang()) />
            <p class="note">{t(text::ACCURACY_HELP)}</p>
            {chart}
        }
        .into_any()
    });
    let parting = match parting {
        Some((turn, scene)) => view! { <Parting turn scene labels /> }.into_any(),
        None => view! { <p>{t(text::COMPARISON_NEVER_PARTED)}</p> }.into_any(),
    };
    view! {
        <div class="comparison" data-testid="comparison">
            <section class="paper">
                <h2>{rivals.headline(lang())}</h2>
                {findings}
                <AnalysisStatus />
                <TermsLine terms />
            </section>
            <section class="paper parting" data-testid="parting">
                <h3>{t(text::COMPARISON_PARTING)}</h3>
                {parting}
                <div class="row actions">{reviews}<PlayButton next class="chip" /></div>
            </section>
            {send_back}
        </div>
    }
}

fn chances(markup: String, labels: &[String; 2]) -> AnyView {
    let entry = |index: usize| view! { <li><Picture class="glyph" markup=art::line_sample(index) />{labels[index].clone()}</li> };
    view! {
        <h3>{t(text::COMPARISON_CHANCES)}</h3>
        <Picture class="plot" markup />
        <ul class="lines chart-key">{[0, 1].map(entry)}</ul>
    }
    .into_any()
}

/// The first move at which the games differ. The `scene` offers those two moves, in the order of the `labels`.
#[component]
fn Parting(turn: usize, scene: Scene, labels: [String; 2]) -> impl IntoView {
    let (app, lang, precision) = (use_app(), lang(), Precision::under(&scene.rules));
    let told = |index: usize| {
        let choice = &scene.choices[index];
        let from = choice.from;
        let chance = move || {
            let analysis = app.analysis.get().unwrap_or_default();
            let judged = analysis
                .reviews()
                .iter()
                .flat_map(|review| review.moves_at(turn))
                .find(|judged| judged.0 == from);
            judged
                .map(|(_, chance)| say!(lang, COMPARISON_CHANCE, percent = precision.points(*chance)))
                .unwrap_or_default()
        };
        view! {
            <li>
                <b class="move-letter">{choice.letter.to_string()}</b>
                <div>
                    <p><b>{labels[index].clone()}</b>" · "{words::description(choice, lang, &[])}</p>
                    <LiveText class="note" text=Box::new(chance) />
                </div>
            </li>
        }
    };
    let moves = [0, 1].map(told);
    let sentence = match scene.players.is_human(scene.seat()) {
        true => {
            say!(lang, COMPARISON_PARTED, number = turn + 1, face = scene.thrown.map_or(0, |(face, _)| face))
        }
        false => say!(lang, COMPARISON_COMPUTER_PARTED, number = turn + 1),
    };
    let position = scene.position;
    let (scene, settled, tumble) =
        (Memo::new(move |_| scene.clone()), Memo::new(move |_| position), Memo::new(|_| 0));
    view! {
        <p>{sentence}</p>
        <div class="advising"><Board scene settled tumble has_own_mat=true /></div>
        <ul class="lines two-moves">{moves}</ul>
    }
}
