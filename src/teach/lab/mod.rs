//! The bean lab: predict, throw, see why, and try real beans. The teacher's shows it all at once.

mod bench;
mod chart;
mod predict;
mod pupils;
mod real;
mod throwing;

pub use bench::Bench;
pub use chart::Chart;
use leptos::prelude::*;
use patolli_class::HandIn;
use patolli_present::{art::Icon, classroom::table, text};
pub use pupils::{Pupils, PupilsLab};

use self::{
    bench::use_bench,
    predict::Predict,
    real::{RealBeans, Typed},
    throwing::{Throwing, Why},
};
use super::{app::use_app, export, route::Route};
use crate::ui::{Button, HandInPanel, keyed, lang, t};

#[component]
pub fn Lab() -> impl IntoView {
    let (bench, typed) = (use_bench(), teachers_tally());
    let prediction = bench.prediction.into();
    let note = move || {
        (bench.has_thrown() && bench.prediction.read().is_some()).then_some(text::LAB_PREDICTION_FIXED)
    };
    view! {
        <div class="spread lab">
            <Predict
                prediction
                set=Callback::new(move |guess| bench.prediction.set(Some(guess)))
                is_fixed=Signal::derive(move || bench.has_thrown())
                note=Signal::derive(note)
            />
            <section class="paper wide"><h2>{t(text::LAB_THROW)}</h2><Throwing prediction /></section>
            <Why />
            <RealBeans typed />
            <div class="row wide"><Export typed /></div>
        </div>
    }
}

fn teachers_tally() -> Typed {
    let app = use_app();
    Typed { get: app.tally.into(), set: Callback::new(move |typed| app.set_tally(typed)) }
}

/// The tally of whichever lab is open.
#[component]
pub fn HandInTally() -> impl IntoView {
    let hand_in: Box<dyn Fn(&str) -> HandIn + Send> = if use_app().route.get_untracked() == Route::PupilsLab {
        let theirs = expect_context::<Pupils>().hand_in(lang());
        Box::new(move |label| theirs.clone().labelled(label))
    } else {
        let counts = teachers_tally().tally(lang()).counts;
        Box::new(move |label| HandIn::of_counts(counts, label))
    };
    view! { <HandInPanel hand_in asks_names=true /> }
}

#[component]
fn Export(typed: Typed) -> impl IntoView {
    let (bench, lang) = (use_bench(), lang());
    let save = move || {
        bench.experiment.write().finish();
        let experiment = bench.experiment.get();
        let mut tallies = vec![(text::LAB_BEANS, experiment.beans)];
        tallies.extend(bench.with_die.get().then_some((text::LAB_DIE, experiment.die)));
        tallies.push((text::TEACH_REAL_BEANS, typed.tally(lang)));
        export::save(text::LAB_FILE.get(lang), &table(&tallies, lang));
    };
    keyed(
        move || bench.has_thrown() || typed.tally(lang).throws() > 0,
        move |has_results| {
            view! { <Button label=t(text::LAB_EXPORT) icon=Icon::Save id="export" disabled=!has_results press=Box::new(save) /> }.into_any()
        },
    )
}
