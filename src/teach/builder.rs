//! Building a link without typing.

use leptos::prelude::*;
use patolli_class::{Plan, Task, made_up_seed};
use patolli_game::Kind;
use patolli_link::{DEFAULT_IDLE_SECONDS, Link, Pace};
use patolli_present::{
    practice, say,
    text::{self, Msg},
    words::{self, NamedRules},
};

use super::{
    app::use_app,
    give_out::WhichClass,
    made::{Made, Snippet},
    rules::{Presets, SingleRules},
};
use crate::{
    platform::device,
    ui::{Button, LiveText, Options, TextField, Toggle, keyed, lang, t, use_language},
};

const MOST_SEED_CHARS: usize = 40;
const IDLE_CHOICES: [u32; 7] = [30, 60, DEFAULT_IDLE_SECONDS, 120, 180, 300, 600];

#[component]
pub fn Builder() -> impl IntoView {
    let app = use_app();
    let has_own_rules = move || app.plan().task.has_own_rules();
    let (rules, set) = (
        Signal::derive(move || app.plan().rules()),
        Callback::new(move |rules| app.change(|plan| plan.set_rules(rules))),
    );
    let which_rules = move |has_own: bool| match has_own {
        true => view! { <p class="note">{t(text::TEACH_TASK_LAB_HELP)}</p> }.into_any(),
        false => view! { <Presets rules set as_list=true /><p class="note">{t(text::TEACH_SUGGESTION)}</p> }
            .into_any(),
    };
    let more = move |has_own: bool| {
        if has_own { language() } else { view! { <GameChoices rules set /> }.into_any() }
    };
    view! {
        <div class="spread builder">
            <div class="paper">
                <Options
                    name="task"
                    legend=t(text::TEACH_TASK_LEGEND)
                    as_list=true
                    labels=Task::kinds().map(|task| t(task.label()).into()).into()
                    chosen=Box::new(move || Task::kinds().iter().position(|task| task.label() == app.plan().task.label()).unwrap_or_default())
                    choose=Box::new(move |index| app.change(|plan| plan.set_task(Task::kinds()[index])))
                />
                {keyed(move || matches!(app.plan().task, Task::Practice(_)), |is_practice| is_practice.then(|| view! { <PracticeSet /> }).into_any())}
                <WhichClass />
                {keyed(has_own_rules, which_rules)}
                <details class="more-choices" open=untrack(|| app.plan().has_further_choices())>
                    <summary>{t(text::TEACH_MORE_CHOICES)}</summary>
                    {keyed(has_own_rules, more)}
                </details>
            </div>
            <div class="paper made"><Made /></div>
        </div>
    }
}

#[component]
fn PracticeSet() -> impl IntoView {
    let app = use_app();
    view! {
        <Options
            name="set"
            as_list=true
            legend=t(text::TEACH_PRACTICE_SET)
            labels=practice::Set::all().into_iter().map(|set| t(set.label()).into()).collect()
            chosen=Box::new(move || practice::Set::all().into_iter().position(|set| Task::Practice(set) == app.plan().task).unwrap_or_default())
            choose=Box::new(move |index| app.change(|plan| plan.set_task(Task::Practice(practice::Set::all()[index]))))
        />
    }
}

fn language() -> AnyView {
    let languages = use_language().all.all().iter().map(|lang| (*lang, text::LANGUAGE_NAME.get(*lang)));
    optional("lang", text::TEACH_LANGUAGE, languages, |link| link.lang, |plan, lang| plan.link.lang = lang)
}

#[component]
fn GameChoices(rules: Signal<NamedRules>, set: Callback<NamedRules>) -> impl IntoView {
    let app = use_app();
    let kinds = Kind::ALL.iter().map(|kind| (*kind, t(words::kind_label(*kind))));
    let paces = Pace::ALL.iter().map(|pace| (*pace, t(pace.label())));
    let on_or_off = [(true, t(text::TEACH_ON)), (false, t(text::TEACH_OFF))];
    let is_kiosk = move || app.link().kiosk == Some(true);
    let throws = [(false, t(text::TEACH_ON_SCREEN)), (true, t(text::TEACH_REAL_BEANS))];
    view! {
        <section>
            <h2>{t(text::RULES)}</h2>
            <SingleRules rules set />
            {switch("lock", text::TEACH_LOCK, |link| link.lock == Some(true), |plan, on| plan.link.lock = on.then_some(true))}
            {switch("help", text::TEACH_NO_HELP, |link| link.help == Some(false), |plan, on| plan.link.help = on.then_some(false))}
        </section>
        <section>
            <h2>{t(text::TEACH_SAME_THROWS)}</h2>
            <p class="note">{t(text::TEACH_SEED_HELP)}</p>
            <SeedField />
        </section>
        <section>
            <h2>{t(text::SETTINGS)}</h2>
            {optional("opponent", text::TEACH_OPPONENT, kinds, |link| link.seats.get(1).copied(), Plan::set_opponents)}
            {keyed(move || app.link().seats.len() as u32, |seats| (2..seats as usize).map(|seat| view! { <LaterSeat seat /> }).collect_view().into_any())}
            {optional("throws", text::TEACH_BEANS_FROM, throws, |link| link.real_throws, Plan::set_real_throws)}
            {language()}
            {optional("pace", text::PACE, paces, |link| link.pace, |plan, pace| plan.link.pace = pace)}
            {optional("sound", text::SOUND, on_or_off, |link| link.sound, |plan, on| plan.link.sound = on)}
            {optional("speak", text::SPEAK, on_or_off, |link| link.speak, |plan, on| plan.link.speak = on)}
        </section>
        <section>
            <h2>{t(text::TEACH_MUSEUM)}</h2>
            {switch("kiosk", text::TEACH_KIOSK, |link| link.kiosk == Some(true), Plan::set_kiosk)}
            {keyed(is_kiosk, |is_kiosk| is_kiosk.then(|| view! { <Idle /><p class="note">{t(text::TEACH_STAFF)}</p> }).into_any())}
            {switch("table", text::TEACH_TABLE, |link| link.table == Some(true), |plan, on| plan.link.table = on.then_some(true))}
            {switch("embed", text::TEACH_EMBED, |link| link.embed == Some(true), Plan::set_embed)}
            {keyed(move || app.link().embed == Some(true), |is_embed| is_embed.then(|| view! { <Snippet /> }).into_any())}
        </section>
    }
}

/// A key that the link either has or lacks.
fn switch(name: &'static str, label: Msg, is_on: fn(&Link) -> bool, set: fn(&mut Plan, bool)) -> AnyView {
    let app = use_app();
    view! { <Toggle label=t(label) name on=Box::new(move || is_on(&app.link())) set=Box::new(move |on| app.change(|plan| set(plan, on))) /> }
        .into_any()
}

/// A choice that the link may also leave to the players.
fn optional<T: Copy + PartialEq + Send + Sync + 'static>(
    name: &'static str,
    legend: Msg,
    choices: impl IntoIterator<Item = (T, &'static str)>,
    get: fn(&Link) -> Option<T>,
    set: fn(&mut Plan, Option<T>),
) -> AnyView {
    let choices = choices.into_iter().map(|(value, label)| (Some(value), label.to_owned()));
    let (values, labels): (Vec<_>, Vec<_>) =
        [(None, t(text::TEACH_THEIR_CHOICE).into())].into_iter().chain(choices).unzip();
    let (app, known) = (use_app(), values.clone());
    let chosen = move || known.iter().position(|value| *value == get(&app.link())).unwrap_or_default();
    let choose = move |index: usize| app.change(|plan| set(plan, values[index]));
    view! { <Options name legend=t(legend) labels chosen=Box::new(chosen) choose=Box::new(choose) /> }
        .into_any()
}

/// With three or four players, the later seats can differ from the second.
#[component]
fn LaterSeat(seat: usize) -> impl IntoView {
    let app = use_app();
    view! {
        <Options
            name=format!("seat-{seat}")
            legend=say!(lang(), PLAYER_KIND, number = seat + 1)
            labels=Kind::ALL.iter().map(|kind| t(words::kind_label(*kind)).to_owned()).collect()
            chosen=Box::new(move || Kind::ALL.iter().position(|kind| app.link().seats.get(seat) == Some(kind)).unwrap_or_default())
            choose=Box::new(move |index| app.change(|plan| plan.link.seats[seat] = Kind::ALL[index]))
        />
    }
}

#[component]
fn SeedField() -> impl IntoView {
    let (app, has_typed) = (use_app(), RwSignal::new(false));
    let set = move |seed: String| {
        app.change(|plan| plan.set_seed(&seed));
        has_typed.set(!seed.trim().is_empty() && app.link().seed.is_none());
    };
    let in_use = move || match app.link().seed {
        Some(seed) => say!(lang(), SEED_IN_USE, seed = seed),
        None if app.link().real_throws == Some(true) => t(text::TEACH_REAL_NO_SEED).into(),
        None if has_typed.get() => t(text::TEACH_NO_SEED).into(),
        None => String::new(),
    };
    view! {
        <div class="row">
            <TextField
                label=t(text::TEACH_SEED)
                id="seed"
                value=Box::new(move || app.link().seed.unwrap_or_default())
                most=MOST_SEED_CHARS
                edit=Box::new(set)
            />
            <Button label=t(text::TEACH_MAKE_SEED) class="button repeats" id="make-seed" press=Box::new(move || set(made_up_seed(device::random()))) />
        </div>
        <LiveText class="note" text=Box::new(in_use) attr:id="seed-in-use" />
    }
}

#[component]
fn Idle() -> impl IntoView {
    let app = use_app();
    let seconds = move || app.link().idle.unwrap_or(DEFAULT_IDLE_SECONDS);
    // The address may hold a time of its own.
    let mut choices = Vec::from(IDLE_CHOICES);
    if let Err(place) = choices.binary_search(&seconds()) {
        choices.insert(place, seconds());
    }
    let label = |seconds: &u32| match (seconds / 60, seconds % 60) {
        (minutes @ 2.., 0) => say!(lang(), TEACH_MINUTES, count = minutes),
        _ => say!(lang(), TEACH_SECONDS, count = seconds),
    };
    let (labels, known) = (choices.iter().map(label).collect(), choices.clone());
    let choose = move |index: usize| {
        app.change(|plan| plan.link.idle = Some(choices[index]).filter(|idle| *idle != DEFAULT_IDLE_SECONDS))
    };
    view! {
        <Options
            name="idle"
            legend=t(text::TEACH_IDLE)
            as_list=true
            labels
            chosen=Box::new(move || known.binary_search(&seconds()).unwrap_or_default())
            choose=Box::new(choose)
        />
    }
}
