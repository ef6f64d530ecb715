//! The top of the home screen as plain markup, which paints before the wasm arrives.
//! It shares the home screen's classes, so that nothing jumps when the real one replaces it.

use patolli_game::Colour;
use patolli_rules::{Rule, Variant};

use crate::{
    art::{self, Icon},
    text::{self, Lang},
    words,
};

/// In every language; the first gives the title.
///
/// It holds each set of Play buttons that Home may have, and the loader keeps the one that applies. It cannot
/// name a reader's own rules or a link's, so their button says only Play.
pub fn html(languages: &[Lang]) -> String {
    // The stylesheet hides every language but the page's.
    let every = |words: &dyn Fn(Lang) -> String| {
        let escaped = |lang| words(lang).replace('&', "&amp;").replace('<', "&lt;");
        languages
            .iter()
            .map(|lang| format!(r#"<span lang="{}">{}</span>"#, lang.code(), escaped(*lang)))
            .collect::<String>()
    };
    let button = |id: &str, is_main: bool, preset: Option<Variant>| {
        let label = every(&|lang| match preset.map(|preset| words::NamedRules::preset(preset, 2)) {
            Some(named) if is_main => named.play_label(lang),
            Some(named) => named.name(lang),
            None => text::PLAY.get(lang).into(),
        });
        let (main, glyph) = if is_main { (" data-main", Icon::Play.svg()) } else { ("", String::new()) };
        let preset = preset.map_or("", Variant::name);
        format!(
            r#"<button class="button play" data-testid="{id}" data-preset="{preset}"{main}><span class="glyph">{glyph}</span><span class="label">{label}</span><small></small></button>"#
        )
    };
    let (clash, classic) = (Some(Variant::Clash), Some(Variant::Classic));
    let ways = [
        ("newcomer", button("play-short", true, clash) + &button("play", false, classic)),
        ("chosen", button("play", true, None) + &button("play-short", false, clash)),
        ("settled", button("play", true, None)),
    ];
    format!(
        r#"{}<main class="home shell"><div class="masthead"><h1>{}</h1><p>{}</p></div><div class="hero">{}</div><div class="lobby">{}</div></main>"#,
        art::defs(),
        text::TITLE.get(languages[0]),
        every(&|lang| text::TAGLINE.get(lang).into()),
        art::still_life(&Variant::Clash.rules(), &Colour::ALL),
        ways.map(|(name, buttons)| format!(r#"<div class="ways {name}">{buttons}</div>"#)).concat(),
    )
}

/// The link keys that settle the rules, and so leave Home one way in, with spaces between.
pub fn settling_keys() -> String {
    Rule::ALL.iter().map(|rule| rule.name()).chain(["preset", "lock"]).collect::<Vec<_>>().join(" ")
}
