//! Who won, under each rule set that the class played.

use std::cmp::Reverse;

use patolli_game::Colour;
use patolli_present::{
    say,
    text::{Lang, Msg},
    words::NamedRules,
};

use super::Roll;
use crate::{
    End, Played,
    lesson::{COMPARED_GAMES, Lesson},
};

/// How the games under one rule set came out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wins {
    /// The rule set.
    pub rules: NamedRules,
    /// What the lesson that compares two rule sets calls this one, if the class played that lesson.
    pub lesson_name: Option<Msg>,
    /// Whether these are neither the rules that most of the class played nor a lesson's.
    pub is_other: bool,
    /// How many games there are.
    pub games: usize,
    /// The colour of each winner, and whether the winner had started.
    pub winners: Vec<(Colour, bool)>,
    /// How many of those only led when the game was stopped.
    pub by_lead: usize,
    /// The median length of the games that were played to their end.
    pub median_throws: Option<usize>,
}

/// The two rule sets that a lesson compares come first. Otherwise the one with the most games does.
pub fn wins(roll: &Roll) -> Vec<Wins> {
    let mut groups: Vec<(Vec<&Played>, bool)> = Vec::new();
    for entry in &roll.all {
        let (Some(game), is_lesson) = (entry.played(), entry.sender().notebook.is_some()) else { continue };
        match groups.iter_mut().find(|(games, _)| games[0].rules.rules == game.rules.rules) {
            Some((games, has_lesson)) => {
                games.push(game);
                *has_lesson |= is_lesson;
            }
            None => groups.push((vec![game], is_lesson)),
        }
    }
    groups.sort_by_key(|(games, _)| Reverse(games.len()));
    let compared = Lesson::Rules.games();
    let place = |rules: NamedRules| compared.iter().position(|game| game.rules == rules.rules);
    let has_changed_rule = groups.iter().any(|(games, _)| place(games[0].rules) == Some(1));
    let summary = |(index, (games, is_lesson)): (usize, &(Vec<&Played>, bool))| {
        let place = place(games[0].rules).filter(|_| *is_lesson || has_changed_rule);
        let is_other = index > 0 && !is_lesson && place.is_none();
        (place.unwrap_or(usize::MAX), Wins::of(games, place.map(|place| COMPARED_GAMES[place]), is_other))
    };
    let mut wins: Vec<_> = groups.iter().enumerate().map(summary).collect();
    wins.sort_by_key(|(place, _)| *place);
    wins.into_iter().map(|(_, wins)| wins).collect()
}

impl Wins {
    fn of(games: &[&Played], lesson_name: Option<Msg>, is_other: bool) -> Wins {
        let winner =
            |game: &&Played| game.winner().map(|seat| (game.players[seat].colour, seat == game.first));
        let winners: Vec<_> = games.iter().filter_map(winner).collect();
        let mut lengths: Vec<usize> =
            games.iter().filter(|game| game.end == End::Won).map(|game| game.throws()).collect();
        lengths.sort_unstable();
        let middle = |last: usize| (lengths[last / 2] + lengths[last.div_ceil(2)]).div_ceil(2);
        Wins {
            rules: games[0].rules,
            lesson_name,
            is_other,
            games: games.len(),
            by_lead: winners.len().saturating_sub(lengths.len()),
            median_throws: lengths.len().checked_sub(1).map(middle),
            winners,
        }
    }

    /// What the rule set is called.
    pub fn name(&self, lang: Lang) -> String {
        self.lesson_name.map_or_else(|| self.rules.name(lang), |name| name.get(lang).into())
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

    /// The games that had no plain end.
    pub fn details(&self, lang: Lang) -> String {
        let undecided = self.games - self.winners.len();
        let said = [
            (self.by_lead > 0).then(|| say!(lang, TEACH_BY_LEAD, count = self.by_lead)),
            (undecided > 0).then(|| say!(lang, TEACH_UNDECIDED, count = undecided)),
        ];
        said.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
