//! The table: the board with everything round it, for a game or the lesson.

use leptos::prelude::*;
use patolli::{
    platform::dom,
    ui::{Button, Reading, button, fill, keyed, live, picture, t},
};
use patolli_game::{Command, Game, Phase, Seed, art::Icon, lesson::EXERCISES, text};

use super::{Mode, Panel, console::Console, fliers, flow, result, stage};
use crate::{
    app::{Dialog, app},
    board::{Mat, Seats, Side},
    screens::Bar,
};

#[component]
pub fn Table(title: &'static str) -> impl IntoView {
    let in_lesson = flow().mode.get_untracked() != Mode::Play;
    let facing = move || {
        let two_people =
            flow().with_game(|game| game.rules().players() == 2 && game.players().humans(2) == 2);
        !in_lesson && two_people == Some(true) && app().settings().face_to_face
    };
    let class: Reading<String> = Box::new(move || {
        [
            "table",
            if in_lesson {
                " lesson"
            } else if facing() {
                " facing"
            } else {
                ""
            },
        ]
        .concat()
    });
    let consoles = keyed(
        move || facing().into(),
        move || {
            match facing() {
            true => view! { <Console class="console" owner=Some(0) /> <Console class="console across" owner=Some(1) /> }.into_any(),
            false => view! { <Console class="console" owner=None /> }.into_any(),
        }
        },
    );
    // A tap skips whatever is being acted out; otherwise the beans themselves can be tapped to throw.
    let tapped = |event: &web_sys::Event| {
        let skipped = !dom::within(event, ".bar") && stage().skip();
        let throws = !skipped && dom::within(event, ".beans-cup") && flow().throw_if_asked();
        if skipped || throws {
            event.stop_propagation();
            event.prevent_default();
        }
    };
    let skip_by_key = move |event: web_sys::KeyboardEvent| {
        if matches!(event.key().as_str(), " " | "Enter" | "Escape") {
            tapped(&event);
        }
    };
    view! {
        <main class=class on:click:capture=move |event| tapped(&event) on:keydown=skip_by_key>
            <Bar title=title status=keyed(progress, status) tools=tools(in_lesson) menu=(!in_lesson).then(menu) />
            <Seats side=Side::Far />
            <Mat tap=|point| flow().tap(point) />
            <Seats side=Side::Near />
            <span id="resting-focus" class="unseen" tabindex="-1"></span>
            {consoles}
            {live(tip)}
            {live(result::result)}
            {fliers()}
        </main>
    }
}

/// The lesson's step or the game's round, from 1.
fn progress() -> usize {
    match flow().mode.get() {
        Mode::Lesson(index) => index + 1,
        _ => stage().settled.read().map_or(1, |position| position.round() as usize),
    }
}

/// The progress, and the seed if one is in use.
fn status() -> AnyView {
    let mut lines = Vec::new();
    if flow().mode.get() != Mode::Play {
        lines.push(fill(text::LESSON_STEP, &[&progress(), &EXERCISES.len()]));
    }
    flow().with_game(|game| {
        if game.rules().goal() == patolli_rules::Goal::Beads {
            lines.push(fill(text::ROUND, &[&progress()]));
        }
        if let Seed::Shared { text: seed, game } = game.seed() {
            lines.push(fill(text::SEED_GAME, &[&text::clip(seed, 24), game]));
        }
    });
    lines.into_iter().map(|line| view! { <p>{line}</p> }.into_any()).collect::<Vec<_>>().into_any()
}

fn tools(in_lesson: bool) -> AnyView {
    let tool =
        |on: fn() -> bool, make: fn(bool) -> Button| keyed(move || on().into(), move || make(on()).view());
    let mut tools = vec![tool(
        || app().sound(),
        |on| {
            button(t(text::SOUND), move || app().set_sound(!on))
                .tool(if on { Icon::Sound } else { Icon::Mute })
                .id("sound")
                .pressed(on)
        },
    )];
    if !in_lesson {
        tools.push(tool(
            || flow().game.read().as_ref().is_some_and(Game::can_undo),
            |on| {
                button(t(text::UNDO), || flow().command(Command::Undo))
                    .tool(Icon::Undo)
                    .id("undo")
                    .enabled(on)
            },
        ));
        tools.push(tool(
            || matches!(flow().prompt.get(), Some(Phase::Choose { .. })),
            |on| button(t(text::HINT), || flow().hint()).tool(Icon::Bulb).id("hint").enabled(on),
        ));
    }
    tools.into_any()
}

fn menu() -> AnyView {
    button(t(text::MENU), || app().dialog.set(Some(Dialog::Table(Panel::Menu))))
        .tool(Icon::Menu)
        .class("tool")
        .id("menu")
        .view()
}

/// It has been announced already, and taps pass through it.
fn tip() -> AnyView {
    let tip = flow().tip.get();
    let far = stage().scene.read_untracked().as_ref().is_some_and(|scene| scene.seat() == 1);
    let class = if far { "tip for-far" } else { "tip" };
    (!tip.is_empty()).then(|| view! { <div class=class data-testid="tip">{picture("glyph", Icon::Bulb.svg())}<p>{tip}</p></div> }.into_any()).into_any()
}
