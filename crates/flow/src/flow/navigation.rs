//! Moving between screens, with the address and the Back button kept in step.

use patolli_game::{Game, Seed};
use patolli_link::{Address, Link, Route, read_replay};
use patolli_present::text::{self, Phrase};
use rand::Rng;

use super::{Flow, Screen};
use crate::{Effect, Focus, Milestone, Mode, table::Table};

impl Flow {
    pub(super) fn open_first_screen(&mut self, address: &Address) {
        self.store.sync();
        let is_bare = address.fragment.is_empty() && self.settings.link == Link::default();
        if self.device.is_installed && self.settings.link == Link::default() {
            self.settings.link = Link::read(&self.store.settings().link, self.device.languages).0;
        }
        let brought = self.settings.link.rules;
        // A language that the reader has chosen outranks the exhibit's.
        self.settings.defaults.lang = self.settings.defaults.lang.filter(|_| self.store.lang().is_empty());
        self.settings.link = self.settings.link.clone().over(&self.settings.defaults);
        let stored = self.store.on_table().map(|save| save.rules().rules);
        let brings_other_rules = brought.is_some_and(|named| Some(named.rules) != stored);
        match Route::read(address) {
            // After a killed tab or a flat battery.
            _ if is_bare && self.store.settings().at_table && self.has_game_in_progress() => {
                self.go(Route::Game)
            }
            // An address copied in mid-game means its rules, and not the reader's own old game.
            Route::Game if brings_other_rules && !self.device.is_returning => self.redirect(Route::Home),
            route => self.redirect(route),
        }
        self.go_to_place(address);
        self.out.effects.retain(|effect| !matches!(effect, Effect::Focus(Focus::Heading)));
        if let Some(length) = self.device.early_tap.filter(|_| self.screen.route == Route::Home) {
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
        self.store.pull_table();
        let route = self.lay_table(&route).map_or_else(|elsewhere| elsewhere, |()| route);
        self.forget_list();
        if route == Route::Games {
            self.store.sync();
            self.list_games();
        }
        self.store.change_settings(&|settings| settings.at_table = route == Route::Game);
        self.screen = Screen { route, arrivals: self.screen.arrivals.wrapping_add(1), ..self.screen };
        (self.dialog, self.ended, self.is_touched) = (None, None, false);
        match self.screen.route {
            Route::Learn => self.reach(Milestone::Learn),
            Route::About => self.count(&|day| day.about += 1),
            _ => {}
        }
        self.out.push(Effect::Focus(Focus::Heading));
        self.at_table(&|table, around| table.begin(0, around));
    }

    /// Lays the table that a screen needs, or says where to go for want of it.
    fn lay_table(&mut self, route: &Route) -> Result<(), Route> {
        let replay = Mode::Replay { turn: 0, running: false };
        self.table = match route {
            Route::Home if self.screen.is_attracting => Some(self.attract_table()),
            Route::Game => Some(self.stored_table().ok_or(Route::Home)?),
            Route::Learn => Table::lesson(0),
            Route::Practice(set) => Some(self.practice_table(*set, None).ok_or(Route::Home)?),
            Route::Replay(id) | Route::Review(id) => {
                self.store.sync();
                let found = self.store.open(*id);
                let (save, game) =
                    found.ok_or_else(|| self.divert(text::GAME_NOT_FOUND.into(), Route::Games))?;
                Some(Table::new(game, save.rules(), replay))
            }
            Route::Shared(query) | Route::SharedReview(query) => {
                let read = read_replay(query, self.device.languages);
                let (record, rules, players) = read.map_err(|fault| self.divert(fault, Route::Home))?;
                let inherited = Some(record.turns().len());
                Some(Table::new(
                    Game::resume(record, players, Seed::Drawn(self.chance.next_u64()), inherited),
                    rules,
                    replay,
                ))
            }
            _ => None,
        };
        Ok(())
    }

    fn divert(&mut self, notice: Phrase, route: Route) -> Route {
        self.notify(notice);
        route
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.notices.clear();
        let read = |word: &str| {
            let address = Address::read(word);
            let (link, notices) = Link::read(&address.query, self.device.languages);
            (link, Route::read(&address), notices)
        };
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
            return self.out.push(Effect::Restart(Address { query: link.query(), fragment: String::new() }));
        }
        if is_held {
            if (Link { lang: None, ..link.clone() }) != Link::default() {
                self.notify(text::LINK_LOCKED.into());
            }
            self.settings.link.lang = link.lang.or(self.settings.link.lang);
        } else if link != Link::default() {
            self.settings.link = link.over(&self.settings.defaults);
        }
        self.remember_link();
        self.arrive(route);
        self.show_address(Effect::Push);
    }

    /// An installed app opens at its bare address, so it keeps its link in storage.
    pub(super) fn remember_link(&mut self) {
        if self.device.is_installed && !self.settings.is_kiosk {
            let query = self.own_query();
            self.store.change_settings(&|settings| settings.link.clone_from(&query));
        }
    }
}
