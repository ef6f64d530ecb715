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
use patolli_class::{HandIn, Sender, Work, lab::table};
use patolli_present::text;
pub use pupils::{Pupils, PupilsLab};
pub use real::{Tallying, Typed};
pub use throwing::Simulation;

use self::{
    bench::use_bench,
    predict::Predict,
    real::RealBeans,
    throwing::{Throwing, Why},
};
use super::{app::use_app, route::Route};
use crate::platform::clock;
use crate::ui::{ExportButtons, HandInPanel, TeamName, keyed, lang, t};

#[component]
pub fn Lab() -> impl IntoView {
    let (bench, typed) = (use_bench(), teachers_tally());
    let (prediction, team) = (bench.prediction.into(), expect_context::<Pupils>().team);
    let clear = move || {
        typed.set.run(Default::default());
        team.set(String::new());
    };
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
            <RealBeans typed clear=Box::new(clear) />
            <div class="row wide"><Export typed /></div>
        </div>
    }
}

fn teachers_tally() -> Typed {
    let app = use_app();
    Typed {
        get: Signal::derive(move || app.tally.read().counts.clone()),
        set: Callback::new(move |typed| app.set_tally(typed)),
    }
}

/// The tally of whichever lab is open.
#[component]
pub fn HandInTally() -> impl IntoView {
    let (app, pupils) = (use_app(), expect_context::<Pupils>());
    let class = untrack(|| app.link().class);
    let tally = untrack(|| match app.route.get() {
        Route::PupilsLab => pupils.hand_in(lang()),
        _ => HandIn::new(
            app.tally_id(),
            Work::Tally { counts: teachers_tally().tally(lang()).counts, prediction: None, edits: 0 },
        ),
    });
    let parts = move || {
        let (name, class) = (pupils.team.get(), class.clone().unwrap_or_default());
        vec![tally.clone().sent_by(Sender {
            name,
            class,
            time: clock::seconds_since_1970(),
            ..Sender::default()
        })]
    };
    let name =
        TeamName { typed: pupils.team.get_untracked(), edit: Box::new(move |name| pupils.team.set(name)) };
    view! { <HandInPanel parts=Box::new(parts) name=Some(name) /> }
}

#[component]
fn Export(typed: Typed) -> impl IntoView {
    let (bench, lang) = (use_bench(), lang());
    let rows = move || {
        bench.experiment.write().finish();
        let experiment = bench.experiment.get();
        let mut tallies = vec![(text::LAB_BEANS, experiment.beans)];
        tallies.extend(bench.with_die.get().then_some((text::LAB_DIE, experiment.die)));
        tallies.push((text::TEACH_REAL_BEANS, typed.tally(lang)));
        table(&tallies, lang)
    };
    keyed(
        move || bench.has_thrown() || typed.tally(lang).throws() > 0,
        move |has_results| {
            view! { <ExportButtons id="export" name=text::LAB_FILE.get(lang) disabled=!has_results rows=Box::new(rows) /> }.into_any()
        },
    )
}
