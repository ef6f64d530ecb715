//! The museum's objects: a picture and a few words for each.

use leptos::prelude::*;
use patolli_present::{
    art::Icon,
    exhibit::{Card, MOST_CARDS, MOST_TEXT_CHARS, MOST_TITLE_CHARS},
    say, text,
};

use super::{
    fields::{WritingIn, picture, words},
    state::use_maker,
};
use crate::{
    platform::dom,
    ui::{Button, keyed, lang, t},
};

pub const PICTURE_SIDE: u32 = 1600;

#[component]
pub fn Cards() -> impl IntoView {
    // A move leaves their number as it was, so the moves are counted too.
    let (maker, moves) = (use_maker(), RwSignal::new(0));
    let add = move || {
        maker.edit(|draft| draft.content.cards.push(Card::default()));
        let index = maker.draft.read_untracked().content.cards.len() - 1;
        maker.card.set(index);
        dom::focus(&format!("#card-{index}-picture"));
    };
    let list = move |(count, _): (usize, u32)| {
        view! {
            {(count > 0).then(|| view! { <WritingIn name="cards-writing" /> })}
            {(0..count).map(|index| view! { <CardFields index moves /> }).collect_view()}
            <div class="row">
                <Button label=t(text::MAKER_ADD_CARD) icon=Icon::Plus id="add-card" testid="add-card" disabled={count >= MOST_CARDS} press=Box::new(add) />
            </div>
        }
        .into_any()
    };
    view! {
        <section>
            <h2>{t(text::MAKER_CARDS)}</h2>
            <p class="note">{say!(lang(), MAKER_CARDS_HELP, most = MOST_CARDS)}</p>
            {keyed(move || (maker.draft.read().content.cards.len(), moves.get()), list)}
        </section>
    }
}

#[component]
fn CardFields(index: usize, moves: RwSignal<u32>) -> impl IntoView {
    let (maker, id) = (use_maker(), |part| format!("card-{index}-{part}"));
    // A picture that is still being read is bound for a card by its place, so the cards keep their places meanwhile.
    let is_idle = move || maker.jobs.get_untracked() == 0;
    let move_up = move || {
        if is_idle() {
            maker.edit(|draft| draft.content.cards.swap(index - 1, index));
            moves.update(|moves| *moves += 1);
        }
    };
    let remove = move || {
        if is_idle() {
            maker.remove(text::MAKER_REMOVED, |draft| _ = draft.content.cards.remove(index));
        }
    };
    view! {
        <fieldset class="maker-card" data-testid="exhibit-card" on:focusin=move |_| maker.card.set(index) on:change=move |_| maker.card.set(index)>
            <legend>{say!(lang(), MAKER_CARD, number = index + 1)}</legend>
            {picture(text::MAKER_PICTURE, id("picture"), PICTURE_SIDE, move |content| Some(&mut content.cards.get_mut(index)?.picture))}
            {words(text::MAKER_CARD_TITLE, id("title"), MOST_TITLE_CHARS, move |content| Some(&mut content.cards.get_mut(index)?.title))}
            {words(text::MAKER_CARD_TEXT, id("text"), MOST_TEXT_CHARS, move |content| Some(&mut content.cards.get_mut(index)?.text))}
            {words(text::MAKER_CARD_ALT, id("alt"), MOST_TEXT_CHARS, move |content| Some(&mut content.cards.get_mut(index)?.alt))}
            <div class="row">
                {(index > 0).then(|| view! { <Button label=t(text::MAKER_MOVE_UP) class="chip" id=id("up") press=Box::new(move_up) /> })}
                <Button label=t(text::MAKER_REMOVE_CARD) class="chip" id=id("remove") press=Box::new(remove) />
            </div>
        </fieldset>
    }
}
