//! Home's way to everything else. All but the rules and the history is folded away.

use leptos::prelude::*;
use patolli_flow::{Dialog, Input};
use patolli_link::Route;
use patolli_present::{
    art::Icon,
    text::{self, Msg},
};

use super::settings::LinkOpener;
use crate::{
    game::{app::use_app, dialogs::teachers_page},
    platform::host::{self, Flag},
    ui::{Button, Press, live, t},
};

#[component]
pub fn Navigation() -> impl IntoView {
    let (app, is_served) = (use_app(), !host::is(Flag::SingleFile));
    let entry = |label: Msg, icon: Icon, id: &'static str, press: Press| view! { <Button label=t(label) icon class="entry" id press /> };
    let installing = live(move || match (app.host(Flag::CanInstall), app.host(Flag::Installed)) {
        (_, true) => view! { <div class="card"><LinkOpener /></div> }.into_any(),
        (true, _) => entry(text::INSTALL, Icon::Save, "install", Box::new(host::install)).into_any(),
        _ => (is_served && app.host(Flag::Ios))
            .then(|| view! { <p class="note">{t(text::INSTALL_IOS)}</p> })
            .into_any(),
    });
    let warn = move |event: web_sys::MouseEvent| {
        if app.read(|flow| flow.has_unsaved_game()) {
            event.prevent_default();
            app.send(Input::Open(Dialog::LeaveUnsaved));
        }
    };
    let teachers = view! {
        <a class="entry" href=move || teachers_page(app) on:click=warn>
            <span class="glyph" inner_html=Icon::People.svg()></span>
            {t(text::TEACHERS)}
        </a>
    };
    view! {
        <nav class="elsewhere">
            <Button label=t(text::RULES) class="quiet" id="rules" press=app.goes(Route::Rules) />
            <Button label=t(text::ABOUT) class="quiet" id="about" press=app.goes(Route::About) />
            {app.settings.read_untracked().policy().may_challenge().then(|| view! { <Button label=t(text::TODAY) class="quiet" id="today" press=app.goes(Route::Today(None)) /> })}
            <details>
                <summary id="more-screens">{t(text::MORE)}</summary>
                <div class="entries">
                    {entry(text::HOW_TO_PLAY, Icon::Question, "how", app.goes(Route::HowToPlay))}
                    {entry(text::GAMES, Icon::List, "games", app.goes(Route::Games))}
                    {entry(text::PRACTICE, Icon::Bulb, "practice", app.goes(Route::Practice(Default::default())))}
                    {entry(text::SETTINGS, Icon::Gear, "settings", app.goes(Route::Settings))}
                    {is_served.then(|| entry(text::SHARE, Icon::Share, "share", app.opens(Dialog::ShareRules)))}
                    {(is_served && app.settings.read_untracked().policy().may_teach()).then_some(teachers)}
                    {installing}
                </div>
            </details>
        </nav>
    }
}
