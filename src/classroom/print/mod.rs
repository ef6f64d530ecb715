//! Sheets to print. Each `.leaf` is one side of paper, and nothing else on the screen is printed.

mod board;
mod rule_sheet;

use leptos::prelude::*;
use patolli::ui::{Prose, button, live, t};
use patolli_game::{Link, art, text};
use patolli_rules::{Preset, Rules};

use crate::{
    desk::game_address,
    made::local_note,
    route::{Route, Sheet},
    rules::{rule_choice, rules, set_rules},
};

pub fn print(sheet: Sheet) -> AnyView {
    let tab = |tab: Sheet| {
        let current = (tab == sheet).then_some("page");
        view! { <a class="chip" href=Route::Print(tab).href() aria-current=current>{t(tab.title())}</a> }
    };
    let (choices, leaves) = match sheet {
        Sheet::Board => board::board(),
        Sheet::Rules => (view! { {rule_choice()}{local_note()} }.into_any(), live(rule_sheet::rule_sheet)),
        Sheet::Beans => (().into_any(), view! { <Prose name="beans" /> }.into_any()),
        Sheet::Lesson => (lesson_choices(), view! { <Prose name="lesson" adapt=with_pictures /> }.into_any()),
    };
    let print = button(t(text::PRINT), || drop(window().print()));
    view! {
        <div class="spread printing">
            <div class="paper on-screen">
                <nav class="tabs" aria-label=t(text::PRINT)>{Vec::from(Sheet::ALL.map(tab))}</nav>
                {choices}
                <div class="row go">
                    {print.class("button strong").id("print").view()}
                    <p class="note">{t(text::PRINT_PAPER)}</p>
                </div>
            </div>
            <div class="leaves">{leaves}</div>
        </div>
    }
    .into_any()
}

fn lesson_choices() -> AnyView {
    let quick = Preset::Quick.rules();
    let switch = move || {
        let switch = button(t(text::PRINT_USE_QUICK), move || set_rules(quick));
        switch.id("use-quick").pressed(rules() == quick).class("button").view()
    };
    view! { <p>{t(text::PRINT_LESSON_HELP)}</p>{live(switch)}{local_note()} }.into_any()
}

/// Paper goes home with its reader, so its link carries the rules and nothing else.
fn printed_link(rules: Rules) -> String {
    game_address() + &Link::to_rules(rules).query()
}

/// Puts the game's own pictures where the lesson's markup leaves places for them.
fn with_pictures(markup: String) -> String {
    let code = art::qr(&printed_link(Preset::Quick.rules())).unwrap_or_default();
    markup.replace("<!--outcomes-->", &art::outcomes(None)).replace("<!--code-->", &code)
}
