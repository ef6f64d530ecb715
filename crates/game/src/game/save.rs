//! A game as it is stored, exported and imported.

use serde::Serialize;

use super::Game;
use crate::{
    Players, Record, RecordError, Seed,
    json::{self, Value},
    players::PlayerJson,
    record::RecordJson,
};

#[derive(Serialize)]
pub(crate) struct SaveJson<'a> {
    version: u32,
    id: u32,
    record: RecordJson<'a>,
    /// A drawn seed in decimal, since JSON numbers lose bits; or a shared seed's text.
    seed: String,
    /// 0 for a drawn seed.
    seed_game: u32,
    seats: Vec<PlayerJson<'a>>,
    pending: Option<u32>,
    real_beans: bool,
    inherited: u32,
}

impl Game {
    pub(crate) fn as_json(&self) -> SaveJson<'_> {
        let (seed, seed_game) = match &self.seed {
            Seed::Drawn(bits) => (bits.to_string(), 0),
            Seed::Shared { text, game } => (text.clone(), *game),
        };
        SaveJson {
            version: json::VERSION,
            id: self.id,
            record: self.record.as_json(),
            seed,
            seed_game,
            seats: self.players.as_json(self.rules().players()),
            pending: self.pending.map(u32::from),
            real_beans: self.real_beans,
            inherited: self.inherited as u32,
        }
    }

    pub(crate) fn from_value(save: &Value) -> Result<Game, RecordError> {
        json::check_version(save)?;
        let seed = json::string(save, "seed")?;
        let seed = match json::number(save, "seed_game")? {
            0 => Seed::Drawn(seed.parse().map_err(|_| RecordError::Field("seed"))?),
            game => Seed::Shared { text: seed.into(), game },
        };
        let record = Record::from_value(&save["record"])?;
        let mut game = Game::resume(json::number(save, "id")?, record, Players::from_value(save)?, seed);
        game.real_beans = json::flag(save, "real_beans")?;
        game.inherited = game.inherited.min(json::number(save, "inherited")? as usize);
        if !matches!(save["pending"], Value::Null) {
            let face = json::number(save, "pending")?.try_into().unwrap_or(u8::MAX);
            if !game.apply(super::Command::Show(face)) {
                return Err(RecordError::Field("pending"));
            }
        }
        Ok(game)
    }

    /// The record, with the seats beside it. The seed stays behind: it would give away the coming throws.
    pub fn export(&self) -> String {
        let mut record = self.record.as_json();
        record.seats = self.players.as_json(self.rules().players());
        json::write(&record) + "\n"
    }

    /// Reads an exported file, or anyone's record. `fresh` throws whatever is still to be thrown.
    pub fn import(text: &str, id: u32, fresh: u64) -> Result<Game, RecordError> {
        let object = Record::parse_file(text)?;
        // `seats` is not part of the record, so another program's use of the name is ignored.
        let players = Players::from_value(&object).unwrap_or_default();
        Ok(Game::resume(id, Record::from_value(&object)?, players, Seed::Drawn(fresh)))
    }
}
