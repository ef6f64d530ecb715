//! Your games: the list, which is read a page at a time, and the totals above it.

use std::sync::Arc;

use patolli_link::Route;
use patolli_present::text;
use patolli_store::{Page, PageRequest, Reply, Request, Save, Totals};

use super::Flow;

/// The first page is short, so that it opens as quickly with thousands of games as with ten.
const FIRST_PAGE: u32 = 10;
const LATER_PAGE: u32 = 40;

impl Flow {
    /// On Your games: reads again as many games as are on show, and then the totals.
    pub(super) fn list_games(&mut self) {
        if self.screen.route == Route::Games {
            let shown = self.games.as_ref().map_or(0, |page| page.games.len()) as u32;
            self.read_page(PageRequest {
                class: self.class.name.clone(),
                after: None,
                limit: shown.max(FIRST_PAGE),
            });
            self.read_totals();
        }
    }

    pub(super) fn list_more_games(&mut self) {
        if let Some(after) = self.games.as_ref().and_then(|page| page.next.clone()) {
            self.read_page(PageRequest {
                class: self.class.name.clone(),
                after: Some(after),
                limit: LATER_PAGE,
            });
        }
    }

    fn read_page(&mut self, request: PageRequest) {
        let is_first = request.after.is_none();
        self.ask_for_screen(Request::Page(request), move |flow, reply| {
            let page = if let Some(Reply::Page(page)) = reply { page } else { Page::default() };
            let is_ours = |save: &&Save| flow.class.name.is_empty() || save.class == flow.class.name;
            // The current game leads, and then those that only this tab holds.
            let leading: Vec<&Save> = match is_first {
                true => flow.current.iter().chain(flow.saving.games().filter(is_ours)).collect(),
                false => flow.games.iter().flat_map(|shown| &shown.games).collect(),
            };
            let mut games: Vec<Save> = Vec::new();
            for save in leading.into_iter().chain(&page.games) {
                if save.is_listed() && games.iter().all(|listed| listed.id != save.id) {
                    games.push(save.clone());
                }
            }
            let page = Page { games, next: page.next };
            if flow.games.as_deref() != Some(&page) {
                flow.games = Some(page.into());
            }
        });
    }

    pub(super) fn read_totals(&mut self) {
        self.ask_for_screen(Request::Totals(self.class.name.clone()), |flow, reply| {
            let mut totals = if let Some(Reply::Totals(totals)) = reply { totals } else { Totals::default() };
            totals.games = totals.games.max(flow.games.as_ref().map_or(0, |page| page.games.len()) as u32);
            flow.totals = Some(totals.into());
            flow.accuracy.restart();
        });
    }

    pub(super) fn delete_game(&mut self, id: u32) {
        self.dialog = None;
        if self.screen.route != Route::Games {
            return;
        }
        self.ask(Request::Delete(id), move |flow, reply| {
            if reply.is_err() {
                flow.notify(text::NOT_ERASED.into());
            }
            flow.saving.retain(|change| change.game().is_none_or(|save| save.id != id));
            flow.current.take_if(|save| save.id == id);
            // There may now be room for what was waiting.
            flow.follow_storage();
        });
    }

    /// On Your games, once they have been read: the newest games. The `Arc` changes only when they do.
    pub fn games(&self) -> Option<&Arc<Page>> {
        self.games.as_ref()
    }

    /// The same for the totals.
    pub fn totals(&self) -> Option<&Arc<Totals>> {
        self.totals.as_ref()
    }
}
