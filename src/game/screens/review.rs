//! The coach's review: chances through the game, luck and skill, the costliest moves, and the tally.

use leptos::prelude::*;
use patolli_ai::Report;
use patolli_flow::{Act, Input};
use patolli_game::{Game, Player};
use patolli_present::{
    art, say, text,
    words::{self, Figures},
};

use crate::{
    game::app::{App, use_app},
    platform::{clock, dom},
    ui::{Button, LiveText, Picture, lang, live, t},
};

const WEIGHTS_PATIENCE_MS: u32 = 5000;
/// How often a long game's findings so far are shown.
const REFRESH_MS: f64 = 700.0;

#[derive(Clone)]
enum Study {
    Failed,
    /// With how many hundredths of the game it covers.
    Found(Report, usize),
}

#[component]
pub fn Review(turn: Memo<usize>) -> impl IntoView {
    let (app, study) = (use_app(), RwSignal::new(Study::Found(Report::default(), 0)));
    let game = app.read(|flow| flow.game().map(|game| (seated(game), words::tally(game, lang()))));
    let (players, tally) = game.unzip();
    begin(app, study);
    let findings = live(move || {
        match study.get() {
        Study::Failed => view! {
            <p role="alert">{t(text::NOT_LOADED)}</p>
            <Button label=t(text::TRY_AGAIN) id="review-again" press=Box::new(move || begin(app, study)) />
        }
        .into_any(),
        Study::Found(report, percent) => view! {
            {(percent < 100).then(|| view! { <p class="progress">{say!(lang(), REVIEWING, percent = percent)}</p> })}
            {(percent > 0).then(|| view! { <Findings players=players.clone().unwrap_or_default() report is_whole={percent == 100} turn /> })}
        }
        .into_any(),
    }
    });
    view! { <div class="review paper" data-testid="review">{findings}{tally.map(|figures| view! { <Table figures /> })}</div> }
}

fn seated(game: &Game) -> Vec<Player> {
    game.players().first(game.rules().players()).to_vec()
}

/// Judges the game on show in the background, until the screen goes.
fn begin(app: App, study: RwSignal<Study>) {
    let review = app.read(|flow| {
        flow.game().map(|game| {
            patolli_ai::Review::new(game.rules(), game.record().first(), game.record().turns().to_vec())
        })
    });
    let Some(mut review) = review else { return };
    study.set(Study::Found(Report::default(), 0));
    let judge = move |weights: Option<std::rc::Rc<patolli_ai::Weights>>| {
        let Some(weights) = weights else { return drop(study.try_set(Study::Failed)) };
        let mut last_shown = clock::now();
        clock::in_slices(Box::new(move || {
            let is_done = study.is_disposed() || review.run(&weights).is_some();
            if is_done || clock::now() - last_shown > REFRESH_MS {
                let (judged, turns) = review.progress();
                study.try_set(Study::Found(
                    review.so_far().clone(),
                    if is_done { 100 } else { 99 * judged / turns.max(1) },
                ));
                last_shown = clock::now();
            }
            is_done
        }));
    };
    app.with_weights(WEIGHTS_PATIENCE_MS, Box::new(judge));
}

#[component]
fn Findings(players: Vec<Player>, report: Report, is_whole: bool, turn: Memo<usize>) -> impl IntoView {
    let app = use_app();
    let mistake = |(mistake, label): (patolli_ai::Mistake, String)| {
        let press = move || {
            app.send(Input::Act(Act::Reconsider(mistake.turn, mistake.better)));
            dom::focus_heading();
        };
        view! { <Button label class="chip mistake" testid="mistake" press=Box::new(press) /> }
    };
    let mistakes = match words::costliest(&players, &report, lang()) {
        Ok(costliest) => {
            view! { <div class="row">{costliest.into_iter().map(mistake).collect_view()}</div> }.into_any()
        }
        Err(none) => is_whole.then(|| view! { <p>{t(none)}</p> }).into_any(),
    };
    let outcome =
        is_whole.then(|| view! { <Table figures=words::luck_and_skill(&players, &report, lang()) /> });
    let colours: Vec<_> = players.iter().map(|player| player.colour).collect();
    let report = StoredValue::new(report);
    view! {
        <h2>{t(text::CHANCES)}</h2>
        {live(move || view! { <Picture class="plot" markup=art::chances(&report.read_value(), &colours, turn.get()) /> }.into_any())}
        <LiveText class="note" text=Box::new(move || words::chances_at(&players, &report.read_value(), turn.get(), lang())) />
        <h2>{t(text::COSTLIEST)}</h2>
        {mistakes}
        {outcome}
    }
}

#[component]
fn Table(figures: Figures) -> impl IntoView {
    let cell = |(row, column, text): (usize, usize, String)| match row == 0 || column == 0 {
        true => view! { <th>{text}</th> }.into_any(),
        false => view! { <td>{text}</td> }.into_any(),
    };
    let line = |(row, cells): (usize, Vec<String>)| {
        view! { <tr>{cells.into_iter().enumerate().map(|(column, text)| cell((row, column, text))).collect_view()}</tr> }
    };
    view! {
        <h2>{t(figures.title)}</h2>
        <p class="note">{t(figures.help)}</p>
        <div class="figures" role="group" tabindex="0" aria-label=t(figures.title)>
            <table><tbody>{figures.rows.into_iter().enumerate().map(line).collect_view()}</tbody></table>
        </div>
    }
}
