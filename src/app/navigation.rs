//! Moving between screens, with the address and the Back button kept in step.

use leptos::prelude::*;
use patolli::{
    platform::{address, dom},
    ui,
};
use patolli_game::{Link, link::split_pasted, text};

use super::App;
use crate::{kiosk, route::Route};

impl App {
    pub fn go(&self, route: Route) {
        // A kiosk keeps no history for the next visitor to walk back through.
        if kiosk::is_on() || route == self.route.get_untracked() {
            return self.redirect(route);
        }
        address::push(&address::query(), &route.fragment());
        self.arrive(route);
    }

    /// Goes to a screen in place of this one.
    pub fn redirect(&self, route: Route) {
        if !kiosk::is_on() {
            address::replace(&address::query(), &route.fragment());
        }
        self.arrive(route);
    }

    /// After Back or Forward. An older entry may hold rules that have since been changed.
    pub(super) fn follow_address(&self) {
        if kiosk::is_on() {
            return;
        }
        if Link::read(&address::query()).0 != self.link.get_untracked() {
            self.rewrite_address();
        }
        self.arrive(Route::read(&address::fragment()));
    }

    pub(super) fn rewrite_address(&self) {
        // A kiosk's address is its staff's, whatever a visitor changes.
        if !kiosk::is_on() {
            address::replace(&self.link.read_untracked().query(), &address::fragment());
        }
    }

    fn arrive(&self, route: Route) {
        self.set_route(route);
        self.dialog.set(None);
        self.rebuild();
        window().scroll_to_with_x_and_y(0.0, 0.0);
        dom::focus("main h1");
        self.update_if_between_games();
    }

    pub(super) fn set_route(&self, route: Route) {
        self.change_settings(&|settings| settings.at_table = route == Route::Game);
        self.route.set(route);
        crate::screens::forget_place();
    }

    /// Builds the screen anew, in the language in force.
    pub fn rebuild(&self) {
        crate::play::stage().clear();
        *self.showing.write() += 1;
    }

    /// Takes a link from the clipboard, for an installed app, which has no address bar.
    pub fn open_pasted(&self, pasted: &str) {
        let (query, fragment) = split_pasted(pasted);
        let ((link, notices), route) = (Link::read(query), Route::read(fragment));
        self.clear_notices();
        let brings_nothing = link == Link::default() && !matches!(route, Route::Shared(_));
        if brings_nothing && notices.is_empty() {
            self.notify(text::LINK_EMPTY.into());
        }
        notices.into_iter().for_each(|notice| self.notify(notice));
        if brings_nothing {
            return;
        }
        if link.kiosk == Some(true) {
            return address::restart(&link.query(), "");
        }

        address::push(&link.query(), "");
        self.link.set(link);
        ui::set_lang(self.lang());
        self.redirect(if matches!(route, Route::Shared(_)) { route } else { Route::Home });
    }
}
