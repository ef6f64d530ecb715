//! A whole game as a query, which travels in an address's fragment.

use super::{Link, MAX_LINK_BYTES, pairs};
use crate::{Record, RecordError, text::Phrase};

/// Room for the site's own address within the limit on a link.
const ADDRESS_BYTES: usize = 1024;

/// `?preset=quick&first=0&turns=3:0,0,2:3`, unless the game is too long for a link.
pub fn replay_query(record: &Record) -> Option<String> {
    let turns: String = record.spelled().chars().map(|c| if c == ' ' { ',' } else { c }).collect();
    let query = format!("{}&first={}&turns={turns}", Link::to_rules(*record.rules()).query(), record.first());
    (query.len() + ADDRESS_BYTES <= MAX_LINK_BYTES).then_some(query)
}

/// A game means nothing under other rules, so here any fault refuses the whole link.
pub fn read_replay(query: &str) -> Result<Record, Phrase> {
    let (link, notices) = Link::read(query);
    if let Some(notice) = notices.into_iter().next() {
        return Err(notice);
    }
    let pairs = pairs::split(query);
    let field = |name: &'static str| {
        let pair = pairs.iter().find(|pair| pair.0 == name);
        pair.map(|pair| pairs::unpunctuate(&pair.1)).ok_or(RecordError::Field(name))
    };
    let read = || {
        let first = field("first")?.parse::<u8>().map_err(|_| RecordError::Field("first"))?;
        Record::replay(link.rules.ok_or(RecordError::Field("preset"))?, first.into(), field("turns")?)
    };
    read().map_err(|error| error.phrase())
}
