//! The class's page, made to be projected: what was thrown, who won, and each game.

mod collect;
mod inbox;
mod list;
mod more;
mod roll;
mod same_throws;
mod throws;
mod wins;

use std::sync::Arc;

pub use inbox::Inbox;
use leptos::prelude::*;
use patolli_class as class;
use patolli_present::{art::Icon, text};

use self::{inbox::use_inbox, roll::Roll};
use super::{
    app::{Dialog, use_app},
    export,
    route::Route,
};
use crate::ui::{Button, LinkButton, lang, live, t};

#[component]
pub fn Class() -> impl IntoView {
    let (inbox, source) = (use_inbox(), RwSignal::new(0));
    let results = live(move || {
        let roll = Roll::new(inbox.all());
        untrack(|| {
            if roll.all.is_empty() {
                view! { <Empty /> }.into_any()
            } else {
                view! { <Results roll source /> }.into_any()
            }
        })
    });
    view! { <div class="spread class"><collect::Collect />{results}</div> }
}

#[component]
fn Results(roll: Arc<Roll>, source: RwSignal<u32>) -> impl IntoView {
    let (app, lang, exported) = (use_app(), lang(), roll.clone());
    let save = move || export::save(text::TEACH_CLASS_FILE.get(lang), &class::table(&exported.all, lang));
    view! {
        <throws::Throws roll=roll.clone() chosen=source />
        <wins::WhoWon roll=roll.clone() />
        <same_throws::SameThrows roll=roll.clone() />
        <section class="paper">
            <h2>{t(text::TEACH_HANDED_IN)}</h2>
            <div class="row go">
                <p class="note">{t(text::TEACH_PRIVATE)}</p>
                <Button label=t(text::TEACH_EXPORT) icon=Icon::Save id="export" press=Box::new(save) />
                <Button label=t(text::TEACH_ERASE) icon=Icon::Close id="erase" press=Box::new(move || app.dialog.set(Some(Dialog::Erase))) />
            </div>
            <list::List roll />
        </section>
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
                <LinkButton class="button" href=Route::Link.href() icon=Icon::Share label=t(text::TEACH_LINK) />
                <p class="note">{t(text::TEACH_PRIVATE)}</p>
            </div>
        </section>
    }
}

#[component]
pub fn AskErase() -> impl IntoView {
    let (app, inbox) = (use_app(), use_inbox());
    let erase = move || {
        app.dialog.set(None);
        inbox.erase();
    };
    view! {
        <p>{t(text::TEACH_ERASE_WHY)}</p>
        <div class="row">
            <Button label=t(text::CANCEL) press=Box::new(move || app.dialog.set(None)) />
            <Button label=t(text::TEACH_ERASE) class="button strong" id="clear" press=Box::new(erase) />
        </div>
    }
}
