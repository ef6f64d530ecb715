//! Any file is refused with a message, or is a game that exports and imports unchanged.
#![no_main]

use patolli_game::{Game, decode_file};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    match Game::import(&decode_file(file), 1, 1) {
        Ok(game) => {
            assert_eq!(Game::import(&game.export(), 1, 1).map(|again| again.export()), Ok(game.export()))
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
