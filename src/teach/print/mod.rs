//! Sheets to print. Each `.leaf` is one side of paper, and nothing else on the screen is printed.

mod board;
mod rule_sheet;

pub use board::ChosenSize;
use leptos::prelude::*;
use patolli_class::{
    Task,
    lesson::{self, Lesson},
};
use patolli_present::{
    art::Icon,
    text::{self, Msg},
    words::NamedRules,
};
use patolli_rules::Variant;

use super::{
    app::use_app,
    give_out::WhichClass,
    lessons::{Filled, with_text},
    made::LocalNote,
    route::{Route, Sheet},
    rules::RuleChoice,
};
use crate::platform::{clock, dom};
use crate::ui::{Button, LinkButton, Prose, keyed, lang, t};

const WAIT_MS: u32 = 100;

#[component]
pub fn Print(sheet: Sheet) -> impl IntoView {
    let app = use_app();
    let rules = Signal::derive(move || app.plan().sheet_rules());
    let set = Callback::new(move |rules| app.change(|plan| plan.sheets = Some(rules)));
    let tab = |tab: Sheet| link(tab, tab.title(), tab.title() == sheet.title());
    let (choices, leaves) = match sheet {
        Sheet::Board => (
            view! { <RuleChoice rules set /><board::Sizes rules /> }.into_any(),
            view! { <board::Leaves rules /> }.into_any(),
        ),
        Sheet::Rules => (
            view! { <RuleChoice rules set /><LocalNote /> }.into_any(),
            keyed(move || rules.get(), |named| view! { <rule_sheet::RuleSheet named /> }.into_any()),
        ),
        Sheet::Beans => (().into_any(), view! { <Prose name="beans" /> }.into_any()),
        Sheet::Lesson(lesson) => {
            (view! { <LessonChoices lesson rules set /> }.into_any(), view! { <Sheets lesson /> }.into_any())
        }
    };
    let is_ready = RwSignal::new(matches!(sheet, Sheet::Board | Sheet::Rules));
    clock::after_render(move || wait_for_leaves(is_ready));
    let print = |is_ready: bool| {
        view! { <Button label=t(text::PRINT) class="button strong" id="print" disabled=!is_ready press=Box::new(|| _ = window().print()) /> }.into_any()
    };
    view! {
        <div class="spread printing">
            <div class="paper on-screen">
                <nav class="tabs" aria-label=t(text::PRINT)>{Vec::from(Sheet::TABS.map(tab))}</nav>
                {choices}
                <div class="row go">
                    {keyed(move || is_ready.get(), print)}
                    <p class="note">{t(text::PRINT_PAPER)}</p>
                </div>
            </div>
            <div class="leaves">{leaves}</div>
        </div>
    }
}

/// A sheet's text is fetched, and a lesson's forecasts are worked out, after its screen appears.
fn wait_for_leaves(is_ready: RwSignal<bool>) {
    if dom::find(".leaves .leaf").is_some() {
        is_ready.try_set(true);
    } else if !is_ready.is_disposed() {
        clock::after(WAIT_MS, move || wait_for_leaves(is_ready));
    }
}

#[component]
fn Sheets(lesson: Lesson) -> impl IntoView {
    let (app, lang) = (use_app(), lang());
    with_text(lesson, move |text| {
        let link = move || app.plan().ready_made(Task::Lesson(lesson)).address(&app.game_address(), lang);
        keyed(link, move |link| {
            view! { <Filled lesson class="prose" html=lesson::sheets(lesson, &text, &link, lang) /> }
                .into_any()
        })
    })
}

/// Which lesson, and what goes with it.
#[component]
fn LessonChoices(lesson: Lesson, rules: Signal<NamedRules>, set: Callback<NamedRules>) -> impl IntoView {
    let quick = NamedRules::preset(Variant::Quick, 2);
    let switch = move |pressed: bool| {
        view! { <Button label=t(text::PRINT_USE_QUICK) id="use-quick" pressed press=Box::new(move || set.run(quick)) /> }.into_any()
    };
    let tab = |tab: Lesson| link(Sheet::Lesson(tab), tab.title(), tab == lesson);
    view! {
        <nav class="tabs" aria-label=t(text::TEACH_LESSONS)>{Vec::from(Lesson::ALL.map(tab))}</nav>
        <p>{t(text::PRINT_LESSON_HELP)}</p>
        <WhichClass />
        <div class="row">
            <LinkButton class="button" href=Route::Slides(lesson).href() icon=Icon::Screen label=t(text::TEACH_SLIDES) />
            {(lesson == Lesson::Evidence).then(|| keyed(move || rules.get() == quick, switch))}
        </div>
        <LocalNote />
    }
}

fn link(sheet: Sheet, title: Msg, is_current: bool) -> AnyView {
    view! { <a class="chip" href=Route::Print(sheet).href() aria-current=is_current.then_some("page")>{t(title)}</a> }.into_any()
}
