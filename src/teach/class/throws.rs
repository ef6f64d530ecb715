//! The pooled throws, beside each pair's own.

use leptos::prelude::*;
use patolli_class::{
    Source, charts,
    lab::{Tally, fairness, so_far},
    results::Roll,
};
use patolli_present::{
    say,
    text::{self, append},
};
use patolli_rules::Dice;

use super::{
    Shown,
    paged::{Item, paged},
};
use crate::{
    teach::lab::Chart,
    ui::{LiveText, Options, Picture, keyed, lang, t},
};

const PAIRS_A_PAGE: usize = 48;
const SOURCES: [Option<Source>; 3] = [None, Some(Source::Real), Some(Source::Screen)];

/// The throws of some `pairs`, from one source or from any.
fn pool(roll: &Roll, pairs: &[usize], source: Option<Source>, dice: Dice) -> Tally {
    roll.pool(pairs.iter().flat_map(|pair| roll.pairs[*pair].iter().copied()), source, dice)
}

#[component]
pub fn Throws(roll: Shown) -> impl IntoView {
    let chosen = RwSignal::new(0);
    let section = move |[has_real, has_screen]: [bool; 2]| {
        let sources = (has_real && has_screen).then(|| {
            view! {
                <Options
                    name="source"
                    legend=t(text::TEACH_SOURCE)
                    labels=[text::TEACH_ALL, text::TEACH_REAL_BEANS, text::TEACH_ON_SCREEN].map(|label| t(label).into()).into()
                    chosen=Box::new(move || chosen.get())
                    choose=Box::new(move |index| chosen.set(index))
                />
            }
        });
        let source = move || {
            if has_real && has_screen { SOURCES[chosen.get()] } else { has_real.then_some(Source::Real) }
        };
        let section = view! {
            <section class="paper">
                <div class="class-head"><h2>{t(text::TEACH_THROWS)}</h2>{sources}</div>
                {keyed(move || (source(), roll.read().dice()), move |(source, dice)| view! { <Pooled roll source dice /> }.into_any())}
            </section>
        };
        (has_real || has_screen).then_some(section).into_any()
    };
    keyed(move || [Source::Real, Source::Screen].map(|source| roll.read().has_throws_from(source)), section)
}

#[component]
fn Pooled(roll: Shown, source: Option<Source>, dice: Dice) -> impl IntoView {
    let lang = lang();
    let pairs = Memo::new(move |_| {
        let roll = roll.read();
        let has_throws = |place: &usize| {
            let tally = roll.all[*place].tally(source);
            tally.model.dice() == dice && tally.throws() > 0
        };
        (0..roll.pairs.len()).filter(|pair| roll.pairs[*pair].iter().any(has_throws)).collect::<Vec<_>>()
    });
    // The slider stays at its end, as more pairs hand in, until it is moved.
    let (all, most) = (Memo::new(move |_| pairs.read().len()), RwSignal::new(usize::MAX));
    let included = move || most.get().min(all.get());
    let tally = Memo::new(move |_| pool(&roll.get(), &pairs.get()[..included()], source, dice));
    let finding = move || {
        let mut finding = so_far(&tally.get(), lang);
        // The game's own beans are fair, so a verdict on them could only be a false alarm.
        if dice == Dice::Beans && source == Some(Source::Real) {
            append(&mut finding, &fairness(&tally.get(), lang));
        }
        finding
    };
    let key = move || {
        let (mut key, ways) =
            (text::LAB_KEY.get(lang).to_owned(), dice.faces().map(|(_, ways)| ways.to_string()));
        append(&mut key, &say!(lang, TEACH_LONG_RUN, ways = ways.join(", "), outcomes = dice.outcomes()));
        if source != Some(Source::Real) && roll.read().all.iter().any(|entry| entry.played().is_some()) {
            append(&mut key, text::TEACH_SEED_ONCE.get(lang));
        }
        key
    };
    let shapes = move |count: usize| {
        let roll = roll.get();
        let shape = |(index, pair): (usize, &usize)| {
            let (tally, name) = (pool(&roll, &[*pair], source, dice), roll.name(roll.pairs[*pair][0], lang));
            Item::new((index, tally.counts, name.clone()), move || {
                view! {
                    <li class:left-out=move || most.get() <= index>
                        <Picture class="shape" markup=charts::bars(&tally) />
                        <bdi>{name}</bdi>
                        <small>{say!(lang, TEACH_THROW_COUNT, count = lang.number(tally.throws()))}</small>
                        <span class="unseen">{tally.counts.map(|count| count.to_string()).join("; ")}</span>
                    </li>
                }
                .into_any()
            })
        };
        pairs.get().iter().enumerate().take(count).map(shape).collect()
    };
    let slide = move |event| {
        most.set(
            event_target_value(&event)
                .parse()
                .ok()
                .filter(|most| *most < all.get_untracked())
                .unwrap_or(usize::MAX),
        )
    };
    let slider = move |count: usize| {
        let slider = view! {
            <label class="pooling">
                <span prop:textContent=move || say!(lang, TEACH_POOLING, count = included(), all = count)></span>
                <input type="range" id="pooling" min="1" max=count.to_string() value=included().to_string() on:input=slide />
            </label>
        };
        (count > 1).then_some(slider).into_any()
    };
    view! {
        <div class="pooled">
            <div>
                <LiveText class="finding" text=Box::new(finding) />
                <div><Chart tally=tally.into() /></div>
                <LiveText class="note" text=Box::new(key) />
            </div>
            <div>
                <h3>{t(text::TEACH_EACH_PAIR)}</h3>
                {keyed(move || all.get(), slider)}
                {paged("shapes", all, PAIRS_A_PAGE, shapes)}
                <LiveText class="" text=Box::new(move || roll.read().predictions(lang)) />
            </div>
        </div>
    }
}
