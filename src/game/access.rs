//! A kiosk's low button, for a visitor in a wheelchair or a small child, and what else it offers.

use leptos::prelude::*;
use patolli_flow::{Change, Input, Switch};
use patolli_present::{
    art::Icon,
    text::{self, Msg},
};

use super::{app::use_app, options::has_voice, staff_corner::StaffCorner};
use crate::{
    platform::dom,
    ui::{Button, live, t, use_language},
};

/// The stylesheet follows these attributes of the page.
const MARKS: [(Switch, &str); 3] = [
    (Switch::LowControls, "data-low"),
    (Switch::LargeText, "data-large"),
    (Switch::HighContrast, "data-contrast"),
];
const OFFERS: [(Switch, Msg, Icon, &str); 4] = [
    (Switch::LargeText, text::LARGER_TEXT, Icon::Letters, "access-text"),
    (Switch::HighContrast, text::HIGH_CONTRAST, Icon::Contrast, "access-contrast"),
    (Switch::Speak, text::SPEAK, Icon::Speak, "access-speak"),
    (Switch::MoreTime, text::MORE_TIME, Icon::Clock, "access-time"),
];

#[component]
pub fn Access() -> impl IntoView {
    let (app, language) = (use_app(), use_language());
    Effect::new(move |_| {
        MARKS
            .iter()
            .for_each(|(switch, mark)| dom::mark_page(mark, app.settings.read().is_on(*switch).then_some("")))
    });
    let button = move |(switch, label, icon, id): (Switch, Msg, Icon, &'static str)| {
        let (on, testid) =
            (app.settings.read().is_on(switch), if switch == Switch::LowControls { id } else { "" });
        view! { <Button label=t(label) icon class="chip quiet repeats" id testid pressed=on press=app.changes(Change::Switch(switch, !on)) /> }
    };
    let buttons = live(move || {
        language.track();
        let is_offered = |(switch, ..): &(Switch, Msg, Icon, &str)| {
            let settings = app.settings.read();
            settings.is_on(Switch::LowControls)
                && settings.may_change(*switch)
                && (*switch != Switch::Speak || has_voice(app))
        };
        let all = [(Switch::LowControls, text::ACCESS, Icon::Wheelchair, "access")]
            .into_iter()
            .chain(OFFERS.into_iter().filter(is_offered));
        all.map(button).collect_view().into_any()
    });
    let start_afresh = live(move || {
        language.track();
        let button = || view! { <Button label=t(text::START_AFRESH) icon=Icon::First class="chip quiet" id="start-afresh" press=app.sends(Input::StartAfresh) /> };
        app.can_start_afresh.get().then(button).into_any()
    });
    view! { <footer class="access">{buttons}{start_afresh}<StaffCorner /></footer> }
}
