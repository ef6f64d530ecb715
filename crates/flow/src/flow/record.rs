//! Your record: the list of games, and their accuracy, which is worked out while nothing else is happening.

use std::sync::Arc;

use patolli_ai::{Review, Weights};
use patolli_link::Route;
use patolli_present::phrase;
use patolli_rules::Seat;
use patolli_store::{Entry, Score};

use super::Flow;
use crate::{Effect, Prompt, Ticket};

/// How long Your games must be left alone before the work begins.
const QUIET_LIST_MS: u32 = 800;
/// The same for a result, whose celebration comes first.
const QUIET_RESULT_MS: u32 = 4000;

/// The record as it was last read. It is shared, so that following it costs a screen no copy.
#[derive(Default)]
pub(super) struct Overview {
    games: Arc<Vec<Entry>>,
    scores: Arc<Vec<Score>>,
    /// The ids of the listed games whose accuracy is still to be worked out, the newest first.
    waiting: Vec<u32>,
    /// The wait for quiet, and then the work.
    ticket: Option<Ticket>,
    /// It keeps its place when it is interrupted.
    study: Option<Study>,
    /// Whether all has been done that can be on this screen.
    is_done: bool,
}

struct Study {
    id: u32,
    contest: (Seat, Seat),
    review: Review,
    is_whole: bool,
}

impl Overview {
    pub fn waits_for(&self, ticket: Ticket) -> bool {
        self.ticket == Some(ticket)
    }

    pub fn interrupt(&mut self) {
        self.ticket = None;
    }
}

impl Flow {
    pub(super) fn list_games(&mut self) {
        let games = self.store.entries();
        if *self.overview.games != games {
            self.overview.games = Arc::new(games);
        }
        self.read_scores();
        self.overview.is_done = false;
    }

    fn read_scores(&mut self) {
        if *self.overview.scores != self.store.scores() {
            self.overview.scores = Arc::new(self.store.scores().to_vec());
        }
        let unstudied = self.scores().iter().rev().filter(|score| !score.is_studied()).map(|score| score.id);
        self.overview.waiting =
            unstudied.filter(|id| self.games().iter().any(|game| game.id() == *id)).collect();
    }

    /// Lets go of the list, on leaving the screen that showed it.
    pub(super) fn forget_list(&mut self) {
        self.overview = Overview { study: self.overview.study.take(), ..Overview::default() };
    }

    pub(super) fn delete_game(&mut self, id: u32) {
        self.dialog = None;
        if self.screen.route == Route::Games {
            self.store.sync();
            // The totals take the game in before it goes.
            self.store.entries();
            self.store.delete(&[id]);
            self.list_games();
        }
    }

    pub(super) fn save_record(&mut self) {
        if self.screen.route == Route::Games {
            self.store.sync();
            let name = format!("patolli-record-{}.json", self.device.clock.today());
            self.out.push(Effect::Download { name, text: self.store.record_file() });
        }
    }

    /// Waits for quiet, on a screen where nothing will happen by itself.
    pub(super) fn await_quiet(&mut self) {
        let policy = self.settings.policy();
        let has_result = self.is_playing()
            && self.stage().is_some_and(|stage| matches!(stage.prompt, Some(Prompt::Result(_))));
        let is_at_rest = has_result || self.screen.route == Route::Games;
        if !is_at_rest || self.dialog.is_some() || policy.is_kiosk || policy.is_embedded {
            (self.overview.ticket, self.overview.is_done) = (None, false);
        } else if self.overview.ticket.is_none() && !self.overview.is_done {
            self.overview.ticket =
                Some(self.out.wait(if has_result { QUIET_RESULT_MS } else { QUIET_LIST_MS }));
        }
    }

    /// It is quiet.
    pub(super) fn begin_studies(&mut self) {
        if self.is_playing() {
            self.list_games();
        }
        self.study_next();
    }

    fn study_next(&mut self) {
        let waiting = self.overview.waiting.clone();
        self.overview.study.take_if(|study| !waiting.contains(&study.id));
        if self.overview.study.is_none() {
            self.overview.study = waiting.into_iter().find_map(|id| self.prepare_study(id));
        }
        self.overview.ticket = self.overview.study.is_some().then(|| self.out.ticket());
        match self.overview.ticket {
            Some(ticket) => self.out.push(Effect::Study(ticket)),
            None => self.end_studies(),
        }
    }

    fn prepare_study(&mut self, id: u32) -> Option<Study> {
        let save = self.store.load(id)?;
        let game = save.game().ok()?;
        let review = Review::new(game.rules(), game.record().first(), game.record().turns().to_vec());
        Some(Study { id, contest: save.contest()?, review, is_whole: false })
    }

    /// The runner has stopped: the game is studied, or else the weights could not be had.
    pub(super) fn note_study(&mut self) {
        let Some(study) = self.overview.study.take_if(|study| study.is_whole) else {
            (self.overview.ticket, self.overview.is_done) = (None, true);
            return;
        };
        self.store.note_skill(study.id, study.contest, &study.review);
        self.read_scores();
        self.study_next();
    }

    fn end_studies(&mut self) {
        self.overview.is_done = true;
        let may_move_up = self.settings.policy().may_change_seat(1);
        if let Some(level) = may_move_up.then(|| self.store.take_outgrown()).flatten() {
            self.notify(phrase!(RECORD_OUTGROWN, level = level.name()));
        }
    }

    /// Does one slice of an [`Effect::Study`], and says whether there is more to do.
    pub fn study(&mut self, ticket: Ticket, weights: &Weights) -> bool {
        let is_wanted = self.overview.waits_for(ticket);
        self.overview.study.as_mut().filter(|_| is_wanted).is_some_and(|study| {
            study.is_whole = study.review.run(weights).is_some();
            !study.is_whole
        })
    }

    /// On Your games: for how many the accuracy is being worked out, or soon will be.
    pub fn games_to_study(&self) -> usize {
        if self.overview.is_done { 0 } else { self.overview.waiting.len() }
    }

    /// On Your games: every game, the newest first.
    pub fn games(&self) -> &Arc<Vec<Entry>> {
        &self.overview.games
    }

    /// On Your games: every result against the computer, the oldest first.
    pub fn scores(&self) -> &Arc<Vec<Score>> {
        &self.overview.scores
    }
}
