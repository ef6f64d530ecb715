//! The bean lab: predict, throw, see why, and try real beans.

mod bench;
mod chart;
mod real;

pub use bench::bench;
use leptos::prelude::*;
use patolli::{
    platform::files,
    ui::{Options, Toggle, button, fill, keyed, lang, live, live_text, picture, t},
};
use patolli_game::{
    art::{self, Icon},
    classroom::{FAIR, Prediction, csv, grouped},
    text,
};

const BATCHES: [u32; 4] = [1, 10, 100, 10_000];
const BIASES: [u8; 9] = [10, 20, 30, 40, FAIR, 60, 70, 80, 90];

pub fn lab() -> AnyView {
    let ways = || picture("figure", art::outcomes(bench().last_holes()));
    view! {
        <div class="spread lab">
            <section class="paper wide">
                <h2>{t(text::LAB_PREDICT)}</h2>
                {prediction()}
            </section>
            <section class="paper wide">
                <h2>{t(text::LAB_THROW)}</h2>
                {throwing()}
            </section>
            <section class="paper">
                <h2>{t(text::LAB_WHY)}</h2>
                <p>{t(text::LAB_WHY_HELP)}</p>
                {live(ways)}
                <p class="note">{t(text::LAB_WAYS)}</p>
            </section>
            <section class="paper">
                <h2>{t(text::LAB_REAL)}</h2>
                {real::real_beans()}
            </section>
            <div class="row wide">{keyed(|| has_results().into(), export)}</div>
        </div>
    }
    .into_any()
}

fn prediction() -> AnyView {
    let choices = [0, 1, 2, 3, 4, 5].map(Prediction::Holes).into_iter().chain([Prediction::AllAlike]);
    let label = |prediction| match prediction {
        Prediction::Holes(face) => face.to_string(),
        Prediction::AllAlike => t(text::LAB_ALL_ALIKE).into(),
    };
    let (labels, known) = (choices.clone().map(label).collect(), choices.clone());
    let chosen = move || known.clone().position(|choice| Some(choice) == bench().prediction.get());
    view! {
        <Options
            name="prediction".into()
            legend=t(text::LAB_QUESTION).into()
            labels=labels
            chosen=Box::new(move || chosen().unwrap_or(usize::MAX))
            choose=Box::new(move |index| bench().prediction.set(choices.clone().nth(index)))
        />
    }
    .into_any()
}

fn throwing() -> AnyView {
    let batch = |throws: u32| {
        let throw = button(&fill(text::LAB_THROW_TIMES, &[&grouped(throws)]), move || bench().throw(throws));
        throw.class("button strong repeats").id(&format!("throw-{throws}")).view()
    };
    let percent = || bench().experiment.read().hole_percent();
    let bias_label = |bias: u8| if bias == FAIR { t(text::LAB_FAIR).into() } else { format!("{bias}%") };
    let clear = button(t(text::LAB_CLEAR), move || bench().restart(percent()));
    let has_die = || bench().with_die.get();
    view! {
        <div class="batches">{Vec::from(BATCHES.map(batch))}</div>
        <div class="charts">
            {chart::simulated(text::OPTION_BEANS, |experiment| experiment.beans, |(holes, _), salt| art::bean_row(holes, salt))}
            {keyed(move || has_die().into(), move || {
                has_die().then(|| chart::simulated(text::OPTION_DIE, |experiment| experiment.die, |(_, face), _| art::die_face(face))).into_any()
            })}
        </div>
        {live_text("finding", Some("status"), || bench().finding())}
        <p class="note">{t(text::LAB_KEY)}</p>
        <div class="variations">
            <Toggle label=t(text::LAB_COMPARE) name="die" on=Box::new(has_die) set=Box::new(|on| bench().with_die.set(on)) />
            <Options
                name="bias".into()
                legend=t(text::LAB_BIAS).into()
                as_list=true
                labels=BIASES.map(bias_label).into()
                chosen=Box::new(move || BIASES.binary_search(&percent()).unwrap_or_default())
                choose=Box::new(|index| bench().restart(BIASES[index]))
            />
            {clear.icon(Icon::Undo).id("start-again").view()}
        </div>
        {live_text("note", None, move || fill(text::LAB_BIAS_IS, &[&percent()]))}
    }
    .into_any()
}

fn has_results() -> bool {
    bench().experiment.read().beans.throws() + real::tally().throws() > 0
}

fn export() -> AnyView {
    let save = || {
        let experiment = bench().experiment.get();
        let mut tallies = vec![(text::OPTION_BEANS, experiment.beans)];
        tallies.extend(bench().with_die.get().then_some((text::OPTION_DIE, experiment.die)));
        tallies.push((text::TEACH_REAL_BEANS, real::tally()));
        files::download(t(text::LAB_FILE), &csv(&tallies, lang()));
    };
    button(t(text::LAB_EXPORT), save).icon(Icon::Save).id("export").enabled(has_results()).view()
}
