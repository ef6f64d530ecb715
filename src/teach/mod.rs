//! The page for teachers and curators: links, the class's results, the bean lab, lessons, and sheets to print.

mod app;
mod builder;
mod class;
mod exhibit;
mod forecasts;
mod give_out;
mod home;
mod lab;
mod lessons;
mod made;
mod print;
mod route;
mod rules;
mod site;
mod slides;
mod task;

use leptos::prelude::*;
use patolli_present::{art::Icon, text};

use self::{
    app::{App, Dialog, use_app},
    route::Route,
};
use crate::ui::{
    AskNewClass, Frame, LanguageSwitch, LinkButton, Modal, Sheet, live, set_title, t, use_language,
};

#[component]
pub fn Teach() -> impl IntoView {
    let (app, language) = (App::open(), use_language());
    provide_context(app);
    let inbox = class::Inbox::open(app);
    provide_context(inbox);
    provide_context(exhibit::Maker::new());
    provide_context(forecasts::Forecasts::new());
    provide_context(lessons::Lessons::new());
    provide_context(task::OpenNotebook::default());
    provide_context(lab::Bench::new());
    provide_context(lab::Pupils::new(app));
    provide_context(print::ChosenSize::default());
    let screen = live(move || {
        language.track();
        let route = app.route.get();
        untrack(|| view! { <Screen route /> }.into_any())
    });
    let close = move || app.dialog.set(None);
    let dialog = move || {
        Some(match app.dialog.get()? {
            Dialog::NewClass(lines) => Sheet::new(
                t(text::CLASS_ASK),
                view! { <AskNewClass lines cancel=Box::new(close) clear=Box::new(move || app.new_class()) /> },
            ),
            Dialog::LargeCode(plan) => {
                Sheet::new(give_out::title(&plan), view! { <give_out::LargeCode plan=*plan /> })
            }
            Dialog::Rename(class) => {
                Sheet::new(t(text::TEACH_NAME_CLASS), view! { <class::AskName class /> })
            }
            Dialog::Move(entry) => Sheet::new(t(text::TEACH_MOVE_ASK), view! { <class::AskMove entry /> }),
            Dialog::Erase(class) => Sheet::new(t(text::TEACH_ERASE_ASK), view! { <class::AskErase class /> }),
            Dialog::HandIn => Sheet::new(t(text::HAND_IN), view! { <lab::HandInTally /> }),
        })
    };
    view! {
        <Frame notices=app.notices dismiss=Callback::new(move |()| app.notices.set(Vec::new()))>
            {screen}
            <Modal id="dialog" content=Box::new(dialog) dismiss=Callback::new(move |()| close()) />
        </Frame>
    }
}

#[component]
fn Screen(route: Route) -> impl IntoView {
    let (app, title) = (use_app(), t(route.title()));
    set_title(title);
    let body = match route {
        Route::Home => view! { <home::Home /> }.into_any(),
        Route::Link => view! { <builder::Builder /> }.into_any(),
        Route::Exhibit => view! { <exhibit::ExhibitMaker /> }.into_any(),
        Route::Lab => view! { <lab::Lab /> }.into_any(),
        Route::PupilsLab => view! { <lab::PupilsLab /> }.into_any(),
        Route::Task(lesson) => return view! { <task::Task lesson /> }.into_any(),
        Route::Class => view! { <class::Class /> }.into_any(),
        Route::Slides(lesson) => view! { <slides::Slides lesson /> }.into_any(),
        Route::Print(sheet) => view! { <print::Print sheet /> }.into_any(),
    };
    let up = view! { <LinkButton class="chip tool" href=Route::Home.href() icon=Icon::Back label=t(text::TEACHERS) /> };
    let game = app.game_address() + &app.plan().way_back();
    let to_game = view! { <LinkButton class="chip language to-game" href=game icon=Icon::Play label=t(text::TEACH_GAME) /> };
    let is_teachers = !route.is_for_pupils();
    view! {
        <main class="page teachers">
            <div class="bar on-screen">
                {(is_teachers && route != Route::Home).then_some(up)}
                <h1 tabindex="-1">{title}</h1>
                {is_teachers.then_some(to_game)}
                <LanguageSwitch choose=Box::new(move |lang| app.set_lang(lang)) />
            </div>
            {body}
        </main>
    }
    .into_any()
}
