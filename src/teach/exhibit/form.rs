//! The exhibit's name and look, and its game.

use leptos::prelude::*;
use patolli_ai::Level;
use patolli_game::Kind;
use patolli_present::{
    exhibit::{Accent, MOST_CREDIT_CHARS, MOST_TITLE_CHARS},
    text,
    words::{self, NamedRules},
};

use super::{
    fields::{WritingIn, picture, words},
    state::use_maker,
};
use crate::{
    teach::rules::RuleChoice,
    ui::{Options, Toggle, t},
};

const LOGO_SIDE: u32 = 600;
/// The game's own red first, and then colours that sit well on its dark ground.
const COLOURS: [&str; 6] = ["#a12f33", "#15628e", "#2f6f4a", "#9a5f0b", "#6d4a94", "#a3386d"];

#[component]
pub fn Name() -> impl IntoView {
    view! {
        <section>
            <h2>{t(text::MAKER_NAME)}</h2>
            <WritingIn name="writing" />
            {words(text::MAKER_TITLE, "exhibit-title".into(), MOST_TITLE_CHARS, |content| Some(&mut content.title))}
            {words(text::MAKER_CREDIT, "exhibit-credit".into(), MOST_CREDIT_CHARS, |content| Some(&mut content.credit))}
            {picture(text::MAKER_LOGO, "exhibit-logo".into(), LOGO_SIDE, |content| Some(&mut content.logo))}
            <Colour />
        </section>
    }
}

#[component]
fn Colour() -> impl IntoView {
    let maker = use_maker();
    let current = Memo::new(move |_| {
        maker.draft.read().content.accent.map_or(COLOURS[0].into(), |accent| accent.to_string())
    });
    let set =
        move |event| maker.edit(|draft| draft.content.accent = Accent::read(&event_target_value(&event)));
    let swatch = move |colour: &'static str| {
        view! { <input type="radio" name="colour" value=colour aria-label=colour style:background=colour prop:checked=move || current.get() == colour on:change=set /> }
    };
    view! {
        <fieldset class="options">
            <legend>{t(text::MAKER_COLOUR)}</legend>
            <div class="colours">
                {Vec::from(COLOURS.map(swatch))}
                <label>
                    <input type="color" id="exhibit-colour" prop:value=move || current.get() on:input=set />
                    <span>{t(text::MAKER_OWN_COLOUR)}</span>
                </label>
            </div>
        </fieldset>
    }
}

#[component]
pub fn Game() -> impl IntoView {
    let maker = use_maker();
    let link = Memo::new(move |_| maker.link());
    let rules = Signal::derive(move || link.read().rules.unwrap_or_default());
    let set_rules = move |named: NamedRules| {
        maker.edit_link(|link| {
            link.rules = Some(named);
            if let Some(&last) = link.seats.last() {
                link.seats.resize(named.rules.players(), last);
            }
        });
    };
    let opponents =
        [None, Some(Kind::Computer(Level::Easy)), Some(Kind::Computer(Level::Medium)), Some(Kind::Human)];
    let seat = move |index: usize| {
        let seats = 0..rules.get_untracked().rules.players();
        let seated = |kind| seats.map(|seat| if seat == 0 { Kind::Human } else { kind }).collect();
        maker.edit_link(|link| link.seats = opponents[index].map_or_else(Vec::new, seated));
    };
    view! {
        <section>
            <h2>{t(text::MAKER_GAME)}</h2>
            <RuleChoice rules set=Callback::new(set_rules) />
            <Options
                name="opponent"
                legend=t(text::MAKER_OPPONENT)
                labels=opponents.map(|kind| t(kind.map_or(text::MAKER_VISITOR_CHOOSES, words::kind_label)).into()).into()
                chosen=Box::new(move || opponents.iter().position(|kind| kind.as_ref() == link.read().seats.get(1)).unwrap_or(usize::MAX))
                choose=Box::new(seat)
            />
            <Toggle
                label=t(text::MAKER_QUIET)
                name="quiet"
                on=Box::new(move || link.read().sound == Some(false))
                set=Box::new(move |on| maker.edit_link(|link| link.sound = on.then_some(false)))
            />
            <Toggle
                label=t(text::MAKER_FLAT)
                name="table"
                on=Box::new(move || link.read().table == Some(true))
                set=Box::new(move |on| maker.edit_link(|link| link.table = on.then_some(true)))
            />
        </section>
    }
}
