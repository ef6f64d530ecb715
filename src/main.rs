//! The game.

mod app;
mod board;
mod kiosk;
mod play;
mod route;
mod screens;

use patolli::platform::{dom, host, taps};

fn main() {
    host::report_panics();
    taps::guard();
    let Some(root) = dom::find("#app") else { return };
    root.set_inner_html("");
    leptos::mount::mount_to(root, app::start).forget();
}
