//! The coach's review: chances through the game, luck and skill, the costliest moves, and the tally.

use leptos::prelude::*;
use patolli::{
    platform::{clock, dom},
    ui::{button, fill, lang, live, live_text, picture, t},
};
use patolli_ai::{Mistake, Report, Review};
use patolli_game::{
    Game, art, join,
    text::{self, Msg},
    words,
};
use patolli_rules::Seat;

use super::replay::{seek, turn};
use crate::play::{flow, stage, with_weights};

const MISTAKES_SHOWN: usize = 3;

#[derive(Clone)]
enum Study {
    Working,
    Failed,
    Done(Report),
}

pub fn review(game: &Game) -> AnyView {
    let study = RwSignal::new(Study::Working);
    let mut review = Review::new(game.rules(), game.record().first(), game.record().turns().to_vec());
    with_weights(Box::new(move |weights| match weights {
        Some(weights) => clock::in_slices(Box::new(move || {
            study.is_disposed() || review.run(weights).map(|report| study.set(Study::Done(report))).is_some()
        })),
        None => drop(study.try_set(Study::Failed)),
    }));
    let findings = live(move || match study.get() {
        Study::Working => view! { <p role="status">{t(text::REVIEWING)}</p> }.into_any(),
        Study::Failed => view! { <p role="alert">{t(text::NOT_LOADED)}</p> }.into_any(),
        Study::Done(report) => flow().with_game(|game| findings(game, report)).into_any(),
    });
    view! { <div class="review" data-testid="review">{findings}{tally(game)}</div> }.into_any()
}

fn points(chance: f32) -> i32 {
    (chance * 100.0).round() as i32
}

fn name(game: &Game, seat: Seat) -> String {
    game.players().name(seat, lang()).into()
}

fn findings(game: &Game, report: Report) -> AnyView {
    let seats = game.rules().players();
    let colours = game.players().colours();
    let (outcome, mistakes) = (luck_and_skill(game, &report), mistakes(game, &report));
    let (names, chances): (Vec<String>, _) =
        ((0..seats).map(|seat| name(game, seat)).collect(), report.chances.clone());
    let now = move || {
        let chances = chances.get(turn()).copied().unwrap_or_default();
        join(
            &mut (0..seats).map(|seat| fill(text::CHANCE_NOW, &[&names[seat], &points(chances[seat])])),
            " · ",
        )
    };
    view! {
        <h2>{t(text::CHANCES)}</h2>
        {live(move || picture("plot", art::chances(&report, &colours[..seats], turn())))}
        {live_text("note", None, now)}
        <h2>{t(text::COSTLIEST)}</h2>
        {mistakes}
        {outcome}
    }
    .into_any()
}

/// Luck and skill add up to the way from a side's first chance to its last.
fn luck_and_skill(game: &Game, report: &Report) -> AnyView {
    let row = |seat: Seat| {
        let chance = |chances: Option<&[f32; 4]>| chances.map_or(0, |chances| points(chances[seat]));
        let (swing, luck) =
            (chance(report.chances.last()) - chance(report.chances.first()), points(report.luck[seat]));
        vec![
            name(game, seat),
            format!("{luck:+}"),
            format!("{:+}", swing - luck),
            points(report.given_away[seat]).to_string(),
        ]
    };
    let heads = [text::KEY_PLAYERS, text::LUCK, text::SKILL, text::GIVEN_AWAY].map(|head| t(head).to_owned());
    table(
        text::LUCK_AND_SKILL,
        text::LUCK_AND_SKILL_HELP,
        heads.into(),
        (0..game.rules().players()).map(row).collect(),
    )
}

/// People's mistakes, or everyone's if only computers played.
fn mistakes(game: &Game, report: &Report) -> AnyView {
    let anyone = game.players().humans(game.rules().players()) == 0;
    let worth_seeing =
        |mistake: &&Mistake| points(mistake.cost) >= 1 && (anyone || game.players().is_human(mistake.seat));
    let open = |mistake: &Mistake| {
        let (turn, played, better) = (mistake.turn, mistake.played, mistake.better);
        let label = fill(text::MISTAKE, &[&(turn + 1), &name(game, mistake.seat), &points(mistake.cost)]);
        button(&label, move || show_mistake(turn, played, better))
            .class("chip mistake")
            .attribute("data-testid", "mistake")
            .view()
    };
    let buttons: Vec<AnyView> =
        report.mistakes.iter().filter(worth_seeing).take(MISTAKES_SHOWN).map(open).collect();
    if buttons.is_empty() {
        view! { <p>{t(text::NO_MISTAKES)}</p> }.into_any()
    } else {
        view! { <div class="row">{buttons}</div> }.into_any()
    }
}

fn show_mistake(turn: usize, played: u8, better: u8) {
    seek(turn);
    let face = flow().with_game(|game| game.record().turns()[turn].0);
    let Some((scene, face)) = stage().scene.get_untracked().zip(face) else { return };
    let mut scene = scene.offering(face, turn);
    scene.advised = Some(better);
    let letter = scene.choices.iter().find(|choice| choice.from == played).map(|choice| choice.letter);
    if let Some((played, (better, reason))) = letter.zip(words::advice(&scene, better, lang())) {
        stage()
            .say(fill(text::BETTER, &[&scene.players.name(scene.seat(), lang()), &played, &better, &reason]));
    }
    stage().set(scene);
    dom::focus("main h1");
}

fn tally(game: &Game) -> AnyView {
    let seats = 0..game.rules().players();
    let tallies: Vec<_> = seats.clone().map(|seat| words::tally(game.record(), seat)).collect();
    let row = |(index, (face, _)): (usize, (u8, u8))| {
        let counts = tallies
            .iter()
            .map(|tally| format!("{} ({}.{})", tally[index].0, tally[index].1 / 10, tally[index].1 % 10));
        [face.to_string()].into_iter().chain(counts).collect()
    };
    let heads = [t(text::FACE).to_owned()].into_iter().chain(seats.map(|seat| name(game, seat))).collect();
    table(
        text::TALLY,
        text::TALLY_HELP,
        heads,
        game.rules().dice().faces().into_iter().enumerate().map(row).collect(),
    )
}

fn table(title: Msg, help: Msg, heads: Vec<String>, rows: Vec<Vec<String>>) -> AnyView {
    let head = |text: String| view! { <th>{text}</th> }.into_any();
    let cell = |(column, text): (usize, String)| {
        if column == 0 { head(text) } else { view! { <td>{text}</td> }.into_any() }
    };
    let line = |cells: Vec<AnyView>| view! { <tr>{cells}</tr> }.into_any();
    let mut lines = vec![line(heads.into_iter().map(head).collect())];
    lines.extend(rows.into_iter().map(|row| line(row.into_iter().enumerate().map(cell).collect())));
    view! {
        <h2>{t(title)}</h2>
        <p class="note">{t(help)}</p>
        <table><tbody>{lines}</tbody></table>
    }
    .into_any()
}
