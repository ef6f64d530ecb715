//! How a challenge is spelled in an address's fragment. `docs/links.md` gives the format.

use std::fmt::Write;

use const_fnv1a_hash::fnv1a_hash_str_32;
use patolli_game::{MAX_NAME_CHARS, clip_name};
use patolli_present::{
    text::{self, Languages, Msg},
    words::Help,
};
use patolli_rules::Rules;

use super::{Challenge, Entry, Terms};
use crate::{Link, MAX_LINK_BYTES, pairs};

const FORMAT: u32 = 1;
const CHECK_DIGITS: usize = 8;
const ROUTE: &str = "/challenge?";

impl Challenge {
    /// Its query, without the `?`.
    pub fn query(&self) -> String {
        let Terms { rules, seats, seed } = &self.terms;
        let setting = Link { seats: seats.clone(), ..Link::to_rules(*rules) };
        let (luck, game) = (format!("{seed:x}"), self.challenger.spelled());
        let reply = self.reply.as_ref().map(Entry::spelled).unwrap_or_default();
        format!(
            "format={FORMAT}&{}&luck={luck}&game={game}{}{reply}&check={}",
            &setting.query()[1..],
            if reply.is_empty() { "" } else { "&reply=" },
            checksum(&rules.rules, &setting, [&luck, &game, &reply])
        )
    }

    /// Any fault refuses the whole link. Its games are played through, so each of them is legal.
    pub fn read(query: &str, languages: Languages) -> Result<Challenge, Msg> {
        if query.len() > MAX_LINK_BYTES {
            return Err(text::LINK_TOO_LONG);
        }
        let pairs: Vec<_> =
            pairs::split(query).iter().map(|(name, value)| (tidy(name), tidy(value))).collect();
        let field = |name: &str| pairs.iter().find(|pair| pair.0 == name).map_or("", |pair| &pair.1);
        if field("format").parse().is_ok_and(|format: u32| format > FORMAT) {
            return Err(text::RECORD_NEWER);
        }
        let check = field("check").get(..CHECK_DIGITS).ok_or(text::CHALLENGE_CUT_SHORT)?;
        let tidied: String = pairs.iter().map(|(name, value)| format!("{name}={value}&")).collect();
        let (setting, _) = Link::read(&tidied, languages);
        let [luck, game, reply] = ["luck", "game", "reply"].map(field);
        let read = || {
            let rules = setting
                .rules
                .filter(|named| checksum(&named.rules, &setting, [luck, game, reply]) == check)?;
            let terms =
                Terms { rules, seats: setting.seats.clone(), seed: u64::from_str_radix(luck, 16).ok()? };
            let entry = |text| Entry::read(text).filter(|entry| terms.replay(&entry.choices).is_some());
            let (challenger, reply) =
                (entry(game)?, if reply.is_empty() { None } else { Some(entry(reply)?) });
            terms.is_sound().then_some(Challenge { terms, challenger, reply })
        };
        read().ok_or(text::CHALLENGE_DAMAGED)
    }

    /// Pasted text, with any challenge in it joined up where mail has broken it over lines.
    pub fn rejoin(text: &str) -> String {
        match text.split_once(ROUTE) {
            Some((before, query)) => [before, ROUTE].into_iter().chain(query.split_whitespace()).collect(),
            None => text.into(),
        }
    }
}

/// Whatever else is in a name or a value was put there on the way, such as a line break or a closing bracket.
fn tidy(text: &str) -> String {
    text.to_ascii_lowercase()
        .chars()
        .filter(|c| c.is_ascii_alphanumeric() || matches!(c, ',' | '-'))
        .collect()
}

fn checksum(rules: &Rules, setting: &Link, fields: [&str; 3]) -> String {
    let seats: Vec<&str> = setting.seats.iter().map(|kind| kind.name()).collect();
    format!("{:08x}", fnv1a_hash_str_32(&format!("{rules} {} {}", seats.join(","), fields.join(" "))))
}

impl Entry {
    /// The name is in hexadecimal, which no program on the way encodes, decodes or trims.
    fn spelled(&self) -> String {
        let Help { hint, undo, second_try } = self.help;
        let help = u8::from(hint) + 2 * u8::from(undo) + 4 * u8::from(second_try);
        let mut text = format!("{}-{help}", self.choices);
        for (index, byte) in clip_name(&self.name, MAX_NAME_CHARS).bytes().enumerate() {
            _ = write!(text, "{}{byte:02x}", if index == 0 { "-" } else { "" });
        }
        text
    }

    fn read(text: &str) -> Option<Entry> {
        let mut parts = text.splitn(3, '-');
        let (choices, help) = (parts.next()?, parts.next()?.parse::<u8>().ok().filter(|help| *help < 8)?);
        let digits = parts.next().unwrap_or_default();
        let byte = |at: usize| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok();
        let name = String::from_utf8((0..digits.len()).step_by(2).map(byte).collect::<Option<_>>()?).ok()?;
        Some(Entry {
            choices: choices.into(),
            help: Help { hint: help & 1 != 0, undo: help & 2 != 0, second_try: help & 4 != 0 },
            name: clip_name(&name, MAX_NAME_CHARS),
        })
    }
}
