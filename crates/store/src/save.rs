//! A game as it is kept, which can be listed without being played through.

use patolli_game::{Command, Game, Player, Players, RecordError, Seed, Transcript};
use patolli_present::{scene::leaders, words::NamedRules};
use patolli_rules::{Face, Seat, Variant};
use serde::{Deserialize, Serialize};

/// A kept game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    pub id: u32,
    record: Transcript,
    /// A drawn seed in decimal, since JSON numbers lose bits; or a shared seed's text.
    seed: String,
    /// 0 for a drawn seed.
    seed_game: u32,
    seats: Vec<Player>,
    pending: Option<Face>,
    real_beans: bool,
    inherited: u32,
    /// Who started was not the seed's doing.
    #[serde(default)]
    began_elsewhere: bool,
    /// The preset that its rules are named after.
    #[serde(default)]
    preset: String,
    /// It was begun as the short game, so Play again is another.
    #[serde(default)]
    pub short: bool,
    /// It came from a file, and has not been played on.
    #[serde(default)]
    pub imported: bool,
    /// The day that it was last played, as in `2026-12-25`.
    #[serde(default)]
    pub date: String,
    /// Hint or Undo was used.
    #[serde(default)]
    pub helped: bool,
    /// It was played on from a position of another game, or from before the end of its own.
    #[serde(default)]
    pub second_try: bool,
    /// Changes when storage has lost or refused it, since what a tab then writes may not be the newest.
    #[serde(default)]
    restored: u32,
    /// Absent from the first release's saves.
    standing: Option<Standing>,
}

/// How a kept game stands.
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

impl Standing {
    fn of(game: &Game) -> Standing {
        let leaders = leaders(game.rules(), game.position());
        Standing { leaders, won: game.is_over(), ended: false, throws: game.record().turns().len() }
    }
}

impl Save {
    pub fn new(id: u32, game: &Game, preset: Variant) -> Save {
        let (seed, seed_game) = match game.seed() {
            Seed::Shared { text, game } => (text.clone(), *game),
            Seed::Drawn(bits) => (bits.to_string(), 0),
            _ => Default::default(),
        };
        Save {
            version: if (game.rules().to_string().split('&').count() == 16) { 1 } else { 2 },
            id,
            record: game.record().transcript(),
            seed,
            seed_game,
            seats: game.players().first(game.rules().players()).to_vec(),
            pending: game.pending(),
            real_beans: game.real_beans(),
            inherited: game.inherited().unwrap_or(0) as u32,
            began_elsewhere: game.inherited().is_some(),
            preset: preset.name().into(),
            short: false,
            imported: false,
            date: String::new(),
            helped: false,
            second_try: false,
            restored: 0,
            standing: Some(Standing::of(game)),
        }
    }

    /// The same game, as it now stands.
    pub fn with(&self, game: &Game) -> Save {
        let Save { short, restored, helped, second_try, .. } = *self;
        let date = self.date.clone();
        Save { short, restored, helped, second_try, date, ..Save::new(self.id, game, self.rules().preset) }
    }

    /// The same, from a file that may say anything: its turns are played through, and decide how it stands.
    pub(super) fn checked(&self) -> Result<Save, RecordError> {
        let mut save = Save { imported: self.imported, ..self.with(&self.game()?) };
        save.set_ended(self.standing().ended);
        Ok(save)
    }

    pub(super) fn without_turns(&self) -> Save {
        Save { record: Transcript::new(*self.record.rules(), self.record.first(), ""), ..self.clone() }
    }

    /// The length of its turns' text.
    pub(super) fn bytes(&self) -> usize {
        self.record.bytes()
    }

    pub(super) fn throws(&self) -> usize {
        self.standing.as_ref().map_or_else(|| self.record.turns().count(), |standing| standing.throws)
    }

    /// Whether the first release wrote it, and so left out the later fields.
    pub(super) fn is_bare(&self) -> bool {
        self.standing.is_none()
    }

    /// 0 for unfinished, 1 for finished and 2 for imported. Games make room only for others of their category.
    pub(super) fn category(&self) -> usize {
        if self.imported { 2 } else { self.is_finished().into() }
    }

    /// Whether some of its turns were first played in another game.
    pub fn is_borrowed(&self) -> bool {
        self.inherited > 0 || self.second_try || self.imported
    }

    /// If one person plays the computer: their seat, and that of the strongest opponent.
    pub fn contest(&self) -> Option<(Seat, Seat)> {
        let levels: Vec<_> = self.players().iter().map(|player| player.kind.level()).collect();
        let mut people = (0..levels.len()).filter(|seat| levels[*seat].is_none());
        let rival = (0..levels.len()).max_by_key(|seat| levels[*seat].map(|level| level as u8));
        people.next().filter(|_| people.next().is_none()).zip(rival)
    }

    /// Plays it through.
    pub fn game(&self) -> Result<Game, RecordError> {
        let seed = match self.seed_game {
            0 => Seed::Drawn(self.seed.parse().map_err(|_| RecordError::Field("seed"))?),
            game => Seed::Shared { text: self.seed.clone(), game },
        };
        let inherited = (self.began_elsewhere || self.inherited > 0).then_some(self.inherited as usize);
        let mut game = Game::resume(self.record.replay()?, Players::seated(&self.seats), seed, inherited);
        game.set_options(self.real_beans, false);
        let is_legal = self.pending.is_none_or(|face| game.apply(Command::Show(face)));
        if is_legal { Ok(game) } else { Err(RecordError::Field("pending")) }
    }

    /// Plays it through if it does not yet say how it stands.
    pub(super) fn settle(&mut self) -> Result<(), RecordError> {
        if self.standing.is_none() {
            self.standing = Some(Standing::of(&self.game()?));
        }
        Ok(())
    }

    /// Tells it from the other games on this device.
    pub fn id(&self) -> u32 {
        self.id
    }

    /// Its rule set.
    pub fn rules(&self) -> NamedRules {
        NamedRules::new(*self.record.rules(), Variant::named(&self.preset))
    }

    /// Who plays.
    pub fn players(&self) -> Vec<Player> {
        Players::seated(&self.seats).first(self.record.rules().players()).to_vec()
    }

    /// How it stands.
    pub fn standing(&self) -> Standing {
        self.standing.clone().unwrap_or_default()
    }

    pub fn set_ended(&mut self, ended: bool) {
        self.standing.iter_mut().for_each(|standing| standing.ended = ended);
    }

    /// Whether it was won or ended.
    pub fn is_finished(&self) -> bool {
        self.standing.as_ref().is_some_and(|standing| standing.won || standing.ended)
    }

    /// Whether anything has been thrown.
    pub fn has_begun(&self) -> bool {
        self.pending.is_some() || self.record.turns().next().is_some()
    }

    /// Which of two keys it goes under: the first release's, or the one that that release never sees.
    pub(super) fn key_index(&self) -> usize {
        usize::from(!(self.record.rules().to_string().split('&').count() == 16))
    }

    /// Whether it has all of another's turns, and so loses nothing of it.
    pub fn continues(&self, other: &Save) -> bool {
        let (ours, theirs) = (&self.record, &other.record);
        let mut turns = ours.turns();
        (ours.rules(), ours.first()) == (theirs.rules(), theirs.first())
            && theirs.turns().all(|turn| turns.next() == Some(turn))
            && (other.pending.is_none() || self.pending == other.pending || turns.next().is_some())
    }

    pub(super) fn mark_restored(&mut self) {
        self.restored = self.restored.rotate_left(1) ^ self.fingerprint();
    }

    /// Whether it can be trusted to come after an `earlier` stored state of its game, even if it has fewer turns.
    pub(super) fn follows(&self, earlier: &Save) -> bool {
        self.restored == earlier.restored || self.continues(earlier)
    }

    /// Whether it is the same players' same game, whatever its id.
    pub fn repeats(&self, other: &Save) -> bool {
        (&self.record, &self.seats) == (&other.record, &other.seats)
    }

    pub(super) fn shares_seed(&self, other: &Save) -> bool {
        (&self.seed, self.seed_game) == (&other.seed, other.seed_game)
    }

    /// An id that the same players' same game gets wherever it comes from. FNV-1a.
    pub fn fingerprint(&self) -> u32 {
        let text = serde_json::to_string(&(&self.record, &self.seats)).unwrap_or_default();
        text.bytes().fold(0x811c_9dc5, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    }
}
