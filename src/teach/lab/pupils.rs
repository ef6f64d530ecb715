//! The pupils' bean lab. It shows nothing of the answer until they have predicted and thrown.

use leptos::prelude::*;
use patolli_class::{HandIn, Notebook};
use patolli_present::{
    art,
    classroom::FAIR,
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

/// The pair's notebook, which follows the address.
#[derive(Clone, Copy)]
pub struct Pupils {
    app: App,
    notebook: AppSignal<Notebook>,
}

impl Pupils {
    pub fn new(app: App) -> Pupils {
        Pupils { app, notebook: AppSignal::default() }
    }

    fn open(self, bench: Bench) {
        let notebook = Notebook::read(address::read().screen().1, device::random() as u32);
        if notebook.prediction.is_none() {
            bench.restart(FAIR);
        }
        self.notebook.set(notebook);
    }

    fn change(self, change: impl FnOnce(&mut Notebook)) {
        self.notebook.update(change);
        self.app.set_screen_query(&self.notebook.read_untracked().query());
    }

    fn typed(self) -> Typed {
        Typed {
            get: Signal::derive(move || self.notebook.read().typed().clone()),
            set: Callback::new(move |typed| self.change(|notebook| notebook.set_typed(typed))),
        }
    }

    pub(super) fn hand_in(self, lang: Lang) -> HandIn {
        self.notebook.get_untracked().hand_in(self.typed().tally(lang).counts)
    }
}

#[component]
pub fn PupilsLab() -> impl IntoView {
    let (pupils, lang) = (expect_context::<Pupils>(), lang());
    let (bench, typed) = (use_bench(), pupils.typed());
    pupils.open(bench);
    let prediction = Signal::derive(move || pupils.notebook.read().prediction);
    let is_fixed = Signal::derive(move || pupils.notebook.read().has_thrown && prediction.get().is_some());
    Effect::new(move |_| {
        if (bench.has_thrown() || typed.tally(lang).throws() > 0) && !pupils.notebook.read().has_thrown {
            pupils.change(|notebook| notebook.has_thrown = true);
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
            <RealBeans typed by_taps=true />
        }
        .into_any(),
        false => view! { <Picture class="waiting-beans wide" markup=art::bean_row(0b10000, 3) /> }.into_any(),
    };
    view! {
        <div class="spread lab">
            <Predict prediction set=Callback::new(move |guess| pupils.change(|notebook| notebook.prediction = Some(guess))) is_fixed note=Signal::derive(note) />
            {keyed(move || prediction.get().is_some(), rest)}
        </div>
    }
}
