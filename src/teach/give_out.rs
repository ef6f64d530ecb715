//! Giving a link to a class: copied, projected, or posted to Google Classroom.

use leptos::prelude::*;
use patolli_class::{Plan, Task, classroom_link};
use patolli_link::class_name;
use patolli_present::{
    art::{self, Icon},
    text,
};

use super::{
    app::{Dialog, use_app},
    class::ClassField,
};
use crate::{
    platform::device,
    ui::{Button, LinkButton, LiveText, Picture, lang, t},
};

/// The class that links are made for. It is kept in the page's address.
#[component]
pub fn WhichClass() -> impl IntoView {
    let app = use_app();
    let name = RwSignal::new(untrack(|| app.link().class.unwrap_or_default()));
    Effect::new(move |_| {
        if class_name(&name.read()) != untrack(|| app.link().class.unwrap_or_default()) {
            untrack(|| app.change(|plan| plan.set_class(&name.read())));
        }
    });
    view! { <ClassField id="class" name is_optional=true /> }
}

/// What a post or a projected code calls a plan.
pub fn title(plan: &Plan) -> String {
    let task = if plan.task == Task::Play { text::TITLE } else { plan.task.label() };
    [t(task)].into_iter().chain(plan.link.class.as_deref()).collect::<Vec<_>>().join(" · ")
}

#[component]
pub fn ShowCode(plan: Signal<Plan>, class: &'static str) -> impl IntoView {
    let app = use_app();
    let show = move || app.dialog.set(Some(Dialog::LargeCode(plan.get_untracked().into())));
    view! { <Button label=t(text::TEACH_ENLARGE) icon=Icon::Screen class press=Box::new(show) /> }
}

#[component]
pub fn ShareToClassroom(plan: Signal<Plan>, class: &'static str) -> impl IntoView {
    let (game, lang) = (use_app().game_address(), lang());
    let href = move || plan.with(|plan| classroom_link(&plan.address(&game, lang), &title(plan)));
    view! { <LinkButton class href="" icon=Icon::Share label=t(text::TEACH_TO_CLASSROOM) attr:href=href attr:target="_blank" attr:rel="noopener noreferrer" /> }
}

/// The three ways, for a task as it comes.
#[component]
pub fn GiveOut(task: Task) -> impl IntoView {
    let (app, lang, is_copied) = (use_app(), lang(), RwSignal::new(None));
    let plan = Signal::derive(move || app.plan().ready_made(task));
    let link = move || plan.read().address(&app.game_address(), lang);
    let copy = move || {
        let copied = untrack(link);
        device::copy(&copied.clone(), move |worked| match worked {
            true => _ = is_copied.try_set(Some(copied)),
            // A plain http page has no clipboard, and the code's dialog has the link to copy by hand.
            false => app.dialog.set(plan.try_get_untracked().map(|plan| Dialog::LargeCode(plan.into()))),
        });
    };
    let status = move || if is_copied.get() == Some(link()) { text::COPIED.get(lang) } else { "" }.into();
    view! {
        <div class="give-out">
            <Button label=t(text::TEACH_COPY_LINK) class="chip strong" press=Box::new(copy) />
            <ShowCode plan class="chip" />
            <ShareToClassroom plan class="chip" />
            <LiveText class="note" role="status" text=Box::new(status) />
        </div>
    }
}

/// For a projector.
#[component]
pub fn LargeCode(plan: Plan) -> impl IntoView {
    let link = plan.address(&use_app().game_address(), lang());
    view! {
        <Picture class="large-code" markup=art::qr(&link).unwrap_or_default() />
        <p class="address">{link.clone()}</p>
    }
}
