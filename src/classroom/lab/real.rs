//! A class's tally of real beans.

use leptos::prelude::*;
use patolli::ui::{fill, lang, live_text};
use patolli_game::{
    classroom::{FAIR, MAX_COUNT, Model, Tally, fairness, grouped, read_count, so_far},
    text::{self, append},
};
use patolli_rules::Face;

use super::chart::chart;
use crate::desk::desk;

pub fn tally() -> Tally {
    Tally { model: Model::Beans(FAIR), counts: desk().plan().tally }
}

pub fn real_beans() -> AnyView {
    let problems = RwSignal::new(<[String; 6]>::default());
    let fields: Vec<AnyView> = (0..6).map(|face| field(face, problems)).collect();
    let all_problems = move || {
        let mut all = String::new();
        problems.read().iter().for_each(|problem| append(&mut all, problem));
        all
    };
    let finding = || {
        let mut finding = so_far(&tally(), lang());
        append(&mut finding, &fairness(&tally(), lang()));
        finding
    };
    view! {
        <p>{fill(text::LAB_REAL_HELP, &[&grouped(MAX_COUNT)])}</p>
        <div class="counts">{fields}</div>
        <div id="count-problems">{live_text("warning", Some("alert"), all_problems)}</div>
        <div>{chart(tally)}</div>
        {live_text("finding", Some("status"), finding)}
    }
    .into_any()
}

fn field(face: Face, problems: RwSignal<[String; 6]>) -> AnyView {
    let index = usize::from(face);
    let edit = move |event| {
        let count = read_count(&event_target_value(&event), face, lang());
        desk().change(|plan| plan.tally[index] = *count.as_ref().unwrap_or(&0));
        problems.write()[index] = count.err().unwrap_or_default();
    };
    let is_wrong = move || !problems.read()[index].is_empty();
    let count = Some(tally().counts[index]).filter(|count| *count > 0);
    view! {
        <label>
            <span>{fill(text::LAB_HOLE_COUNT, &[&face])}</span>
            // The telephone keypad is the one with both digits and a plus sign.
            <input
                type="text"
                inputmode="tel"
                autocomplete="off"
                id=format!("count-{face}")
                value=count.map(|count| count.to_string())
                aria-invalid=move || is_wrong().then_some("true")
                aria-describedby=move || is_wrong().then_some("count-problems")
                on:input=edit
            />
        </label>
    }
    .into_any()
}
