//! The address bar, the Back button, and reading other addresses.

use std::cell::RefCell;

use leptos::prelude::window;
use patolli_link::Address;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlDialogElement, Url};

use super::dom;

// Each step in the browser's history that the page has shown carries one of these marks.
const SHOWN: &str = "shown";
/// A second step for one screen, which Back leaves to close a dialog. The next screen takes its place.
const SPARE: &str = "spare";
/// The step behind a spare one.
const COVERED: &str = "covered";
/// The step behind a kiosk's own, from which Back is turned round.
const DOORSTEP: &str = "doorstep";

/// A longer one makes a QR code too dense to scan from a kiosk's first screen.
const MAX_PUBLIC_BYTES: usize = 200;
const LOCAL_ENDINGS: [&str; 8] =
    ["local", "localhost", "localdomain", "lan", "home", "internal", "arpa", "test"];

thread_local! {
    /// The address of the step on show, if that is a spare one. The browser does not say which step Back has left.
    static ON_SPARE: RefCell<Option<Address>> = const { RefCell::new(None) };
}

pub fn read() -> Address {
    Address::read(&window().location().href().unwrap_or_default())
}

/// This page's address, without password, query or fragment.
pub fn page() -> String {
    let location = window().location();
    let part = |part: Result<String, JsValue>| part.unwrap_or_default();
    format!("{}//{}{}", part(location.protocol()), part(location.host()), part(location.pathname()))
}

/// Whether the page has shown this step before, as it has after a reload.
pub fn is_returning() -> bool {
    [SHOWN, SPARE, COVERED].contains(&mark().as_str())
}

/// Shows a query and fragment as a new step for the Back button. In a frame, that button belongs to the outer page.
pub fn push(address: &str) {
    if mark() == SPARE || dom::is_framed() { replace_step(address, SHOWN) } else { add_step(address, SHOWN) }
}

pub fn replace(address: &str) {
    let stays_spare = mark() == SPARE && is_same_screen(&Address::read(address), &read());
    replace_step(address, if stays_spare { SPARE } else { SHOWN });
}

/// Starts the page afresh.
pub fn restart(address: &str) {
    replace_step(address, SHOWN);
    let _ = window().location().reload();
}

/// Opens another page in place of this one, so that Back does not return here.
pub fn leave_for(address: &str) {
    let _ = window().location().replace(address);
}

/// Gives Back a step to leave, so that it closes the dialog that is opening. Nothing takes the step away again,
/// because the browser would do that late, after the next screen had added its own.
pub fn add_step_for_dialog() {
    if mark() != SPARE && !dom::is_framed() && dom::find("html[data-kiosk]").is_none() {
        let address = read().to_string();
        replace_step(&address, COVERED);
        add_step(&address, SPARE);
    }
}

/// Makes Back from a spare step close the open dialog or, if there is none, go on to the screen before.
/// This must listen before the app does.
pub fn close_dialogs_on_back() {
    note_step();
    dom::listen(&["popstate"], |event| {
        let left = ON_SPARE.take().filter(|left| mark() == COVERED && is_same_screen(left, &read()));
        let Some(left) = left else { return note_step() };
        event.stop_immediate_propagation();
        // Choices made in the dialog may have changed the address.
        replace_step(&left.to_string(), COVERED);
        match dom::find("dialog[open]") {
            Some(dialog) => dialog.unchecked_into::<HtmlDialogElement>().close(),
            None => _ = window().history().and_then(|history| history.back()),
        }
    });
}

/// Makes Back lead nowhere.
pub fn trap_back() {
    if !is_returning() {
        let address = read().to_string();
        replace_step(&address, DOORSTEP);
        add_step(&address, SHOWN);
    }
    dom::listen(&["popstate"], |_| {
        if mark() == DOORSTEP {
            let _ = window().history().and_then(|history| history.forward());
        }
    });
}

fn is_same_screen(one: &Address, other: &Address) -> bool {
    one.screen().0 == other.screen().0
}

fn mark() -> String {
    window()
        .history()
        .and_then(|history| history.state())
        .ok()
        .and_then(|mark| mark.as_string())
        .unwrap_or_default()
}

fn note_step() {
    ON_SPARE.set((mark() == SPARE).then(read));
}

fn add_step(address: &str, mark: &str) {
    let _ = window()
        .history()
        .and_then(|history| history.push_state_with_url(&mark.into(), "", Some(&here(address))));
    note_step();
}

fn replace_step(address: &str, mark: &str) {
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&mark.into(), "", Some(&here(address))));
    note_step();
}

fn here(address: &str) -> String {
    let href = window().location().href().unwrap_or_default();
    format!("{}{address}", href.split(['?', '#']).next().unwrap_or_default())
}

fn web_url(address: &str) -> Option<Url> {
    // Chromium takes a host with a space in it, and encodes the space.
    Url::new(address)
        .ok()
        .filter(|url| matches!(&*url.protocol(), "https:" | "http:") && !url.host().contains('%'))
}

/// Whether an address can be expected to work outside the building. Bare numbers are taken as local.
pub fn is_public(address: &str) -> bool {
    let host = web_url(address).map(|url| url.hostname()).unwrap_or_default();
    host.trim_end_matches('.').rsplit_once('.').is_some_and(|(_, ending)| {
        ending.starts_with(|c: char| c.is_ascii_alphabetic()) && !LOCAL_ENDINGS.contains(&ending)
    })
}

/// A web address as staff type it, with or without `https://`, as visitors should get it. It loses its query, so that
/// nobody takes a kiosk home, and any password.
pub fn for_visitors(typed: &str) -> Option<String> {
    let completed = format!("https://{typed}");
    let url = web_url(typed).or_else(|| web_url(&completed).filter(|_| is_public(&completed)))?;
    Some(url.origin() + &url.pathname()).filter(|address| address.len() <= MAX_PUBLIC_BYTES)
}
