//! Preferences, and taking a pasted link.

use leptos::prelude::*;
use patolli::{
    platform::files,
    ui::{Options, TextField, Toggle, button, live_text, t},
};
use patolli_game::{
    Pace, Settings,
    art::Icon,
    join,
    link::MAX_LINK_BYTES,
    text::{self, Msg},
};

use super::page::page;
use crate::{app::app, kiosk, play::flow, route::Route};

pub fn settings() -> AnyView {
    let status = RwSignal::new(String::new());
    let tips_again = move || {
        app().change_settings(&|settings| settings.tips_seen = 0);
        status.set(t(text::TIPS_RESET).into());
    };
    let set_aside = app().store(|store| store.set_aside());
    let rescue = (!set_aside.is_empty()).then(|| {
        let originals = join(&mut set_aside.into_iter(), "\n");
        button(t(text::DOWNLOAD_ASIDE), move || files::download("patolli-set-aside.txt", &originals))
            .icon(Icon::Save)
            .view()
    });
    let body = view! {
        {play_settings()}
        <div class="row">{button(t(text::TIPS_AGAIN), tips_again).icon(Icon::Bulb).view()}{rescue}</div>
        {live_text("note", Some("status"), move || status.get())}
        {(!app().is_locked()).then(link_opener)}
    };
    page(text::SETTINGS, "paper narrow", body.into_any())
}

/// The settings that also apply in the middle of a game.
pub fn play_settings() -> AnyView {
    view! {
        <Options
            name="pace".into()
            legend=t(text::PACE).into()
            labels=Pace::ALL.map(|pace| t(pace.label()).to_owned()).into()
            chosen=Box::new(|| app().pace() as usize)
            choose=Box::new(|index| app().set_pace(Pace::ALL[index % Pace::ALL.len()]))
        />
        <Toggle label=t(text::SOUND) name="sound" on=Box::new(|| app().sound()) set=Box::new(|on| app().set_sound(on)) />
        {toggle(text::AUTO_MOVE, "auto-move", |settings| &mut settings.auto_move)}
        {toggle(text::FACE_TO_FACE, "face-to-face", |settings| &mut settings.face_to_face)}
        {(!kiosk::is_on()).then(|| toggle(text::REAL_BEANS, "real-beans", |settings| &mut settings.real_beans))}
    }
    .into_any()
}

fn toggle(label: Msg, name: &'static str, field: fn(&mut Settings) -> &mut bool) -> AnyView {
    let set = move |on: bool| {
        app().change_settings(&|settings| *field(settings) = on);
        if app().route.get_untracked() == Route::Game {
            flow().settings_changed();
        }
    };
    view! { <Toggle label=t(label) name=name on=Box::new(move || *field(&mut app().settings())) set=Box::new(set) /> }.into_any()
}

pub fn link_opener() -> AnyView {
    let pasted = RwSignal::new(String::new());
    let open = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        app().open_pasted(&pasted.get_untracked());
    };
    view! {
        <form class="row" on:submit=open>
            <TextField label=t(text::PASTE_LINK_HELP).into() id="pasted".into() most=MAX_LINK_BYTES + 1024 edit=Box::new(move |text| pasted.set(text)) />
            <button type="submit" class="button" id="open-link">{t(text::OPEN)}</button>
        </form>
    }
    .into_any()
}
