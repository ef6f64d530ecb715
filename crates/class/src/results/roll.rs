//! Some hand-ins at one moment, sorted into pairs. Every part of the results page is made from one.

use std::{collections::BTreeMap, sync::Arc};

use patolli_game::{Game, Player};
use patolli_present::{
    say,
    text::{self, Lang},
    words,
};

use super::{Edit, Entry};
use crate::{End, Work, lesson::Lesson};

/// The hand-ins of one class, or of all.
#[derive(Clone, Debug, Default)]
pub struct Roll {
    /// In the order that they first came.
    pub all: Vec<Arc<Entry>>,
    /// Each pair's places in `all`. Hand-ins are one pair's if they share a class, and a notebook or their names.
    pub pairs: Vec<Vec<usize>>,
    /// Whether pairs go by number and players by colour, for a projector.
    pub hides_names: bool,
    /// Which of `pairs` each of `all` is from.
    owners: Vec<usize>,
}

impl Roll {
    pub(super) fn new(all: Vec<Arc<Entry>>) -> Roll {
        let (mut pairs, mut owners, mut known) = (Vec::<Vec<usize>>::new(), Vec::new(), BTreeMap::new());
        for (place, entry) in all.iter().enumerate() {
            let owner = entry.pair.map_or(pairs.len(), |pair| *known.entry(pair).or_insert(pairs.len()));
            if owner == pairs.len() {
                pairs.push(Vec::new());
            }
            pairs[owner].push(place);
            owners.push(owner);
        }
        Roll { all, pairs, hides_names: false, owners }
    }

    /// The number of the pair whose hand-in is at a place, from 1.
    pub fn pair_number(&self, place: usize) -> usize {
        self.owners[place] + 1
    }

    /// The names of the pair whose hand-in is at a place, or else their number.
    pub fn name(&self, place: usize, lang: Lang) -> String {
        let names = if self.hides_names { Vec::new() } else { self.all[place].names() };
        match &names[..] {
            [] => say!(lang, TEACH_PAIR_NUMBER, number = self.pair_number(place)),
            [only] => (*only).into(),
            [others @ .., last] => say!(lang, LAB_AND, others = others.join(", "), last = last),
        }
    }

    /// The game at a place, played through.
    pub fn game(&self, place: usize) -> Option<Game> {
        let mut played = self.all[place].played()?.clone();
        played.players = self.players(place);
        played.game()
    }

    pub(super) fn players(&self, place: usize) -> Vec<Player> {
        let mut players = self.all[place].played().map(|game| game.players.clone()).unwrap_or_default();
        players.iter_mut().filter(|_| self.hides_names).for_each(|player| player.name.clear());
        players
    }

    /// What the hand-in at a place is, or how it came out, as in "Ana won".
    pub fn outcome(&self, place: usize, lang: Lang) -> String {
        let game = match self.all[place].work() {
            Work::Game(game) => game,
            Work::Tally { .. } => return text::TEACH_TALLY.get(lang).into(),
            Work::Answers { lesson, .. } => {
                return say!(lang, TEACH_ANSWERS_TO, lesson = lesson.title().get(lang));
            }
        };
        let players = self.players(place);
        match (game.end, &game.leaders[..]) {
            (End::Won, [winner]) => say!(lang, TEACH_WON, name = words::name(&players, *winner, lang)),
            (End::Stopped, leaders) => say!(lang, TEACH_STOPPED, lead = words::lead(&players, leaders, lang)),
            _ => text::UNFINISHED.get(lang).into(),
        }
    }

    /// Each pair's answers to a lesson.
    pub fn answers(&self, to: Lesson) -> Vec<Vec<(char, String)>> {
        let answers = |entry: &Arc<Entry>| match entry.work() {
            Work::Answers { lesson, answers } if *lesson == to => Some(answers.clone()),
            _ => None,
        };
        self.all.iter().filter_map(answers).collect()
    }

    /// The first and the last day on which anything came.
    pub fn dates(&self) -> Option<(&str, &str)> {
        let dates = || self.all.iter().map(|entry| entry.date()).filter(|date| !date.is_empty());
        dates().min().zip(dates().max())
    }

    /// All of them as a text file, a code to a line.
    pub fn file(&self) -> String {
        self.all.iter().map(|entry| entry.saved_code() + "\n").collect()
    }

    /// The edit that deletes all of them.
    pub fn erasure(&self) -> Edit {
        let mut edit = Edit::default();
        self.all.iter().for_each(|entry| edit.remove(entry));
        edit
    }
}
