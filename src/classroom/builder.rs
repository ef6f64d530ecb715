//! Building a link without typing.

use leptos::prelude::*;
use patolli::{
    platform::device,
    ui::{Options, TextField, Toggle, button, fill, keyed, live, t},
};
use patolli_game::{
    Kind, Link, Pace,
    classroom::{Plan, made_up_seed},
    link::DEFAULT_IDLE_SECONDS,
    text::{self, Lang, Msg},
};

use crate::{desk::desk, made::made, rules::rule_choice};

const MOST_SEED_CHARS: usize = 40;
const IDLE_CHOICES: [u32; 7] = [30, 60, DEFAULT_IDLE_SECONDS, 120, 180, 300, 600];

pub fn builder() -> AnyView {
    let kinds = Kind::ALL.map(|kind| (kind, t(kind.label())));
    let languages = Lang::ALL.map(|lang| (lang, text::LANGUAGE_NAME.get(lang)));
    let paces = Pace::ALL.map(|pace| (pace, t(pace.label())));
    let sounds = [(true, t(text::TEACH_ON)), (false, t(text::TEACH_OFF))];
    let is_kiosk = || desk().link().kiosk == Some(true);
    view! {
        <div class="spread builder">
            <div class="paper">
                <section>
                    <h2>{t(text::RULES)}</h2>
                    {rule_choice()}
                    <Toggle
                        label=t(text::TEACH_LOCK)
                        name="lock"
                        on=Box::new(|| desk().link().lock)
                        set=Box::new(|on| desk().change(|plan| plan.link.lock = on))
                    />
                </section>
                <section>
                    <h2>{t(text::SETTINGS)}</h2>
                    {optional("opponent", text::TEACH_OPPONENT, &kinds, |link| link.seats.get(1).copied(), Plan::set_opponents)}
                    {keyed(|| desk().link().seats.len(), later_seats)}
                    {optional("lang", text::TEACH_LANGUAGE, &languages, |link| link.lang, |plan, lang| plan.link.lang = lang)}
                    {optional("pace", text::PACE, &paces, |link| link.pace, |plan, pace| plan.link.pace = pace)}
                    {optional("sound", text::SOUND, &sounds, |link| link.sound, |plan, on| plan.link.sound = on)}
                </section>
                <section>
                    <h2>{t(text::TEACH_SAME_THROWS)}</h2>
                    <p class="note">{t(text::TEACH_SEED_HELP)}</p>
                    {seed()}
                </section>
                <section>
                    <h2>{t(text::TEACH_MUSEUM)}</h2>
                    <Toggle label=t(text::TEACH_KIOSK) name="kiosk" on=Box::new(is_kiosk) set=Box::new(|on| desk().change(|plan| plan.set_kiosk(on))) />
                    {keyed(move || is_kiosk().into(), move || is_kiosk().then(idle).into_any())}
                </section>
            </div>
            <div class="paper made">{live(made)}</div>
        </div>
    }
    .into_any()
}

/// A choice that the link may also leave to the players.
fn optional<T: Copy + PartialEq + Send + Sync + 'static>(
    name: &str,
    legend: Msg,
    choices: &[(T, &str)],
    get: fn(&Link) -> Option<T>,
    set: fn(&mut Plan, Option<T>),
) -> AnyView {
    let labels = [t(text::TEACH_THEIR_CHOICE)].into_iter().chain(choices.iter().map(|choice| choice.1));
    let labels: Vec<String> = labels.map(String::from).collect();
    let values: Vec<Option<T>> =
        [None].into_iter().chain(choices.iter().map(|choice| Some(choice.0))).collect();
    let known = values.clone();
    let chosen = move || known.iter().position(|value| *value == get(&desk().link())).unwrap_or_default();
    let choose = move |index: usize| desk().change(|plan| set(plan, values[index]));
    view! { <Options name=name.into() legend=t(legend).into() labels=labels chosen=Box::new(chosen) choose=Box::new(choose) /> }
        .into_any()
}

/// With three or four players, the later seats can differ from the second.
fn later_seats() -> AnyView {
    let seat = |seat: usize| {
        let chosen = move || Kind::ALL.iter().position(|kind| desk().link().seats.get(seat) == Some(kind));
        view! {
            <Options
                name=format!("seat-{seat}")
                legend=fill(text::PLAYER_KIND, &[&(seat + 1)])
                labels=Kind::ALL.map(|kind| t(kind.label()).to_owned()).into()
                chosen=Box::new(move || chosen().unwrap_or_default())
                choose=Box::new(move |index| desk().change(|plan| plan.link.seats[seat] = Kind::ALL[index]))
            />
        }
        .into_any()
    };
    (2..desk().link().seats.len()).map(seat).collect::<Vec<_>>().into_any()
}

fn seed() -> AnyView {
    let made_up = RwSignal::new(0);
    let make_up = move || {
        desk().change(|plan| plan.set_seed(&made_up_seed(device::random())));
        made_up.update(|count| *count += 1);
    };
    let field = || {
        view! {
            <TextField
                label=t(text::TEACH_SEED).into()
                id="seed".into()
                value=desk().link().seed.unwrap_or_default()
                most=MOST_SEED_CHARS
                edit=Box::new(|seed| desk().change(|plan| plan.set_seed(&seed)))
            />
        }
        .into_any()
    };
    view! {
        <div class="row">
            {keyed(move || made_up.get(), field)}
            {button(t(text::TEACH_MAKE_SEED), make_up).class("button repeats").id("make-seed").view()}
        </div>
    }
    .into_any()
}

fn idle() -> AnyView {
    let seconds = || desk().link().idle.unwrap_or(DEFAULT_IDLE_SECONDS);
    // The address may hold a time of its own.
    let mut choices = Vec::from(IDLE_CHOICES);
    if let Err(place) = choices.binary_search(&seconds()) {
        choices.insert(place, seconds());
    }
    let label = |seconds: &u32| match (seconds / 60, seconds % 60) {
        (minutes @ 2.., 0) => fill(text::TEACH_MINUTES, &[&minutes]),
        _ => fill(text::TEACH_SECONDS, &[seconds]),
    };
    let (labels, known) = (choices.iter().map(label).collect(), choices.clone());
    let choose = move |index: usize| {
        desk().change(|plan| {
            plan.link.idle = Some(choices[index]).filter(|idle| *idle != DEFAULT_IDLE_SECONDS)
        });
    };
    view! {
        <Options
            name="idle".into()
            legend=t(text::TEACH_IDLE).into()
            as_list=true
            labels=labels
            chosen=Box::new(move || known.binary_search(&seconds()).unwrap_or_default())
            choose=Box::new(choose)
        />
    }
    .into_any()
}
