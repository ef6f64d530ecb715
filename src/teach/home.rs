//! The first screen: the lessons and the game to give out, the tools, and what helps during a lesson.

use leptos::prelude::*;
use patolli_class::{
    Task, charts,
    lab::{FAIR, Model, Tally},
    lesson::Lesson,
};
use patolli_game::Colour;
use patolli_present::{
    art::{self, Icon},
    text::{self, Msg},
};
use patolli_rules::Dice;

use super::{
    app::use_app,
    give_out::{GiveOut, WhichClass},
    made::LocalNote,
    route::{Route, Sheet},
    site,
};
use crate::ui::{Button, LinkButton, LiveText, Picture, t};

#[component]
pub fn Home() -> impl IntoView {
    let (app, cleared) = (use_app(), t(text::CLASS_CLEARED));
    let board = art::still_life(&app.plan().sheet_rules().rules, &Colour::ALL);
    let shape = Tally::of(Model::Beans(FAIR), Dice::Beans.faces().map(|(_, ways)| ways.into()));
    let save_site = move |event: web_sys::MouseEvent| {
        event.prevent_default();
        leptos::task::spawn_local(async move {
            app.notices.set(site::download().await.err().into_iter().collect())
        });
    };
    view! {
        <div class="spread">
            <div class="doors main-doors">
                <Door route=Route::Class title=text::TEACH_CLASS help=text::TEACH_CLASS_HELP markup=charts::bars(&shape) />
                <Door route=Route::Exhibit title=text::MAKER help=text::MAKER_HELP markup=Icon::Screen.svg() />
            </div>
            <section class="paper">
                <div class="class-head">
                    <div><h2>{t(text::TEACH_GIVE_OUT)}</h2><p class="note">{t(text::TEACH_LESSONS_HELP)}</p></div>
                    <WhichClass />
                </div>
                <ul class="handouts">
                    {Vec::from(Lesson::ALL.map(|lesson| view! { <LessonOffer lesson /> }))}
                    <li>
                        <h3>{t(text::TEACH_TASK_GAME)}</h3>
                        <p>{t(text::TEACH_GAME_HELP)}</p>
                        <GiveOut task=Task::Play />
                    </li>
                </ul>
                <LocalNote />
            </section>
            <div class="doors">
                <Door route=Route::Link title=text::TEACH_LINK help=text::TEACH_LINK_HELP markup=art::qr(&app.game_address()).unwrap_or_default() />
                <Door route=Route::Lab title=text::LAB help=text::LAB_HELP markup=art::bean_row(0b10110, 3) />
                <Door route=Route::Print(Sheet::Board) title=text::PRINT help=text::PRINT_HELP markup=board />
            </div>
            <div class="paper helps">
                <section>
                    <h2>{t(text::TEACH_IN_CLASS)}</h2>
                    <p><b>{t(text::END_NOW)}". "</b>{t(text::TEACH_END_NOW_HELP)}</p>
                    <p><b>{t(text::TEACH_REAL_BEANS)}". "</b>{t(text::TEACH_REAL_BEANS_HELP)}</p>
                </section>
                <section>
                    <h2>{t(text::TEACH_SHARED)}</h2>
                    <p>{t(text::CLASS_NEW_HELP)}</p>
                    <Button label=t(text::CLASS_NEW) icon=Icon::Close id="new-class" press=Box::new(move || app.ask_new_class()) />
                    <LiveText class="note" role="status" text=Box::new(move || if app.is_cleared.get() { cleared } else { "" }.into()) attr:id="cleared" />
                </section>
                <section>
                    <h2>{t(text::TEACH_ONE_FILE)}</h2>
                    <p>{t(text::TEACH_ONE_FILE_HELP)}</p>
                    <LinkButton class="button" href="patolli.html" icon=Icon::Save label=t(text::TEACH_DOWNLOAD) attr:download="patolli.html" />
                </section>
                <section>
                    <h2>{t(text::TEACH_OWN)}</h2>
                    <p>{t(text::TEACH_OWN_HELP)}</p>
                    <LinkButton class="button" href=site::ZIP icon=Icon::Save label=t(text::TEACH_DOWNLOAD_SITE) attr:download=site::ZIP on:click=save_site />
                </section>
            </div>
        </div>
    }
}

#[component]
fn LessonOffer(lesson: Lesson) -> impl IntoView {
    view! {
        <li>
            <h3>{t(lesson.title())}</h3>
            <p>{t(lesson.topic())}</p>
            <GiveOut task=Task::Lesson(lesson) />
            <div class="row">
                <LinkButton class="chip quiet" href=Route::Slides(lesson).href() icon=Icon::Screen label=t(text::TEACH_SLIDES) />
                <LinkButton class="chip quiet" href=Route::Print(Sheet::Lesson(lesson)).href() icon=Icon::Book label=t(text::TEACH_SHEETS) />
            </div>
        </li>
    }
}

#[component]
fn Door(route: Route, title: Msg, help: Msg, markup: String) -> impl IntoView {
    view! {
        <a class="door card" href=route.href()>
            <Picture class="figure" markup />
            <h2>{t(title)}</h2>
            <p>{t(help)}</p>
        </a>
    }
}
