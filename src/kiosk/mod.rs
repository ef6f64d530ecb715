//! Kiosk mode: an unattended tablet that starts afresh for each visitor.

mod idle;
mod screens;
mod staff;

use std::sync::LazyLock;

pub use idle::countdown;
use patolli::{
    platform::{clock, device, dom, storage},
    ui,
};
use patolli_game::{Kiosk, Link, Store};
pub use screens::{begin_visit, home, play_itself, take_home};
pub use staff::staff_page;

use crate::{
    app::{State, app},
    route::Route,
};

#[derive(Default)]
struct Status {
    /// The staff's link, while this device is a kiosk.
    link: State<Option<Link>>,
    /// Whether the attract screen stands in for Home.
    attracting: State<bool>,
    /// Whether the dialog that counts down to the reset is open.
    counting: State<bool>,
    seconds_left: State<usize>,
}

static STATUS: LazyLock<Status> = LazyLock::new(Status::default);

fn state() -> &'static Status {
    &STATUS
}

pub fn is_on() -> bool {
    state().link.read_untracked().is_some()
}

/// Visitors use a store in memory, so only the staff's settings and the counts ever come through here.
fn change_stored(change: &mut dyn FnMut(&mut Kiosk)) {
    storage::open().change_kiosk(change);
}

fn stored() -> Kiosk {
    storage::open().kiosk()
}

/// Makes this page a kiosk if its link says so, or if it has no link and the device was one before.
pub fn start(link: &Link) -> bool {
    let mut device = storage::open();
    let remembered = device.kiosk().link;
    let wanted = match link.kiosk {
        Some(true) => link.query(),
        None if *link == Link::default() => remembered.clone(),
        _ => String::new(),
    };
    if link.kiosk.is_some() && wanted != remembered {
        device.change_kiosk(&mut |kiosk| kiosk.link.clone_from(&wanted));
    }
    device.take_notices().into_iter().for_each(|notice| app().notify(notice));
    if wanted.is_empty() {
        return false;
    }
    state().link.set(Some(Link::read(&wanted).0));
    dom::mark_page("data-kiosk", Some(""));
    dom::listen(&["contextmenu", "selectstart", "dragstart", "dragover", "drop"], |event| {
        if !dom::within(event, "input") || event.type_() != "selectstart" {
            event.prevent_default();
        }
    });
    dom::listen(&["click"], |_| device::fill_screen());
    idle::watch();
    reset();
    true
}

/// Leaves nothing of the last visitor.
fn reset() {
    let app = app();
    app.link.set(state().link.get_untracked().unwrap_or_default());
    app.use_store(Store::in_memory());
    ui::set_lang(app.lang());
    if let Some(announcer) = dom::find("#announcer") {
        announcer.set_inner_html("");
    }
    idle::count_down(0);
    state().attracting.set(true);
    app.redirect(Route::Home);
}

pub fn count_game() {
    if is_on() {
        change_stored(&mut |kiosk| kiosk.count_game(&clock::today()));
    }
}
