//! Saying what will happen, before anything has.

use leptos::prelude::*;
use patolli_class::lab::Prediction;
use patolli_present::text::{self, Msg};

use crate::ui::{LiveText, Options, keyed, lang, t};

#[component]
pub fn Predict(
    prediction: Signal<Option<Prediction>>,
    set: Callback<Prediction>,
    is_fixed: Signal<bool>,
    note: Signal<Option<Msg>>,
) -> impl IntoView {
    let lang = lang();
    let label = |choice| {
        if let Prediction::Holes(face) = choice { face.to_string() } else { t(text::LAB_ALL_ALIKE).into() }
    };
    let options = move |disabled: bool| {
        view! {
            <Options
                name="prediction"
                legend=t(text::LAB_QUESTION)
                labels=Prediction::ALL.map(label).into()
                chosen=Box::new(move || prediction.get().map_or(usize::MAX, Prediction::index))
                choose=Box::new(move |index| set.run(Prediction::ALL[index]))
                disabled
            />
        }
        .into_any()
    };
    view! {
        <section class="paper wide">
            <h2>{t(text::LAB_PREDICT)}</h2>
            {keyed(move || is_fixed.get(), options)}
            <LiveText class="note" text=Box::new(move || note.get().map(|note| note.get(lang).into()).unwrap_or_default()) />
        </section>
    }
}
