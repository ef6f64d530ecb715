//! A histogram, with its figures in a table for those who cannot see it.

use leptos::prelude::*;
use patolli::ui::{lang, live, picture, t};
use patolli_game::{
    art,
    classroom::{Experiment, Model, Tally},
    text::{self, Msg},
};
use patolli_rules::Face;

use super::bench;

/// The chart of one of the experiment's tallies, under a picture of its last throw.
pub fn simulated(
    title: Msg,
    tally: fn(&Experiment) -> Tally,
    draw: fn((u8, Face), u32) -> String,
) -> AnyView {
    let last = move || {
        let experiment = bench().experiment.read();
        picture("last-throw", draw(experiment.last.unwrap_or((0, 1)), experiment.beans.throws()))
    };
    view! {
        <div>
            <div class="chart-head"><h3>{t(title)}</h3>{live(last)}</div>
            {chart(move || tally(&bench().experiment.read()))}
        </div>
    }
    .into_any()
}

pub fn chart(tally: impl Fn() -> Tally + Copy + Send + 'static) -> AnyView {
    view! {
        {live(move || picture("figure", art::histogram(&tally(), lang())))}
        <details>
            <summary>{t(text::LAB_FIGURES)}</summary>
            {live(move || table(&tally()))}
        </details>
    }
    .into_any()
}

fn table(tally: &Tally) -> AnyView {
    let faces = if tally.model == Model::Die { text::LAB_PIPS } else { text::LAB_HOLES };
    let headings = [faces, text::LAB_COUNT, text::LAB_EXPECTED, text::LAB_SHARE]
        .map(|heading| view! { <th scope="col">{t(heading)}</th> });
    let rows = tally.rows().map(|[face, count, expected, share, _]| {
        view! { <tr><th scope="row">{face}</th><td>{count}</td><td>{expected}</td><td>{share}</td></tr> }
    });
    view! { <table><thead><tr>{Vec::from(headings)}</tr></thead><tbody>{Vec::from(rows)}</tbody></table> }
        .into_any()
}
