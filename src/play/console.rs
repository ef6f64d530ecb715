//! The player's controls: the beans, the Throw button, the sentence, and a button for each move.

use leptos::prelude::*;
use patolli::ui::{Reading, button, fill, lang, live, t};
use patolli_game::{
    Command, Game, Pace, Phase, art, text,
    view::{Choice, Scene},
};
use patolli_rules::Seat;

use super::{flow, stage};
use crate::{app::app, board::beans_off_the_mat};

/// From this many bytes a sentence is set smaller, to keep its place.
const LONG_SENTENCE: usize = 85;
/// More moves than this make their buttons narrow.
const ROOMY_MOVES: usize = 4;

/// `owner` is the one seat that it serves, when two people sit face to face.
#[component]
pub fn Console(class: &'static str, owner: Option<Seat>) -> impl IntoView {
    let prompt = move || {
        flow().prompt.get().filter(|phase| match phase {
            Phase::Throw { seat } | Phase::Choose { seat, .. } => owner.is_none_or(|owner| owner == *seat),
            Phase::Over { .. } => false,
        })
    };
    let controls = live(move || {
        let (prompt, position) = (prompt(), stage().settled.get());
        let Some((scene, position)) = stage().scene.get_untracked().zip(position) else {
            return ().into_any();
        };
        let to_throw = position.to_throw().unwrap_or(scene.seat());
        let real_beans = flow().with_game(Game::real_beans) == Some(true);
        let may_throw = matches!(prompt, Some(Phase::Throw { .. }));
        let answers = match prompt {
            Some(Phase::Choose { .. }) => Some(live(moves)),
            Some(Phase::Throw { .. }) if real_beans => Some(faces(&scene)),
            _ => None,
        };
        let seat = owner.unwrap_or(to_throw);
        let tries = position.tries_left(&scene.rules).filter(|_| seat == to_throw);
        let message = match scene.players.is_human(seat) {
            false => text::IS_PLAYING,
            true if scene.players.humans(scene.rules.players()) == 1 => text::THROW,
            true => text::THROW_AS,
        };
        let label = fill(message, &[&scene.players.name(seat, lang())]);
        let mut throw = button(&label, || flow().command(Command::Throw))
            .class("button throw answer")
            .glyph(art::thing_to_throw(scene.rules.dice()))
            .enabled(may_throw && !real_beans);
        if seat == to_throw {
            throw = throw.attribute("data-testid", "throw");
        }
        view! {
            <div class=format!("thrower {}", scene.players.get(seat).colour.name())>
                {throw.view()}
                {tries.map(|left| view! { <p class="tries">{fill(text::TRIES_LEFT, &[&left])}</p> }.into_any())}
            </div>
            {answers}
        }
        .into_any()
    });
    let class: Reading<String> = Box::new(move || {
        let state = match prompt() {
            Some(Phase::Choose { .. }) => " asking",
            Some(_) if flow().with_game(Game::real_beans) == Some(true) => " asking",
            _ if matches!(flow().prompt.get(), Some(Phase::Over { .. })) => " done",
            _ => "",
        };
        [class, state, if app().pace() == Pace::Instant { " hasty" } else { "" }].concat()
    });
    view! {
        <div class=class>
            {beans_off_the_mat()}
            {live(sentence)}
            {controls}
        </div>
    }
}

fn sentence() -> AnyView {
    if matches!(flow().prompt.get(), Some(Phase::Over { .. })) {
        return ().into_any();
    }
    let mut sentence = stage().sentence.get();
    if matches!(flow().prompt.get(), Some(Phase::Throw { .. }))
        && flow().with_game(Game::real_beans) == Some(true)
    {
        text::append(
            &mut sentence,
            &stage().scene.read_untracked().as_ref().map(question).unwrap_or_default(),
        );
    }
    let class = if sentence.len() > LONG_SENTENCE { "sentence long" } else { "sentence" };
    view! { <p class=class>{sentence}</p> }.into_any()
}

fn moves() -> AnyView {
    let Some(scene) = stage().scene.get() else { return ().into_any() };
    let buttons: Vec<AnyView> = scene.choices.iter().map(|choice| move_button(&scene, choice)).collect();
    let class = format!("answers {}", scene.players.get(scene.seat()).colour.name());
    view! { <div class=class role="group" aria-label=t(text::MOVES)>{buttons}</div> }.into_any()
}

fn move_button(scene: &Scene, choice: &Choice) -> AnyView {
    let (from, caption) = (choice.from, choice.caption(lang(), scene.choices.len() > ROOMY_MOVES));
    let (mut badge, mut spoken) =
        (String::new(), format!("{caption}: {}", choice.description(lang(), &caption)));
    if scene.choices.len() > 1 {
        badge = format!(r#"<b translate="no">{}</b> "#, choice.letter);
        spoken = format!("{} {spoken}", choice.letter);
    }
    button(&caption, move || flow().command(Command::Move(Some(from))))
        .class(if scene.advised == Some(from) { "answer move advised" } else { "answer move" })
        .glyph(badge + &choice.icon().svg())
        .id(&format!("move-{from}"))
        .attribute("aria-label", &spoken)
        .attribute("data-testid", "move")
        .attribute("data-from", &from.to_string())
        .view()
}

fn question(scene: &Scene) -> String {
    let question = if scene.rules.dice().has(0) { text::THROW_REAL_BEANS } else { text::THROW_REAL_DIE };
    fill(question, &[&scene.players.name(scene.seat(), lang())])
}

/// With real beans, the player taps in what they threw.
fn faces(scene: &Scene) -> AnyView {
    let dice = scene.rules.dice();
    let face = |(face, _): (u8, u8)| {
        button(&face.to_string(), move || flow().command(Command::Show(face)))
            .class("answer face")
            .attribute("data-testid", "face")
            .view()
    };
    view! {
        <div class=format!("answers {}", scene.players.get(scene.seat()).colour.name()) role="group" aria-label=question(scene)>
            {Vec::from(dice.faces().map(face))}
        </div>
    }
    .into_any()
}
