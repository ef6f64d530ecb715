//! What the browser has to tell the flow.

use std::cell::RefCell;

use leptos::prelude::*;
use patolli_flow::{Flow, Input};

use super::App;
use crate::platform::{
    address, database,
    device::{self, WakeLock},
    dom,
    host::{self, Flag},
    languages, lazy, speech, staff_pass, storage, taps,
};
use crate::ui::use_exhibit;

const USES: [&str; 6] = ["pointerdown", "keydown", "click", "wheel", "scroll", "input"];

impl App {
    pub(super) fn listen(self) {
        dom::listen(&["popstate"], move |_| self.send(Input::Arrived(address::read())));
        dom::listen(&[taps::TAPPED], move |_| self.send(Input::Tapped));
        database::when_changed(move || self.send(Input::StorageChanged));
        storage::when_settings_change(move |settings| self.send(Input::SettingsChanged(settings.into())));
        dom::listen(&["pagehide"], move |_| storage::leave_unsaved(&self.read(Flow::unsaved)));
        // A page that comes back from the back/forward cache goes on saving for itself.
        dom::listen(&["pageshow"], |_| drop(storage::take_unsaved()));
        dom::listen(&[host::CHANGED], move |_| {
            self.device.notify();
            if host::is(Flag::OfflineReady) {
                lazy::prefetch();
            }
            if host::is(Flag::UpdateReady) {
                self.send(Input::UpdateReady);
            }
        });
        // Chromium goes on reading after the page has gone.
        dom::listen(&["pagehide"], |_| speech::hush());
        speech::when_voices_change(move || self.device.notify());
        if self.kiosk.read_untracked().is_some() {
            self.attend_kiosk();
        } else {
            dom::listen(&["pointerdown", "keydown"], move |_| self.send(Input::Touched));
        }
    }

    /// A curator checks an exhibit at its plain address. A kiosk keeps its faults for the staff page.
    pub(super) fn report_exhibit_faults(self) {
        if self.kiosk.read_untracked().is_some() {
            return;
        }
        let (exhibit, reported) = (use_exhibit(), RefCell::new(Vec::new()));
        let report = move || {
            for fault in exhibit.faults() {
                if !reported.borrow().contains(&fault) {
                    reported.borrow_mut().push(fault.clone());
                    self.send(Input::Notify(fault));
                }
            }
        };
        report();
        dom::listen(&[host::CHANGED], move |_| report());
    }

    fn attend_kiosk(self) {
        dom::mark_page("data-kiosk", Some(""));
        // A visitor may want any of them, long after the network has gone.
        self.language.all.all().iter().for_each(|lang| leptos::task::spawn_local(languages::load(*lang)));
        staff_pass::revoke();
        if !dom::is_framed() {
            address::trap_back();
        }
        dom::listen(
            &["contextmenu", "selectstart", "dragstart", "dragover", "drop", "gesturestart"],
            |event| {
                if !dom::within(event, "input") || event.type_() != "selectstart" {
                    event.prevent_default();
                }
            },
        );
        // Closing the countdown on the press would let its release land on whatever lies under it.
        dom::listen(&USES, move |event| {
            self.send(if event.type_() == "pointerdown" { Input::Touched } else { Input::StillHere })
        });
        let wake_lock = WakeLock::default();
        wake_lock.renew();
        dom::listen(&["pointerdown", "keydown", "click", "visibilitychange"], move |_| wake_lock.renew());
        dom::listen(&["click"], |_| device::fill_screen());
    }
}
