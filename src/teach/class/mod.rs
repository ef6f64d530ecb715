//! The results page, made to be projected: one class or several, what they answered and threw, and who won.

mod answers;
mod collect;
mod compare;
mod dialogs;
mod inbox;
mod list;
mod paged;
mod picker;
mod same_throws;
mod scanner;
mod throws;
mod view;
mod wins;

use std::sync::Arc;

pub use dialogs::{AskErase, AskMove, AskName, ClassField};
pub use inbox::Inbox;
use leptos::prelude::*;
use patolli_class::results::Roll;
use patolli_present::{art::Icon, text};

use self::{inbox::use_inbox, view::Choice};
use super::route::Route;
use crate::ui::{LinkButton, keyed, t};

/// The hand-ins on show. Each part of the page takes what it needs from them, and is built again only if that changes.
type Shown = Memo<Arc<Roll>>;

#[component]
pub fn Class() -> impl IntoView {
    let inbox = use_inbox();
    let choice: Memo<Choice> = Memo::new(move |_| inbox.view.shown(&inbox.results.read()));
    let take_roll = move |_: Option<&Arc<Roll>>| {
        let mut roll = inbox.results.read().roll(choice.read().class());
        roll.hides_names = inbox.view.hides_names.get();
        Arc::new(roll)
    };
    let roll: Shown = Memo::new_with_compare(take_roll, |_, _| true);
    let results = move |is_empty: Option<bool>| match is_empty {
        None => view! { <p class="paper">{t(text::LOADING)}</p> }.into_any(),
        Some(true) => view! { <Empty /> }.into_any(),
        Some(false) => view! {
            <answers::Answers roll />
            <throws::Throws roll />
            <wins::WhoWon roll />
            <same_throws::SameThrows roll />
            <list::List roll />
        }
        .into_any(),
    };
    view! {
        <div class="spread class">
            <collect::Collect />
            <picker::Picker choice roll />
            <compare::Comparison choice />
            {keyed(move || inbox.is_loaded.get().then(|| roll.read().all.is_empty()), results)}
            <collect::Receipt />
        </div>
    }
}

#[component]
fn Empty() -> impl IntoView {
    let steps = [
        (text::TEACH_HOW_LINK, text::TEACH_HOW_LINK_HELP),
        (text::TEACH_HOW_HAND, text::TEACH_HOW_HAND_HELP),
        (text::TEACH_HOW_COLLECT, text::TEACH_HOW_COLLECT_HELP),
    ];
    view! {
        <section class="paper">
            <h2>{t(text::TEACH_EMPTY)}</h2>
            <ol class="numbered">{Vec::from(steps.map(|(step, help)| view! { <li><h3>{t(step)}</h3><p>{t(help)}</p></li> }))}</ol>
            <div class="row go">
                <LinkButton class="button" href=Route::Home.href() icon=Icon::Share label=t(text::TEACH_GIVE_OUT) />
                <p class="note">{t(text::TEACH_PRIVATE)}</p>
            </div>
        </section>
    }
}
