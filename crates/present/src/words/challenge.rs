//! A challenge and today's game, in words.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::names::isolated;
use crate::{
    join, say,
    text::{self, Lang},
};

/// What somebody used in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Help {
    /// Hint.
    pub hint: bool,
    /// Undo.
    pub undo: bool,
    /// They had played the same throws before.
    pub second_try: bool,
}

impl Help {
    /// "Hint, Undo", or "None".
    pub fn list(self, lang: Lang) -> String {
        let kinds = [(self.hint, text::HINT), (self.undo, text::UNDO), (self.second_try, text::SECOND_TRY)];
        let mut used =
            kinds.into_iter().filter(|(is_used, _)| *is_used).map(|(_, kind)| kind.get(lang).into());
        if self == Help::default() { text::HELP_NONE.get(lang).into() } else { join(&mut used, ", ") }
    }
}

/// How one person's finished game against the computer went.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Performance {
    /// Empty unless they typed one.
    pub name: String,
    /// Whether they beat the computer.
    pub won: bool,
    /// What they used.
    pub help: Help,
    /// In percent; `None` until it is known, or if no choice mattered.
    pub accuracy: Option<u8>,
}

impl Performance {
    /// A day's result to send to others. It gives away no throw and no move.
    pub fn day_text(&self, day: u32, lang: Lang) -> String {
        let mut lines = vec![say!(lang, TODAY_TEXT, date = day_name(day, lang), won = self.won)];
        lines.extend(self.accuracy.map(|percent| say!(lang, TODAY_TEXT_ACCURACY, percent = percent)));
        lines.push(match self.help == Help::default() {
            true => text::TODAY_TEXT_UNAIDED.get(lang).into(),
            false => say!(lang, TODAY_TEXT_HELP, help = self.help.list(lang)),
        });
        lines.join(" ")
    }
}

/// A day such as 20261225, as a reader writes it.
pub fn day_name(day: u32, lang: Lang) -> String {
    lang.date(&format!("{}-{:02}-{:02}", day / 10_000, day / 100 % 100, day % 100))
}

/// "Ana challenges you!"
pub fn invitation(name: &str, lang: Lang) -> String {
    match name {
        "" => text::CHALLENGE_FROM_FRIEND.get(lang).into(),
        name => say!(lang, CHALLENGE_FROM, name = isolated(name)),
    }
}

/// Two people's games of one challenge, as a reader sees them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rivals {
    /// The challenger's, and then the friend's.
    pub games: [Performance; 2],
    /// Which is the reader's own, if either is.
    pub own: Option<usize>,
}

impl Rivals {
    /// What one of the two is called.
    pub fn label(&self, index: usize, lang: Lang) -> String {
        match self.who(index) {
            "you" => text::YOU.get(lang).into(),
            "friend" => text::COMPARISON_FRIEND.get(lang).into(),
            _ if self.has_own_name(index) => isolated(&self.games[index].name),
            _ => say!(lang, COMPARISON_PLAYER, number = index + 1),
        }
    }

    /// Who beat the computer.
    pub fn headline(&self, lang: Lang) -> String {
        match self.games.each_ref().map(|game| game.won) {
            [true, true] => say!(lang, COMPARISON_BOTH_WON, own = self.own.is_some()),
            [false, false] => text::COMPARISON_BOTH_LOST.get(lang).into(),
            [_, second] => {
                let index = second.into();
                say!(lang, COMPARISON_ONE_WON, who = self.who(index), name = self.label(index, lang))
            }
        }
    }

    /// Who chose better, once both accuracies are known.
    pub fn verdict(&self, lang: Lang) -> Option<String> {
        let index = match self.games[0].accuracy?.cmp(&self.games[1].accuracy?) {
            Ordering::Equal => return Some(text::COMPARISON_EQUAL.get(lang).into()),
            order => usize::from(order.is_lt()),
        };
        Some(say!(lang, COMPARISON_BETTER, who = self.who(index), name = self.label(index, lang)))
    }

    /// A table with a column for each. Its first row and first column are headings.
    pub fn rows(&self, lang: Lang) -> Vec<Vec<String>> {
        let row = |head: text::Msg, cell: &dyn Fn(usize, &Performance) -> String| {
            vec![head.get(lang).into(), cell(0, &self.games[0]), cell(1, &self.games[1])]
        };
        vec![
            row(text::PLAYERS, &|index, _| self.label(index, lang)),
            row(text::COMPARISON_RESULT, &|_, game| say!(lang, COMPARISON_OUTCOME, won = game.won)),
            row(text::ACCURACY, &|_, game| {
                game.accuracy.map_or("–".into(), |percent| format!("{percent}%"))
            }),
            row(text::HELP_USED, &|_, game| game.help.list(lang)),
        ]
    }

    /// The case of a message that speaks of one of the two.
    fn who(&self, index: usize) -> &'static str {
        match self.own {
            Some(own) if own == index => "you",
            Some(_) if !self.has_own_name(index) => "friend",
            _ => "named",
        }
    }

    fn has_own_name(&self, index: usize) -> bool {
        let name = &self.games[index].name;
        !name.is_empty() && (self.own.is_some() || *name != self.games[1 - index].name)
    }
}
