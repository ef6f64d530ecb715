//! `replay` and `choose`: one line of answer for each record on standard input.

use std::io::{BufRead, BufReader, Read, Write};

use anyhow::{Context, Error, Result, ensure};
use encoding_rs_io::DecodeReaderBytes;
use patolli_ai::Level;
use patolli_game::{MAX_FILE_BYTES, Record, RecordError, Seed};
use patolli_rules::Face;
use serde_json::{Value, json};

use crate::player::decide;

/// Answers every record at once, so that another program can hold a conversation.
pub fn answer_each(
    input: impl Read,
    out: &mut impl Write,
    answer: impl Fn(&str) -> Result<String>,
) -> Result<()> {
    let mut input = BufReader::new(DecodeReaderBytes::new(input));
    let (mut line, mut spread) = (Vec::new(), false);
    loop {
        line.clear();
        let length = input.by_ref().take(MAX_FILE_BYTES as u64 + 2).read_until(b'\n', &mut line);
        if length.context("cannot read standard input")? == 0 {
            return Ok(());
        }
        // As in the game's import, a stray byte does no harm in a field that is not read.
        let text = String::from_utf8_lossy(&line);
        let continues = spread && text.starts_with([' ', '\t', '\r', '\n', '"', '}', ']']);
        let text = text.trim_start_matches('\u{feff}').trim();
        // A record spread over lines gets one error, at its first.
        spread = if continues { !matches!(line[0], b'}' | b']') } else { matches!(text, "{" | "[") };
        let reply = if line.len() > MAX_FILE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n').context("cannot read standard input")?;
            Err(RecordError::TooBig.into())
        } else if text.is_empty() || continues {
            continue;
        } else {
            answer(text)
        };
        writeln!(out, "{}", reply.unwrap_or_else(refusal))?;
        out.flush()?;
    }
}

fn refusal(error: Error) -> String {
    let advice = match error.downcast_ref() {
        Some(RecordError::NotJson { .. }) => {
            " The lab reads JSON with one record a line, as `jq -c .` writes it."
        }
        _ => "",
    };
    json!({ "error": format!("{error}{advice}") }).to_string()
}

pub fn replay(line: &str) -> Result<String> {
    Ok(Record::from_json(line)?.state_json())
}

pub fn choose(line: &str, level: Level, seed: &Seed) -> Result<String> {
    let record = Record::from_json(line)?;
    let (rules, position) = (record.rules(), record.position());
    let throw = serde_json::from_str::<Value>(line)?["throw"].as_u64().ok_or(RecordError::Field("throw"))?;
    ensure!(position.winner().is_none(), "The game is over, so there is no move to choose.");
    let face = Face::try_from(throw).ok().filter(|face| rules.dice().has(*face));
    let face = face.with_context(|| format!("These dice cannot give a throw of {throw}."))?;
    ensure!(!position.moves(rules, face).is_empty(), "A throw of {face} has no legal move here.");
    Ok(decide(rules, position, face, level, seed.for_computer(record.turns().len())).to_string())
}
