//! The top of Your games: won and lost against each level, and accuracy over time.

use leptos::prelude::*;
use patolli_game::Kind;
use patolli_present::{
    art::{self, Form},
    say, text, words,
};
use patolli_store::{Score, Totals};

use crate::{
    game::app::use_app,
    ui::{LiveText, Picture, Table, lang, live, t},
};

#[component]
pub fn Record() -> impl IntoView {
    let app = use_app();
    let studying = move || match app.unstudied.get() {
        0 => String::new(),
        count => say!(lang(), RECORD_STUDYING, count = count),
    };
    live(move || {
        let totals = app.totals.get().unwrap_or_default();
        let forms: Vec<Form> = totals.recent.iter().filter_map(Score::form).collect();
        let record = || {
            view! {
                <section class="record" data-testid="record">
                    <h2>{t(text::RECORD)}</h2>
                    <Table label=t(text::RECORD) rows=outcomes(&totals) />
                    {(!forms.is_empty()).then(|| trend(&forms))}
                    <LiveText class="note" text=Box::new(studying) />
                </section>
            }
        };
        (!totals.recent.is_empty()).then(record).into_any()
    })
}

fn outcomes(totals: &Totals) -> Vec<Vec<String>> {
    let row = |&(level, won, lost): &(Kind, u32, u32)| {
        vec![t(words::kind_label(level)).into(), won.to_string(), lost.to_string()]
    };
    let heads = [text::RECORD_AGAINST, text::RECORD_WON, text::RECORD_LOST].map(|head| t(head).to_owned());
    [heads.into()].into_iter().chain(totals.outcomes.iter().map(row)).collect()
}

fn trend(forms: &[Form]) -> AnyView {
    view! {
        <h2>{t(text::RECORD_TREND)}</h2>
        <p data-testid="form">{words::latest_form(forms, lang())}</p>
        <Picture class="plot" markup=art::trend(forms) />
        <p class="note">{[t(text::ACCURACY_HELP), t(text::RECORD_TREND_HELP)].join(" ")}</p>
    }
    .into_any()
}
