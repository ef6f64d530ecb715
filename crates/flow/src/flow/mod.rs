//! The one owner of the game, the visit and the screen.

mod accuracy;
mod admission;
mod challenge;
mod choices;
mod class;
mod figures;
mod files;
mod game_list;
mod games;
mod kiosk;
mod navigation;
mod place;
mod practice;
mod review;
mod saving;
mod staff;
mod tabs;

use std::{rc::Rc, sync::Arc};

use patolli_game::Game;
use patolli_link::{Address, Link, Route};
use patolli_present::text::{self, Lang, Languages, Phrase};
use patolli_store::{Kiosk, Page, Practice, Save, Stored, Totals};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use self::{
    accuracy::Accuracy, challenge::ChallengeState, kiosk::KioskSession, place::Bookmark, review::Reviewing,
    saving::Saving,
};
pub use self::{
    challenge::{Analysis, ChallengeAct, ChallengePage, Comparison, Content, NextTry, Played},
    review::Findings,
    saving::SaveStatus,
    staff::{StaffAccess, StaffState},
};
use crate::{
    Dialog, EarlyTap, Effect, EffectiveSettings, Input, Milestone, Mode, TableState, Ticket,
    effect::Outbox,
    table::{Changes, TableContext, TableDriver},
};

/// The time.
pub trait Clock {
    /// Milliseconds since some moment. It never goes back, whatever is done to the device's clock.
    fn now(&self) -> u64;
    /// The local date, as in `2026-12-25`.
    fn today(&self) -> String;
    /// Milliseconds since 1970, by the device's clock.
    fn time(&self) -> u64;
}

/// All that the flow knows of where it runs.
pub struct Device {
    /// The time.
    pub clock: Rc<dyn Clock>,
    /// Random bits, from which all of this page's chance follows.
    pub entropy: u64,
    /// The site's languages.
    pub languages: Languages,
    /// The one that the browser prefers.
    pub lang: Lang,
    /// Whether the page runs as an installed app.
    pub is_installed: bool,
    /// Whether the page has been at this address before, as after a reload.
    pub is_returning: bool,
    /// The exhibit's link, whose choices hold wherever the address makes none.
    pub defaults: String,
    /// Whether the page is one file with an exhibit inside.
    pub is_saved_page: bool,
    /// What was tapped before the app was there to hear it.
    pub early_tap: Option<EarlyTap>,
}

impl Device {
    /// A browser tab, newly opened, that prefers the first language.
    pub fn new(clock: Rc<dyn Clock>, entropy: u64, languages: Languages) -> Device {
        let lang = languages.best_for(&[]);
        Device {
            clock,
            entropy,
            languages,
            lang,
            is_installed: false,
            is_returning: false,
            defaults: String::new(),
            is_saved_page: false,
            early_tap: None,
        }
    }
}

/// Which screen is on show. When this changes, the screen is built anew.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    /// Where the reader is.
    pub route: Route,
    /// Whether a kiosk's attract screen stands in for Home.
    pub is_attracting: bool,
    arrivals: u32,
}

/// The whole state of the game's page.
pub struct Flow {
    device: Device,
    chance: Xoshiro256PlusPlus,
    saving: Saving,
    settings: EffectiveSettings,
    screen: Screen,
    table: Option<TableDriver>,
    /// The game that Continue opens, as this tab last saved or read it.
    current: Option<Save>,
    /// Whether the database has been told that it is on screen.
    was_playing: bool,
    /// The stored game whose replay is on show.
    replayed: Option<Save>,
    reviewing: Option<Reviewing>,
    challenge: ChallengeState,
    games: Option<Arc<Page>>,
    totals: Option<Arc<Totals>>,
    accuracy: Accuracy,
    practice: Vec<Practice>,
    /// The staff's settings, which a device keeps whether or not it is a kiosk now.
    staff: Kiosk,
    staff_page: staff::StaffPage,
    bookmark: Bookmark,
    class: class::ClassState,
    dialog: Option<Dialog>,
    notices: Vec<Phrase>,
    /// Whether the reader has closed the notice that nothing can be saved.
    knows_cannot_save: bool,
    kiosk: Option<KioskSession>,
    last_tap: Option<u64>,
    /// Whether anything has been done since the screen appeared.
    is_touched: bool,
    has_update: bool,
    out: Outbox,
}

impl Flow {
    /// Starts at an address, with what has been read from storage.
    pub fn start(device: Device, stored: Stored, address: &Address) -> (Flow, Vec<Effect>) {
        let (link, notices) = Link::read(&address.query, device.languages);
        let (defaults, _) = Link::read(&Address::read(&device.defaults).query, device.languages);
        let mut flow = Flow {
            chance: Xoshiro256PlusPlus::seed_from_u64(device.entropy),
            settings: EffectiveSettings {
                link,
                defaults,
                access: Vec::new(),
                is_hushed: false,
                stored: stored.settings.clone(),
                is_kiosk: false,
                languages: device.languages,
                browser_lang: device.lang,
            },
            device,
            saving: Saving::default(),
            screen: Screen::default(),
            table: None,
            current: None,
            was_playing: false,
            replayed: None,
            reviewing: None,
            challenge: ChallengeState::default(),
            games: None,
            totals: None,
            accuracy: Accuracy::default(),
            practice: Vec::new(),
            staff: Kiosk::default(),
            staff_page: staff::StaffPage::default(),
            bookmark: Bookmark::default(),
            class: class::ClassState::default(),
            dialog: None,
            notices,
            knows_cannot_save: false,
            kiosk: None,
            last_tap: None,
            is_touched: false,
            has_update: false,
            out: Outbox::default(),
        };
        flow.take_stored(stored);
        if !flow.open_kiosk() {
            flow.open_first_screen(address);
        }
        flow.reach(Milestone::Ready);
        let effects = flow.finish();
        (flow, effects)
    }

    /// Takes in what has happened, and says what to do about it.
    pub fn update(&mut self, input: Input) -> Vec<Effect> {
        if !matches!(
            input,
            Input::Timer(_)
                | Input::Thought(..)
                | Input::Studied(_)
                | Input::Answered(_)
                | Input::Withdraw(_)
        ) {
            self.accuracy.ticket = None;
        }
        match input {
            Input::Go(route) => self.go(route),
            Input::Arrived(address) => self.follow_address(&address),
            Input::Paste(text) => self.paste(&text),
            Input::Play(length) => self.play(length),
            Input::Start(length) => self.start_game(length, None),
            Input::StartWith(length, first) => self.start_game(length, Some(first)),
            Input::PlayAgain => self.play_again(),
            Input::PlayOn(id) => self.play_on(id),
            Input::PlayOnShared(opponent) => self.play_on_shared(opponent),
            Input::PlayFromHere(opponent) => self.play_from_here(opponent),
            Input::Retry(turn, quiz) => self.at_table(&|table, context| table.retry(turn, &quiz, context)),
            Input::Challenge(act) => self.act_on_challenge(act),
            Input::NextPosition => self.next_position(),
            Input::Delete(id) => self.delete_game(id),
            Input::MoreGames => self.list_more_games(),
            Input::BackUp => self.back_up(),
            Input::ReviewAgain => self.begin_review(),
            Input::Studied(ticket) if self.is_analysing(ticket) => self.show_analysis(),
            Input::Studied(ticket) if self.accuracy.ticket == Some(ticket) => self.note_accuracy(),
            Input::Studied(ticket) if self.reviewing.as_ref().is_some_and(|work| work.ticket == ticket) => {
                self.show_findings()
            }
            Input::EndGame => self.end_game(),
            Input::Import(file) => self.import(*file),
            Input::AskNewClass => self.ask_new_class(),
            Input::NewClass => self.new_class(),
            Input::Act(act) => self.at_table(&|table, context| table.act(act, context)),
            Input::Change(change) => self.change(change),
            Input::Open(dialog) if dialog.is_allowed(self.settings.policy()) => self.dialog = Some(dialog),
            Input::Open(_) => {}
            Input::Close => self.dialog = None,
            Input::Notify(notice) => self.notify(notice),
            Input::Withdraw(notice) => self.notices.retain(|shown| *shown != notice),
            Input::DismissNotices => (self.notices, self.knows_cannot_save) = (Vec::new(), true),
            Input::Timer(ticket) if self.wants(ticket) => self.at_table(&TableDriver::wake),
            Input::Timer(ticket) if self.accuracy.ticket == Some(ticket) => self.study_next_game(),
            Input::Timer(ticket) if self.saving.retry == Some(ticket) => {
                self.saving.retry = None;
                self.saving.sync();
            }
            Input::Timer(ticket) if self.challenge.ticket == Some(ticket) => self.show_comparison(),
            Input::Timer(ticket) if self.bookmark.ticket == Some(ticket) => self.bookmark.ticket = None,
            Input::Timer(ticket) => self.check_kiosk(ticket),
            Input::Thought(ticket, from) if self.wants(ticket) => {
                self.at_table(&|table, context| table.conclude(from, context))
            }
            Input::Thought(..) | Input::Studied(_) => {}
            Input::WeightsMissing(ticket) => self.note_stand_in(ticket),
            Input::Touched => self.note_touch(),
            Input::Tapped => self.last_tap = Some(self.device.clock.now()),
            Input::Answered(answer) => self.take_answer(*answer),
            Input::SettingsSaved(is_saved) => self.saving.has_lost_settings = !is_saved,
            Input::SettingsChanged(settings) => self.follow_settings(*settings),
            Input::StorageChanged => self.follow_storage(),
            Input::UpdateReady => self.has_update = true,
            Input::BeginVisit => self.begin_visit(),
            Input::PlayAgainst(kind) => self.play_against(kind),
            Input::StillHere => self.stop_countdown(),
            Input::StartAfresh => self.ask_to_start_afresh(),
            Input::Staff(input) => self.take_staff_input(input),
        }
        self.finish()
    }

    /// What holds after every input, whichever it was.
    fn finish(&mut self) -> Vec<Effect> {
        let is_covered = self.dialog.is_some() || self.countdown().is_some();
        self.at_table(&|table, context| table.set_paused(is_covered, context));
        self.follow_hand_in();
        self.keep_place();
        self.follow_visit();
        if self.dialog != Some(Dialog::Staff) {
            self.close_staff_page();
        }
        self.await_quiet();
        self.await_comparison();
        self.knows_cannot_save &= self.saving.warning().is_some();
        if self.has_update && self.can_reload_unnoticed() {
            self.has_update = false;
            self.saving.reload = Some(Effect::ApplyUpdate);
        }
        self.start_request();
        std::mem::take(&mut self.out.effects)
    }

    fn can_reload_unnoticed(&self) -> bool {
        let is_at_rest = self.screen.route == Route::Home && !self.is_touched && self.dialog.is_none();
        is_at_rest
            && !self.settings.is_kiosk
            && self.notices().is_empty()
            && self.saving.failure.is_none()
            && !self.has_game_in_progress()
    }

    fn notify(&mut self, notice: Phrase) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// Has the table do something, and deals with what comes of it.
    fn at_table(&mut self, task: &dyn Fn(&mut TableDriver, &mut TableContext)) {
        let Some(table) = &mut self.table else { return };
        let mut context = TableContext {
            settings: &self.settings,
            out: &mut self.out,
            since_tap: self.last_tap.map_or(u64::MAX, |tap| self.device.clock.now().saturating_sub(tap)),
            changes: Changes::default(),
        };
        task(table, &mut context);
        let changes = context.changes;
        if (changes.game_changed || changes.was_helped) && table.table_state().mode == Mode::Play {
            let is_over = table.game().is_over();
            self.save_progress(changes.was_helped);
            if let Some(won) = self.current.clone().filter(|_| is_over) {
                self.reach_finish(&won);
                self.note_finished(won);
            }
        }
        if let Some(is_right) = changes.was_right {
            self.note_answer(is_right);
        }
        if changes.tips_shown != 0 {
            self.change_settings(&|settings| settings.tips_seen |= changes.tips_shown);
        }
        if changes.is_full {
            self.notify(text::GAME_IS_FULL.into());
            self.dialog = Some(Dialog::EndNow);
        }
        if changes.wants_another {
            self.play_itself();
        }
    }

    fn is_playing(&self) -> bool {
        self.table_state().is_some_and(|state| state.mode == Mode::Play)
    }

    /// Whether the table still waits for a timer or a thought.
    pub fn wants(&self, ticket: Ticket) -> bool {
        self.table.as_ref().is_some_and(|table| table.wants(ticket))
    }

    /// Whether [`Act::Skip`](crate::Act::Skip) would do anything.
    pub fn can_skip(&self) -> bool {
        self.table.as_ref().is_some_and(TableDriver::can_skip)
    }

    /// Which screen is on show.
    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    /// The choices in force.
    pub fn settings(&self) -> &EffectiveSettings {
        &self.settings
    }

    /// What the table shows, on a screen that has one.
    pub fn table_state(&self) -> Option<&TableState> {
        self.table.as_ref().map(TableDriver::table_state)
    }

    /// The game that is being played or looked over.
    pub fn game(&self) -> Option<&Game> {
        self.table.as_ref().map(TableDriver::game)
    }

    /// The id of the game that Continue opens.
    pub fn current_id(&self) -> Option<u32> {
        self.current.as_ref().map(|save| save.id)
    }

    /// Whether there is a game to continue.
    pub fn has_game_in_progress(&self) -> bool {
        self.admitted_game().is_some_and(|save| save.has_begun() && !save.is_finished())
    }

    /// The dialog that is open.
    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    /// What the reader should know.
    pub fn notices(&self) -> Vec<Phrase> {
        if self.settings.policy().is_embedded {
            return Vec::new();
        }
        // A kiosk's visitor has nothing to lose, and its staff page has the warning.
        let warning = self.saving.warning().filter(|_| !self.knows_cannot_save && !self.settings.is_kiosk);
        self.notices.iter().cloned().chain(warning.map(Phrase::from)).collect()
    }

    /// In a kiosk: what it remembers.
    pub fn kiosk(&self) -> Option<&Kiosk> {
        self.kiosk.as_ref().map(|_| &self.staff)
    }

    /// In a kiosk that is about to start afresh: the seconds left.
    pub fn countdown(&self) -> Option<u32> {
        self.kiosk.as_ref()?.countdown
    }

    /// Whether a kiosk has been left so long that it dims.
    pub fn is_dim(&self) -> bool {
        self.kiosk.as_ref().is_some_and(|session| session.is_dim)
    }
}
