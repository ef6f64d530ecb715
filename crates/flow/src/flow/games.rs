//! Starting, saving, resuming and ending games.

use patolli_ai::Level;
use patolli_game::{Command, Game, Kind, Players, Record, Seed};
use patolli_link::Route;
use patolli_present::text;
use patolli_rules::{Position, Seat};
use patolli_store::{Change, Reply, Request, Save};
use rand::Rng;

use super::Flow;
use crate::{Dialog, Effect, GameLength, Milestone, Mode, Switch, Ticket, table::TableDriver};

impl Flow {
    pub(super) fn play(&mut self, length: GameLength) {
        if self.has_game_in_progress() {
            self.dialog = Some(Dialog::NewGame(length))
        } else {
            self.start_game(length, None)
        }
    }

    /// After a result: the game that Play again starts. Rules that the reader has chosen outrank a short game.
    pub fn next_game(&self) -> Option<GameLength> {
        let last = self.current.as_ref().filter(|save| save.is_finished())?;
        Some(if last.short { self.settings.main_game() } else { GameLength::Full })
    }

    pub(super) fn play_again(&mut self) {
        if let Some(length) = self.next_game() {
            self.start_game(length, None);
        }
    }

    /// Starts a game with the rules and seats in force. `first` is who won a lot of real beans.
    pub(super) fn start_game(&mut self, length: GameLength, first: Option<Seat>) {
        let (named, players) = (self.settings.rules_for(length), self.settings.players());
        let picked = first.and_then(|first| Position::start(&named.rules, first).ok());
        let has_real_lot =
            self.settings.is_on(Switch::RealBeans) && players.humans(named.rules.players()) > 0;
        let game = match (has_real_lot, picked, self.next_seed()) {
            (true, None, _) => return self.dialog = Some(Dialog::WhoStarts(length)),
            (true, Some(start), seed) => {
                Game::resume(Record::starting_at(named.rules, start), players, seed, Some(0))
            }
            (false, _, seed) => Game::new(named.rules, players, seed),
        };
        let mut save = Save::new(self.chance.next_u32(), &game, named.preset);
        save.short = length == GameLength::Short;
        self.reach(Milestone::Start);
        self.open_game(None, save);
    }

    fn next_seed(&mut self) -> Seed {
        match self.settings.link.seed.clone() {
            Some(text) => self.next_shared_seed(text),
            None => Seed::PerSeat { bits: self.chance.next_u64(), is_shared: false },
        }
    }

    /// Makes a game the current one, and shows it.
    pub(super) fn open_game(&mut self, before: Option<&Save>, save: Save) {
        self.make_current(before, self.dated(save));
        self.screen.is_attracting = false;
        self.go(Route::Game);
    }

    /// Plays on from the newest state of a game, whatever was on show.
    pub(super) fn play_on(&mut self, id: u32) {
        self.with_game(id, move |flow, found| match found.and_then(|save| Some((save.game().ok()?, save))) {
            None => flow.leave_missing_game(),
            Some((game, _)) if game.is_over() => flow.go(Route::Replay(id)),
            Some((_, save)) if !flow.admits(&save) => {}
            Some(_) if flow.current.as_ref().is_some_and(|save| save.id == id) => flow.go(Route::Game),
            Some((_, save)) if save.imported && !flow.admits_second_try() => {}
            Some((game, save)) => flow.open_game(Some(&save), save.with(&game)),
        });
    }

    /// The sender's opponent is not in the link, so the reader takes the seat to throw and chooses the rest.
    pub(super) fn play_on_shared(&mut self, opponent: Option<Kind>) {
        let Some((shown, rules)) = self.game().cloned().zip(self.table_state().map(|state| state.rules))
        else {
            return;
        };
        let Some(own_seat) = shown.position().to_throw().filter(|_| self.place().is_some()) else { return };
        // The same link leads back to the same game, until that is finished.
        let linked = Save::new(0, &shown, rules.preset).fingerprint();
        self.with_game(linked, move |flow, kept| {
            let id = match kept {
                Some(kept) if kept.is_finished() => flow.chance.next_u32(),
                Some(_) => return flow.play_on(linked),
                None => linked,
            };
            if !flow.admits_second_try() {
                return;
            }
            // A game that would be refused against anyone is refused before the reader is asked against whom.
            let seated = flow.seat_against(opponent, &shown, own_seat);
            let players = seated.clone().unwrap_or_else(|| shown.players().clone());
            let game = Game::resume(shown.record().clone(), players, shown.seed().clone(), shown.inherited());
            let save = Save::new(id, &game, rules.preset).into_second_try(id);
            match seated {
                _ if !flow.admits(&save) => {}
                Some(_) => flow.open_game(None, save),
                None => flow.dialog = Some(Dialog::Opponent),
            }
        });
    }

    /// A new game with new throws, from the position on show. A lone person keeps their seat, and a throw that is
    /// being tried again stays on the mat.
    pub(super) fn play_from_here(&mut self, opponent: Option<Kind>) {
        let Some((shown, state)) = self.game().cloned().zip(self.table_state().cloned()) else { return };
        let Some(turn) = self.place().filter(|_| self.may_play_from_here()) else { return };
        let (record, seats) = (shown.record().up_to(turn), shown.rules().players());
        let Some(to_throw) = record.position().to_throw() else { return };
        let is_own = |seat: &Seat| shown.players().is_human(*seat) && record.position().in_game(*seat);
        let own_seat =
            (0..seats).find(is_own).filter(|_| shown.players().humans(seats) == 1).unwrap_or(to_throw);
        let Some(players) = self.seat_against(opponent, &shown, own_seat) else {
            return self.dialog = Some(Dialog::PlayFromHere);
        };
        let mut game = Game::resume(record, players, Seed::Drawn(self.chance.next_u64()), Some(turn));
        if let Some((face, _)) = state.scene.thrown.filter(|_| state.quiz.is_some()) {
            _ = game.apply(Command::Show(face));
        }
        let id = self.chance.next_u32();
        self.open_game(None, Save::new(id, &game, state.rules.preset).into_second_try(id));
    }

    /// Whether a replay's positions may be played from. That is a way to undo, and to change a link's throws.
    pub fn may_play_from_here(&self) -> bool {
        let policy = self.settings.policy();
        policy.may_help && !policy.is_locked && !policy.is_embedded
    }

    /// The reader in one seat of a game, and the `opponent` in the others, unless a locked link names who they are.
    fn seat_against(&self, opponent: Option<Kind>, game: &Game, own_seat: Seat) -> Option<Players> {
        let named = (!self.settings.policy().may_change_seat(1)).then(|| self.settings.players().get(1).kind);
        let (opponent, mut players) = (named.or(opponent)?, game.players().clone());
        for seat in 0..game.rules().players() {
            players.set_kind(seat, if seat == own_seat { Kind::Human } else { opponent });
        }
        Some(players)
    }

    pub(super) fn end_game(&mut self) {
        let is_playing = self.is_playing();
        let Some(before) = self.current.take_if(|save| is_playing && !save.is_finished()) else { return };
        let mut ended = before.clone();
        ended.standing.ended = true;
        self.save_game(Some(&before), ended.clone());
        self.save(Change::Current(self.class.name.clone(), None));
        self.reach_finish(&ended);
        self.note_finished(ended.clone());
        self.go(Route::Home);
        self.class.ended = Some(ended).filter(Save::has_begun);
    }

    /// Saves the game on the table as it now stands.
    pub(super) fn save_progress(&mut self, was_helped: bool) {
        let Some((before, game)) = self.current.clone().zip(self.game()) else { return };
        let mut save = self.dated(before.with(game));
        if was_helped {
            save.note_help(&before);
        }
        if before.standing.won {
            // Undo after the end begins another game, so that the finished one stays.
            let second_try = save.into_second_try(self.chance.next_u32());
            self.make_current(None, second_try);
        } else {
            self.current = Some(save.clone());
            self.save_game(Some(&before), save);
        }
    }

    /// Says that a simpler computer is thinking. If it does so for Hard, the game no longer counts against Hard.
    pub(super) fn note_stand_in(&mut self, ticket: Ticket) {
        if !self.wants(ticket) {
            return;
        }
        self.notify(text::NO_WEIGHTS.into());
        let is_computers_move = self
            .game()
            .zip(self.table_state())
            .is_some_and(|(game, state)| !game.players().is_human(state.scene.seat()));
        if let Some(before) = self.current.clone().filter(|_| is_computers_move && self.is_playing()) {
            let mut save = before.clone();
            save.had_stand_in = true;
            self.current = Some(save.clone());
            self.save_game(Some(&before), save);
        }
    }

    /// `before` is the stored game that this one was played on from.
    pub(super) fn save_game(&mut self, before: Option<&Save>, save: Save) {
        let revision = before.filter(|before| before.is_listed()).map(Save::revision);
        self.save(Change::Game { revision, save: save.into() });
    }

    fn make_current(&mut self, before: Option<&Save>, save: Save) {
        self.save(Change::Current(self.class.name.clone(), Some(save.id)));
        self.current = Some(save.clone());
        self.save_game(before, save);
    }

    pub(super) fn dated(&self, mut save: Save) -> Save {
        (save.date, save.time) = (self.device.clock.today(), self.device.clock.time());
        if save.class.is_empty() {
            save.class.clone_from(&self.class.name);
        }
        save
    }

    /// Finds a game, at once or when the database answers, unless the reader has left the screen by then.
    pub(super) fn with_game(&mut self, id: u32, then: impl FnOnce(&mut Flow, Option<Save>) + 'static) {
        let unsaved = self.saving.games().find(|save| save.id == id).cloned();
        let current = self.current.clone().filter(|save| save.id == id);
        if unsaved.is_some() || self.settings.is_kiosk {
            return then(self, unsaved.or(current));
        }
        self.saving.sync();
        self.ask_for_screen(Request::Load(id), |flow, reply| {
            then(
                flow,
                if let Some(Reply::Load(stored)) = reply { stored.map(|save| *save) } else { current },
            );
        });
    }

    /// The table for the current game, if this visit may play it.
    pub(super) fn current_table(&mut self) -> Option<TableDriver> {
        let save = self.current.clone().filter(|save| self.admits(save))?;
        let weights =
            save.players().iter().any(|player| player.kind.level().is_some_and(Level::needs_weights));
        self.out.push(Effect::Prepare { weights, sound: self.settings.is_on(Switch::Sound) });
        Some(TableDriver::new(save.game().ok()?, save.rules(), Mode::Play))
    }
}
