//! A whole game as a query, which travels in an address's fragment.

use patolli_game::{Colour, Players, Record, RecordError, Transcript};
use patolli_present::{
    text::{self, Languages, Phrase},
    words::{self, NamedRules},
};

use super::{Link, MAX_LINK_BYTES, pairs};

/// Room for the site's own address within the limit on a link.
const ADDRESS_BYTES: usize = 1024;

/// `preset=quick&first=0&length=9&turns=3:0,0,2:3`, unless the game is too long for a link. It has no names.
pub fn replay_query(record: &Record, rules: NamedRules, players: &Players) -> Option<String> {
    let turns = record.transcript().turns().collect::<Vec<_>>().join(",");
    let colours = &players.colours()[..record.rules().players()];
    let colours = match Colour::ALL.starts_with(colours) {
        true => String::new(),
        false => {
            format!("&colours={}", colours.iter().map(|colour| colour.name()).collect::<Vec<_>>().join(","))
        }
    };
    let rules = Link::to_rules(rules).query();
    let query =
        format!("{}&first={}{colours}&length={}&turns={turns}", &rules[1..], record.first(), turns.len());
    (query.len() + ADDRESS_BYTES <= MAX_LINK_BYTES).then_some(query)
}

/// A game means nothing under other rules, so here any fault refuses the whole link.
pub fn read_replay(query: &str, languages: Languages) -> Result<(Record, NamedRules, Players), Phrase> {
    let (link, notices) = Link::read(query, languages);
    if let Some(notice) = notices.into_iter().next() {
        return Err(notice);
    }
    let pairs = pairs::split(query);
    let field = |name: &str| pairs.iter().find(|pair| pair.0 == name).map(|pair| pairs::unpunctuate(&pair.1));
    let missing = |name| words::fault(&RecordError::Field(name));
    let length = field("length").and_then(|length| length.parse::<usize>().ok());
    if length.is_some_and(|length| field("turns").is_none_or(|turns| turns.len() < length)) {
        return Err(text::LINK_CUT_SHORT.into());
    }
    let rules = link.rules.ok_or_else(|| missing("preset"))?;
    let first = field("first").and_then(|first| first.parse::<u8>().ok()).ok_or_else(|| missing("first"))?;
    let transcript =
        Transcript::new(rules.rules, first.into(), field("turns").ok_or_else(|| missing("turns"))?);
    let mut players = Players::default();
    for (seat, name) in
        field("colours").unwrap_or_default().split(',').take(rules.rules.players()).enumerate()
    {
        if let Some(colour) = Colour::ALL.into_iter().find(|colour| colour.name().eq_ignore_ascii_case(name))
        {
            players.set_colour(seat, colour);
        }
    }
    // Only a teacher's own page adds these, when it opens a game that was handed in.
    for seat in 0..rules.rules.players() {
        if let Some((_, name)) = pairs.iter().find(|pair| pair.0 == format!("name{seat}")) {
            players.set_name(seat, name);
        }
    }
    Ok((transcript.replay().map_err(|error| words::fault(&error))?, rules, players))
}
