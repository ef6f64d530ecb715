//! Choosing the class to show, and what can be done with it.

use leptos::prelude::*;
use patolli_class::{lesson::Lesson, results};
use patolli_present::{art::Icon, say, text, words};

use super::{Shown, inbox::use_inbox, view::Choice};
use crate::{
    platform::files,
    teach::{
        app::{Dialog, use_app},
        lessons::use_lessons,
    },
    ui::{Button, ExportButtons, LiveText, Toggle, keyed, lang, t},
};

#[component]
pub fn Picker(choice: Memo<Choice>, roll: Shown) -> impl IntoView {
    let inbox = use_inbox();
    let choices = move || {
        let mut classes = inbox.results.read().classes();
        // The class on show may have nothing in it yet.
        let is_new = |shown: &&str| !shown.is_empty() && !classes.iter().any(|class| class == shown);
        classes.extend(choice.read().class().filter(is_new).map(String::from));
        let all = (classes.len() > 1 || *choice.read() == Choice::All).then_some(Choice::All);
        classes.into_iter().map(Choice::Class).chain(all).collect::<Vec<_>>()
    };
    let panel = move |(choices, shown): (Vec<Choice>, Choice)| {
        let listed = choices.iter().cloned().map(Some).collect();
        let others =
            choices.iter().filter(|other| **other != shown && shown != Choice::All).cloned().map(Some);
        let others: Vec<_> = [None].into_iter().chain(others).collect();
        let pick = move |picked: Option<Choice>| {
            picked
                .into_iter()
                .for_each(|picked| inbox.view.pick(picked, inbox.view.compared.get_untracked()));
        };
        let compare = (others.len() > 1).then(|| {
            let compare = move |other| inbox.view.pick(choice.get_untracked(), other);
            select(
                "compare",
                t(text::TEACH_COMPARE_WITH),
                others,
                inbox.view.compared.into(),
                Box::new(compare),
            )
        });
        let panel = view! {
            <div class="paper picker">
                <div class="row">
                    {select("class-picker", t(text::TEACH_CLASS_NAME), listed, Signal::derive(move || Some(choice.get())), Box::new(pick))}
                    {compare}
                    <Summary roll />
                </div>
                {keyed(move || roll.read().all.is_empty(), move |is_empty| (!is_empty).then(|| view! { <Actions choice roll /> }).into_any())}
            </div>
        };
        (!choices.is_empty()).then_some(panel).into_any()
    };
    keyed(move || (choices(), choice.get()), panel)
}

fn select(
    id: &'static str,
    label: &'static str,
    choices: Vec<Option<Choice>>,
    chosen: Signal<Option<Choice>>,
    choose: Box<dyn Fn(Option<Choice>)>,
) -> AnyView {
    let option = |(index, choice): (usize, Option<Choice>)| {
        let label = choice.as_ref().map_or("–".into(), Choice::label);
        view! { <option value=index.to_string() prop:selected=move || chosen.get() == choice>{label}</option> }
    };
    let options = choices.iter().cloned().enumerate().map(option).collect_view();
    let changed = move |event| choose(choices[event_target_value(&event).parse().unwrap_or(0)].clone());
    view! { <label class="field"><span>{label}</span><select id=id data-testid=id on:change=changed>{options}</select></label> }.into_any()
}

#[component]
fn Summary(roll: Shown) -> impl IntoView {
    let lang = lang();
    let summary = move || {
        let roll = roll.read();
        let dates =
            roll.dates().and_then(|(first, last)| words::date(first, lang).zip(words::date(last, lang)));
        let dates =
            dates.map(|(first, last)| if first == last { first } else { format!("{first} – {last}") });
        [say!(lang, TEACH_PAIR_COUNT, count = roll.pairs.len())]
            .into_iter()
            .chain(dates)
            .collect::<Vec<_>>()
            .join(" · ")
    };
    view! { <LiveText class="headline" text=Box::new(summary) attr:id="class-summary" /> }
}

#[component]
fn Actions(choice: Memo<Choice>, roll: Shown) -> impl IntoView {
    let (app, inbox, lessons, lang) = (use_app(), use_inbox(), use_lessons(), lang());
    let class = choice.read_untracked().class().map(String::from);
    let words = class
        .iter()
        .flat_map(|class| class.split(|c: char| !c.is_alphanumeric()))
        .filter(|word| !word.is_empty());
    let stem =
        StoredValue::new([t(text::TEACH_CLASS_FILE)].into_iter().chain(words).collect::<Vec<_>>().join("-"));
    let save = move || {
        files::download(&format!("{}.txt", stem.get_value()), "text/plain", &roll.read_untracked().file())
    };
    let rows = move || {
        let texts = Lesson::ALL.map(|lesson| untrack(|| lessons.loaded(lesson, lang)));
        let texts: Vec<_> = Lesson::ALL
            .into_iter()
            .zip(&texts)
            .filter_map(|(lesson, text)| Some((lesson, &**text.as_ref()?)))
            .collect();
        results::table(&roll.read_untracked(), &texts, lang)
    };
    let rename = class.clone().map(|class| {
        let label = t(if class.is_empty() { text::TEACH_NAME_CLASS } else { text::TEACH_RENAME });
        view! { <Button label class="chip" id="rename" press=Box::new(move || app.dialog.set(Some(Dialog::Rename(class.clone())))) /> }
    });
    let erase = t(if class.is_some() { text::TEACH_ERASE_CLASS } else { text::TEACH_ERASE });
    let hide = move |hides: bool| {
        inbox.view.hides_names.set(hides);
        inbox.view.pick(choice.get_untracked(), inbox.view.compared.get_untracked());
    };
    view! {
        <div class="row on-screen">
            <Toggle label=t(text::TEACH_HIDE_NAMES) name="hide-names" on=Box::new(move || inbox.view.hides_names.get()) set=Box::new(hide) />
            {rename}
            <Button label=t(text::TEACH_SAVE_CLASS) icon=Icon::Save class="chip" id="save-class" testid="save-class" press=Box::new(save) />
            <ExportButtons id="export" class="chip" name=stem.get_value() rows=Box::new(rows) />
            <Button label=erase icon=Icon::Close class="chip" id="erase" press=Box::new(move || app.dialog.set(Some(Dialog::Erase(class.clone())))) />
        </div>
    }
}
