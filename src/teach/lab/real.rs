//! A class's tally of real beans.

use leptos::prelude::*;
use patolli_present::{
    art::Icon,
    classroom::{FAIR, MAX_COUNT, Model, Tally, fairness, grouped, read_count, so_far},
    say,
    text::{self, Lang, append},
};
use patolli_rules::Face;

use super::chart::Chart;
use crate::{
    teach::desk::{Desk, use_desk},
    ui::{Button, LiveText, lang, t},
};

const FACES: [Face; 6] = [0, 1, 2, 3, 4, 5];
/// Room for forty groups' counts.
const MOST_TYPED_CHARS: usize = 400;

/// A face's count, and what had to be left out of it.
fn count(desk: Desk, face: Face, lang: Lang) -> (u32, String) {
    read_count(&desk.tally.read()[usize::from(face)], face, lang)
}

pub fn tally(desk: Desk, lang: Lang) -> Tally {
    let mut tally = Tally::new(Model::Beans(FAIR));
    tally.counts = FACES.map(|face| count(desk, face, lang).0);
    tally
}

#[component]
pub fn RealBeans() -> impl IntoView {
    let (desk, lang) = (use_desk(), lang());
    let tally = Signal::derive(move || tally(desk, lang));
    let problems = move || {
        let mut all = String::new();
        FACES.into_iter().for_each(|face| append(&mut all, &count(desk, face, lang).1));
        all
    };
    let finding = move || {
        let mut finding = so_far(&tally.get(), lang);
        append(&mut finding, &fairness(&tally.get(), lang));
        finding
    };
    view! {
        <p>{say!(lang, LAB_REAL_HELP, most = grouped(MAX_COUNT))}</p>
        <div class="counts">{Vec::from(FACES.map(|face| view! { <CountField face /> }))}</div>
        <div id="count-problems"><LiveText class="warning" role="alert" text=Box::new(problems) /></div>
        <div><Chart tally /></div>
        <LiveText class="finding" role="status" text=Box::new(finding) />
        <Button label=t(text::LAB_CLEAR_TALLY) icon=Icon::Undo class="chip" id="clear-tally" press=Box::new(move || desk.change_tally(|tally| *tally = Default::default())) />
    }
}

#[component]
fn CountField(face: Face) -> impl IntoView {
    let (desk, lang, index) = (use_desk(), lang(), usize::from(face));
    let is_wrong = move || !count(desk, face, lang).1.is_empty();
    view! {
        <label>
            <span>{say!(lang, LAB_HOLE_COUNT, count = face)}</span>
            // The telephone keypad is the one with both digits and a plus sign.
            <input
                type="text"
                inputmode="tel"
                autocomplete="off"
                maxlength=MOST_TYPED_CHARS.to_string()
                id=format!("count-{face}")
                prop:value=move || desk.tally.read()[index].clone()
                aria-invalid=move || is_wrong().then_some("true")
                aria-describedby=move || is_wrong().then_some("count-problems")
                on:input=move |event| desk.change_tally(|tally| tally[index] = event_target_value(&event))
            />
        </label>
    }
}
