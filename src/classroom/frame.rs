//! What surrounds every screen: the bar, notices and the dialog.

use leptos::prelude::*;
use patolli::{
    platform::{address, dom},
    ui::{Modal, keyed, language_switch, live, notice_box, picture, t},
};
use patolli_game::{
    Link,
    art::{self, Icon},
    text,
};

use crate::{
    builder,
    desk::{Dialog, desk, game_address},
    home, lab, made, print,
    route::Route,
};

pub fn start() -> impl IntoView {
    // Made here, under the root, so that no screen's clean-up takes their signals with it.
    let _ = (desk(), lab::bench());
    dom::listen(&["popstate"], |_| desk().follow_address());
    view! {
        {picture("defs", art::defs())}
        <div role="alert" class="on-screen">{live(notices)}</div>
        {keyed(|| desk().showing.get(), screen)}
        <Modal id="dialog" content=dialog dismiss=|| desk().dialog.set(None) />
    }
}

fn screen() -> AnyView {
    let route = Route::read(&address::fragment());
    let title = t(route.title());
    document().set_title(&format!("{title} · {}", t(text::TITLE)));
    let body = match route {
        Route::Home => home::home(),
        Route::Link => builder::builder(),
        Route::Lab => lab::lab(),
        Route::Print(sheet) => print::print(sheet),
    };
    let up = (route != Route::Home)
        .then(|| link_button("chip tool", Route::Home.href(), Icon::Back, t(text::TEACHERS)));
    let game = game_address() + &Link { lang: desk().plan().page_lang, ..Link::default() }.query();
    view! {
        <main class="page desk">
            <div class="bar on-screen">
                {up}
                <h1 tabindex="-1">{title}</h1>
                {link_button("chip language to-game", &game, Icon::Play, t(text::TEACH_GAME))}
                {language_switch(|lang| desk().set_lang(lang))}
            </div>
            {body}
        </main>
    }
    .into_any()
}

/// A link that looks like a button.
pub fn link_button(class: &'static str, href: &str, icon: Icon, label: &'static str) -> AnyView {
    view! {
        <a class=class href=href.to_owned() title=label>
            <span class="glyph" inner_html=icon.svg()></span>
            <span class="label">{label}</span>
        </a>
    }
    .into_any()
}

fn dialog() -> Option<(String, AnyView)> {
    Some(match desk().dialog.get()? {
        Dialog::NewClass => (t(text::TEACH_ASK_CLEAR).into(), home::ask_new_class()),
        Dialog::LargeCode => (t(text::QR_CODE).into(), made::large_code()),
    })
}

fn notices() -> AnyView {
    desk().showing.track();
    notice_box(&desk().notices.get(), || desk().notices.set(Vec::new()))
}
