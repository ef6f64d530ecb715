//! Working out how accurately the latest games were played, while nothing else is happening.

use std::sync::Arc;

use patolli_link::Route;
use patolli_present::phrase;
use patolli_store::{Change, Save, Score, Skill};

use super::{Flow, review::Study};
use crate::{Effect, Prompt, Ticket};

/// How long Your games must be left alone before the work begins.
const QUIET_LIST_MS: u32 = 800;
/// The same for a result, whose celebration comes first.
const QUIET_RESULT_MS: u32 = 4000;

#[derive(Default)]
pub(super) struct Accuracy {
    /// The wait for quiet, and then the work. Anything that the reader does calls it off.
    pub ticket: Option<Ticket>,
    /// The game being studied. It keeps its place when it is interrupted.
    pub study: Option<(Save, Study)>,
    /// Whether all has been done that can be on this screen.
    is_done: bool,
}

impl Accuracy {
    pub fn restart(&mut self) {
        self.is_done = false;
    }
}

impl Flow {
    /// Waits for quiet, on a screen where nothing will happen by itself.
    pub(super) fn await_quiet(&mut self) {
        let has_result = self.is_playing()
            && self.table_state().is_some_and(|state| matches!(state.prompt, Some(Prompt::Result(_))));
        let is_at_rest = (has_result || self.screen.route == Route::Games) && self.dialog.is_none();
        if !is_at_rest || !self.settings.policy().allows(&Route::Games) {
            (self.accuracy.ticket, self.accuracy.is_done) = (None, false);
            self.totals.take_if(|_| self.screen.route != Route::Games);
        } else if self.accuracy.ticket.is_none() && !self.accuracy.is_done {
            self.accuracy.ticket =
                Some(self.out.wait(if has_result { QUIET_RESULT_MS } else { QUIET_LIST_MS }));
        }
    }

    /// Studies the next game or, with none left, says whether a level has been outgrown.
    pub(super) fn study_next_game(&mut self) {
        (self.accuracy.ticket, self.accuracy.is_done) = (None, true);
        if self.totals.is_none() {
            return self.read_totals();
        }
        let mut study = self.accuracy.study.take();
        study.take_if(|(save, _)| self.unstudied().all(|waiting| waiting != save));
        study = study.or_else(|| {
            self.unstudied().find_map(|save| Some((save.clone(), Study::of(&save.game().ok()?))))
        });
        if study.is_some() {
            let ticket = self.out.ticket();
            self.accuracy = Accuracy { ticket: Some(ticket), study, is_done: false };
            return self.out.push(Effect::Study { ticket, is_awaited: false });
        }
        let totals = self.totals.as_mut().filter(|_| self.settings.policy().may_change_seat(1));
        if let Some(level) = totals.and_then(|totals| Arc::make_mut(totals).take_outgrown()) {
            self.save(Change::Outgrown(patolli_game::Kind::Computer(level)));
            self.notify(phrase!(RECORD_OUTGROWN, level = level.name()));
        }
    }

    /// The runner has stopped: the game is studied, or else the weights could not be had.
    pub(super) fn note_accuracy(&mut self) {
        let Some((mut save, study)) = self.accuracy.study.take_if(|(_, study)| study.is_whole) else {
            return (self.accuracy.ticket, self.accuracy.is_done) = (None, true);
        };
        save.skill = save.contest().map(|contest| Skill::of(&study.review, contest));
        save.skill.into_iter().for_each(|skill| self.save(Change::Skill(save.id, skill)));
        self.totals.iter_mut().for_each(|totals| Arc::make_mut(totals).note_skill(&save));
        let listed = self.games.iter_mut().flat_map(|page| &mut Arc::make_mut(page).games);
        listed.filter(|listed| listed.id == save.id).for_each(|listed| listed.skill = save.skill);
        self.study_next_game();
    }

    /// The latest games that count and have no accuracy yet, and then any older ones on show.
    fn unstudied(&self) -> impl Iterator<Item = &Save> {
        let latest = self.totals.iter().flat_map(|totals| &totals.unstudied);
        let is_older = |save: &&Save| {
            self.totals.iter().flat_map(|totals| &totals.unstudied).all(|new| new.id != save.id)
        };
        let listed = self.games.iter().flat_map(|page| &page.games);
        latest.chain(listed.filter(|save| save.skill.is_none() && Score::of(save).is_some()).filter(is_older))
    }

    /// On Your games: for how many the accuracy is being worked out, or soon will be.
    pub fn games_to_study(&self) -> usize {
        if self.accuracy.is_done { 0 } else { self.unstudied().count() }
    }
}
