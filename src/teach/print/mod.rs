//! Sheets to print. Each `.leaf` is one side of paper, and nothing else on the screen is printed.

mod board;
mod rule_sheet;

pub use board::ChosenSize;
use leptos::prelude::*;
use patolli_flow::link::Link;
use patolli_game::Kind;
use patolli_present::{art, text, words::NamedRules};
use patolli_rules::Variant;

use super::{
    desk::use_desk,
    made::LocalNote,
    route::{Route, Sheet},
    rules::RuleChoice,
};
use crate::ui::{Button, Prose, keyed, t};

#[component]
pub fn Print(sheet: Sheet) -> impl IntoView {
    let desk = use_desk();
    let rules = Signal::derive(move || desk.plan.read().sheet_rules());
    let set = Callback::new(move |rules| desk.change(|plan| plan.sheets = Some(rules)));
    let tab = |tab: Sheet| {
        view! { <a class="chip" href=Route::Print(tab).href() aria-current=(tab == sheet).then_some("page")>{t(tab.title())}</a> }
    };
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
        Sheet::Lesson => (view! { <LessonChoices rules set /> }.into_any(), view! { <Lesson /> }.into_any()),
    };
    view! {
        <div class="spread printing">
            <div class="paper on-screen">
                <nav class="tabs" aria-label=t(text::PRINT)>{Vec::from(Sheet::ALL.map(tab))}</nav>
                {choices}
                <div class="row go">
                    <Button label=t(text::PRINT) class="button strong" id="print" press=Box::new(|| drop(window().print())) />
                    <p class="note">{t(text::PRINT_PAPER)}</p>
                </div>
            </div>
            <div class="leaves">{leaves}</div>
        </div>
    }
}

fn lesson_rules() -> NamedRules {
    NamedRules::preset(Variant::Quick, 2)
}

#[component]
fn LessonChoices(rules: Signal<NamedRules>, set: Callback<NamedRules>) -> impl IntoView {
    let switch = move |pressed: bool| {
        view! { <Button label=t(text::PRINT_USE_QUICK) id="use-quick" pressed press=Box::new(move || set.run(lesson_rules())) /> }.into_any()
    };
    view! { <p>{t(text::PRINT_LESSON_HELP)}</p>{keyed(move || rules.get() == lesson_rules(), switch)}<LocalNote /> }
}

/// With the game's own pictures where its markup leaves places for them.
#[component]
fn Lesson() -> impl IntoView {
    let mut for_pairs = Link::to_rules(lesson_rules());
    for_pairs.seats = vec![Kind::Human; 2];
    let code = art::qr(&(use_desk().game_address() + &for_pairs.query())).unwrap_or_default();
    let adapt = move |markup: String| {
        markup.replace("<!--outcomes-->", &art::outcomes(None)).replace("<!--code-->", &code)
    };
    view! { <Prose name="lesson" adapt=Box::new(adapt) /> }
}
