//! A game in progress: the phases of a turn, and undo.

use patolli_ai::{Level, Search};
use patolli_rules::{Face, Position, Rules, Seat, Step, Steps};

use crate::{Lot, MAX_TURNS, Players, Record, Seed};

/// A record that is being played on, with its players and its source of throws.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    record: Record,
    seed: Seed,
    players: Players,
    /// Thrown, and not yet played.
    pending: Option<Face>,
    real_beans: bool,
    auto_move: bool,
    inherited: Option<usize>,
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// A throw.
    Throw {
        /// Whose turn it is.
        seat: Seat,
    },
    /// A move.
    Choose {
        /// Whose turn it is.
        seat: Seat,
        /// What was thrown.
        face: Face,
        /// Empty when the throw can only be passed.
        moves: Steps,
    },
    /// Nothing.
    Over {
        /// Who won.
        winner: Seat,
    },
}

/// What a tap, or the computer, asks of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// The seed's next throw.
    Throw,
    /// A throw made elsewhere: with real beans, or by a lesson.
    Show(Face),
    /// The step to move from; `None` passes a throw that has no move.
    Move(Option<Step>),
    /// Back to a person's last choice.
    Undo,
}

impl Game {
    /// A game in which the seed's lot says who starts.
    pub fn new(rules: Rules, players: Players, seed: Seed) -> Game {
        let Ok(start) = Position::start(&rules, seed.lot(&rules).first) else {
            unreachable!("the lot falls on a seat")
        };
        Game::resume(Record::starting_at(rules, start), players, seed, None)
    }

    /// Plays on from a record; see [`Game::inherited`].
    pub fn resume(record: Record, players: Players, seed: Seed, inherited: Option<usize>) -> Game {
        let inherited = inherited.map(|turns| turns.min(record.turns().len()));
        Game { record, seed, players, pending: None, real_beans: false, auto_move: false, inherited }
    }

    /// The turns so far.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The rule set.
    pub fn rules(&self) -> &Rules {
        self.record.rules()
    }

    /// The position before any pending throw is played.
    pub fn position(&self) -> &Position {
        self.record.position()
    }

    /// Who plays.
    pub fn players(&self) -> &Players {
        &self.players
    }

    /// Where the throws come from.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// What has been thrown, and not yet played.
    pub fn pending(&self) -> Option<Face> {
        self.pending
    }

    /// Whether people throw real beans and tap in the face.
    pub fn real_beans(&self) -> bool {
        self.real_beans
    }

    /// Whether a person's forced moves play themselves, so that undo passes over them.
    pub fn auto_move(&self) -> bool {
        self.auto_move
    }

    /// Changes how a turn is played, even in the middle of one. A shared seed's game takes no real beans,
    /// since its throws must be everyone's.
    pub fn set_options(&mut self, real_beans: bool, auto_move: bool) {
        self.real_beans = real_beans && !self.seed.is_shared();
        self.auto_move = auto_move;
    }

    /// If the game began elsewhere, how many turns it came with. The seed threw neither those nor
    /// the lot, so undo stops there.
    pub fn inherited(&self) -> Option<usize> {
        self.inherited
    }

    /// The throw for who started, unless that was settled elsewhere.
    pub fn lot(&self) -> Option<Lot> {
        Some(self.seed.lot(self.rules()))
            .filter(|lot| self.inherited.is_none() && lot.first == self.record.first())
    }

    /// What the game is waiting for.
    pub fn phase(&self) -> Phase {
        let position = self.position();
        match (position.to_throw(), self.pending) {
            (None, _) => Phase::Over { winner: position.winner().unwrap_or_default() },
            (Some(seat), None) => Phase::Throw { seat },
            (Some(seat), Some(face)) => {
                Phase::Choose { seat, face, moves: position.moves(self.rules(), face) }
            }
        }
    }

    /// Whether someone has won.
    pub fn is_over(&self) -> bool {
        self.position().winner().is_some()
    }

    /// Whether the record has grown as long as a record may be.
    pub fn is_full(&self) -> bool {
        self.record.turns().len() >= MAX_TURNS
    }

    /// Carries out a command, and says whether it was possible. If not, nothing changes.
    #[must_use]
    pub fn apply(&mut self, command: Command) -> bool {
        let dice = self.rules().dice();
        match (command, self.phase()) {
            (Command::Throw, Phase::Throw { .. }) => {
                return self.apply(Command::Show(self.seed.next_face(&self.record)));
            }
            (Command::Show(face), Phase::Throw { .. }) if dice.has(face) && !self.is_full() => {
                self.pending = Some(face)
            }
            (Command::Move(from), Phase::Choose { face, .. }) if self.record.push((face, from)).is_ok() => {
                self.pending = None
            }
            (Command::Undo, _) => {
                let Some((turns, pending)) = self.undo_point() else { return false };
                self.record.truncate(turns);
                self.pending = pending;
            }
            _ => return false,
        }
        true
    }

    /// Whether [`Command::Undo`] is possible.
    pub fn can_undo(&self) -> bool {
        self.undo_point().is_some()
    }

    /// A person's last choice: a move that they tapped or, with real beans, any face tapped in.
    fn undo_point(&self) -> Option<(usize, Option<Face>)> {
        let turns = self.record.turns();
        let by_person = |turn: usize| self.players.is_human(self.record.seat_at(turn));
        if self.real_beans && self.pending.is_some() && by_person(turns.len()) {
            return Some((turns.len(), None));
        }
        (self.inherited.unwrap_or(0)..turns.len()).rev().filter(|turn| by_person(*turn)).find_map(|turn| {
            let face = turns[turn].0;
            let chose = self.record.position_at(turn).moves(self.rules(), face).len() > self.auto_move.into();
            if chose { Some((turn, Some(face))) } else { self.real_beans.then_some((turn, None)) }
        })
    }

    /// The search for the pending throw, by whoever is to move; a person gets the best advice.
    pub fn search(&self) -> Option<Search> {
        let Phase::Choose { seat, face, moves } = self.phase() else { return None };
        let level = self.players.get(seat).kind.level().unwrap_or(Level::Hard);
        let seed = self.seed.for_answer(&self.record, face);
        (!moves.is_empty()).then(|| Search::new(self.rules(), self.position(), face, level, seed))
    }
}
