//! The pooled throws, beside each pair's own.

use std::sync::Arc;

use leptos::prelude::*;
use patolli_class as class;
use patolli_class::Source;
use patolli_present::{
    art,
    classroom::{Tally, fairness, grouped, so_far},
    say,
    text::{self, append},
};
use patolli_rules::Dice;

use super::{more::paged, roll::Roll};
use crate::{
    teach::lab::Chart,
    ui::{LiveText, Options, Picture, keyed, lang, t},
};

const PAIRS_A_PAGE: usize = 48;
const SOURCES: [Option<Source>; 3] = [None, Some(Source::Real), Some(Source::Screen)];

/// The throws of some `pairs`, from one source or from any.
fn pool(roll: &Roll, pairs: &[usize], source: Option<Source>, dice: Dice) -> Tally {
    let places = pairs.iter().flat_map(|pair| roll.pairs[*pair].places.iter().copied());
    class::pool(
        &roll.all,
        places.filter(|place| source.is_none() || Source::of(&roll.all[*place]) == source),
        dice,
    )
}

/// `chosen` is the source of the throws, which stays as more are handed in.
#[component]
pub fn Throws(roll: Arc<Roll>, chosen: RwSignal<u32>) -> impl IntoView {
    let has_both = SOURCES[1..].iter().all(|source| roll.all.iter().any(|one| Source::of(one) == *source));
    let sources = has_both.then(|| {
        view! {
            <Options
                name="source"
                legend=t(text::TEACH_SOURCE)
                labels=[text::TEACH_ALL, text::TEACH_REAL_BEANS, text::TEACH_ON_SCREEN].map(|label| t(label).into()).into()
                chosen=Box::new(move || chosen.get() as usize)
                choose=Box::new(move |index| chosen.set(index as u32))
            />
        }
    });
    let pooled =
        move |index: u32| view! { <Pooled roll=roll.clone() source=SOURCES[index as usize] /> }.into_any();
    view! {
        <section class="paper">
            <div class="class-head"><h2>{t(text::TEACH_THROWS)}</h2>{sources}</div>
            {keyed(move || if has_both { chosen.get() } else { 0 }, pooled)}
        </section>
    }
}

#[component]
fn Pooled(roll: Arc<Roll>, source: Option<Source>) -> impl IntoView {
    let (lang, dice) = (lang(), class::class_dice(&roll.all));
    let own = |pair: usize| Some((pair, pool(&roll, &[pair], source, dice))).filter(|own| own.1.throws() > 0);
    let (pairs, tallies): (Vec<usize>, Vec<Tally>) = (0..roll.pairs.len()).filter_map(own).unzip();
    let (all, pairs) = (pairs.len(), Arc::new(pairs));
    let (included, summed, listed) = (RwSignal::new(all), (roll.clone(), pairs.clone()), roll.clone());
    let tally = Memo::new(move |_| pool(&summed.0, &summed.1[..included.get()], source, dice));
    let finding = move || {
        let mut finding = so_far(&tally.get(), lang);
        // The game's own beans are fair, so a verdict on them could only be a false alarm.
        if dice == Dice::Beans
            && (source == Some(Source::Real)
                || listed.all.iter().all(|one| Source::of(one) == Some(Source::Real)))
        {
            append(&mut finding, &fairness(&tally.get(), lang));
        }
        finding
    };
    let mut key = t(text::LAB_KEY).to_owned();
    let ways = dice.faces().map(|(_, ways)| ways.to_string()).join(", ");
    append(&mut key, &say!(lang, TEACH_LONG_RUN, ways = ways, outcomes = dice.outcomes()));
    if roll.all.iter().any(|one| one.played().is_some_and(|game| game.seed.is_some())) {
        append(&mut key, t(text::TEACH_SEED_ONCE));
    }
    let predicted = class::predictions(&roll.all, lang);
    let tallies = Arc::new(tallies);
    let pair = move |index: usize| {
        let tally = tallies[index];
        view! {
            <li class:left-out=move || included.get() <= index>
                <Picture class="shape" markup=art::bars(&tally) />
                <bdi>{roll.pairs[pairs[index]].name.clone()}</bdi>
                <small>{say!(lang, TEACH_THROW_COUNT, count = grouped(tally.throws()))}</small>
                <span class="unseen">{tally.counts.map(grouped).join("; ")}</span>
            </li>
        }
        .into_any()
    };
    let slider = (all > 1).then(|| {
        view! {
            <label class="pooling">
                <span prop:textContent=move || say!(lang, TEACH_POOLING, count = included.get(), all = all)></span>
                <input type="range" id="pooling" min="1" max=all.to_string() value=all.to_string() on:input=move |event| included.set(event_target_value(&event).parse().unwrap_or(all).min(all)) />
            </label>
        }
    });
    view! {
        <div class="pooled">
            <div>
                <LiveText class="finding" text=Box::new(finding) />
                <div><Chart tally=tally.into() /></div>
                <p class="note">{key}</p>
            </div>
            <div>
                <h3>{t(text::TEACH_EACH_PAIR)}</h3>
                {slider}
                {paged("shapes", all, PAIRS_A_PAGE, pair)}
                <p>{predicted}</p>
            </div>
        </div>
    }
}
