//! A review's findings, in words and tables.

use patolli_ai::{Mistake, Report, Review};
use patolli_game::{Game, Kind, Player};
use patolli_rules::{Face, MAX_SEATS, Seat};

use super::name;
use crate::{
    join,
    numbers::tenths,
    say,
    text::{self, Lang, Msg},
};

const MISTAKES_SHOWN: usize = 3;

/// A table. Its first row and first column are headings.
#[derive(Clone, Debug)]
pub struct Figures {
    /// What it shows.
    pub title: Msg,
    /// How to read it.
    pub help: Msg,
    /// The cells.
    pub rows: Vec<Vec<String>>,
}

fn points(chance: f32) -> i32 {
    (chance * 100.0).round() as i32
}

/// Each side's chance after so many turns; nothing if the review has not got so far.
pub fn chances_at(players: &[Player], report: &Report, turn: usize, lang: Lang) -> String {
    let Some(chances) = report.chances.get(turn) else { return String::new() };
    let chance = |seat: Seat| {
        say!(lang, CHANCE_NOW, name = name(players, seat, lang), percent = points(chances[seat]))
    };
    join(&mut (0..players.len()).map(chance), " · ")
}

/// People's costliest moves, or everyone's if only computers played, each with its label; or else that there are none.
pub fn costliest(players: &[Player], report: &Report, lang: Lang) -> Result<Vec<(Mistake, String)>, Msg> {
    let is_person = |player: &Player| player.kind == Kind::Human;
    let is_shown = |mistake: &&Mistake| {
        players.get(mistake.seat).is_some_and(is_person) || !players.iter().any(is_person)
    };
    let label = |mistake: &Mistake| {
        let name = name(players, mistake.seat, lang);
        (*mistake, say!(lang, MISTAKE, number = mistake.turn + 1, name = name, count = points(mistake.cost)))
    };
    let costly = || report.mistakes.iter().filter(|mistake| points(mistake.cost) >= 1);
    match costly().filter(is_shown).take(MISTAKES_SHOWN).map(label).collect::<Vec<_>>() {
        shown if !shown.is_empty() => Ok(shown),
        _ if costly().next().is_some() => Err(text::NO_MISTAKES_BY_PEOPLE),
        _ => Err(text::NO_MISTAKES),
    }
}

/// Luck and skill add up to the way from a side's first chance to its last.
pub fn luck_and_skill(players: &[Player], report: &Report, lang: Lang) -> Figures {
    let row = |seat: Seat| {
        let chance = |chances: Option<&[f32; MAX_SEATS]>| chances.map_or(0, |chances| points(chances[seat]));
        let (swing, luck) =
            (chance(report.chances.last()) - chance(report.chances.first()), points(report.luck[seat]));
        let given_away = points(report.given_away[seat]).to_string();
        vec![name(players, seat, lang), format!("{luck:+}"), format!("{:+}", swing - luck), given_away]
    };
    let heads =
        [text::PLAYERS, text::LUCK, text::SKILL, text::GIVEN_AWAY].map(|head| head.get(lang).to_owned());
    let rows = [heads.into()].into_iter().chain((0..players.len()).map(row)).collect();
    Figures { title: text::LUCK_AND_SKILL, help: text::LUCK_AND_SKILL_HELP, rows }
}

/// The table of [`luck_and_skill`], with a column for each side's accuracy.
pub fn with_accuracy(mut figures: Figures, review: &Review, lang: Lang) -> Figures {
    let percent = |accuracy: u8| format!("{accuracy}%");
    for (index, row) in figures.rows.iter_mut().enumerate() {
        row.push(match index.checked_sub(1) {
            None => text::ACCURACY.get(lang).into(),
            Some(seat) => review.accuracy(seat).map_or("–".into(), percent),
        });
    }
    figures
}

/// How often each seat threw each face, and how often the odds expect it.
pub fn tally(game: &Game, lang: Lang) -> Figures {
    let (record, dice, players) =
        (game.record(), game.rules().dice(), game.players().first(game.rules().players()));
    let thrown =
        |seat: Seat| record.turns().iter().enumerate().filter(move |(turn, _)| record.seat_at(*turn) == seat);
    let row = |(face, weight): (Face, u8)| {
        let count = |seat| {
            let expected = tenths(thrown(seat).count() as u64 * u64::from(weight), dice.outcomes().into());
            format!("{} ({expected})", thrown(seat).filter(|(_, turn)| turn.0 == face).count())
        };
        [face.to_string()].into_iter().chain((0..players.len()).map(count)).collect()
    };
    let heads = [text::FACE.get(lang).to_owned()]
        .into_iter()
        .chain((0..players.len()).map(|seat| name(players, seat, lang)));
    Figures {
        title: text::TALLY,
        help: text::TALLY_HELP,
        rows: [heads.collect()].into_iter().chain(dice.faces().map(row)).collect(),
    }
}
