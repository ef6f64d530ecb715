//! The coach's review: chances through the game, the costliest moves to try again, luck and skill, and the tally.

use std::sync::Arc;

use leptos::prelude::*;
use patolli_flow::{Act, Findings, Input};
use patolli_game::Player;
use patolli_link::Route;
use patolli_present::{
    art::{self, Icon},
    practice::Quiz,
    say, text,
    words::{self, Figures, Precision},
};

use crate::{
    game::{
        app::{App, use_app},
        table::TableSignals,
    },
    platform::dom,
    ui::{Button, LiveText, Picture, Press, Table, keyed, lang, live, t},
};

/// The costliest moves, each with its turn.
type Questions = RwSignal<Vec<(usize, Quiz)>>;

#[component]
pub fn Review(table: TableSignals, turn: Memo<usize>) -> impl IntoView {
    let (app, questions) = (use_app(), Questions::default());
    let tally = app.read(|flow| flow.game().map(|game| figures(words::tally(game, lang()))));
    let scene = table.scene.get_untracked();
    let (players, precision) = (scene.seated().to_vec(), Precision::under(&scene.rules));
    let progress =
        |percent: usize| view! { <p class="progress">{say!(lang(), REVIEWING, percent = percent)}</p> };
    let findings = live(move || match (*app.findings.get().unwrap_or_default()).clone() {
        Findings::Waiting => progress(0).into_any(),
        Findings::Failed => view! {
            <p role="alert">{t(text::NOT_LOADED)}</p>
            <Button label=t(text::TRY_AGAIN) id="review-again" press=app.sends(Input::ReviewAgain) />
        }
        .into_any(),
        Findings::Found(review, percent) => view! {
            {(percent < 100).then(|| progress(percent))}
            <Report players=players.clone() review precision is_whole={percent == 100} turn questions />
        }
        .into_any(),
    });
    let asked = move || {
        let (place, is_answered) = (turn.get(), table.state.read().quiz.as_ref()?.is_answered);
        let next = questions.read().iter().skip_while(|question| question.0 != place).nth(1).cloned();
        Some((place, is_answered, next))
    };
    let retrying = keyed(asked, move |asked| {
        asked.map(|(place, is_answered, next)| view! {
            <div class="row actions">
                {(!is_answered).then(|| view! { <Button label=t(text::QUIZ_REVEAL) icon=Icon::Bulb class="chip" id="reveal" press=app.acts(Act::Reveal) /> })}
                {next.filter(|_| is_answered).map(|(turn, quiz)| view! { <Button label=t(text::QUIZ_NEXT) icon=Icon::Forward class="chip" id="next" press=retry(app, turn, quiz) /> })}
                {is_answered.then(|| view! { <PlayFromHere /> })}
                <Button label=t(text::CLOSE) icon=Icon::Close class="chip" id="end-retry" press=app.acts(Act::Seek(place)) />
            </div>
        })
        .into_any()
    });
    view! { <div class="review paper" data-testid="review">{retrying}{findings}{tally}</div> }
}

/// Nothing where the visit allows no second tries.
#[component]
pub fn PlayFromHere(#[prop(optional)] disabled: bool) -> impl IntoView {
    let app = use_app();
    app.read(|flow| flow.may_play_from_here()).then(|| {
        view! { <Button label=t(text::PLAY_FROM_HERE) icon=Icon::Undo class="chip" id="play-from-here" disabled press=app.sends(Input::PlayFromHere(None)) /> }
    })
}

fn retry(app: App, turn: usize, quiz: Quiz) -> Press {
    Box::new(move || {
        // On a phone the board has scrolled out of sight.
        dom::focus_heading();
        app.send(Input::Retry(turn, quiz.clone()));
    })
}

#[component]
fn Report(
    players: Vec<Player>,
    review: Arc<patolli_ai::Review>,
    precision: Precision,
    is_whole: bool,
    turn: Memo<usize>,
    questions: Questions,
) -> impl IntoView {
    let (app, report) = (use_app(), precision.report(review.so_far()));
    let mistakes = match words::costliest(&players, &report, lang()) {
        Ok(costliest) => {
            let (mut posed, mut buttons) = (Vec::new(), Vec::new());
            for (mistake, label) in costliest {
                let quiz = Quiz::of_mistake(&review, &mistake, precision);
                buttons.push(view! { <Button label class="chip mistake" testid="mistake" press=retry(app, mistake.turn, quiz.clone()) /> });
                posed.push((mistake.turn, quiz));
            }
            questions.set(posed);
            view! { <p class="note">{t(text::COSTLIEST_HELP)}</p><div class="row">{buttons}</div> }.into_any()
        }
        Err(text::NO_MISTAKES) if precision.is_rough() => {
            is_whole.then(|| view! { <p>{t(text::NO_CLEAR_MISTAKES)}</p> }).into_any()
        }
        Err(none) => is_whole.then(|| view! { <p>{t(none)}</p> }).into_any(),
    };
    let outcome = is_whole.then(|| {
        let table = words::with_accuracy(words::luck_and_skill(&players, &report, lang()), &review, lang());
        view! { {figures(table)}<p class="note">{t(text::ACCURACY_HELP)}</p> }
    });
    let practice = (is_whole && app.settings.read_untracked().policy().allows(&Route::Practice(Default::default()))).then(|| {
        view! { <Button label=t(text::PRACTICE) icon=Icon::Bulb class="chip" id="practice" press=app.goes(Route::Practice(Default::default())) /> }
    });
    let colours: Vec<_> = players.iter().map(|player| player.colour).collect();
    view! {
        <h2>{t(text::CHANCES)}</h2>
        {live(move || view! { <Picture class="plot" markup=art::chances(review.so_far(), &colours, turn.get()) /> }.into_any())}
        <LiveText class="note" text=Box::new(move || words::chances_at(&players, &report, turn.get(), lang())) />
        {precision.is_rough().then(|| view! { <p class="note">{t(text::REVIEW_ROUGH)}</p> })}
        <h2>{t(text::COSTLIEST)}</h2>
        {mistakes}
        {practice}
        {outcome}
    }
}

fn figures(figures: Figures) -> AnyView {
    view! {
        <h2>{t(figures.title)}</h2>
        <p class="note">{t(figures.help)}</p>
        <Table label=t(figures.title) rows=figures.rows />
    }
    .into_any()
}
