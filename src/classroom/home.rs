//! The first screen: the three tools, and what helps during a lesson.

use leptos::prelude::*;
use patolli::{
    platform::dom,
    ui::{button, picture, t},
};
use patolli_game::{
    art::{self, Icon, Tiling},
    text::{self, Msg},
};

use crate::{
    desk::{Dialog, desk, game_address},
    route::{Route, Sheet},
};

pub fn home() -> AnyView {
    let board = Tiling::ALL[0].parts(&desk().plan().rules()).concat();
    let new_class = button(t(text::TEACH_NEW_CLASS), || desk().dialog.set(Some(Dialog::NewClass)));
    view! {
        <div class="spread">
            <div class="doors">
                {door(Route::Link, text::TEACH_LINK, text::TEACH_LINK_HELP, art::qr(&game_address()).unwrap_or_default())}
                {door(Route::Lab, text::LAB, text::LAB_HELP, art::outcomes(None))}
                {door(Route::Print(Sheet::Board), text::PRINT, text::PRINT_HELP, board)}
            </div>
            <div class="paper helps">
                <section>
                    <h2>{t(text::TEACH_IN_CLASS)}</h2>
                    <p><b>{t(text::END_NOW)}". "</b>{t(text::TEACH_END_NOW_HELP)}</p>
                    <p><b>{t(text::TEACH_REAL_BEANS)}". "</b>{t(text::TEACH_REAL_BEANS_HELP)}</p>
                </section>
                <section>
                    <h2>{t(text::TEACH_SHARED)}</h2>
                    <p>{t(text::TEACH_NEW_CLASS_HELP)}</p>
                    {new_class.icon(Icon::People).id("new-class").view()}
                    <p id="cleared" class="note" role="status"></p>
                </section>
                <section>
                    <h2>{t(text::TEACH_ONE_FILE)}</h2>
                    <p>{t(text::TEACH_ONE_FILE_HELP)}</p>
                    <a class="button" href="patolli.html" download="patolli.html">
                        <span class="glyph" inner_html=Icon::Save.svg()></span>
                        {t(text::TEACH_DOWNLOAD)}
                    </a>
                </section>
            </div>
        </div>
    }
    .into_any()
}

fn door(route: Route, title: Msg, help: Msg, art: String) -> AnyView {
    view! {
        <a class="door card" href=route.href()>
            {picture("figure", art)}
            <h2>{t(title)}</h2>
            <p>{t(help)}</p>
        </a>
    }
    .into_any()
}

pub fn ask_new_class() -> AnyView {
    let clear = || {
        desk().new_class();
        desk().dialog.set(None);
        if let Some(status) = dom::find("#cleared") {
            status.set_text_content(Some(t(text::TEACH_CLEARED)));
        }
    };
    view! {
        <p>{t(text::TEACH_ASK_CLEAR_WHY)}</p>
        <div class="row">
            {button(t(text::CANCEL), || desk().dialog.set(None)).view()}
            {button(t(text::TEACH_CLEAR), clear).class("button strong").id("clear").view()}
        </div>
    }
    .into_any()
}
