//! The first screen. Its top has the same shape as the shell that paints before it.

use leptos::prelude::*;
use patolli_flow::{Change, GameLength, Input};
use patolli_game::clip;
use patolli_link::Route;
use patolli_present::{
    art::{self, Icon},
    say,
    text::{self, Msg},
    words::{self, NamedRules},
};
use web_sys::MouseEvent;

use super::{navigation::Navigation, rules::EarlierRules, who_plays::WhoPlays};
use crate::{
    game::{app::use_app, bar::Masthead, dialogs::HandInButton},
    platform::{
        address, dom,
        host::{self, Flag},
    },
    ui::{Button, Lines, LinkButton, Picture, Press, keyed, lang, live, outlook, t},
};

#[component]
pub fn Home() -> impl IntoView {
    let app = use_app();
    let policy = app.settings.read_untracked().policy();
    let ways = |has_two_ways: bool| {
        match has_two_ways {
        true => view! { <PlayButton length=GameLength::Short label=text::PLAY_SHORT /> <PlayButton length=GameLength::Full label=text::PLAY_FULL /> }.into_any(),
        false => view! { <PlayButton length=GameLength::Full label=text::PLAY /> }.into_any(),
    }
    };
    view! {
        <main class="home">
            <Masthead />
            <Hero />
            <div class="lobby">
                <div class="ways">{keyed(move || app.settings.read().has_two_ways(), ways)}</div>
                <div class="asides">
                    <Continue />
                    {policy.is_for_class.then(|| view! { <HandInButton class="button strong" /> })}
                    <Button label=t(text::LEARN) icon=Icon::Question id="learn" press=app.goes(Route::Learn) />
                    {policy.is_embedded.then(|| view! { <Button label=t(text::ABOUT) icon=Icon::Book id="about" press=app.goes(Route::About) /> })}
                </div>
                {if policy.is_embedded { view! { <OpenWhole /> }.into_any() } else { view! { <Choices /> }.into_any() }}
            </div>
        </main>
    }
}

#[component]
fn Choices() -> impl IntoView {
    let app = use_app();
    let earlier_on_arrival = app.settings.read_untracked().earlier_rules();
    let has_just_replaced_rules = move || app.settings.read().earlier_rules() != earlier_on_arrival;
    view! {
        <LinkRules />
        {keyed(has_just_replaced_rules, |has| has.then(|| view! { <EarlierRules /> }).into_any())}
        <WhoPlays />
        <Navigation />
        <Marks />
    }
}

/// From a museum's page to the whole game, in a tab of its own.
#[component]
fn OpenWhole() -> impl IntoView {
    let mut link = use_app().settings.read_untracked().link().clone();
    link.embed = None;
    view! {
        <LinkButton
            class="chip quiet"
            label=t(text::OPEN_WHOLE)
            icon=Icon::Forward
            href=address::page() + &link.query()
            attr:id="open-whole"
            attr:target="_blank"
            attr:rel="noopener"
        />
    }
}

/// The game that the first Play button starts, under way.
#[component]
pub fn Hero() -> impl IntoView {
    let app = use_app();
    let markup = move || {
        let settings = app.settings.read();
        let length = if settings.has_two_ways() { GameLength::Short } else { GameLength::Full };
        art::still_life(&settings.rules_for(length).rules, &settings.players().colours())
    };
    keyed(markup, |markup| view! { <Picture class="hero" markup /> }.into_any())
}

/// A Play button that says how long its game takes.
#[component]
fn PlayButton(length: GameLength, label: Msg) -> impl IntoView {
    let app = use_app();
    let (id, class) = if length == GameLength::Short {
        ("play-short", "button play short")
    } else {
        ("play", "button play")
    };
    let duration = |named: NamedRules| {
        let known = words::known_minutes(&named.rules);
        let outlook = known.is_none().then(|| outlook(&named.rules));
        live(move || {
            let minutes = known.or_else(|| outlook?.get().as_ref().map(words::minutes));
            minutes
                .map(|minutes| say!(lang(), FORECAST_MINUTES, count = minutes))
                .unwrap_or_default()
                .into_any()
        })
    };
    let play = move |event: MouseEvent| app.send_from(event.current_target(), Input::Play(length));
    view! {
        <button type="button" class=class id=id data-testid=id data-ready="" on:click=play>
            <span class="glyph" inner_html=Icon::Play.svg()></span>
            <span class="label">{t(label)}</span>" "
            <small>{keyed(move || app.settings.read().rules_for(length), duration)}</small>
        </button>
    }
}

#[component]
pub fn Continue() -> impl IntoView {
    let app = use_app();
    live(move || {
        let resume = view! { <Button label=t(text::CONTINUE) icon=Icon::Forward class="button strong" id="continue" press=app.goes(Route::Game) /> };
        app.can_continue.get().then_some(resume).into_any()
    })
}

/// Says in words what a link has brought, and lets the reader keep it or leave it.
#[component]
fn LinkRules() -> impl IntoView {
    let app = use_app();
    let settle = move |change: Change| -> Press {
        Box::new(move || {
            app.send(Input::Change(change.clone()));
            dom::focus("#play");
        })
    };
    live(move || {
        let settings = app.settings.read();
        let Some(named) = settings.brought_rules() else { return ().into_any() };
        let (mut lines, is_free) = (named.summary(lang()), !settings.policy().is_locked);
        lines.extend((!is_free).then(|| t(text::RULES_LOCKED).into()));
        let keep = view! { <Button label=t(text::KEEP_RULES) class="chip" id="keep-rules" press=settle(Change::KeepLinkRules) /> };
        let leave = view! { <Button label=t(text::OWN_RULES) class="chip" id="own-rules" press=settle(Change::DropLinkRules) /> };
        view! {
            <section class="card" data-testid="link-rules">
                <h2>{say!(lang(), LINK_BRINGS, rules = named.name(lang()))}</h2>
                <Lines lines />
                <div class="row">{(is_free && !settings.link_rules_are_own()).then_some(keep)}{is_free.then_some(leave)}</div>
            </section>
        }
        .into_any()
    })
}

#[component]
fn Marks() -> impl IntoView {
    let app = use_app();
    live(move || {
        let settings = app.settings.read();
        let mut lines = vec![settings.rules().in_force(lang())];
        lines.extend(
            settings.link().seed.as_ref().map(|seed| say!(lang(), SEED_IN_USE, seed = clip(seed, 40))),
        );
        lines.extend(match app.host(Flag::OfflineReady) {
            true => Some(t(text::READY_OFFLINE).into()),
            false => host::offline_fault().map(|file| say!(lang(), OFFLINE_FAULT, file = file)),
        });
        view! { <div class="marks"><Lines lines /></div> }.into_any()
    })
}
