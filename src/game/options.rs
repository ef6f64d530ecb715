//! What both a screen and the table's menu offer: the settings of play, and the instructions.

use leptos::prelude::*;
use patolli_flow::{Change, Input, Switch};
use patolli_link::Pace;
use patolli_present::{
    text::{self, Msg},
    words::{self, NamedRules},
};

use super::app::{App, use_app};
use crate::{
    platform::speech,
    ui::{Options, Picture, Toggle, keyed, lang, t},
};

/// The settings that also apply in the middle of a game.
#[component]
pub fn PlaySettings() -> impl IntoView {
    let app = use_app();
    let toggle = move |label: Msg, name: &'static str, switch: Switch| {
        let set = move |on| app.send(Input::Change(Change::Switch(switch, on)));
        let toggle = view! { <Toggle label=t(label) name on=Box::new(move || app.settings.read().is_on(switch)) set=Box::new(set) /> };
        app.settings.read_untracked().may_change(switch).then_some(toggle).into_any()
    };
    let has_shared_seed = app.read(|flow| flow.game().is_some_and(|game| game.seed().is_shared()));
    view! {
        <Options
            name="pace"
            legend=t(text::PACE)
            labels=Pace::ALL.iter().map(|pace| t(pace.label()).to_owned()).collect()
            chosen=Box::new(move || Pace::ALL.iter().position(|pace| *pace == app.settings.read().pace()).unwrap_or_default())
            choose=Box::new(move |index| app.send(Input::Change(Change::Pace(Pace::ALL[index]))))
        />
        {toggle(text::SOUND, "sound", Switch::Sound)}
        {keyed(move || has_voice(app), move |has_voice| has_voice.then(|| toggle(text::SPEAK, "speak", Switch::Speak)).into_any())}
        {toggle(text::AUTO_MOVE, "auto-move", Switch::AutoMove)}
        {toggle(text::FACE_TO_FACE, "face-to-face", Switch::FaceToFace)}
        {(!has_shared_seed).then(|| toggle(text::REAL_BEANS, "real-beans", Switch::RealBeans))}
    }
}

/// Whether the device can read the page's language aloud, as a signal.
pub fn has_voice(app: App) -> bool {
    app.device.track();
    speech::can_speak(app.settings.read_untracked().lang())
}

#[component]
pub fn Instructions(rules: NamedRules) -> impl IntoView {
    let section = |section: words::Section| {
        view! {
            <section>
                <Picture class="figure" markup=section.picture />
                <h2>{t(section.title)}</h2>
                <p>{section.text}</p>
            </section>
        }
    };
    view! {
        <div class="steps">{words::how_to_play(&rules.rules, lang()).into_iter().map(section).collect_view()}</div>
    }
}
