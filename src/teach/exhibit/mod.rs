//! The exhibit maker: a short form, a live preview of the kiosk's first screen, and three ways to finish.

mod cards;
mod fields;
mod finish;
mod form;
mod languages;
mod open;
mod phrases;
mod pictures;
mod preview;
mod state;

use leptos::prelude::*;
use patolli_present::{art::Icon, text};
pub use state::Maker;

use self::{fields::FileButton, state::use_maker};
use crate::ui::{Button, Lines, keyed, lang, live, t};

#[component]
pub fn ExhibitMaker() -> impl IntoView {
    let maker = use_maker();
    maker.load();
    let whole = move |revision| match revision {
        0 => view! { <p class="spread">{t(text::LOADING)}</p> }.into_any(),
        _ => view! {
            <div class="maker">
                <preview::Preview />
                <div class="spread">
                    <div class="paper">
                        <Beginning />
                        <form::Name />
                        <form::Game />
                        <languages::LanguageList />
                        <cards::Cards />
                    </div>
                    <finish::Finish />
                </div>
            </div>
        }
        .into_any(),
    };
    view! { {keyed(move || maker.revision.get(), whole)}<Report /> }
}

#[component]
fn Beginning() -> impl IntoView {
    let maker = use_maker();
    view! {
        <section>
            <p class="note">{t(text::MAKER_INTRO)}</p>
            <div class="row">
                <FileButton label=text::MAKER_OPEN id="exhibit-open" multiple=true chosen=Box::new(move |files| maker.work(open::files(maker, files))) />
                <Button label=t(text::MAKER_AFRESH) class="chip" id="exhibit-afresh" press=Box::new(move || maker.start_afresh()) />
            </div>
        </section>
    }
}

/// What came of the last thing that was done. It stays in view however far down the form that was.
#[component]
fn Report() -> impl IntoView {
    let maker = use_maker();
    let report = live(move || {
        let lines: Vec<String> = maker.report.read().iter().map(|line| line.say(lang())).collect();
        let undo = view! { <Button label=t(text::UNDO) icon=Icon::Undo class="chip" id="exhibit-undo" press=Box::new(move || maker.undo()) /> };
        let close = view! { <Button label=t(text::CLOSE) icon=Icon::Close class="tool" press=Box::new(move || maker.report.set(Vec::new())) /> };
        (!lines.is_empty())
            .then(|| view! { <div class="notice" data-testid="exhibit-report"><div><Lines lines /></div>{maker.can_undo().then_some(undo)}{close}</div> })
            .into_any()
    });
    view! { <div class="maker-report" role="status">{report}</div> }
}
