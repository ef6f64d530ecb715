//! A histogram, with its figures in a table for those who cannot see it.

use leptos::prelude::*;
use patolli_class::{
    charts,
    lab::{Experiment, Model, Tally},
};
use patolli_present::text::{self, Msg};
use patolli_rules::Face;

use super::bench::use_bench;
use crate::ui::{Picture, Table, lang, live, t};

/// The chart of one of the experiment's tallies, under a picture of its last throw.
#[component]
pub fn Simulated(
    title: Msg,
    tally: fn(&Experiment) -> Tally,
    draw: fn((u8, Face), u32) -> String,
) -> impl IntoView {
    let experiment = use_bench().experiment;
    let last = move || {
        let markup =
            experiment.with(|experiment| draw(experiment.last.unwrap_or((0, 1)), experiment.beans.throws()));
        view! { <Picture class="last-throw" markup /> }.into_any()
    };
    view! {
        <div>
            <div class="chart-head"><h3>{t(title)}</h3>{live(last)}</div>
            <Chart tally=Signal::derive(move || tally(&experiment.read())) />
        </div>
    }
}

#[component]
pub fn Chart(tally: Signal<Tally>) -> impl IntoView {
    view! {
        {live(move || view! { <Picture class="figure" markup=charts::histogram(&tally.get(), lang()) /> }.into_any())}
        <details>
            <summary>{t(text::LAB_FIGURES)}</summary>
            {live(move || table(&tally.get()))}
        </details>
    }
}

fn table(tally: &Tally) -> AnyView {
    let faces = if tally.model == Model::Die { text::LAB_PIPS } else { text::LAB_HOLES };
    let headings =
        [faces, text::LAB_COUNT, text::LAB_EXPECTED, text::LAB_SHARE].map(|heading| t(heading).into());
    let rows = tally.rows().map(|[face, count, expected, share, _]| [face, count, expected, share]);
    view! { <Table label=t(text::LAB_FIGURES) rows=[headings].into_iter().chain(rows).map(Vec::from).collect() /> }.into_any()
}
