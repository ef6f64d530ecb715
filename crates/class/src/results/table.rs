//! The class's results for a spreadsheet.

use std::collections::BTreeSet;

use patolli_game::Player;
use patolli_present::{
    say,
    spreadsheet::as_text,
    text::{self, Lang, Msg},
    words,
};

use super::Roll;
use crate::{
    End, Played, Source, Work,
    lesson::{Lesson, Text},
};

const HEADINGS: [Msg; 11] = [
    text::TEACH_CSV_NAMES,
    text::TEACH_CSV_STATE,
    text::RULES,
    text::TEACH_OTHER_RULES,
    text::TEACH_SEED_CHOICE,
    text::TEACH_CSV_STARTER,
    text::TEACH_CSV_WINNER,
    text::TEACH_CSV_STARTER_WON,
    text::TEACH_REAL_BEANS,
    text::TEACH_CSV_POOLED,
    text::TEACH_CSV_THROWS,
];

const LAST_HEADINGS: [Msg; 4] =
    [text::TEACH_CLASS_NAME, text::TEACH_CSV_DATE, text::TEACH_CSV_ANSWERS, text::TEACH_CSV_CODE];

/// Headings, then a row for each hand-in, pair by pair. Every number is whole, and yes is 1, so that columns add up.
///
/// A game of real beans against the computer has a second row, for the computer's throws. The last column holds each
/// hand-in's code, so the table can be opened as a class again, unless names are hidden, since a code holds them.
/// `lessons` give the words of the answers.
pub fn table(roll: &Roll, lessons: &[(Lesson, &Text)], lang: Lang) -> Vec<Vec<String>> {
    let pooled = BTreeSet::from_iter(roll.counted(0..roll.all.len(), roll.dice()));
    let others: Vec<_> =
        super::wins(roll).iter().filter(|wins| wins.is_other).map(|wins| wins.rules.rules).collect();
    let named = |heading: Msg| heading.get(lang).to_owned();
    let faces = (0..=6).map(|face| say!(lang, TEACH_CSV_FACE, face = face));
    let mut rows =
        vec![HEADINGS.into_iter().map(named).chain(faces).chain(LAST_HEADINGS.map(named)).collect()];
    for &place in roll.pairs.iter().flatten() {
        let entry = &roll.all[place];
        let only =
            |state: String| std::array::from_fn(|cell| if cell == 0 { state.clone() } else { String::new() });
        let row = |about: [String; 7], source: Source, answers: String, code: String| {
            let tally = entry.tally(Some(source));
            let faces = tally.model.dice().faces().map(|(face, _)| face);
            let count = |face| faces.binary_search(&face).map(|index| tally.counts[index].to_string());
            let mut row = vec![as_text(&roll.name(place, lang))];
            row.extend(about);
            row.extend([source == Source::Real, pooled.contains(&place) && tally.throws() > 0].map(yes));
            row.push(tally.throws().to_string());
            row.extend((0..=6).map(|face| count(face).unwrap_or_default()));
            row.extend([as_text(entry.class()), entry.date().into(), answers, code]);
            row
        };
        let (about, answers) = match entry.work() {
            Work::Game(game) => {
                (about(game, &roll.players(place), others.contains(&game.rules.rules), lang), String::new())
            }
            Work::Tally { .. } => (only(roll.outcome(place, lang)), String::new()),
            Work::Answers { lesson, answers } => {
                let texts = lessons.iter().filter(|(known, _)| known == lesson);
                let said = texts.flat_map(|(_, text)| text.say_answers(answers));
                let said: Vec<_> = said.map(|(asked, given)| format!("{asked} → {given}")).collect();
                (only(roll.outcome(place, lang)), said.join(" | "))
            }
        };
        let has = |source| entry.tally(Some(source)).throws() > 0;
        rows.push(row(
            about,
            if has(Source::Real) { Source::Real } else { Source::Screen },
            answers,
            if roll.hides_names { String::new() } else { entry.saved_code() },
        ));
        if has(Source::Real) && has(Source::Screen) {
            rows.push(row(
                only(named(text::TEACH_CSV_COMPUTERS)),
                Source::Screen,
                String::new(),
                String::new(),
            ));
        }
    }
    rows
}

fn yes(is_so: bool) -> String {
    u8::from(is_so).to_string()
}

fn about(game: &Played, players: &[Player], has_other_rules: bool, lang: Lang) -> [String; 7] {
    let name = |seat| as_text(&words::name(players, seat, lang));
    let state = match game.end {
        End::Won => text::TEACH_CSV_FINISHED,
        End::Stopped => text::TEACH_CSV_STOPPED,
        End::Unfinished => text::UNFINISHED,
    };
    [
        state.get(lang).into(),
        game.rules.name(lang),
        yes(has_other_rules),
        game.seed.as_ref().map(|(seed, number)| as_text(&format!("{seed} ({number})"))).unwrap_or_default(),
        name(game.first),
        game.winner().map(name).unwrap_or_default(),
        game.winner().map(|winner| yes(winner == game.first)).unwrap_or_default(),
    ]
}
