//! Challenges and today's game: making one, taking one up, and comparing the results.

mod analysis;
mod page;

use std::sync::Arc;

use patolli_game::Phase;
use patolli_link::{Challenge, Route, Terms, day_of};
use patolli_present::text;
use patolli_store::{Change, FirstTry, Reply, Request, Save, Tries};
use rand::Rng;

use self::analysis::Analysing;
pub use self::{
    analysis::Analysis,
    page::{ChallengePage, Comparison, Content, NextTry, Played},
};
use super::Flow;
use crate::{Dialog, Prompt, Ticket};

/// How long the result of a friend's challenge is celebrated before the comparison follows.
const RESULT_MS: u32 = 3500;

/// Something done about a challenge or a day's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeAct {
    /// On a result, or on a day's page: offers the game as a challenge.
    Send,
    /// On the page of either: plays its throws.
    Play,
    /// Compares a finished game, by its id, with its challenger's.
    Compare(u32),
    /// Tries again for the weights.
    AnalyseAgain,
}

/// All that the flow knows of them. It lasts for one screen.
#[derive(Default)]
pub(super) struct ChallengeState {
    /// The link on show.
    link: Option<Challenge>,
    page: Option<Arc<ChallengePage>>,
    analysing: Option<Analysing>,
    /// Whether a friend's challenge has been on the table unfinished, so that its end is news.
    was_in_play: bool,
    /// The wait between that end and the comparison.
    pub ticket: Option<Ticket>,
}

impl Flow {
    /// On arriving at a challenge: reads its link. If that is faulty, it says why and goes Home.
    pub(super) fn open_challenge(&mut self, query: &str) {
        let faults = [text::CHALLENGE_CUT_SHORT, text::CHALLENGE_DAMAGED];
        self.notices.retain(|notice| faults.iter().all(|fault| *notice != (*fault).into()));
        match Challenge::read(query, self.device.languages) {
            Ok(challenge) => {
                self.challenge.link = Some(challenge);
                self.load_challenge_page();
            }
            Err(fault) => {
                self.notify(fault.into());
                self.redirect(Route::Home);
            }
        }
    }

    /// On a challenge or a day's game: works out the page from what has been played, here or in another tab.
    pub(super) fn load_challenge_page(&mut self) {
        self.with_tries(|flow, terms, tries| {
            let page = match (&flow.challenge.link, day_of(terms.seed) == Some(flow.today())) {
                (Some(challenge), _) => ChallengePage::of_challenge(challenge, &tries),
                (None, false) if tries.first.is_none() => return flow.redirect(Route::Today(None)),
                (None, is_today) => ChallengePage::of_day(terms, is_today, &tries),
            };
            if flow.challenge.page.as_deref() != Some(&page) {
                flow.challenge.page = Some(page.into());
                flow.begin_analysis();
            }
        });
    }

    /// Reads the tries at the throws of the screen on show, if it has any.
    fn with_tries(&mut self, then: impl FnOnce(&mut Flow, Terms, Tries) + 'static) {
        let terms = match (&self.challenge.link, &self.screen.route) {
            (Some(challenge), _) => challenge.terms.clone(),
            (None, Route::Today(day)) => Terms::of_day(day.unwrap_or_else(|| self.today())),
            _ => return,
        };
        self.ask_for_screen(Request::Tries(terms.seed), move |flow, reply| {
            let mut tries = if let Some(Reply::Tries(tries)) = reply { *tries } else { Tries::default() };
            let unsaved = flow.saving.changes().filter_map(Change::game);
            unsaved
                .filter(|save| save.per_seat_seed() == Some(terms.seed))
                .for_each(|save| tries.include(save));
            then(flow, terms, tries);
        });
    }

    /// The local date, as in 20261225.
    fn today(&self) -> u32 {
        self.device.clock.today().replace('-', "").parse().unwrap_or_default()
    }

    pub(super) fn act_on_challenge(&mut self, act: ChallengeAct) {
        match act {
            _ if !self.settings.policy().may_challenge() => {}
            ChallengeAct::Send => self.send_challenge(),
            // Another tab may have begun since the page was drawn, so the tries are read again.
            ChallengeAct::Play if self.challenge.page.as_ref().is_some_and(|page| page.next.is_some()) => {
                self.with_tries(Flow::play_challenge)
            }
            ChallengeAct::Play => {}
            ChallengeAct::Compare(id) => self.with_game(id, |flow, save| match save {
                Some(save) => flow.compare(&save),
                None => flow.leave_missing_game(),
            }),
            ChallengeAct::AnalyseAgain => self.begin_analysis(),
        }
    }

    fn send_challenge(&mut self) {
        let Some(challenge) = self.challenge_to_send() else { return };
        // From now on others play these throws, so this game must still be known once it has been deleted.
        let own = self.current.as_ref().filter(|save| self.is_playing() && !save.has_shared_throws());
        if let Some(first) = own.and_then(FirstTry::of) {
            self.save(Change::Challenged(first));
        }
        self.dialog = Some(Dialog::Challenge(challenge.into()));
    }

    /// The finished game on show as a challenge, if it can be one.
    pub fn challenge_to_send(&self) -> Option<Challenge> {
        let (terms, challenger) = match self.challenge.page.as_deref() {
            Some(ChallengePage { terms, content: Content::Day(played), .. }) => {
                (terms.clone(), played.entry.clone())
            }
            _ => {
                let save = self.challenge_result()?;
                (Terms::of(self.game()?, save.rules())?, save.entry()?)
            }
        };
        Some(Challenge { terms, challenger, reply: None })
    }

    /// The finished game on the table, where the visit has challenges.
    pub fn challenge_result(&self) -> Option<&Save> {
        let is_allowed = self.is_playing() && self.settings.policy().may_challenge();
        self.current.as_ref().filter(|save| is_allowed && save.standing.won)
    }

    /// Goes on with an unfinished try, or begins one. Any other game in progress stays in Your games.
    fn play_challenge(&mut self, terms: Terms, tries: Tries) {
        let before = tries.unfinished().and_then(|save| Some((save, save.game().ok()?)));
        let mut save = match &before {
            Some((save, game)) => save.with(game),
            None => {
                let mut save = Save::new(self.chance.next_u32(), &terms.new_game(), terms.rules.preset);
                (save.short, save.second_try) = (true, tries.first.is_some());
                save
            }
        };
        if let Some(challenge) = self.challenge.link.clone() {
            save.challenge = Challenge { reply: None, ..challenge }.query();
        }
        self.open_game(before.map(|(save, _)| save), save);
    }

    /// The comparison's address holds both games, so it can be reloaded and sent as it is.
    fn compare(&mut self, save: &Save) {
        match (Challenge::read(&save.challenge, self.device.languages), save.entry()) {
            (Ok(challenge), reply @ Some(_)) => {
                self.go(Route::Challenge(Challenge { reply, ..challenge }.query()))
            }
            _ => self.notify(text::CHALLENGE_DAMAGED.into()),
        }
    }

    /// Waits to show the comparison, when a friend's challenge has just come to its end.
    pub(super) fn await_comparison(&mut self) {
        let is_answer =
            self.is_playing() && self.current.as_ref().is_some_and(|save| !save.challenge.is_empty());
        let has_result =
            self.table_state().is_some_and(|table| matches!(table.prompt, Some(Prompt::Result(_))));
        if !is_answer || !has_result || self.dialog.is_some() {
            (self.challenge.was_in_play, self.challenge.ticket) = (is_answer && !has_result, None);
        } else if std::mem::take(&mut self.challenge.was_in_play) {
            self.challenge.ticket = Some(self.out.wait(RESULT_MS));
        }
    }

    pub(super) fn show_comparison(&mut self) {
        if let Some(save) = self.challenge_result().cloned() {
            self.compare(&save);
        }
    }

    /// Whether the computer is to move in a game that others play too. It must answer as it does for them, so
    /// nothing may stand in for Hard.
    pub fn computer_must_wait(&self) -> bool {
        let is_computers = |game: &patolli_game::Game| matches!(game.phase(), Phase::Choose { seat, .. } if !game.players().is_human(seat));
        self.current.as_ref().is_some_and(Save::has_shared_throws)
            && self.is_playing()
            && self.game().is_some_and(is_computers)
    }

    /// On a challenge or a day's game, once it has been worked out. The `Arc` changes only when the page does.
    pub fn challenge_page(&self) -> Option<&Arc<ChallengePage>> {
        self.challenge.page.as_ref()
    }
}
