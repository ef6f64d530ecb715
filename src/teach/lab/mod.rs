//! The bean lab: predict, throw, see why, and try real beans.

mod bench;
mod chart;
mod real;

pub use bench::Bench;
use leptos::prelude::*;
use patolli_present::{
    art::{self, Icon},
    classroom::{FAIR, Prediction, csv, grouped},
    say, text,
};

use self::{bench::use_bench, chart::Simulated};
use super::desk::use_desk;
use crate::{
    platform::files,
    ui::{Button, LiveText, Options, Picture, Toggle, keyed, lang, live, t},
};

const BATCHES: [u32; 4] = [1, 10, 100, 10_000];
const BIASES: [u8; 9] = [10, 20, 30, 40, FAIR, 60, 70, 80, 90];

#[component]
pub fn Lab() -> impl IntoView {
    let bench = use_bench();
    let is_fixed = move || bench.has_thrown() && bench.prediction.read().is_some();
    view! {
        <div class="spread lab">
            <section class="paper wide">
                <h2>{t(text::LAB_PREDICT)}</h2>
                {keyed(move || bench.has_thrown(), |has_thrown| view! { <Predictions disabled=has_thrown /> }.into_any())}
                <LiveText class="note" text=Box::new(move || if is_fixed() { t(text::LAB_PREDICTION_FIXED) } else { "" }.into()) />
            </section>
            <section class="paper wide">
                <h2>{t(text::LAB_THROW)}</h2>
                <Throwing />
            </section>
            <section class="paper">
                <h2>{t(text::LAB_WHY)}</h2>
                <p>{t(text::LAB_WHY_HELP)}</p>
                {live(move || view! { <Picture class="figure" markup=art::outcomes(bench.last_holes()) /> }.into_any())}
                <p class="note">{t(text::LAB_WAYS)}</p>
            </section>
            <section class="paper">
                <h2>{t(text::LAB_REAL)}</h2>
                <real::RealBeans />
            </section>
            <div class="row wide"><Export /></div>
        </div>
    }
}

#[component]
fn Predictions(disabled: bool) -> impl IntoView {
    let prediction = use_bench().prediction;
    let choices = || (0..=5).map(Prediction::Holes).chain([Prediction::AllAlike]);
    let label = |choice| {
        if let Prediction::Holes(face) = choice { face.to_string() } else { t(text::LAB_ALL_ALIKE).into() }
    };
    view! {
        <Options
            name="prediction"
            legend=t(text::LAB_QUESTION)
            labels=choices().map(label).collect()
            chosen=Box::new(move || choices().position(|choice| Some(choice) == prediction.get()).unwrap_or(usize::MAX))
            choose=Box::new(move |index| prediction.set(choices().nth(index)))
            disabled
        />
    }
}

#[component]
fn Throwing() -> impl IntoView {
    let bench = use_bench();
    let batch = |throws: u32| {
        let label = say!(lang(), LAB_THROW_TIMES, count = grouped(throws));
        view! { <Button label class="button strong repeats" id=format!("throw-{throws}") press=Box::new(move || bench.throw(throws)) /> }
    };
    let percent = move || bench.experiment.read().hole_percent();
    let bias_label = |bias: u8| if bias == FAIR { t(text::LAB_FAIR).into() } else { format!("{bias}%") };
    let die = || view! { <Simulated title=text::LAB_DIE tally=|experiment| experiment.die draw=|(_, face), _| art::die_face(face) /> };
    view! {
        <div class="batches">{Vec::from(BATCHES.map(batch))}</div>
        <div class="charts">
            <Simulated title=text::LAB_BEANS tally=|experiment| experiment.beans draw=|(holes, _), salt| art::bean_row(holes, salt) />
            {keyed(move || bench.with_die.get(), move |with_die| with_die.then(die).into_any())}
        </div>
        <LiveText class="finding" role="status" text=Box::new(move || bench.finding()) />
        <p class="note">{t(text::LAB_KEY)}</p>
        <div class="variations">
            <Toggle label=t(text::LAB_COMPARE) name="die" on=Box::new(move || bench.with_die.get()) set=Box::new(move |on| bench.with_die.set(on)) />
            <Options
                name="bias"
                legend=t(text::LAB_BIAS)
                as_list=true
                labels=BIASES.map(bias_label).into()
                chosen=Box::new(move || BIASES.binary_search(&percent()).unwrap_or_default())
                choose=Box::new(move |index| bench.restart(BIASES[index]))
            />
            <Button label=t(text::LAB_CLEAR) icon=Icon::Undo id="start-again" press=Box::new(move || bench.restart(untrack(percent))) />
        </div>
        <LiveText class="note" text=Box::new(move || say!(lang(), LAB_BIAS_IS, percent = percent())) />
    }
}

#[component]
fn Export() -> impl IntoView {
    let (bench, desk, lang) = (use_bench(), use_desk(), lang());
    let save = move || {
        bench.experiment.write().finish();
        let experiment = bench.experiment.get();
        let mut tallies = vec![(text::LAB_BEANS, experiment.beans)];
        tallies.extend(bench.with_die.get().then_some((text::LAB_DIE, experiment.die)));
        tallies.push((text::TEACH_REAL_BEANS, real::tally(desk, lang)));
        files::download(text::LAB_FILE.get(lang), "text/csv", &csv(&tallies, lang));
    };
    keyed(
        move || bench.has_thrown() || real::tally(desk, lang).throws() > 0,
        move |has_results| {
            view! { <Button label=t(text::LAB_EXPORT) icon=Icon::Save id="export" disabled=!has_results press=Box::new(save) /> }.into_any()
        },
    )
}
