//! Moving between screens, with the address and the Back button kept in step.

use patolli_game::{Game, Seed};
use patolli_link::{Address, Challenge, Link, Route, read_replay};
use patolli_present::text;
use patolli_store::{Change, Save};
use rand::Rng;

use super::{Flow, Screen};
use crate::{Effect, Focus, Milestone, Mode, table::TableDriver};

const REPLAY: Mode = Mode::Replay { turn: 0, running: false };

impl Flow {
    pub(super) fn open_first_screen(&mut self, address: &Address) {
        let is_bare = address.fragment.is_empty() && self.settings.link == Link::default();
        if self.device.is_installed && self.settings.link == Link::default() {
            self.settings.link = Link::read(&self.settings.stored.link, self.device.languages).0;
        }
        let brought = self.settings.link.rules;
        // A language that the reader has chosen outranks the exhibit's.
        self.settings.defaults.lang =
            self.settings.defaults.lang.filter(|_| self.settings.stored.lang.is_empty());
        self.settings.link = self.settings.link.clone().over(&self.settings.defaults);
        self.follow_class();
        let stored = self.current.as_ref().map(|save| save.rules().rules);
        let brings_other_rules = brought.is_some_and(|named| Some(named.rules) != stored);
        match Route::read(address) {
            // After a killed tab or a flat battery.
            _ if is_bare && self.was_playing && self.has_game_in_progress() => self.go(Route::Game),
            // An address copied in mid-game means its rules, and not the reader's own old game.
            Route::Game if brings_other_rules && !self.device.is_returning => self.redirect(Route::Home),
            route => self.redirect(route),
        }
        self.go_to_place(address);
        self.out.effects.retain(|effect| !matches!(effect, Effect::Focus(Focus::Heading)));
        let tapped = self.device.early_tap.and_then(|tap| self.settings.game_for(tap));
        if let Some(length) = tapped.filter(|_| self.screen.route == Route::Home) {
            self.play(length);
        }
    }

    pub(super) fn go(&mut self, route: Route) {
        let is_step = route != self.screen.route;
        self.arrive(route);
        self.show_address(if is_step { Effect::Push } else { Effect::Replace });
    }

    /// Goes to a screen in place of this one.
    pub(super) fn redirect(&mut self, route: Route) {
        self.arrive(route);
        self.show_address(Effect::Replace);
    }

    /// An older entry may hold rules that have since been changed, so only its screen counts.
    pub(super) fn follow_address(&mut self, address: &Address) {
        if !self.settings.is_kiosk {
            self.redirect(Route::read(address));
            self.go_to_place(address);
        }
    }

    /// A kiosk's address is its staff's, and keeps no history for the next visitor to walk back through.
    pub(super) fn show_address(&mut self, effect: fn(Address) -> Effect) {
        if !self.settings.is_kiosk {
            self.bookmark.turn = self.place().unwrap_or(0);
            let fragment = self.screen.route.fragment_at(self.bookmark.turn);
            self.out.push(effect(Address { query: self.own_query(), fragment }));
        }
    }

    fn own_query(&self) -> String {
        self.settings.link.without(&self.settings.defaults).query()
    }

    fn arrive(&mut self, route: Route) {
        if self.table.take().is_some() {
            self.out.effects.extend([Effect::StopAnimation, Effect::StopSound]);
        }
        (self.replayed, self.reviewing, self.games, self.totals) = (None, None, None, None);
        self.challenge = Default::default();
        let route = Some(route).filter(|route| self.settings.policy().allows(route)).unwrap_or_default();
        let route = if self.lay_table(&route) { route } else { Route::Home };
        // A restart at the bare address returns to no class's game.
        if self.was_playing != (route == Route::Game) && self.class.name.is_empty() {
            self.was_playing = route == Route::Game;
            self.save(Change::Playing(self.was_playing));
        }
        self.screen = Screen { route, arrivals: self.screen.arrivals.wrapping_add(1), ..self.screen };
        (self.dialog, self.class.ended, self.is_touched, self.bookmark.opens_at) = (None, None, false, None);
        match self.screen.route {
            Route::Learn => self.reach(Milestone::Learn),
            Route::About => self.count(&|visit| visit.about += 1),
            Route::Games => self.list_games(),
            Route::Today(_) => self.load_challenge_page(),
            Route::Challenge(ref query) => self.open_challenge(&query.clone()),
            Route::Replay(id) | Route::Review(id) => return self.with_game(id, Flow::show_replay),
            _ => {}
        }
        self.begin_screen();
    }

    fn begin_screen(&mut self) {
        self.out.push(Effect::Focus(Focus::Heading));
        self.at_table(&|table, context| table.begin(0, context));
        self.begin_review();
    }

    /// Lays the table that a screen needs, and says whether the screen can be shown.
    fn lay_table(&mut self, route: &Route) -> bool {
        self.table = match route {
            Route::Home if self.screen.is_attracting => Some(self.attract_table()),
            Route::Game => self.current_table(),
            Route::Learn => TableDriver::lesson(0),
            Route::Practice(set) => self.practice_table(*set, None),
            Route::Shared(query) | Route::SharedReview(query) => self.shared_table(query),
            // A stored game's table is laid when the game has been loaded.
            Route::Replay(_) | Route::Review(_) => return true,
            Route::Today(_) | Route::Challenge(_) => return true,
            Route::Home | Route::Rules | Route::HowToPlay | Route::About | Route::Games | Route::Settings => {
                return true;
            }
        };
        self.table.is_some()
    }

    fn shared_table(&mut self, query: &str) -> Option<TableDriver> {
        let (record, rules, players) =
            read_replay(query, self.device.languages).map_err(|fault| self.notify(fault)).ok()?;
        let (seed, inherited) = (Seed::Drawn(self.chance.next_u64()), Some(record.turns().len()));
        Some(TableDriver::new(Game::resume(record, players, seed, inherited), rules, REPLAY))
    }

    fn show_replay(&mut self, save: Option<Save>) {
        self.table =
            save.as_ref().and_then(|save| Some(TableDriver::new(save.game().ok()?, save.rules(), REPLAY)));
        if self.table.is_none() {
            return self.leave_missing_game();
        }
        (self.replayed, self.screen.arrivals) = (save, self.screen.arrivals.wrapping_add(1));
        self.begin_screen();
        self.seek_opening_place();
    }

    pub(super) fn leave_missing_game(&mut self) {
        self.redirect(Route::Games);
        self.notify(
            if self.saving.failure.is_some() { text::GAME_UNREACHABLE } else { text::GAME_NOT_FOUND }.into(),
        );
    }

    pub(super) fn paste(&mut self, text: &str) {
        if self.settings.policy().is_public() {
            return;
        }
        self.notices.clear();
        let read = |word: &str| {
            let address = Address::read(word);
            let (link, notices) = Link::read(&address.query, self.device.languages);
            (link, Route::read(&address), notices)
        };
        let text = Challenge::rejoin(text);
        let found = text.split_whitespace().map(read).filter(|found| *found != Default::default());
        // Another site's link may stand in the same text, with a key that happens to be one of ours.
        let Some((link, route, notices)) = found.min_by_key(|(.., notices)| !notices.is_empty()) else {
            return self.notify(text::LINK_EMPTY.into());
        };
        let brings_nothing =
            Link { rules: link.rules.filter(|named| *named != Default::default()), ..link.clone() }
                == Link::default();
        let is_broken = brings_nothing && !notices.is_empty();
        self.notices = notices;
        if is_broken {
            return;
        }
        // Only another word from the teacher, with `lock` in it, replaces a locked link.
        let is_held = self.settings.policy().is_locked && link.lock.is_none();
        if link.kiosk == Some(true) && !is_held {
            return self.saving.reload =
                Some(Effect::Restart(Address { query: link.query(), fragment: String::new() }));
        }
        if is_held {
            if (Link { lang: None, ..link.clone() }) != Link::default() {
                self.notify(text::LINK_LOCKED.into());
            }
            self.settings.link.lang = link.lang.or(self.settings.link.lang);
        } else if link != Link::default() {
            self.settings.link = link.over(&self.settings.defaults);
        }
        self.follow_class();
        self.remember_link();
        self.arrive(route);
        self.show_address(Effect::Push);
    }

    /// An installed app opens at its bare address, so it keeps its link in storage.
    pub(super) fn remember_link(&mut self) {
        if self.device.is_installed && !self.settings.is_kiosk {
            let query = self.own_query();
            self.change_settings(&|settings| settings.link.clone_from(&query));
        }
    }
}
