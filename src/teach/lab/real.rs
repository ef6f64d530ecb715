//! A class's tally of real beans.

use leptos::prelude::*;
use patolli_class::lab::{MAX_COUNT, Tally, fairness, read_count, read_counts, so_far};
use patolli_present::{
    art::Icon,
    say,
    text::{self, Lang, append},
};
use patolli_rules::Face;

use super::chart::Chart;
use crate::{
    teach::app::{Dialog, use_app},
    ui::{Button, LiveText, Press, keyed, lang, t},
};

const FACES: [Face; 6] = [0, 1, 2, 3, 4, 5];
/// Room for forty groups' counts.
const MOST_TYPED_CHARS: usize = 400;

/// What is typed for each face, wherever that is kept.
#[derive(Clone, Copy)]
pub struct Typed {
    pub get: Signal<[String; 6]>,
    pub set: Callback<[String; 6]>,
}

impl Typed {
    /// A face's count, and what had to be left out of it.
    fn count(self, face: Face, lang: Lang) -> (u32, String) {
        read_count(&self.get.read()[usize::from(face)], face, lang)
    }

    fn write(self, face: Face, text: String) {
        let mut typed = self.get.get_untracked();
        typed[usize::from(face)] = text;
        self.set.run(typed);
    }

    pub fn tally(self, lang: Lang) -> Tally {
        read_counts(&self.get.read(), lang)
    }
}

/// The bean lab's section for real beans.
#[component]
pub fn RealBeans(typed: Typed, clear: Press, #[prop(optional)] by_taps: bool) -> impl IntoView {
    let (app, lang) = (use_app(), lang());
    let hand_in = move |disabled: bool| {
        let (class, press) =
            (if by_taps { "button strong" } else { "button" }, move || app.dialog.set(Some(Dialog::HandIn)));
        view! { <Button label=t(text::HAND_IN) icon=Icon::Share class id="hand-in" testid="hand-in" disabled press=Box::new(press) /> }.into_any()
    };
    view! {
        <section class="paper real-beans">
            <h2>{t(text::LAB_REAL)}</h2>
            <Tallying typed by_taps />
            <div class="row">
                {keyed(move || typed.tally(lang).throws() == 0, hand_in)}
                <Button label=t(text::LAB_CLEAR_TALLY) icon=Icon::Undo id="clear-tally" press=clear />
            </div>
        </section>
    }
}

/// Pupils tally throw by throw, so they get a button for each face. A lesson asks for `most` throws.
#[component]
pub fn Tallying(typed: Typed, by_taps: bool, #[prop(optional)] most: Option<u32>) -> impl IntoView {
    let lang = lang();
    let tally = Signal::derive(move || typed.tally(lang));
    let problems = move || {
        let mut all = String::new();
        FACES.into_iter().for_each(|face| append(&mut all, &typed.count(face, lang).1));
        let count = tally.get().throws();
        if let Some(most) = most.filter(|most| count > *most) {
            append(&mut all, &say!(lang, LAB_MORE_THAN_ASKED, count = lang.number(count), most = most));
        }
        all
    };
    let finding = move || {
        let mut finding = so_far(&tally.get(), lang);
        append(&mut finding, &fairness(&tally.get(), lang));
        finding
    };
    let help = if by_taps {
        t(text::LAB_TAP_HELP).into()
    } else {
        say!(lang, LAB_REAL_HELP, most = lang.number(MAX_COUNT))
    };
    view! {
        <p>{help}</p>
        <div class="counts">{Vec::from(FACES.map(|face| view! { <CountField typed face by_taps /> }))}</div>
        <div id="count-problems"><LiveText class="warning" role="alert" text=Box::new(problems) /></div>
        <LiveText class="finding" role="status" text=Box::new(finding) />
        <div class="own-chart"><Chart tally /></div>
    }
}

#[component]
fn CountField(typed: Typed, face: Face, by_taps: bool) -> impl IntoView {
    let (lang, field) = (lang(), say!(lang(), LAB_HOLE_COUNT, count = face));
    let is_wrong = move || !typed.count(face, lang).1.is_empty();
    let add = move |_| typed.write(face, (typed.count(face, lang).0 + 1).min(MAX_COUNT).to_string());
    let one_more = by_taps.then(|| {
        view! { <button type="button" class="button repeats" id=format!("add-{face}") aria-label=say!(lang, LAB_ONE_MORE, field = field) on:click=add>"+1"</button> }
    });
    view! {
        <div>
            <label>
                <span>{field}</span>
                // The telephone keypad is the one with both digits and a plus sign.
                <input
                    type="text"
                    inputmode="tel"
                    autocomplete="off"
                    maxlength=MOST_TYPED_CHARS.to_string()
                    id=format!("count-{face}")
                    prop:value=move || typed.get.read()[usize::from(face)].clone()
                    aria-invalid=move || is_wrong().then_some("true")
                    aria-describedby=move || is_wrong().then_some("count-problems")
                    on:input=move |event| typed.write(face, event_target_value(&event))
                />
            </label>
            {one_more}
        </div>
    }
}
