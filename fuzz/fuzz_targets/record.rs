//! Any file is refused with a message, or is a game that exports and imports unchanged.
#![no_main]

use patolli_game::{Record, RecordError, decode_file};

fn exported(text: &str) -> Result<String, RecordError> {
    let (record, players) = Record::import(text)?;
    Ok(record.export(&players.unwrap_or_default()))
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    match exported(&decode_file(file)) {
        Ok(export) => assert_eq!(exported(&export), Ok(export)),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
