//! The first screen: the three tools, and what helps during a lesson.

use leptos::prelude::*;
use patolli_present::{
    art::{self, Icon, Tiling},
    text::{self, Msg},
};

use super::{
    desk::{Dialog, use_desk},
    route::{Route, Sheet},
};
use crate::ui::{Button, LinkButton, LiveText, Picture, t};

#[component]
pub fn Home() -> impl IntoView {
    let (desk, cleared) = (use_desk(), t(text::CLASS_CLEARED));
    let board = Tiling::ALL[0].parts(&desk.plan.read().sheet_rules().rules).concat();
    view! {
        <div class="spread">
            <div class="doors">
                <Door route=Route::Link title=text::TEACH_LINK help=text::TEACH_LINK_HELP markup=art::qr(&desk.game_address()).unwrap_or_default() />
                <Door route=Route::Lab title=text::LAB help=text::LAB_HELP markup=art::outcomes(None) />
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
                    <Button label=t(text::CLASS_NEW) icon=Icon::People id="new-class" press=Box::new(move || desk.dialog.set(Some(Dialog::NewClass))) />
                    <LiveText class="note" role="status" text=Box::new(move || if desk.is_cleared.get() { cleared } else { "" }.into()) attr:id="cleared" />
                </section>
                <section>
                    <h2>{t(text::TEACH_ONE_FILE)}</h2>
                    <p>{t(text::TEACH_ONE_FILE_HELP)}</p>
                    <LinkButton class="button" href="patolli.html" icon=Icon::Save label=t(text::TEACH_DOWNLOAD) attr:download="patolli.html" />
                </section>
            </div>
        </div>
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
