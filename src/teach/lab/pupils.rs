//! The pupils' bean lab. It shows nothing of the answer until they have predicted and thrown.

use leptos::prelude::*;
use patolli_class::{
    HandIn,
    lab::{FAIR, Notes},
};
use patolli_present::{
    art,
    text::{self, Lang},
};

use super::{
    bench::{Bench, use_bench},
    predict::Predict,
    real::{RealBeans, Typed},
    throwing::{Throwing, Why},
};
use crate::{
    platform::{address, device},
    teach::app::App,
    ui::{AppSignal, Picture, keyed, lang, t},
};

/// The pair's notes, which follow the address.
#[derive(Clone, Copy)]
pub struct Pupils {
    app: App,
    notes: AppSignal<Notes>,
    /// The name that the tally was last handed in under.
    pub(super) team: AppSignal<String>,
}

impl Pupils {
    pub fn new(app: App) -> Pupils {
        Pupils { app, notes: AppSignal::default(), team: AppSignal::default() }
    }

    fn open(self, bench: Bench) {
        let notes = Notes::read(address::read().screen().1, device::random() as u32);
        if notes.prediction.is_none() {
            bench.restart(FAIR);
            self.team.set(String::new());
        }
        self.notes.set(notes);
    }

    fn change(self, change: impl FnOnce(&mut Notes)) {
        self.notes.update(change);
        self.app.set_screen_query(&self.notes.read_untracked().query());
    }

    fn clear(self, bench: Bench) {
        bench.restart(FAIR);
        self.team.set(String::new());
        self.change(|notes| *notes = notes.cleared(device::random() as u32));
    }

    fn typed(self) -> Typed {
        Typed {
            get: Signal::derive(move || self.notes.read().typed().clone()),
            set: Callback::new(move |typed| self.change(|notes| notes.set_typed(typed))),
        }
    }

    pub(super) fn hand_in(self, lang: Lang) -> HandIn {
        self.notes.get_untracked().hand_in(self.typed().tally(lang).counts)
    }
}

#[component]
pub fn PupilsLab() -> impl IntoView {
    let (pupils, lang) = (expect_context::<Pupils>(), lang());
    let (bench, typed) = (use_bench(), pupils.typed());
    pupils.open(bench);
    let prediction = Signal::derive(move || pupils.notes.read().prediction);
    let is_fixed = Signal::derive(move || pupils.notes.read().has_thrown && prediction.get().is_some());
    Effect::new(move |_| {
        if (bench.has_thrown() || typed.tally(lang).throws() > 0) && !pupils.notes.read().has_thrown {
            pupils.change(|notes| notes.has_thrown = true);
        }
    });
    let note = move || match prediction.get() {
        None => Some(text::LAB_PREDICT_FIRST),
        Some(_) => is_fixed.get().then_some(text::LAB_PREDICTION_KEPT),
    };
    let rest = move |has_predicted: bool| match has_predicted {
        true => view! {
            <section class="paper wide"><h2>{t(text::LAB_THROW)}</h2><Throwing prediction /></section>
            {keyed(move || is_fixed.get(), |is_fixed| view! { <Why is_covered=!is_fixed /> }.into_any())}
            <RealBeans typed by_taps=true clear=Box::new(move || pupils.clear(bench)) />
        }
        .into_any(),
        false => view! { <Picture class="waiting-beans wide" markup=art::bean_row(0b10000, 3) /> }.into_any(),
    };
    view! {
        <div class="spread lab">
            <Predict prediction set=Callback::new(move |guess| pupils.change(|notes| notes.prediction = Some(guess))) is_fixed note=Signal::derive(note) />
            {keyed(move || prediction.get().is_some(), rest)}
        </div>
    }
}
