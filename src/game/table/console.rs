//! The player's controls: the sentence, a tip, the Throw button, and a button for each move.

use leptos::prelude::*;
use patolli_flow::{Act, Prompt};
use patolli_game::Command;
use patolli_link::Pace;
use patolli_present::{
    art::{self, Icon},
    say,
    scene::{Choice, Scene},
    text, words,
};
use patolli_rules::{Dice, Face, Seat};

use super::Shown;
use crate::{
    game::app::use_app,
    ui::{Button, OffTheMat, Picture, Reading, keyed, lang, live, t},
};

/// From this many bytes a sentence is set smaller, to keep its place.
const LONG_SENTENCE: usize = 85;
/// Past this many bytes, Throw is set smaller.
const SHORT_LABEL: usize = 14;
/// More moves than this make their buttons narrow.
const ROOMY_MOVES: usize = 4;

#[component]
pub fn Console(
    class: &'static str,
    /// The one seat that it serves, when two people sit face to face.
    #[prop(optional)]
    owner: Option<Seat>,
) -> impl IntoView {
    let (app, Shown { stage, scene, settled, tumble, prompt }) = (use_app(), expect_context());
    let own_prompt = move || {
        prompt.get().filter(|prompt| match prompt {
            Prompt::Throw(seat) | Prompt::Face(seat) | Prompt::Move(seat) => {
                owner.is_none_or(|owner| owner == *seat)
            }
            _ => true,
        })
    };
    let can_hurry = Memo::new(move |_| stage.read().can_hurry);
    let controls = live(move || {
        if can_hurry.get() {
            let hurry = view! { <Button label=t(text::SKIP_TO_END) icon=Icon::Forward class="button throw answer" id="hurry" press=app.acts(Act::Hurry) /> };
            return view! { <div class="thrower">{hurry}</div> }.into_any();
        }
        let (prompt, to_throw) =
            (own_prompt(), settled.read().to_throw().unwrap_or(scene.read_untracked().seat()));
        let answers = match prompt {
            Some(Prompt::Move(_)) => Some(live(move || view! { <Moves scene=scene.get() /> }.into_any())),
            Some(Prompt::Face(_)) => Some(view! { <Faces scene=scene.get_untracked() /> }.into_any()),
            _ => None,
        };
        view! { <Thrower seat=owner.unwrap_or(to_throw) is_next=owner.is_none_or(|owner| owner == to_throw) prompt />{answers} }.into_any()
    });
    let class: Reading<String> = Box::new(move || {
        let state = match own_prompt() {
            Some(Prompt::Move(_) | Prompt::Face(_)) => " asking",
            _ => "",
        };
        [class, state, if app.settings.read().pace() == Pace::Instant { " hasty" } else { "" }].concat()
    });
    let sentence = move || {
        let mut sentence = stage.read().sentence.clone();
        match prompt.get() {
            Some(Prompt::Result(_)) => sentence.clear(),
            Some(Prompt::Face(_)) => text::append(&mut sentence, &question(&scene.read())),
            _ => {}
        }
        sentence
    };
    let paragraph = |sentence: String| {
        let class = if sentence.len() > LONG_SENTENCE { "sentence long" } else { "sentence" };
        (!sentence.is_empty()).then(|| view! { <p class=class>{sentence}</p> }).into_any()
    };
    let own_tip = move || {
        if owner.is_none_or(|owner| owner == scene.read().seat()) {
            stage.read().tip.clone()
        } else {
            String::new()
        }
    };
    let tip = |tip: String| {
        (!tip.is_empty()).then(|| view! { <p class="tip" data-testid="tip">{tip}</p> }).into_any()
    };
    view! {
        <div class=class>
            <div class="telling">
                <OffTheMat scene settled tumble />
                <div class="words">{keyed(sentence, paragraph)}{keyed(own_tip, tip)}</div>
            </div>
            {controls}
        </div>
    }
}

/// The Throw button. When a sentence waits to be read, the same button goes on.
#[component]
fn Thrower(seat: Seat, is_next: bool, prompt: Option<Prompt>) -> impl IntoView {
    let (app, shown) = (use_app(), expect_context::<Shown>());
    let scene = shown.scene.read_untracked();
    let name = words::name(scene.seated(), seat, lang());
    let (label, act) = match (prompt, scene.players.is_human(seat)) {
        (Some(Prompt::GoOn), _) => (t(text::GO_ON).into(), Act::GoOn),
        (_, false) => (say!(lang(), IS_PLAYING, name = name), Act::Skip),
        _ if scene.players.humans(scene.rules.players()) == 1 => {
            (t(text::THROW).into(), Act::Command(Command::Throw))
        }
        _ => (say!(lang(), THROW_AS, name = name), Act::Command(Command::Throw)),
    };
    let glyph = if act == Act::GoOn { Icon::Forward.svg() } else { art::thing_to_throw(scene.rules.dice()) };
    let class = match act {
        Act::Skip => "button throw answer waits",
        _ if label.len() > SHORT_LABEL => "button throw answer wordy",
        _ => "button throw answer",
    };
    let is_asked = matches!(prompt, Some(Prompt::Throw(_) | Prompt::GoOn));
    let tries =
        shown.settled.read_untracked().tries_left(&scene.rules).filter(|_| is_next && act != Act::GoOn);
    let hand = |is_pointing: bool| {
        is_pointing.then(|| view! { <Picture class="pointer" markup=art::hand() /> }).into_any()
    };
    view! {
        <div class=format!("thrower {}", scene.players.get(seat).colour.name())>
            <Button label glyph class testid=if is_next { "throw" } else { "" } disabled=!is_asked paints_first=app.paints_first() press=app.acts(act) />
            {tries.map(|left| view! { <p class="tries">{say!(lang(), TRIES_LEFT, count = left)}</p> })}
            {is_asked.then(|| keyed(move || shown.stage.read().is_pointing, hand))}
        </div>
    }
}

#[component]
fn Moves(scene: Scene) -> impl IntoView {
    let (app, count) = (use_app(), scene.choices.len());
    let button = |choice: &Choice| {
        let caption = words::caption(choice, lang(), count > ROOMY_MOVES);
        let label = caption.join(" · ");
        let (mut glyph, mut spoken) =
            (String::new(), format!("{label}: {}", words::description(choice, lang(), &caption)));
        if count > 1 {
            glyph = format!(
                r#"<b class="letter" translate="no">{}</b> {}"#,
                choice.letter,
                art::locator(&scene, choice)
            );
            spoken = format!("{} {spoken}", choice.letter);
        }
        view! {
            <Button
                label
                glyph=glyph + &art::sign(choice.effects.first().copied(), choice.from == 0)
                class=if scene.advised == Some(choice.from) { "answer move advised" } else { "answer move" }
                id=format!("move-{}", choice.from)
                testid="move"
                paints_first=app.paints_first()
                press=app.acts(Act::Command(Command::Move(Some(choice.from))))
                attr:aria-label=spoken
                attr:data-from=choice.from.to_string()
            />
        }
    };
    view! {
        <div class=format!("answers {}{}", scene.players.get(scene.seat()).colour.name(), if count > ROOMY_MOVES { " many" } else { "" }) role="group" aria-label=t(text::MOVES)>
            {scene.choices.iter().map(button).collect_view()}
        </div>
    }
}

fn question(scene: &Scene) -> String {
    let name = words::name(scene.seated(), scene.seat(), lang());
    match scene.rules.dice() {
        Dice::Beans => say!(lang(), THROW_REAL_BEANS, name = name),
        Dice::Die => say!(lang(), THROW_REAL_DIE, name = name),
    }
}

/// With real beans, the player taps in what they threw.
#[component]
fn Faces(scene: Scene) -> impl IntoView {
    let app = use_app();
    let button = |(face, _): (Face, u8)| {
        view! { <Button label=face.to_string() class="answer face" testid="face" press=app.acts(Act::Command(Command::Show(face))) /> }
    };
    view! {
        <div class=format!("answers {}", scene.players.get(scene.seat()).colour.name()) role="group" aria-label=question(&scene)>
            {scene.rules.dice().faces().into_iter().map(button).collect_view()}
        </div>
    }
}
