//! The table: the board with everything round it, for a game or the lesson.

mod console;
mod marks;
mod result;
mod shown;
mod tools;

pub use console::Console;
use leptos::prelude::*;
use patolli_flow::{Act, Input, Mode, Prompt, Switch};
use patolli_game::Command;
use patolli_present::{
    art,
    text::{self, Msg},
    words,
};
use patolli_rules::Rules;
pub use result::TakeHome;
pub use shown::{Shown, ShownBoard};
use web_sys::{Event, KeyboardEvent};

use self::result::Outcome;
use super::{
    app::{Fliers, use_app},
    bar::Bar,
};
use crate::{
    platform::dom,
    ui::{Picture, Reading, Seats, keyed, lang},
};

#[component]
pub fn Table(shown: Shown) -> impl IntoView {
    let app = use_app();
    provide_context(shown);
    let Shown { stage, scene, settled, prompt, .. } = shown;
    let in_lesson = stage.read_untracked().mode != Mode::Play;
    let has_two_people =
        scene.read_untracked().seated().len() == 2 && scene.read_untracked().players.humans(2) == 2;
    let is_facing = move || {
        !in_lesson
            && has_two_people
            && app
                .settings
                .with(|settings| settings.is_on(Switch::FaceToFace) && !settings.is_on(Switch::LowControls))
    };
    let class: Reading<String> = Box::new(move || {
        let states = [
            (in_lesson, " lesson"),
            (is_facing(), " facing"),
            (stage.read().scene.advised.is_some(), " advising"),
            (stage.read().is_deaf, " deaf"),
            (matches!(prompt.get(), Some(Prompt::Result(_))), " over"),
        ];
        states
            .into_iter()
            .filter(|(holds, _)| *holds)
            .fold("table".to_owned(), |class, (_, state)| class + state)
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
            Some(Prompt::Throw(_)) if dom::within(event, ".beans-cup") => Act::Command(Command::Throw),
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
                status=view! { <tools::Status /> }.into_any()
                tools=view! { <tools::Tools in_lesson /> }.into_any()
                menu=(!in_lesson).then(|| view! { <tools::MenuButton /> }.into_any())
            />
            <ShownBoard shown />
            <Seats scene settled />
            <span id="resting-focus" class="unseen" tabindex="-1"></span>
            {keyed(is_facing, consoles)}
            <Key rules=scene.read_untracked().rules />
            <Outcome />
            <Fliers />
        </main>
    }
}

/// What the mat's signs mean, like the label beside a case. It shows only where there is room.
#[component]
fn Key(rules: Rules) -> impl IntoView {
    let entry = |(effect, meaning)| view! { <li><Picture class="glyph" markup=art::sign(Some(effect), false) />{meaning}</li> };
    view! { <ul class="key lines">{words::key(&rules, lang()).into_iter().map(entry).collect_view()}</ul> }
}
