//! The player's controls: the words, the Throw button, and a button for each move.
//!
//! They are built once, and patched as play goes on.

use leptos::prelude::*;
use patolli_flow::{Act, Input, Prompt, TableState};
use patolli_game::Command;
use patolli_link::Pace;
use patolli_present::{
    art::{self, Icon},
    say,
    scene::{Choice, Scene},
    text::{self, Lang},
    words,
};
use patolli_rules::{Dice, Face, Seat};

use super::TableSignals;
use crate::{
    game::app::use_app,
    ui::{LiveText, classes, lang, reading},
};

/// From this many bytes a sentence is set smaller, to keep its place.
const LONG_SENTENCE: usize = 70;
/// From this many, with its tip, it is smaller again.
const LONGEST_WORDS: usize = 165;
/// Past this many bytes, Throw is set smaller.
const SHORT_LABEL: usize = 14;
/// More moves than this make their buttons narrow.
const ROOMY_MOVES: usize = 3;
/// A throw has no more moves than this, and a die no more faces.
const MOST_ANSWERS: usize = 6;

/// What a button shows and does at one moment. An attribute that is empty is left off.
#[derive(Clone, Default, PartialEq)]
struct Answer {
    /// `None` while it is disabled.
    act: Option<Act>,
    label: String,
    glyph: String,
    class: String,
    id: String,
    testid: &'static str,
    /// What a screen reader says in place of the label.
    spoken: String,
    from: String,
}

#[component]
pub fn Console(
    class: &'static str,
    /// The one seat that it serves, when two people sit face to face.
    #[prop(optional)]
    owner: Option<Seat>,
) -> impl IntoView {
    let (app, table, lang) = (use_app(), expect_context::<TableSignals>(), lang());
    let TableSignals { state, scene, settled, prompt, active, .. } = table;
    let is_for = move |seat: Seat| owner.is_none_or(|owner| owner == seat);
    let own_prompt = Memo::new(move |_| {
        prompt.get().filter(|prompt| match *prompt {
            Prompt::Throw(seat) | Prompt::Face(seat) | Prompt::Move(seat) => is_for(seat),
            Prompt::GoOn | Prompt::Result(_) => true,
        })
    });

    let sentence = Memo::new(move |_| {
        let mut sentence = state.read().sentence.clone();
        match prompt.get() {
            Some(Prompt::Result(_)) => sentence.clear(),
            Some(Prompt::Face(_)) => text::append(&mut sentence, &question(&scene.read(), lang)),
            _ => {}
        }
        sentence
    });
    let tip = Memo::new(
        move |_| if is_for(scene.read().seat()) { state.read().tip.clone() } else { String::new() },
    );
    let headline = Memo::new(move |_| state.read().headline.clone());
    let words_class = classes("words", move || {
        let side = headline.read().as_ref().map(|(_, seat)| table.side(*seat));
        [
            (side.is_some(), "event"),
            (side.is_some(), side.unwrap_or_default()),
            (!tip.read().is_empty(), "tipped"),
            (sentence.read().len() > LONG_SENTENCE, "long"),
            (sentence.read().len() + tip.read().len() > LONGEST_WORDS, "longest"),
        ]
    });

    let throw = Memo::new(move |_| {
        throw_button(&state.read(), owner.unwrap_or(active.get()), own_prompt.get(), lang)
    });
    let tries = reading(move || {
        let is_throw = is_for(active.get()) && prompt.get() != Some(Prompt::GoOn);
        let left = settled.read().tries_left(&scene.read_untracked().rules).filter(|_| is_throw);
        left.map(|left| say!(lang, TRIES_LEFT, count = left)).unwrap_or_default()
    });
    let is_pointing =
        move || state.read().is_pointing && matches!(own_prompt.get(), Some(Prompt::Throw(_) | Prompt::GoOn));

    let answers = Memo::new(move |_| match own_prompt.get() {
        Some(Prompt::Move(_)) => {
            let scene = scene.read();
            scene
                .choices
                .iter()
                .enumerate()
                .map(|(index, choice)| move_button(&scene, index, choice, lang))
                .collect()
        }
        Some(Prompt::Face(_)) => {
            scene.read_untracked().rules.dice().faces().into_iter().map(face_button).collect()
        }
        _ => Vec::new(),
    });
    let answer =
        |index: usize| button(Memo::new(move |_| answers.read().get(index).cloned().unwrap_or_default()));
    let group_label = reading(move || match own_prompt.get() {
        Some(Prompt::Face(_)) => question(&scene.read(), lang),
        _ => text::MOVES.get(lang).into(),
    });
    let class = classes(class, move || {
        let count = answers.read().len();
        [
            (count > 0, "asking"),
            (count > 2, "stacked"),
            (count > ROOMY_MOVES, "many"),
            (app.settings.read().pace() == Pace::Instant, "hasty"),
        ]
    });
    view! {
        <div class=class>
            <div class=words_class>
                <LiveText class="shout" text=reading(move || headline.get().map(|(words, _)| words).unwrap_or_default()) />
                <LiveText class="sentence" text=reading(move || sentence.get()) />
                <p class="tip" data-testid=reading(move || (!tip.read().is_empty()).then(|| "tip".to_owned())) prop:textContent=reading(move || tip.get())></p>
            </div>
            <div class="thrower">
                {button(throw)}
                <LiveText class="tries" text=tries />
                <i class=classes("beckons", move || [(is_pointing(), "pointer")]) inner_html=art::hand()></i>
            </div>
            <div class="answers" role="group" aria-label=group_label>{(0..MOST_ANSWERS).map(answer).collect_view()}</div>
        </div>
    }
}

/// One with no label is hidden.
fn button(answer: Memo<Answer>) -> AnyView {
    let app = use_app();
    let part = move |part: fn(&Answer) -> &str| reading(move || part(&answer.read()).to_owned());
    let unless_empty = move |part: fn(&Answer) -> &str| {
        reading(move || Some(part(&answer.read()).to_owned()).filter(|value| !value.is_empty()))
    };
    view! {
        <button
            type="button"
            class=part(|answer| &answer.class)
            id=unless_empty(|answer| &answer.id)
            data-testid=unless_empty(|answer| answer.testid)
            data-from=unless_empty(|answer| &answer.from)
            aria-label=unless_empty(|answer| &answer.spoken)
            hidden=reading(move || answer.read().label.is_empty())
            disabled=reading(move || answer.read().act.is_none())
            on:click=move |_| _ = answer.with_untracked(|answer| answer.act).map(|act| app.send(Input::Act(act)))
        >
            <span class="glyph" inner_html=part(|answer| &answer.glyph)></span>
            <span class="label" prop:textContent=part(|answer| &answer.label)></span>
        </button>
    }
    .into_any()
}

/// A seat's Throw. When a sentence waits to be read, or only computers are left, the same button goes on.
fn throw_button(state: &TableState, seat: Seat, prompt: Option<Prompt>, lang: Lang) -> Answer {
    let scene = &state.scene;
    let testid = if seat == state.active_seat() { "throw" } else { "" };
    let onwards = |label: &str, act: Act| Answer {
        act: Some(act),
        label: label.into(),
        glyph: Icon::Forward.svg(),
        class: "button throw answer onwards".into(),
        ..Answer::default()
    };
    if state.can_hurry {
        return Answer { id: "hurry".into(), ..onwards(text::SKIP_TO_END.get(lang), Act::Hurry) };
    } else if prompt == Some(Prompt::GoOn) {
        return Answer { testid, ..onwards(text::GO_ON.get(lang), Act::GoOn) };
    }
    let name = words::name(scene.seated(), seat, lang);
    let (label, kind) = match (scene.players.is_human(seat), scene.only_person()) {
        (false, _) => (say!(lang, IS_PLAYING, name = name), " waits"),
        (true, Some(_)) => (text::THROW.get(lang).into(), ""),
        (true, None) => (say!(lang, THROW_AS, name = name), ""),
    };
    let length = if label.len() > SHORT_LABEL { " wordy" } else { "" };
    Answer {
        act: matches!(prompt, Some(Prompt::Throw(_))).then_some(Act::Command(Command::Throw)),
        glyph: art::thing_to_throw(scene.rules.dice()),
        class: format!("button throw answer {}{kind}{length}", scene.players.get(seat).colour.name()),
        label,
        testid,
        ..Answer::default()
    }
}

fn move_button(scene: &Scene, index: usize, choice: &Choice, lang: Lang) -> Answer {
    let count = scene.choices.len();
    let caption = words::caption(choice, lang, count > ROOMY_MOVES);
    let label = caption.join(" · ");
    let mut glyph = art::move_picture(scene, choice);
    let mut spoken = format!("{label}: {}", words::description(choice, lang, &caption));
    if count > 1 {
        glyph = format!(r#"<b class="letter" translate="no">{}</b> {glyph}"#, choice.letter);
        spoken = format!("{} {spoken}", choice.letter);
    }
    let advised = if scene.advised == Some(choice.from) { " advised" } else { "" };
    Answer {
        act: Some(Act::Command(Command::Move(Some(choice.from)))),
        class: format!("answer move {}{advised}", art::move_paint(index)),
        id: format!("move-{}", choice.from),
        testid: "move",
        from: choice.from.to_string(),
        label,
        glyph,
        spoken,
    }
}

/// With real beans, the player taps in what they threw.
fn face_button((face, _): (Face, u8)) -> Answer {
    Answer {
        act: Some(Act::Command(Command::Show(face))),
        label: face.to_string(),
        class: "answer face".into(),
        testid: "face",
        ..Answer::default()
    }
}

fn question(scene: &Scene, lang: Lang) -> String {
    let name = words::name(scene.seated(), scene.seat(), lang);
    match scene.rules.dice() {
        Dice::Beans => say!(lang, THROW_REAL_BEANS, name = name),
        Dice::Die => say!(lang, THROW_REAL_DIE, name = name),
    }
}
