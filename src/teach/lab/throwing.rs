//! Throwing simulated beans, and why they fall as they do.

use leptos::prelude::*;
use patolli_class::{
    charts,
    lab::{FAIR, Prediction},
};
use patolli_present::{
    art::{self, Icon},
    say, text,
};

use super::{
    bench::use_bench,
    chart::{Chart, Simulated},
    real::Typed,
};
use crate::ui::{Button, LiveText, Options, Picture, Toggle, keyed, lang, live, t};

const BATCHES: [u32; 4] = [1, 10, 100, 10_000];
const BIASES: [u8; 9] = [10, 20, 30, 40, FAIR, 60, 70, 80, 90];

/// The buttons that throw, over the beans' chart and whatever is `beside` it.
fn throws(beside: AnyView, prediction: Signal<Option<Prediction>>) -> AnyView {
    let bench = use_bench();
    let batch = |throws: u32| {
        let label = say!(lang(), LAB_THROW_TIMES, count = lang().number(throws));
        view! { <Button label class="button strong repeats" id=format!("throw-{throws}") press=Box::new(move || bench.throw(throws)) /> }
    };
    view! {
        <div class="batches">{Vec::from(BATCHES.map(batch))}</div>
        <div class="charts">
            <Simulated title=text::LAB_BEANS tally=|experiment| experiment.beans draw=|(holes, _), salt| art::bean_row(holes, salt) />
            {beside}
        </div>
        <LiveText class="finding" role="status" text=Box::new(move || bench.finding(prediction.get())) />
        <p class="note">{t(text::LAB_KEY)}</p>
    }
    .into_any()
}

/// For a lesson: fair beans, from no throws, beside the pair's own.
#[component]
pub fn Simulation(own: Typed) -> impl IntoView {
    use_bench().restart(FAIR);
    let tally = Signal::stored(untrack(|| own.tally(lang())));
    let own = view! { <div><div class="chart-head"><h3>{t(text::LAB_YOURS)}</h3></div><Chart tally /></div> };
    throws(own.into_any(), Signal::stored(None))
}

#[component]
pub fn Throwing(prediction: Signal<Option<Prediction>>) -> impl IntoView {
    let bench = use_bench();
    let percent = move || bench.experiment.read().hole_percent();
    let bias_label = |bias: u8| if bias == FAIR { t(text::LAB_FAIR).into() } else { format!("{bias}%") };
    let die = || view! { <Simulated title=text::LAB_DIE tally=|experiment| experiment.die draw=|(_, face), _| art::die_face(face) /> };
    view! {
        {throws(keyed(move || bench.with_die.get(), move |with_die| with_die.then(die).into_any()), prediction)}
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
pub fn Why(#[prop(optional)] is_covered: bool) -> impl IntoView {
    let bench = use_bench();
    let why = move || {
        view! {
                <p>{t(text::LAB_WHY_HELP)}</p>
                {live(move || view! { <Picture class="figure" markup=charts::outcomes(bench.last_holes()) /> }.into_any())}
                <p class="note">{t(text::LAB_WAYS)}</p>
        }
    };
    view! {
        <section class="paper">
            <h2>{t(text::LAB_WHY)}</h2>
            {if is_covered { view! { <p>{t(text::LAB_THROW_FIRST)}</p> }.into_any() } else { why().into_any() }}
        </section>
    }
}
