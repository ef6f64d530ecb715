//! A valid rule set, and what follows from it.

use core::array::from_fn;

use crate::{
    Board, Capture, Dice, Entry, Face, Goal, MAX_SEATS, Marking, Rule, RuleValue, Seat, Square, Start, Step,
    Steps, Stuck,
    rule::declared::{AnyValue, Blank, Direction, Ends, Players, Prizes, Values, Zone},
};

/// A rule set. Every way of making one validates it; the default is Classic.
///
/// The typed accessors give the rule *in effect*: without beads nothing costs or earns any,
/// and the goal is the race. [`Rules::value`] gives the value as it was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    values: Values,
    // The markings look the same from every start square, either way round, so one set of steps serves all seats.
    capture_steps: Steps,
    again_steps: Steps,
    toll_steps: Steps,
    lap: Steps,
    home_step: Steps,
    starts: [[Step; MAX_SEATS]; MAX_SEATS],
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::from_values(Values::CLASSIC)
    }
}

impl Rules {
    pub(crate) fn from_values(values: Values) -> Rules {
        let none = Steps::default();
        let mut rules = Rules {
            values,
            capture_steps: none,
            again_steps: none,
            toll_steps: none,
            lap: none,
            home_step: none,
            starts: Default::default(),
        };
        rules.lap = Steps(((1 << rules.board().squares()) - 1) << 1);
        rules.home_step = Steps(1 << rules.home());
        rules.starts = from_fn(|seat| from_fn(|other| rules.step_at(seat, rules.start_square(other))));
        for step in 1..rules.home() {
            let square = rules.square(0, step);
            let marking = rules.board().marking(square);
            let captures = match rules.capture() {
                Capture::Centre => rules.board().depth(square) <= u8::from(values.zone == Zone::Wide),
                Capture::Anywhere => true,
                Capture::None => false,
            };
            let again = rules.ends() && marking == Marking::End;
            let toll = rules.toll() > 0 && marking == Marking::Triangle;
            rules.capture_steps.0 |= u128::from(captures) << step;
            rules.again_steps.0 |= u128::from(again) << step;
            rules.toll_steps.0 |= u128::from(toll) << step;
        }
        rules
    }

    /// A rule's value as it was chosen, whether or not it [matters](Rules::matters).
    pub fn value(&self, rule: Rule) -> RuleValue {
        RuleValue(self.values.get(rule))
    }

    /// These rules, with one changed.
    #[must_use]
    pub fn set(mut self, value: RuleValue) -> Rules {
        self.values.set(value.0);
        Rules::from_values(self.values)
    }

    /// These rules for that many players; unchanged if no game has so many.
    #[must_use]
    pub fn with_players(self, players: usize) -> Rules {
        let wanted = u8::try_from(players).ok().map(|count| RuleValue(AnyValue::Players(Players(count))));
        Rule::Players.values().find(|value| Some(*value) == wanted).map_or(self, |value| self.set(value))
    }

    /// The values that differ from `base`'s, in the order of a link.
    pub fn changes_from(&self, base: &Rules) -> impl Iterator<Item = RuleValue> + use<> {
        let (own, base) = (self.values, base.values);
        let changed = Rule::ALL.iter().filter(move |rule| own.get(**rule) != base.get(**rule));
        changed.map(move |rule| RuleValue(own.get(*rule)))
    }

    /// Whether a rule has any effect, given the others.
    pub fn matters(&self, rule: Rule) -> bool {
        match rule {
            Rule::Toll => !self.toll_steps().is_empty(),
            Rule::Blank => self.beads() > 0 && self.dice() == Dice::Beans,
            Rule::Triangles | Rule::Stuck | Rule::Prizes | Rule::Goal => self.beads() > 0,
            Rule::Zone => self.capture() == Capture::Centre,
            _ => true,
        }
    }

    /// How many seats there are.
    #[inline]
    pub fn players(&self) -> usize {
        usize::from(self.values.players.0)
    }

    /// Stones that each player has.
    #[inline]
    pub fn stones(&self) -> u8 {
        self.values.stones.0
    }

    /// Beads that each player starts with.
    #[inline]
    pub fn beads(&self) -> u8 {
        self.values.beads.0
    }

    /// The squares and their markings.
    #[inline]
    pub fn board(&self) -> Board {
        Board { squares: self.values.board as u8, triangles: self.values.triangles as u8 }
    }

    /// What is thrown.
    #[inline]
    pub fn dice(&self) -> Dice {
        self.values.dice
    }

    /// Which throws bring a stone in.
    #[inline]
    pub fn start(&self) -> Start {
        self.values.start
    }

    /// Where a path begins and ends.
    #[inline]
    pub fn entry(&self) -> Entry {
        self.values.entry
    }

    /// Where a stone can be captured; [`Rules::capture_steps`] has the steps.
    pub fn capture(&self) -> Capture {
        self.values.capture
    }

    /// Whether a rounded end gives another throw.
    pub fn ends(&self) -> bool {
        self.values.ends == Ends::On
    }

    /// Beads that a triangle costs.
    #[inline]
    pub fn toll(&self) -> u8 {
        if self.beads() == 0 { 0 } else { self.values.toll as u8 }
    }

    /// Whether a throw of no holes pays the pot.
    #[inline]
    pub fn blank_pays(&self) -> bool {
        self.beads() > 0 && self.dice() == Dice::Beans && self.values.blank == Blank::Pot
    }

    /// Who gets a bead when a throw leaves no move.
    #[inline]
    pub fn stuck(&self) -> Stuck {
        if self.beads() > 0 { self.values.stuck } else { Stuck::Off }
    }

    /// Whether a stone home earns a bead.
    #[inline]
    pub fn home_prize(&self) -> bool {
        self.beads() > 0 && matches!(self.values.prizes, Prizes::Home | Prizes::Both)
    }

    /// Whether a capture earns a bead.
    #[inline]
    pub fn capture_prize(&self) -> bool {
        self.beads() > 0 && matches!(self.values.prizes, Prizes::Capture | Prizes::Both)
    }

    /// What wins the game.
    #[inline]
    pub fn goal(&self) -> Goal {
        if self.beads() > 0 { self.values.goal } else { Goal::Race }
    }

    /// How far a face moves a stone.
    #[inline]
    pub fn distance(&self, face: Face) -> u8 {
        if face == 5 { self.values.five as u8 } else { face }
    }

    /// The last step.
    #[inline]
    pub fn home(&self) -> Step {
        self.board().squares() + u8::from(self.entry() == Entry::Tip)
    }

    /// The arm, 0 to 3 clockwise, that a seat owns.
    #[inline]
    pub fn corner(&self, seat: Seat) -> u8 {
        let corner = (seat % 4) as u8;
        if self.players() == 2 { corner * 2 % 4 } else { corner }
    }

    /// Whether a seat travels clockwise, the way that the squares are numbered.
    #[inline]
    pub fn clockwise(&self, seat: Seat) -> bool {
        self.values.direction == Direction::Clockwise || seat.is_multiple_of(2)
    }

    /// The square of a seat's step, from 1 to home.
    pub fn square(&self, seat: Seat, step: Step) -> Square {
        let squares = self.board().squares();
        let walked = (step % squares + squares - 1) % squares;
        (self.start_square(seat) + if self.clockwise(seat) { walked } else { squares - walked }) % squares
    }

    /// The step at which `seat` meets a square, from 1 to the number of squares.
    pub fn step_at(&self, seat: Seat, square: Square) -> Step {
        let squares = self.board().squares();
        let (start, square) = (self.start_square(seat), square % squares);
        let walked = if self.clockwise(seat) { squares + square - start } else { squares + start - square };
        walked % squares + 1
    }

    #[inline]
    fn start_square(&self, seat: Seat) -> Square {
        let board = self.board();
        let tip = if self.entry() == Entry::Tip { board.arm() + u8::from(self.clockwise(seat)) } else { 0 };
        self.corner(seat) * board.period() + tip
    }

    /// Steps where landing on another player's stone sends it back. They are the same for every seat.
    #[inline]
    pub fn capture_steps(&self) -> Steps {
        self.capture_steps
    }

    /// Steps that give another throw.
    #[inline]
    pub fn again_steps(&self) -> Steps {
        self.again_steps
    }

    /// Steps that cost the toll.
    #[inline]
    pub fn toll_steps(&self) -> Steps {
        self.toll_steps
    }

    /// The step at which `seat` meets each seat's start square.
    #[inline]
    pub(crate) fn starts_seen_by(&self, seat: Seat) -> [Step; MAX_SEATS] {
        self.starts[seat % MAX_SEATS]
    }

    /// One step for each square of the board.
    #[inline]
    pub(crate) fn lap(&self) -> Steps {
        self.lap
    }

    #[inline]
    pub(crate) fn home_step(&self) -> Steps {
        self.home_step
    }
}
