//! Any text reads as a link, and that link's own spelling reads back the same with no notice.
#![no_main]

use std::sync::LazyLock;

use patolli_link::{Address, Link, read_replay};
use patolli_present::text::Languages;

/// A link needs only their codes.
static LANGUAGES: LazyLock<Languages> = LazyLock::new(|| {
    let files = ["en", "es"].map(|code| (code.into(), "{}".into()));
    Languages::read(&files, patolli_present::text::Intl::PLAIN).unwrap()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (link, _) = Link::read(text, *LANGUAGES);
    assert_eq!(Link::read(&link.query(), *LANGUAGES), (link, Vec::new()));
    let _ = read_replay(text, *LANGUAGES);
    Address::read(text).screen();
});
