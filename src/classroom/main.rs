//! The page for teachers and curators: links, the bean lab, and sheets to print.

mod builder;
mod desk;
mod frame;
mod home;
mod lab;
mod made;
mod print;
mod route;
mod rules;

use patolli::platform::{dom, host, taps};

fn main() {
    host::report_panics();
    taps::guard();
    let Some(root) = dom::find("#app") else { return };
    leptos::mount::mount_to(root, frame::start).forget();
}
