//! The table: the board with everything round it, for a game or the lesson.

mod console;
mod result;
mod signals;
mod tabletop;
mod tools;

pub use console::Console;
use leptos::prelude::*;
use patolli_flow::{Act, Input, Mode, Prompt, Switch};
use patolli_game::Command;
use patolli_present::text::{self, Msg};
use patolli_rules::Victory;
pub use result::{TakeHome, provide_lazy_parts};
pub use signals::TableSignals;
pub use tabletop::{LiveBoard, Tabletop};
use web_sys::{Event, KeyboardEvent};

use self::result::Outcome;
use super::{app::use_app, bar::Bar};
use crate::{
    platform::dom,
    ui::{classes, keyed},
};

#[component]
pub fn PlayScreen(table: TableSignals) -> impl IntoView {
    let app = use_app();
    provide_context(table);
    let TableSignals { state, scene, settled, prompt, .. } = table;
    let in_lesson = state.read_untracked().mode != Mode::Play;
    let has_two_people =
        scene.read_untracked().seated().len() == 2 && scene.read_untracked().players.humans(2) == 2;
    let is_facing = move || {
        !in_lesson
            && has_two_people
            && app
                .settings
                .with(|settings| settings.is_on(Switch::FaceToFace) && !settings.is_on(Switch::LowControls))
    };
    let class = classes("table", move || {
        let is_over = matches!(prompt.get(), Some(Prompt::Result(_)));
        [
            (in_lesson, "lesson"),
            (is_facing(), "facing"),
            (scene.read().advised.is_some(), "advising"),
            (state.read().is_deaf, "deaf"),
            (is_over, "over"),
            (is_over && settled.read().victory() == Some(Victory::Home), "by-home"),
        ]
    });
    let consoles = |is_facing: bool| match is_facing {
        true => view! { <Console class="console" owner=0 /> <Console class="console across" owner=1 /> }
            .into_any(),
        false => view! { <Console class="console" /> }.into_any(),
    };
    // A tap skips whatever is being acted out; otherwise the beans themselves can be tapped to throw.
    let tapped = move |event: &Event| {
        let act = match prompt.get_untracked() {
            _ if dom::within(event, ".bar, #hurry") => return,
            _ if app.read(|flow| flow.can_skip()) => Act::Skip,
            Some(Prompt::Throw(_)) if dom::within(event, ".beans") => Act::Command(Command::Throw),
            _ => return,
        };
        dom::swallow(event);
        app.send(Input::Act(act));
    };
    let skip_by_key = move |event: KeyboardEvent| {
        if matches!(event.key().as_str(), " " | "Enter" | "Escape") {
            tapped(&event);
        }
    };
    let title: Msg = if in_lesson { text::LEARN } else { text::TITLE };
    view! {
        <main class=class on:click:capture=move |event| tapped(&event) on:keydown=skip_by_key>
            <Bar
                title
                hides_title=true
                tools=view! { <tools::Tools in_lesson /> }.into_any()
                menu=(!in_lesson).then(|| view! { <tools::MenuButton /> }.into_any())
            />
            <Tabletop table><tools::Status /></Tabletop>
            <span id="resting-focus" class="unseen" tabindex="-1"></span>
            {keyed(is_facing, consoles)}
            <Outcome />
        </main>
    }
}
