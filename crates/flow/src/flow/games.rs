//! Putting games on the table and taking them off, here and in other tabs.

use patolli_ai::Level;
use patolli_game::{Command, Game, Kind, Players, Record, Seed};
use patolli_link::Route;
use patolli_present::{
    text::{self, Msg},
    words::{self, NamedRules},
};
use patolli_rules::{Position, Seat};
use patolli_store::{MAX_RECORD_BYTES, Save, salvage};
use rand::Rng;

use super::Flow;
use crate::{Dialog, Effect, GameLength, Milestone, Mode, Switch, table::Table};

/// A tab that follows another leaves the computer's turns to it for this long.
const STAND_DOWN_MS: u32 = 4000;
const TAB_NOTICES: [Msg; 3] = [text::OTHER_TAB_MOVED, text::OTHER_TAB_STARTED, text::OTHER_TAB_ENDED];

impl Flow {
    pub(super) fn play(&mut self, length: GameLength) {
        self.store.pull_table();
        if self.has_game_in_progress() {
            self.dialog = Some(Dialog::NewGame(length))
        } else {
            self.start_game(length, None)
        }
    }

    pub(super) fn play_again(&mut self) {
        if self.store.pull_table() && self.is_playing() {
            return self.follow_other_tab();
        }
        if let Some(last) = self.store.on_table().filter(|save| save.is_finished()) {
            self.start_game(if last.short { GameLength::Short } else { GameLength::Full }, None);
        }
    }

    /// Starts a game with the rules and seats in force. `first` is who won a lot of real beans.
    pub(super) fn start_game(&mut self, length: GameLength, first: Option<Seat>) {
        self.store.pull_table();
        self.read_choices();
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
        (save.short, save.date) = (length == GameLength::Short, self.device.clock.today());
        self.reach(Milestone::Start);
        self.sit_down(save);
    }

    /// A link's seed gives its first game, or after a result at the table its next.
    fn next_seed(&mut self) -> Seed {
        let Some(text) = self.settings.link.seed.clone() else { return Seed::Drawn(self.chance.next_u64()) };
        let played = match self.game().filter(|game| self.is_playing() && game.is_over()).map(Game::seed) {
            Some(Seed::Shared { text: last, game }) if *last == text => *game,
            _ => 0,
        };
        Seed::Shared { text, game: played.saturating_add(1) }
    }

    fn sit_down(&mut self, save: Save) {
        self.store.seat(Some(save));
        self.screen.is_attracting = false;
        self.go(Route::Game);
    }

    /// Plays on from the newest state of a game, whatever was on show.
    pub(super) fn play_on(&mut self, id: u32) {
        self.store.sync();
        match self.store.open(id) {
            Some((_, game)) if game.is_over() => self.go(Route::Replay(id)),
            Some(_) if self.store.on_table().is_some_and(|save| save.id() == id) => self.go(Route::Game),
            Some((save, _)) if save.imported && !self.admits_second_try() => {}
            Some((save, game)) if self.admits(save.rules()) => self.sit_down(save.with(&game)),
            Some(_) => {}
            None => self.go(Route::Replay(id)),
        }
    }

    /// The sender's opponent is not in the link, so the reader takes the seat to throw and chooses the rest.
    pub(super) fn play_on_shared(&mut self, opponent: Option<Kind>) {
        let Some((shown, rules)) = self.game().cloned().zip(self.stage().map(|stage| stage.rules)) else {
            return;
        };
        let Some(own_seat) = shown.position().to_throw().filter(|_| self.admits(rules)) else { return };
        self.store.sync();
        let mut id = Save::new(0, &shown, rules.preset).fingerprint();
        match self.store.open(id) {
            Some((kept, _)) if kept.is_finished() => id = self.chance.next_u32(),
            Some(_) => return self.play_on(id),
            None => {}
        }
        if !self.admits_second_try() {
            return;
        }
        let Some(players) = self.seat_against(opponent, &shown, own_seat) else {
            return self.dialog = Some(Dialog::Opponent);
        };
        let game = Game::resume(shown.record().clone(), players, shown.seed().clone(), shown.inherited());
        self.sit_down_again(Save::new(id, &game, rules.preset));
    }

    /// A new game with new throws, from the position on show. A lone person keeps their seat, and a throw that is
    /// being tried again stays on the mat.
    pub(super) fn play_from_here(&mut self, opponent: Option<Kind>) {
        let Some((shown, stage)) = self.game().cloned().zip(self.stage().cloned()) else { return };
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
        if let Some((face, _)) = stage.scene.thrown.filter(|_| stage.quiz.is_some()) {
            _ = game.apply(Command::Show(face));
        }
        self.store.pull_table();
        let id = self.chance.next_u32();
        self.sit_down_again(Save::new(id, &game, stage.rules.preset));
    }

    /// Whether a replay's positions may be played from. That is a way to undo, and to change a link's throws.
    pub fn may_play_from_here(&self) -> bool {
        let policy = self.settings.policy();
        policy.may_help && !policy.is_locked && !policy.is_embedded
    }

    fn sit_down_again(&mut self, mut save: Save) {
        (save.date, save.second_try) = (self.device.clock.today(), true);
        self.sit_down(save);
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

    /// Whether a file or a link may be played on. Without Undo it may not, since one's own game can be sent to
    /// oneself. If not, it says why.
    fn admits_second_try(&mut self) -> bool {
        let is_allowed = self.settings.policy().may_help;
        if !is_allowed {
            self.dialog = None;
            self.notify(text::NO_SECOND_TRIES.into());
        }
        is_allowed
    }

    /// Whether a game may be put on the table. If not, it says why.
    fn admits(&mut self, rules: NamedRules) -> bool {
        let is_allowed = !self.settings.policy().is_locked || rules.rules == self.settings.rules().rules;
        if !is_allowed {
            self.dialog = None;
            self.notify(text::GAME_LOCKED_OUT.into());
        }
        is_allowed
    }

    pub(super) fn end_game(&mut self) {
        if !self.is_playing() || self.game().is_some_and(Game::is_over) {
            return;
        }
        if self.store.pull_table() {
            return self.follow_other_tab();
        }
        let id = self.store.on_table().map(Save::id);
        self.store.end_game();
        self.reach(Milestone::Finish);
        self.go(Route::Home);
        self.ended = id.and_then(|id| self.store.find(id)).cloned();
    }

    pub(super) fn import(&mut self, text: &str) {
        self.notices.clear();
        self.store.pull_table();
        let is_own = !self.settings.is_kiosk && text.len() <= MAX_RECORD_BYTES;
        if let Some(outcome) = is_own.then(|| self.store.restore(text)).flatten() {
            self.notify(outcome);
            return self.redirect(Route::Games);
        }
        match Record::import(text) {
            Ok((record, players)) => {
                let (preset, inherited) =
                    (NamedRules::new(*record.rules(), None).preset, Some(record.turns().len()));
                let game = Game::resume(
                    record,
                    players.unwrap_or_default(),
                    Seed::Drawn(self.chance.next_u64()),
                    inherited,
                );
                let mut save = Save::new(0, &game, preset);
                save.date = self.device.clock.today();
                let id = self.store.import(save);
                self.go(Route::Replay(id));
            }
            Err(error) => {
                let saves =
                    if text.len() <= patolli_game::MAX_FILE_BYTES { salvage(&text) } else { Vec::new() };
                let count = saves.into_iter().rev().map(|save| self.store.import(save)).count();
                self.notify(match count {
                    0 if patolli_class::has_code(&text) => text::IMPORT_HAND_IN.into(),
                    0 => words::fault(&error),
                    _ => patolli_present::phrase!(GAMES_RESTORED, count = count),
                });
                self.list_games();
            }
        }
    }

    pub(super) fn new_class(&mut self) {
        self.store.new_class();
        self.notices = vec![text::CLASS_CLEARED.into()];
        self.go(Route::Home);
    }

    /// The table for the game in the store.
    pub(super) fn stored_table(&mut self) -> Option<Table> {
        let (save, game) = self.store.open(self.store.on_table()?.id())?;
        let weights =
            save.players().iter().any(|player| player.kind.level().is_some_and(Level::needs_weights));
        self.out.push(Effect::Prepare { weights, sound: self.settings.is_on(Switch::Sound) });
        Some(Table::new(game, save.rules(), Mode::Play))
    }

    pub(super) fn follow_storage(&mut self) {
        let lang = self.settings.lang();
        if self.store.sync() && self.is_playing() {
            self.follow_other_tab();
        }
        self.read_choices();
        match self.screen.route.clone() {
            Route::Games => self.list_games(),
            Route::Replay(id) | Route::Review(id) if !self.store.has(id) => self.redirect(Route::Replay(id)),
            _ => {}
        }
        if self.settings.lang() != lang {
            self.at_table(&Table::retell);
        }
    }

    /// Takes up what the store has just found, and says what happened.
    pub(super) fn follow_other_tab(&mut self) {
        let table = self.stored_table();
        let is_same_game = self.store.has_same_game();
        self.notices.retain(|notice| TAB_NOTICES.iter().all(|old| *notice != (*old).into()));
        self.notify(match table {
            Some(_) if is_same_game => text::OTHER_TAB_MOVED.into(),
            Some(_) => text::OTHER_TAB_STARTED.into(),
            None => text::OTHER_TAB_ENDED.into(),
        });
        if table.is_none() {
            return self.redirect(Route::Home);
        }
        (self.table, self.dialog) = (table, None);
        self.screen.arrivals += u32::from(!is_same_game);
        self.out.push(Effect::StopAnimation);
        self.at_table(&|table, around| table.begin(STAND_DOWN_MS, around));
    }
}
