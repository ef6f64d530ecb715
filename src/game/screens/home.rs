//! The first screen. Its top has the same shape as the shell that paints before it.

use leptos::prelude::*;
use patolli_flow::{Change, GameLength, Input};
use patolli_game::clip;
use patolli_link::Route;
use patolli_present::{
    art::{self, Icon},
    say, text,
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
    ui::{Button, Lines, LinkButton, Picture, Press, keyed, lang, live, outlook, reading, t},
};

#[component]
pub fn Home() -> impl IntoView {
    let app = use_app();
    let policy = app.settings.read_untracked().policy();
    let ways = move || (app.settings.read().main_game(), app.settings.read().other_game());
    let buttons = |(main, other): (GameLength, Option<GameLength>)| {
        let other = other.map(|length| view! { <PlayButton length is_main=false /> });
        view! { <PlayButton length=main is_main=true />{other} }.into_any()
    };
    view! {
        <main class="home">
            <Masthead />
            <Hero />
            <div class="lobby">
                <div class="ways">{keyed(ways, buttons)}</div>
                <div class="asides">
                    <Continue />
                    {policy.is_for_class.then(|| view! { <HandInButton class="button strong" /> })}
                    <Button label=t(text::LEARN) icon=Icon::Question id="learn" press=app.goes(Route::Learn) />
                    {policy.is_embedded.then(|| view! { <Button label=t(text::ABOUT) icon=Icon::Book id="about" press=app.goes(Route::About) /> })}
                </div>
                {if policy.is_embedded { (!policy.is_in_lesson).then(|| view! { <OpenWhole /> }).into_any() } else { view! { <Choices /> }.into_any() }}
            </div>
        </main>
    }
}

#[component]
fn Choices() -> impl IntoView {
    let app = use_app();
    // The number of players is part of a rule set, but changing it replaces nothing.
    let earlier = move || app.settings.read().earlier_rules().map(|earlier| earlier.rules.with_players(2));
    let on_arrival = untrack(earlier);
    view! {
        // Whatever the seats can change lies below them, so that they never move under the finger.
        <WhoPlays />
        <LinkRules />
        {keyed(move || earlier() != on_arrival, |is_new| is_new.then(|| view! { <EarlierRules /> }).into_any())}
        <Navigation />
        <Footnotes />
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

/// The game that the main button starts, under way.
#[component]
pub fn Hero() -> impl IntoView {
    let app = use_app();
    let markup = move || {
        let settings = app.settings.read();
        art::still_life(&settings.rules_for(settings.main_game()).rules, &settings.players().colours())
    };
    keyed(markup, |markup| view! { <Picture class="hero" markup /> }.into_any())
}

/// A Play button that names its rules, and says how long they take.
#[component]
fn PlayButton(length: GameLength, is_main: bool) -> impl IntoView {
    let app = use_app();
    let id = match length {
        GameLength::Short => "play-short",
        GameLength::Full => "play",
    };
    let rules = move || app.settings.read().rules_for(length);
    let label = move || if is_main { rules().play_label(lang()) } else { rules().name(lang()) };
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
        <button type="button" class="button play" id=id data-testid=id data-main=is_main.then_some("") data-ready="" on:click=play>
            <span class="glyph" inner_html=is_main.then(|| Icon::Play.svg())></span>
            <span class="label" prop:textContent=reading(label)></span>" "
            <small>{keyed(rules, duration)}</small>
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
fn Footnotes() -> impl IntoView {
    let app = use_app();
    live(move || {
        let settings = app.settings.read();
        let mut lines = Vec::from_iter(
            settings.link().seed.as_ref().map(|seed| say!(lang(), SEED_IN_USE, seed = clip(seed, 40))),
        );
        lines.extend(match app.host(Flag::OfflineReady) {
            true => Some(t(text::READY_OFFLINE).into()),
            false => host::offline_fault().map(|file| say!(lang(), OFFLINE_FAULT, file = file)),
        });
        view! { <div class="footnotes"><Lines lines /></div> }.into_any()
    })
}
