//! A game as it is stored, which can be listed without being played through.

use patolli_game::{Command, Game, Player, Players, RecordError, Seed, Transcript};
use patolli_link::Entry;
use patolli_present::{
    scene::leaders,
    words::{Help, NamedRules},
};
use patolli_rules::{Face, Seat, Variant};
use serde::{Deserialize, Serialize};

use crate::{Document, Score, Skill, class_games, document::digest, newest_first};

/// A stored game. The fields with defaults are absent from earlier releases' saves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    /// The number in the game's address.
    pub id: u32,
    /// The id that the game began with, if another game has that id on this device.
    #[serde(default)]
    origin: Option<u32>,
    record: Transcript,
    /// A drawn seed in decimal, since JSON numbers lose bits; or a shared seed's text.
    seed: String,
    /// 0 for a drawn seed.
    seed_game: u32,
    /// Whether each seat has its own throws. Then `seed` is in decimal, and `seed_game` is 1 if others play them too.
    #[serde(default)]
    per_seat: bool,
    /// The query of the friend's challenge that it answers, or empty.
    #[serde(default)]
    pub challenge: String,
    seats: Vec<Player>,
    pending: Option<Face>,
    real_beans: bool,
    inherited: u32,
    /// Whether something other than the seed decided who started.
    #[serde(default)]
    began_elsewhere: bool,
    /// The preset that its rules are named after.
    #[serde(default)]
    preset: String,
    /// Whether it was begun as the short game, so that Play again is another.
    #[serde(default)]
    pub short: bool,
    /// Whether it came from a file, and has not been played on.
    #[serde(default)]
    pub imported: bool,
    /// The day that it was last played, as in `2026-12-25`; empty for the first release's games.
    #[serde(default)]
    pub date: String,
    /// Orders the games of one day: milliseconds since 1970.
    #[serde(default)]
    pub time: u64,
    /// Whether it was played on after End now.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_reopened: bool,
    /// Whether a simpler computer made a move for Hard, whose weights could not be loaded.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub had_stand_in: bool,
    /// Whether Hint or Undo was used.
    #[serde(default)]
    pub helped: bool,
    /// Which of the two it was. Earlier releases did not keep that.
    #[serde(default)]
    hinted: bool,
    #[serde(default)]
    undone: bool,
    /// Whether it was played on from a position of another game or from before the end of its own, or is not the
    /// [`FirstTry`](crate::FirstTry) at its throws.
    #[serde(default)]
    pub second_try: bool,
    /// The class whose link it was played from, or nothing.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub class: String,
    /// How it stands.
    #[serde(default)]
    pub standing: Standing,
    /// How well it was played, once that has been worked out.
    #[serde(default)]
    pub skill: Option<Skill>,
}

/// How a stored game stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// The winner, or whoever is ahead.
    pub leaders: Vec<Seat>,
    /// Whether someone has won.
    pub won: bool,
    /// Whether it was stopped with End now.
    pub ended: bool,
    /// How many turns it has.
    pub throws: usize,
}

impl Save {
    /// A game with no date or marks.
    pub fn new(id: u32, game: &Game, preset: Variant) -> Save {
        let (seed, seed_game) = match game.seed() {
            Seed::Shared { text, game } => (text.clone(), *game),
            Seed::Drawn(bits) => (bits.to_string(), 0),
            Seed::PerSeat { bits, is_shared } => (bits.to_string(), (*is_shared).into()),
            _ => Default::default(),
        };
        Save {
            id,
            origin: None,
            record: game.record().transcript(),
            seed,
            seed_game,
            per_seat: matches!(game.seed(), Seed::PerSeat { .. }),
            challenge: String::new(),
            seats: game.players().first(game.rules().players()).to_vec(),
            pending: game.pending(),
            real_beans: game.real_beans(),
            inherited: game.inherited().unwrap_or(0) as u32,
            began_elsewhere: game.inherited().is_some(),
            preset: preset.name().into(),
            short: false,
            imported: false,
            date: String::new(),
            time: 0,
            was_reopened: false,
            had_stand_in: false,
            helped: false,
            hinted: false,
            undone: false,
            second_try: false,
            class: String::new(),
            standing: Standing {
                leaders: leaders(game.rules(), game.position()),
                won: game.is_over(),
                ended: false,
                throws: game.record().turns().len(),
            },
            skill: None,
        }
    }

    /// The same game, played on to where `game` stands.
    #[must_use]
    pub fn with(&self, game: &Game) -> Save {
        let Save { origin, short, time, helped, second_try, .. } = *self;
        let mut played = Save::new(self.id, game, self.rules().preset);
        (played.was_reopened, played.had_stand_in) =
            (self.was_reopened || self.standing.ended, self.had_stand_in);
        (played.challenge, played.hinted, played.undone) = (self.challenge.clone(), self.hinted, self.undone);
        Save {
            origin,
            short,
            date: self.date.clone(),
            class: self.class.clone(),
            time,
            helped,
            second_try,
            ..played
        }
    }

    /// Marks the help that led here from `before`. A hint leaves the position as it was, and Undo does not.
    pub fn note_help(&mut self, before: &Save) {
        let is_hint = self.has_same_position(before);
        (self.helped, self.hinted, self.undone) = (true, self.hinted || is_hint, self.undone || !is_hint);
    }

    /// A separate game from the same position, which leaves this one as it is.
    #[must_use]
    pub fn into_second_try(self, id: u32) -> Save {
        Save { id, origin: None, second_try: true, ..self }
    }

    /// The same game under another id, because its own is taken.
    pub(crate) fn moved_to(self, id: u32) -> Save {
        Save { origin: Some(self.origin()).filter(|origin| *origin != id), id, ..self }
    }

    /// The same game from a file that may say anything: its turns are played through, and decide how it stands.
    pub(crate) fn checked(&self) -> Result<Save, RecordError> {
        let mut save = Save { imported: self.imported, skill: self.skill, ..self.with(&self.game()?) };
        (save.standing.ended, save.was_reopened) = (self.standing.ended, self.was_reopened);
        Ok(save)
    }

    /// Plays it through.
    pub fn game(&self) -> Result<Game, RecordError> {
        let seed = self.seed()?;
        let inherited = (self.began_elsewhere || self.inherited > 0).then_some(self.inherited as usize);
        let mut game = Game::resume(self.record.replay()?, Players::seated(&self.seats), seed, inherited);
        game.set_options(self.real_beans, false);
        let is_legal = self.pending.is_none_or(|face| game.apply(Command::Show(face)));
        if is_legal { Ok(game) } else { Err(RecordError::Field("pending")) }
    }

    /// The shared seed that gave its throws, and the number of its game.
    pub fn shared_seed(&self) -> Option<(String, u32)> {
        (self.seed_game > 0 && !self.per_seat).then(|| (self.seed.clone(), self.seed_game))
    }

    pub(crate) fn seed(&self) -> Result<Seed, RecordError> {
        let bits = self.seed.parse().map_err(|_| RecordError::Field("seed"));
        Ok(match self.seed_game {
            game if self.per_seat => Seed::PerSeat { bits: bits?, is_shared: game > 0 },
            0 => Seed::Drawn(bits?),
            game => Seed::Shared { text: self.seed.clone(), game },
        })
    }

    /// The bits of its seed, if that is a [`Seed::PerSeat`].
    pub fn per_seat_seed(&self) -> Option<u64> {
        self.seed.parse().ok().filter(|_| self.per_seat)
    }

    /// Whether it is a friend's challenge or a day's game.
    pub fn has_shared_throws(&self) -> bool {
        self.per_seat && self.seed_game > 0
    }

    /// The game as a challenge's link holds it, if it is over and a friend could play the same one.
    pub fn entry(&self) -> Option<Entry> {
        let choices = (self.per_seat && self.standing.won && !self.had_stand_in)
            .then(|| self.game().ok()?.choices())??;
        let help = Help { hint: self.hinted, undo: self.undone, second_try: self.second_try };
        Some(Entry { choices, help, name: String::new() })
    }

    /// Its rule set.
    pub fn rules(&self) -> NamedRules {
        NamedRules::new(*self.record.rules(), Variant::named(&self.preset))
    }

    /// Who plays.
    pub fn players(&self) -> Vec<Player> {
        Players::seated(&self.seats).first(self.record.rules().players()).to_vec()
    }

    /// If one person plays the computer: their seat, and that of the strongest opponent.
    pub fn contest(&self) -> Option<(Seat, Seat)> {
        let levels: Vec<_> = self.players().iter().map(|player| player.kind.level()).collect();
        let mut people = (0..levels.len()).filter(|seat| levels[*seat].is_none());
        let rival = (0..levels.len()).max_by_key(|seat| levels[*seat].map(|level| level as u8));
        people.next().filter(|_| people.next().is_none()).zip(rival)
    }

    /// Whether it was won or ended.
    pub fn is_finished(&self) -> bool {
        self.standing.won || self.standing.ended
    }

    /// Whether anything has been thrown.
    pub fn has_begun(&self) -> bool {
        self.pending.is_some() || self.record.turns().next().is_some()
    }

    /// Whether Your games shows it.
    pub fn is_listed(&self) -> bool {
        self.has_begun() || self.imported
    }

    /// Whether some of its turns were first played in another game.
    pub fn is_borrowed(&self) -> bool {
        self.inherited > 0 || self.second_try || self.imported
    }

    /// A digest of the whole save, which changes whenever the save does.
    pub fn revision(&self) -> u32 {
        digest(self)
    }

    /// A digest of its turns and players, which is the same wherever the game comes from.
    pub fn fingerprint(&self) -> u32 {
        digest(&(&self.record, &self.seats))
    }

    /// Whether both have the same players, turns and pending throw.
    pub fn has_same_position(&self, other: &Save) -> bool {
        (&self.record, &self.seats, self.pending) == (&other.record, &other.seats, other.pending)
    }

    pub(crate) fn origin(&self) -> u32 {
        self.origin.unwrap_or(self.id)
    }

    /// Whether it has all of another's turns, and so loses nothing of it.
    pub(crate) fn continues(&self, other: &Save) -> bool {
        let (ours, theirs) = (&self.record, &other.record);
        let mut turns = ours.turns();
        (ours.rules(), ours.first()) == (theirs.rules(), theirs.first())
            && theirs.turns().all(|turn| turns.next() == Some(turn))
            && (other.pending.is_none() || self.pending == other.pending || turns.next().is_some())
    }

    /// Whether both are one game, perhaps at different stages. Two that have parted are two games.
    pub(crate) fn is_same_game(&self, other: &Save) -> bool {
        // A shared seed can lead two separate games through the same turns.
        let is_one_playing = (&self.seed, self.seed_game) == (&other.seed, other.seed_game)
            && (self.seed_game == 0 || (!self.per_seat && (self.second_try || other.second_try)));
        let is_copy = (&self.record, &self.seats) == (&other.record, &other.seats)
            && (self.imported || other.imported || is_one_playing);
        is_copy || (self.origin() == other.origin() && (self.continues(other) || other.continues(self)))
    }

    /// Its place in the list of a class's games, or with no class of all games.
    pub(crate) fn place(&self, class: &str) -> String {
        format!("{}/{}/{}", class_games::list(class), newest_first(&self.date, self.time), self.id)
    }
}

impl Document for Save {
    const KIND: &str = "game";
    const VERSION: u32 = 3;

    fn key(&self) -> String {
        self.id.to_string()
    }

    fn lists(&self) -> Vec<String> {
        let mut lists = vec![format!("origin/{}/", self.origin())];
        if self.is_listed() {
            lists.extend([self.place(""), format!("fingerprint/{}/", self.fingerprint())]);
            lists.extend((!self.class.is_empty()).then(|| self.place(&self.class)));
        }
        lists.extend(self.per_seat_seed().map(|seed| format!("tries/{seed}/")));
        lists.extend(Score::of(self).into_iter().flat_map(|score| score.places(Save::KIND)));
        lists
    }

    /// Of two stages of one game, the further one stays. The rest of the order makes every device choose alike.
    fn merge(self, restored: Save) -> Save {
        let rank = |save: &Save| {
            let progress = (save.standing.throws, !save.imported, save.pending, save.standing.ended);
            (progress, !save.second_try, save.helped, save.skill.is_some(), save.date.clone(), save.time)
        };
        if rank(&restored) > rank(&self) { restored } else { self }
    }
}
