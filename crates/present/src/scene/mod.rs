//! One moment at the table, in a game, a lesson or a replay.

mod choice;
mod standing;

pub use choice::{Choice, Consequence};
use patolli_game::{Game, Phase, Player, Players, Seed};
use patolli_rules::{Face, Position, Rules, Seat, Step};
pub use standing::{leaders, progress, travelled};

/// All that the board shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// The rule set.
    pub rules: Rules,
    /// Who plays.
    pub players: Players,
    /// Where the stones and beads are.
    pub position: Position,
    /// The face that lies on the mat, with the number of its throw.
    pub thrown: Option<(Face, usize)>,
    /// Differs from game to game, so that the beans never fall the same way.
    pub salt: u16,
    /// The moves on offer.
    pub choices: Vec<Choice>,
    /// The offered move that the coach prefers.
    pub advised: Option<Step>,
    /// The last move: its seat, and the steps left and reached.
    pub trail: Option<(Seat, Step, Step)>,
}

impl Scene {
    /// The game as it stands. Only a person is offered moves.
    pub fn of(game: &Game) -> Scene {
        let turns = game.record().turns().len();
        match game.phase() {
            Phase::Choose { seat, face, .. } => {
                let mut scene = Scene::after(game, turns).offering(face, turns);
                scene.choices.retain(|_| game.players().is_human(seat));
                scene
            }
            _ => Scene::after(game, turns),
        }
    }

    /// The game after so many turns.
    pub fn after(game: &Game, turns: usize) -> Scene {
        let (record, rules) = (game.record(), *game.rules());
        let last = turns.checked_sub(1).and_then(|turn| Some((turn, *record.turns().get(turn)?)));
        let position = *record.position_at(turns);
        let trail = last.and_then(|(turn, (face, from))| {
            let same_round = record.position_at(turn).round() == position.round();
            from.filter(|_| same_round).map(|from| (record.seat_at(turn), from, from + rules.distance(face)))
        });
        let thrown = last.map(|(turn, (face, _))| (face, turn));
        let salt = match game.seed() {
            Seed::Drawn(bits) | Seed::PerSeat { bits, .. } => *bits as u16,
            Seed::Shared { game, .. } => (*game as u16).wrapping_mul(997),
            _ => 0,
        };
        Scene {
            salt,
            rules,
            players: game.players().clone(),
            position,
            thrown,
            choices: Vec::new(),
            advised: None,
            trail,
        }
    }

    /// With a throw on the mat, and its moves on offer.
    #[must_use]
    pub fn offering(self, face: Face, throw: usize) -> Scene {
        let choices = Choice::all(&self.rules, &self.position, face);
        Scene { thrown: Some((face, throw)), choices, trail: None, ..self }
    }

    /// The offered move to point a newcomer at: the coach's, or else one that looks good at a glance.
    pub fn suggestion(&self) -> Option<&Choice> {
        let appeal = |choice: &&Choice| match choice.consequences.first() {
            _ if self.advised == Some(choice.from) => 3,
            Some(Consequence::GoesOut) => -2,
            Some(Consequence::Pays(_)) => -1,
            None => 0,
            Some(_) => 1,
        };
        self.choices.iter().rev().max_by_key(appeal)
    }

    /// Whose stone an offered move would capture.
    pub fn victim(&self, choice: &Choice) -> Option<(Seat, Step)> {
        let occupant = self.position.occupant(&self.rules, self.rules.square(self.seat(), choice.to));
        occupant.filter(|_| choice.consequences.contains(&Consequence::Captures))
    }

    /// The seat of the only person at the table, who can be called "you".
    pub fn only_person(&self) -> Option<Seat> {
        let mut people = (0..self.rules.players()).filter(|seat| self.players.is_human(*seat));
        people.next().filter(|_| people.next().is_none())
    }

    /// Those who have a seat in this game.
    pub fn seated(&self) -> &[Player] {
        self.players.first(self.rules.players())
    }

    /// The seat to throw, or the winner.
    pub fn seat(&self) -> Seat {
        self.position.to_throw().or(self.position.winner()).unwrap_or_default()
    }
}
