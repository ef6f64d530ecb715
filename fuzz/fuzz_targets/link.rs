//! Any text reads as a link, and that link's own spelling reads back the same with no notice.
#![no_main]

use patolli_game::{Link, link::read_replay};

libfuzzer_sys::fuzz_target!(|query: &str| {
    let (link, _) = Link::read(query);
    assert_eq!(Link::read(&link.query()), (link, Vec::new()));
    let _ = read_replay(query);
});
