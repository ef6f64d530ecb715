//! Which classes the page shows. A teacher's own choice is kept in the address, so that a reload keeps it.

use leptos::prelude::*;
use patolli_class::results::Results;
use patolli_link::pairs;
use patolli_present::text;

use crate::{
    teach::app::App,
    ui::{AppSignal, t},
};

/// No class can have this name, since a name's closing punctuation is dropped.
const ALL: &str = "*";

#[derive(Clone, PartialEq, Eq)]
pub enum Choice {
    All,
    /// The name is empty for the hand-ins that came with no class.
    Class(String),
}

impl Choice {
    /// `None` for all.
    pub fn class(&self) -> Option<&str> {
        if let Choice::Class(name) = self { Some(name) } else { None }
    }

    pub fn label(&self) -> String {
        match self.class() {
            None => t(text::TEACH_ALL_CLASSES).into(),
            Some("") => t(text::TEACH_NO_CLASS).into(),
            Some(name) => name.into(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct View {
    app: App,
    picked: AppSignal<Option<Choice>>,
    pub compared: AppSignal<Option<Choice>>,
    pub hides_names: AppSignal<bool>,
}

impl View {
    pub fn new(app: App) -> View {
        View {
            app,
            picked: AppSignal::default(),
            compared: AppSignal::default(),
            hides_names: AppSignal::default(),
        }
    }

    /// The teacher's pick, or the class that they are making links for, or the one that handed in last.
    pub fn shown(self, results: &Results) -> Choice {
        let planned = || self.app.link().class.map(|class| results.class_for(&class));
        let usual = || planned().unwrap_or_else(|| results.latest_class().unwrap_or_default().into());
        self.picked.get().unwrap_or_else(|| Choice::Class(usual()))
    }

    /// Follows the query of the page's fragment, and says whether it is one of ours rather than a hand-in.
    pub fn read_query(self, query: &str) -> bool {
        let is_ours = query.is_empty() || query.starts_with("show=");
        let pairs = pairs::split(query);
        let value = |key: &str| Some(pairs.iter().find(|pair| pair.0 == key)?.1.clone());
        let choice = |key| value(key).map(|name| if name == ALL { Choice::All } else { Choice::Class(name) });
        if is_ours {
            self.picked.set(choice("show"));
            self.compared.set(choice("beside"));
            if value("hide").is_some() {
                self.hides_names.set(true);
            }
        }
        is_ours
    }

    pub fn pick(self, shown: Choice, compared: Option<Choice>) {
        self.compared.set(compared.filter(|compared| *compared != shown && shown != Choice::All));
        let spelled = |choice: &Choice| pairs::encode(choice.class().unwrap_or(ALL));
        let beside =
            self.compared.read_untracked().as_ref().map(|other| format!("&beside={}", spelled(other)));
        let hide = if self.hides_names.get_untracked() { "&hide=names" } else { "" };
        self.app.set_screen_query(&format!("show={}{}{hide}", spelled(&shown), beside.unwrap_or_default()));
        self.picked.set(Some(shown));
    }

    /// Turns to the last of some classes that have just handed in, unless one of them is on show.
    pub fn reveal(self, classes: &[String]) {
        let is_shown =
            |picked: &Choice| picked.class().is_none_or(|shown| classes.iter().any(|class| class == shown));
        let picked = self.picked.get_untracked();
        match (classes.last().map(|last| Choice::Class(last.clone())), picked) {
            (Some(_), Some(picked)) if is_shown(&picked) => {}
            (Some(last), Some(_)) => self.pick(last, self.compared.get_untracked()),
            (last, None) => self.picked.set(last),
            (None, Some(_)) => {}
        }
    }

    /// Stops showing a class that is gone, or any class.
    pub fn forget(self, class: Option<&str>) {
        self.picked.set(None);
        self.compared.set(None);
        let is_planned =
            |planned: &String| class.is_none_or(|class| class.to_lowercase() == planned.to_lowercase());
        self.app.change(|plan| _ = plan.link.class.take_if(|planned| is_planned(planned)));
        self.app.set_screen_query("");
    }
}
