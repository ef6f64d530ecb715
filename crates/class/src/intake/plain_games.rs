//! Games that were sent as a replay's link or as an export, in place of a hand-in.

use patolli_game::{Game, Players, Record, Seed};
use patolli_link::{pairs, read_replay};
use patolli_present::{
    text::{self, Languages, Phrase},
    words::{self, NamedRules},
};
use serde_json::{Deserializer, Value};

use crate::HandIn;

const ROUTES: [&str; 2] = ["#/replay?", "#/review?"];
/// No link has more bytes than this before its turns.
const LONGEST_HEAD: usize = 500;
const BACKUP: &str = "\"patolli-backup\"";
const TURNS: &str = "\"turns\"";
const QUOTED_TURNS: &str = "\"\"turns\"\"";

/// A game or its fault, after its line, from 1.
type Finding = (usize, Result<HandIn, Phrase>);

pub fn all_in(text: &str, languages: Languages) -> Vec<Finding> {
    let lines: Vec<&str> = text.lines().map(|line| line.trim_start_matches(['>', ' ']).trim_end()).collect();
    let whole = lines.join("\n");
    // A form's CSV doubles every quotation mark in a cell.
    let mut found = exports(&if whole.contains(QUOTED_TURNS) { whole.replace("\"\"", "\"") } else { whole });
    for (index, line) in lines.iter().enumerate() {
        let line = unwrapped(line);
        for rest in ROUTES.iter().flat_map(|route| line.split(route).skip(1)) {
            let read = read_replay(&rejoined(rest, &lines[index + 1..]), languages);
            found.push((index + 1, read.map(|(record, rules, players)| hand_in(record, rules, players))));
        }
    }
    found
}

/// A line in which each link that a mail filter or a chat has rewritten is as it was sent.
fn unwrapped(line: &str) -> String {
    let unwrap = |part: &str| match part {
        // Proofpoint's second format writes `-` for `%`, and `_` for `/`.
        _ if part.contains("-23_re") => pairs::decode(&part.replace('-', "%").replace('_', "/")) + " ",
        _ if part.contains("%2523") => pairs::decode(&pairs::decode(part)) + " ",
        _ if part.contains("%23") => pairs::decode(part) + " ",
        _ => part.into(),
    };
    // Proofpoint's third format has `*` for `#`, and ends a link with `__;`.
    let line = line.replace("&amp;", "&").replace("*/re", "#/re").replace("__;", " ").replace('\\', "");
    line.split('&').map(unwrap).collect::<Vec<_>>().join("&")
}

/// The query that begins `rest`, with as much of the following lines as it lacks.
fn rejoined(rest: &str, following: &[&str]) -> String {
    let word =
        |text: &str| text.find(|c: char| c.is_whitespace() || "\"<>;|]".contains(c)).unwrap_or(text.len());
    let (mut query, mut last) = (rest[..word(rest)].to_owned(), rest);
    for line in following {
        let more = &line[..word(line)];
        let belongs = match query.split_once("turns=") {
            Some((head, turns)) => {
                let length = head.split('&').find_map(|pair| pair.strip_prefix("length=")?.parse().ok());
                length.is_none_or(|length| turns.len() < length)
                    && pairs::unpunctuate(more).bytes().all(|byte| matches!(byte, b'0'..=b':' | b','))
            }
            None => !more.contains('/') && query.len() < LONGEST_HEAD,
        };
        if word(last) < last.len() || more.is_empty() || !belongs {
            break;
        }
        query += more;
        last = line;
    }
    query
}

fn exports(text: &str) -> Vec<Finding> {
    if text.contains(BACKUP) {
        return vec![(1, Err(text::TEACH_IS_BACKUP.into()))];
    }
    let (mut found, mut at, mut line) = (Vec::new(), 0, 1);
    while let Some(turns) = text[at..].find(TURNS).map(|place| at + place) {
        // The earliest object that holds these turns is the whole file.
        let holder = text[at..turns].match_indices('{').find_map(|(start, _)| {
            let mut values = Deserializer::from_str(&text[at + start..]).into_iter::<Value>();
            let (value, end) = (values.next()?.ok()?, at + start + values.byte_offset());
            (end > turns).then_some((value, end))
        });
        let (game, end) = match holder {
            Some((file, end)) if file["games"].is_array() => (Err(text::TEACH_WHOLE_RECORD.into()), end),
            Some((file, end)) => (export(&file.to_string()), end),
            None => (Err(text::TEACH_DAMAGED.into()), turns + TURNS.len()),
        };
        found.push((line + text[at..turns].matches('\n').count(), game));
        (line, at) = (line + text[at..end].matches('\n').count(), end);
    }
    found
}

fn export(json: &str) -> Result<HandIn, Phrase> {
    let (record, players) = Record::import(json).map_err(|error| words::fault(&error))?;
    let rules = NamedRules::new(*record.rules(), None);
    Ok(hand_in(record, rules, players.unwrap_or_default()))
}

fn hand_in(record: Record, rules: NamedRules, players: Players) -> HandIn {
    HandIn::of_record(&Game::resume(record, players, Seed::Drawn(0), None), rules)
}
