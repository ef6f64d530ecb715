//! The first screen. Its top has the same shape as the shell that paints before it.

use leptos::prelude::*;
use patolli::{
    platform::{
        dom,
        host::{self, Flag},
    },
    ui::{Button, button, fill, lang, language_switch, lines, live, picture, t},
};
use patolli_game::{
    Link,
    art::{self, Icon},
    link::{nearest_preset, with_players},
    text::{self, Msg},
    words,
};
use patolli_rules::Preset;

use super::{page::set_title, settings::link_opener, who_plays::who_plays};
use crate::{app::app, route::Route};

pub fn home() -> AnyView {
    set_title(t(text::TITLE));
    let play = button(t(text::PLAY), || app().play()).class("button play").icon(Icon::Play).id("play");
    let resume = app()
        .has_game_in_progress()
        .then(|| go(text::CONTINUE, Icon::Forward, Route::Game).class("button strong").id("continue").view());
    view! {
        <main class="home">
            {masthead()}
            {live(|| picture("hero", art::still_life(&app().rules(), &app().players().colours())))}
            <div class="lobby">
                {play.attribute("data-testid", "play").attribute("data-ready", "").view()}
                {resume}
                {live(link_rules)}
                <div class="starters">
                    {go(text::LEARN, Icon::Bulb, Route::Learn).id("learn").view()}
                    {live(quick_picks)}
                </div>
                {live(marks)}
                {who_plays()}
                {live(navigation)}
            </div>
        </main>
    }
    .into_any()
}

pub fn masthead() -> AnyView {
    view! {
        <div class="masthead">
            <h1 tabindex="-1" translate="no">{t(text::TITLE)}</h1>
            <p>{t(text::TAGLINE)}</p>
            {language_switch(|lang| app().set_lang(lang))}
        </div>
    }
    .into_any()
}

pub fn go(label: Msg, icon: Icon, route: Route) -> Button {
    button(t(label), move || app().go(route.clone())).icon(icon)
}

/// Says in words what a link has brought, and lets the reader keep it or leave it.
fn link_rules() -> AnyView {
    let Some(rules) = app().link.read().rules else { return ().into_any() };
    let (preset, changes) = nearest_preset(&rules);
    let mut said = vec![t(words::preset_source(preset)).to_owned()];
    said.extend(
        changes
            .iter()
            .map(|change| fill(text::CHANGED, &[&words::explain_change(&rules, change.key(), lang())])),
    );
    said.extend(app().is_locked().then(|| t(text::RULES_LOCKED).into()));
    let settle = |choice: fn()| {
        move || {
            choice();
            dom::focus("#play");
        }
    };
    let keep = (!app().is_locked() && !app().link_rules_are_own()).then(|| {
        button(t(text::KEEP_RULES), settle(|| app().keep_link_rules())).class("chip").id("keep-rules").view()
    });
    let leave = (!app().is_locked()).then(|| {
        button(t(text::OWN_RULES), settle(|| app().drop_link_rules())).class("chip").id("own-rules").view()
    });
    view! {
        <section class="card" data-testid="link-rules">
            <h2>{fill(text::LINK_BRINGS, &[&words::rules_name(&rules, lang())])}</h2>
            {lines(said)}
            <div class="row">{keep}{leave}</div>
        </section>
    }
    .into_any()
}

fn quick_picks() -> AnyView {
    let current = app().rules();
    let pick = |preset: Preset| {
        let rules = with_players(preset.rules(), current.players());
        let chip =
            button(t(words::preset_name(preset)), move || app().set_rules(rules)).class("pick repeats");
        chip.id(&format!("pick-{}", preset.name()))
            .pressed(rules == current)
            .enabled(!app().is_locked())
            .view()
    };
    view! { <div class="picks" role="group" aria-label=t(text::RULES)>{pick(Preset::Classic)}{pick(Preset::Quick)}</div> }.into_any()
}

fn navigation() -> AnyView {
    let served = !host::is(Flag::SingleFile);
    let mut items = vec![
        go(text::RULES, Icon::Sliders, Route::Rules).id("rules"),
        go(text::HOW_TO_PLAY, Icon::Question, Route::HowToPlay).id("how"),
        go(text::ABOUT, Icon::Book, Route::About).id("about"),
        go(text::GAMES, Icon::List, Route::Games).id("games"),
        go(text::SETTINGS, Icon::Gear, Route::Settings).id("settings"),
    ];
    items
        .extend(served.then(|| button(t(text::SHARE), || app().share_rules()).icon(Icon::Share).id("share")));
    let items: Vec<AnyView> = items.into_iter().map(|item| item.class("tile").view()).collect();
    let install = app()
        .host(Flag::CanInstall)
        .then(|| button(t(text::INSTALL), host::install).icon(Icon::Save).id("install").view());
    let on_ios = served && app().host(Flag::Ios) && !app().host(Flag::Installed);
    view! {
        <nav class="tiles">{items}</nav>
        {install}
        {on_ios.then(|| view! { <p class="card">{t(text::INSTALL_IOS)}</p> }.into_any())}
        {app().host(Flag::Installed).then(|| view! { <div class="card">{link_opener()}</div> }.into_any())}
        {served.then(|| view! { <a class="chip" href=teachers_page()>{t(text::TEACHERS)}</a> }.into_any())}
    }
    .into_any()
}

/// A link's rules and language go along, so that the sheets print for them.
fn teachers_page() -> String {
    let link = app().link.read();
    format!("teach.html{}", Link { rules: link.rules, lang: link.lang, ..Link::default() }.query())
}

fn marks() -> AnyView {
    let mut marks = vec![words::rules_in_force(&app().rules(), lang())];
    marks.extend(
        app().link.read().seed.as_ref().map(|seed| fill(text::SEED_IN_USE, &[&text::clip(seed, 24)])),
    );
    marks.extend(app().host(Flag::OfflineReady).then(|| t(text::READY_OFFLINE).into()));
    view! { <div class="marks">{lines(marks)}</div> }.into_any()
}
