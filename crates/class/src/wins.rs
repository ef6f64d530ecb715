//! Who won, under each rule set that the class played.

use std::cmp::Reverse;

use patolli_game::Colour;
use patolli_present::{say, text::Lang, words::NamedRules};

use super::{End, HandIn, Played};

/// How the games under one rule set came out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wins {
    /// The rule set.
    pub rules: NamedRules,
    /// How many games there are.
    pub games: usize,
    /// The colour of each winner, and whether the winner had started.
    pub winners: Vec<(Colour, bool)>,
    /// How many of those only led when the game was stopped.
    pub by_lead: usize,
    /// The median length of the games that were played to their end.
    pub median_throws: Option<usize>,
}

/// The rule set with the most games comes first, and is the class's own.
pub fn wins(all: &[HandIn]) -> Vec<Wins> {
    let mut groups: Vec<Vec<&Played>> = Vec::new();
    for game in all.iter().filter_map(HandIn::played) {
        match groups.iter_mut().find(|group| group[0].rules.rules == game.rules.rules) {
            Some(group) => group.push(game),
            None => groups.push(vec![game]),
        }
    }
    groups.sort_by_key(|group| Reverse(group.len()));
    groups.iter().map(|group| Wins::of(group)).collect()
}

impl Wins {
    fn of(games: &[&Played]) -> Wins {
        let winner =
            |game: &&Played| game.winner().map(|seat| (game.players[seat].colour, seat == game.first));
        let winners: Vec<_> = games.iter().filter_map(winner).collect();
        let mut lengths: Vec<usize> =
            games.iter().filter(|game| game.end == End::Won).map(|game| game.throws()).collect();
        lengths.sort_unstable();
        let middle = |last: usize| (lengths[last / 2] + lengths[last.div_ceil(2)]).div_ceil(2);
        Wins {
            rules: games[0].rules,
            games: games.len(),
            by_lead: winners.len().saturating_sub(lengths.len()),
            median_throws: lengths.len().checked_sub(1).map(middle),
            winners,
        }
    }

    /// How many games went to whoever started.
    pub fn starter_won(&self) -> usize {
        self.winners.iter().filter(|(_, started)| *started).count()
    }

    /// How often the starter won, in words; empty if nobody has.
    pub fn headline(&self, lang: Lang) -> String {
        let (count, all) = (self.starter_won(), self.winners.len());
        let percent = (100 * count + all / 2).checked_div(all);
        let say = |percent: usize| say!(lang, TEACH_STARTER_WON, count = count, all = all, percent = percent);
        percent.map(say).unwrap_or_default()
    }

    /// The games' length, and those that had no plain end.
    pub fn details(&self, lang: Lang) -> String {
        let undecided = self.games - self.winners.len();
        let said = [
            self.median_throws.map(|count| say!(lang, TEACH_MEDIAN, count = count)),
            (self.by_lead > 0).then(|| say!(lang, TEACH_BY_LEAD, count = self.by_lead)),
            (undecided > 0).then(|| say!(lang, TEACH_UNDECIDED, count = undecided)),
        ];
        said.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
