//! The class's results for a spreadsheet.

use std::collections::BTreeSet;

use patolli_present::{
    say,
    spreadsheet::as_text,
    text::{self, Lang, Msg},
    words,
};

use super::{End, HandIn, Played, Source, class_dice, pairs, pool::counted};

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

/// Headings, then a row for each hand-in, pair by pair. Every number is whole, and yes is 1, so that columns add up.
pub fn table(all: &[HandIn], lang: Lang) -> Vec<Vec<String>> {
    let pooled = BTreeSet::from_iter(counted(all, 0..all.len(), class_dice(all)));
    let usual = super::wins(all).first().map(|wins| wins.rules.rules);
    let headings = HEADINGS.into_iter().map(|heading| heading.get(lang).to_owned());
    let mut rows =
        vec![headings.chain((0..=6).map(|face| say!(lang, TEACH_CSV_FACE, face = face))).collect()];
    for pair in pairs(all, lang) {
        for &place in &pair.places {
            let (hand_in, tally) = (&all[place], all[place].tally());
            let mut row = vec![as_text(&pair.name)];
            row.extend(match hand_in.played() {
                Some(game) => about(game, usual != Some(game.rules.rules), lang),
                None => {
                    std::array::from_fn(|cell| if cell == 0 { hand_in.outcome(lang) } else { String::new() })
                }
            });
            row.extend([Source::of(hand_in) != Some(Source::Screen), pooled.contains(&place)].map(yes));
            row.push(tally.throws().to_string());
            let faces = tally.model.dice().faces().map(|(face, _)| face);
            let count = |face| faces.binary_search(&face).map(|index| tally.counts[index].to_string());
            row.extend((0..=6).map(|face| count(face).unwrap_or_default()));
            rows.push(row);
        }
    }
    rows
}

fn yes(is_so: bool) -> String {
    u8::from(is_so).to_string()
}

fn about(game: &Played, has_other_rules: bool, lang: Lang) -> [String; 7] {
    let name = |seat| as_text(&words::name(&game.players, seat, lang));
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
