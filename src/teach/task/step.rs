//! What one step shows: its words, what there is to do, and its questions.

use std::sync::Arc;

use leptos::prelude::*;
use patolli_class::{
    lab::read_counts,
    lesson::{self, Activity, Text},
};
use patolli_present::{art::Icon, say, text};

use super::{
    game::{Game, Lengths},
    notebook::Pair,
    questions::{Checked, Questions},
};
use crate::{
    teach::{
        lab::{Simulation, Tallying, Typed},
        lessons::Filled,
    },
    ui::{Button, HandInPanel, TeamName, keyed, lang, t},
};

#[component]
pub fn Body(pair: Pair, text: Arc<Text>, index: usize) -> impl IntoView {
    let (lesson, step) = (pair.lesson, &text.steps[index]);
    let prose = |class, html: &str| {
        (!html.is_empty()).then(|| view! { <Filled lesson class html=html.to_owned() /> })
    };
    let is_last = index + 1 == text.steps.len();
    // The last step's words are for the talk afterwards, and its code needs the room.
    let said = |is_here: bool| prose("said", &step.say).filter(|_| is_here);
    let heading =
        view! { <div class="task-words"><h1 tabindex="-1">{step.title.clone()}</h1>{said(!is_last)}</div> };
    let typed = Typed {
        get: Signal::derive(move || pair.read(|notebook| notebook.tally.clone())),
        set: Callback::new(move |typed| pair.change(|notebook| notebook.tally = typed)),
    };
    let activity = match step.activity {
        Some(Activity::Play(game)) => {
            return view! { <div class="task-body playing">{heading}<Game pair game /></div> }.into_any();
        }
        Some(Activity::Tally(throws)) => view! { <Tallying typed by_taps=true most=throws /> }.into_any(),
        Some(Activity::Simulate) => view! { <Simulation own=typed /> }.into_any(),
        Some(Activity::Check) => view! { <Lengths pair /><Checked pair text=text.clone() /> }.into_any(),
        Some(Activity::Copy) | None => prose("task-picture", &step.picture).into_any(),
    };
    let sources = match text.steps[..=index].iter().position(|step| !step.sources.is_empty()) {
        Some(place) if place == index => prose("source-cards", &lesson::sources(&text, "h2", lang())).into_any(),
        Some(_) if !is_last => {
            view! { <details><summary>{t(text::TEACH_SOURCES_AGAIN)}</summary>{prose("source-cards", &lesson::sources(&text, "h2", lang()))}</details> }.into_any()
        }
        _ => ().into_any(),
    };
    view! {
        <div class="task-body paper">
            {(index == 0).then(|| view! { <Earlier pair last=text.steps.len() - 1 /> })}
            {heading}
            {activity}
            {prose("task-reveal", &step.reveal)}
            {sources}
            <Questions pair text=text.clone() index />
            {is_last.then(|| view! { <HandIn pair text=text.clone() /> })}
            {said(is_last)}
        </div>
    }
    .into_any()
}

/// With no class in the link, a finished lesson is more likely another class's than this pair's.
#[component]
fn Earlier(pair: Pair, last: usize) -> impl IntoView {
    let offer = move |earlier: Option<patolli_store::Notebook>| {
        let offer = earlier.filter(|earlier| !earlier.class.is_empty() || earlier.furthest < last).map(|earlier| {
            let said = if earlier.furthest < last { say!(lang(), TEACH_STOPPED_AT, number = earlier.step + 1) } else { t(text::TEACH_FINISHED_HERE).into() };
            view! { <div class="row go boxed"><p>{said}</p><Button label=t(text::TEACH_CARRY_ON) icon=Icon::Forward id="carry-on" press=Box::new(move || pair.take_up(earlier.clone())) /></div> }
        });
        offer.into_any()
    };
    keyed(move || pair.earlier.get(), offer)
}

#[component]
fn HandIn(pair: Pair, text: Arc<Text>) -> impl IntoView {
    let (notebook, lang) = (untrack(|| pair.read(Clone::clone)), lang());
    let is_unfinished = |step: &lesson::Step| {
        let is_blank = |item: &lesson::Item| {
            notebook.answers.get(&item.letter).is_none_or(|answer| answer.trim().is_empty())
        };
        step.questions.iter().flat_map(|question| &question.items).any(is_blank)
            || matches!(step.activity, Some(Activity::Play(game)) if !notebook.games.contains_key(&game))
            || matches!(step.activity, Some(Activity::Tally(throws)) if read_counts(&notebook.tally, lang).throws() != throws)
    };
    let unfinished = text.steps.iter().enumerate().filter(|(_, step)| is_unfinished(step)).map(|(index, _)| {
        view! { <Button label=say!(lang, TEACH_STEP_UNFINISHED, number = index + 1) class="chip" press=Box::new(move || pair.go_to(index)) /> }
    });
    let name = TeamName {
        typed: notebook.team.clone(),
        edit: Box::new(move |team| pair.change(|notebook| notebook.team = team)),
    };
    view! {
        <div class="row unfinished">{unfinished.collect_view()}</div>
        <HandInPanel name=Some(name) parts=Box::new(move || pair.read(|notebook| lesson::hand_ins(pair.lesson, notebook, lang))) />
        <div class="row"><Button label=t(text::TEACH_NEXT_PAIR) icon=Icon::People class="chip" id="next-pair" press=Box::new(move || pair.start_afresh()) /></div>
    }
}
