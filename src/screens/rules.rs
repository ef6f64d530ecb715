//! Choosing the rules, with a small board and a forecast that show their effect.

use leptos::prelude::*;
use patolli::{
    platform::host::{self, Flag},
    ui::{RulePicker, button, forecast, live, picture, t},
};
use patolli_game::{
    art::{self, Icon, Subject},
    text,
};
use patolli_rules::Rules;

use super::page::page;
use crate::app::app;

pub fn rules() -> AnyView {
    let locked = app().is_locked();
    let share = (!host::is(Flag::SingleFile))
        .then(|| button(t(text::SHARE), || app().share_rules()).icon(Icon::Share).id("share").view());
    let body = view! {
        <div class="summary">
            {live(|| picture("figure", art::picture(&app().rules(), Subject::Table)))}
            {forecast(|| app().rules())}
        </div>
        <div class="paper">
            <p>{t(text::RULES_INTRO)}" "<b>{t(if locked { text::RULES_LOCKED } else { text::RULES_NEXT_GAME })}</b></p>
            <RulePicker rules=|| app().rules() set=|rules| app().set_rules(rules) locked=locked />
            <div class="row">
                {button(t(text::RESET), || app().set_rules(Rules::default())).icon(Icon::Undo).id("reset").enabled(!locked).view()}
                {share}
            </div>
        </div>
    };
    page(text::RULES, "rules", body.into_any())
}
