//! A game in progress: the phases of a turn, and undo.

mod save;

use patolli_ai::Search;
use patolli_rules::{Face, Position, Rules, Seat, Step, Steps};

use crate::{Kind, Lot, MAX_TURNS, Players, Record, Seed, Settings};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Tells this game from others on the same device.
    id: u32,
    record: Record,
    seed: Seed,
    players: Players,
    /// Thrown, and not yet played.
    pending: Option<Face>,
    /// People throw real beans and tap in the face.
    real_beans: bool,
    /// Forced moves play themselves. It is a setting, and not part of the save.
    auto_move: bool,
    /// Turns that came from a file or a link. The seed did not throw them, so undo stops there.
    inherited: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Throw {
        seat: Seat,
    },
    /// `moves` is empty when the throw can only be passed.
    Choose {
        seat: Seat,
        face: Face,
        moves: Steps,
    },
    Over {
        winner: Seat,
    },
}

/// What a tap, or the computer, asks of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Throw,
    /// A throw made elsewhere: with real beans, or by a lesson.
    Show(Face),
    /// `None` passes a throw that has no move.
    Move(Option<Step>),
    Undo,
}

impl Game {
    pub fn new(id: u32, rules: Rules, players: Players, seed: Seed, real_beans: bool) -> Game {
        let Ok(start) = Position::start(&rules, seed.lot(&rules).first) else {
            unreachable!("the lot falls on a seat")
        };
        Game { real_beans, ..Game::resume(id, Record::starting_at(rules, start), players, seed) }
    }

    /// Plays on from a record.
    pub fn resume(id: u32, record: Record, players: Players, seed: Seed) -> Game {
        Game {
            id,
            inherited: record.turns().len(),
            record,
            seed,
            players,
            pending: None,
            real_beans: false,
            auto_move: false,
        }
    }

    pub fn id(&self) -> u32 {
        self.id
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn rules(&self) -> &Rules {
        self.record.rules()
    }

    pub fn position(&self) -> &Position {
        self.record.position()
    }

    pub fn players(&self) -> &Players {
        &self.players
    }

    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    pub fn real_beans(&self) -> bool {
        self.real_beans
    }

    pub fn auto_move(&self) -> bool {
        self.auto_move
    }

    /// Takes up the settings that change how a turn is played.
    pub fn follow(&mut self, settings: &Settings) {
        (self.real_beans, self.auto_move) = (settings.real_beans, settings.auto_move);
    }

    /// The throw for who started, unless that was settled elsewhere.
    pub fn lot(&self) -> Option<Lot> {
        Some(self.seed.lot(self.rules()))
            .filter(|lot| self.inherited == 0 && lot.first == self.record.first())
    }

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

    pub fn is_over(&self) -> bool {
        self.position().winner().is_some()
    }

    /// Whether there is anything to lose by leaving.
    pub fn in_progress(&self) -> bool {
        !self.is_over() && (self.pending.is_some() || !self.record.turns().is_empty())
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
                return self.apply(Command::Show(self.seed.face(dice, self.record.turns().len())));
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
        (self.inherited..turns.len()).rev().filter(|turn| by_person(*turn)).find_map(|turn| {
            let face = turns[turn].0;
            let chose = self.record.position_at(turn).moves(self.rules(), face).len() > self.auto_move.into();
            if chose { Some((turn, Some(face))) } else { self.real_beans.then_some((turn, None)) }
        })
    }

    /// The search for the pending throw, by whoever is to move; a person gets the best advice.
    pub fn search(&self) -> Option<Search> {
        let Phase::Choose { seat, face, moves } = self.phase() else { return None };
        let level = match self.players.get(seat).kind {
            Kind::Computer(level) => level,
            Kind::Human => patolli_ai::Level::Hard,
        };
        let seed = self.seed.for_computer(self.record.turns().len());
        (!moves.is_empty()).then(|| Search::new(self.rules(), self.position(), face, level, seed))
    }

    /// Whether a seat is taken by a computer that needs the weights.
    pub fn needs_weights(&self) -> bool {
        (0..self.rules().players())
            .any(|seat| matches!(self.players.get(seat).kind, Kind::Computer(level) if level.needs_weights()))
    }

    /// The same table again: a shared seed's next game, or else one from `fresh`.
    #[must_use]
    pub fn again(&self, id: u32, fresh: u64) -> Game {
        let seed = match &self.seed {
            Seed::Shared { text, game } => Seed::Shared { text: text.clone(), game: game.saturating_add(1) },
            Seed::Drawn(_) => Seed::Drawn(fresh),
        };
        Game::new(id, *self.rules(), self.players.clone(), seed, self.real_beans)
    }
}
