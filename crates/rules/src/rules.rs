//! A valid rule set, and what follows from it.

use crate::{Board, Face, Key, Marking, Seat, Setting, Square, Step, Steps};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dice {
    Beans,
    Die,
}

impl Dice {
    /// Each face with its weight.
    pub fn faces(self) -> [(Face, u8); 6] {
        match self {
            Dice::Beans => [(0, 1), (1, 5), (2, 10), (3, 10), (4, 5), (5, 1)],
            Dice::Die => [(1, 1), (2, 1), (3, 1), (4, 1), (5, 1), (6, 1)],
        }
    }

    /// The sum of the weights.
    pub fn outcomes(self) -> u8 {
        match self {
            Dice::Beans => 32,
            Dice::Die => 6,
        }
    }

    #[inline]
    pub fn has(self, face: Face) -> bool {
        match self {
            Dice::Beans => face <= 5,
            Dice::Die => (1..=6).contains(&face),
        }
    }

    /// The face that 64 random bits show. Each of the five lowest bits is one bean.
    #[inline]
    pub fn face(self, bits: u64) -> Face {
        match self {
            Dice::Beans => (bits & 31).count_ones() as Face,
            Dice::Die => (bits % 6) as Face + 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Easy,
    Strict,
    Tries,
    First,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Centre,
    Tip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capture {
    Centre,
    Anywhere,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stuck {
    Off,
    Opponent,
    Pot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Race,
    Beads,
}

/// A rule set. Every way of making one validates it; the default is Classic.
///
/// The typed accessors give the rule *in effect*: without beads nothing costs or earns any,
/// and the goal is the race. [`Rules::get`] gives the setting as it was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    values: [u8; Key::COUNT],
    // The board looks the same from every start square, so one set of steps serves all seats.
    capture_steps: Steps,
    again_steps: Steps,
    toll_steps: Steps,
    lap: Steps,
    home_step: Steps,
}

impl Default for Rules {
    fn default() -> Rules {
        let mut values = [0; Key::COUNT];
        Key::all().for_each(|key| values[key as usize] = key.classic());
        Rules::from_values(values)
    }
}

impl Rules {
    fn from_values(values: [u8; Key::COUNT]) -> Rules {
        let none = Steps::default();
        let mut rules = Rules {
            values,
            capture_steps: none,
            again_steps: none,
            toll_steps: none,
            lap: none,
            home_step: none,
        };
        rules.lap = Steps(((1 << rules.board().squares()) - 1) << 1);
        rules.home_step = Steps(1 << rules.home());
        for step in 1..rules.home() {
            let marking = rules.board().marking(rules.square(0, step));
            let captures = match rules.capture() {
                Capture::Centre => marking == Marking::Centre,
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

    #[must_use]
    pub fn with(mut self, setting: Setting) -> Rules {
        self.values[setting.key as usize] = setting.value;
        Rules::from_values(self.values)
    }

    pub fn get(&self, key: Key) -> Setting {
        Setting { key, value: self.value(key) }
    }

    #[inline]
    fn value(&self, key: Key) -> u8 {
        self.values[key as usize]
    }

    #[inline]
    pub fn players(&self) -> usize {
        usize::from(self.value(Key::Players))
    }

    #[inline]
    pub fn stones(&self) -> u8 {
        self.value(Key::Stones)
    }

    /// Beads that each player starts with.
    #[inline]
    pub fn beads(&self) -> u8 {
        self.value(Key::Beads)
    }

    #[inline]
    pub fn board(&self) -> Board {
        Board { squares: self.value(Key::Board), triangles: self.value(Key::Triangles) }
    }

    #[inline]
    pub fn dice(&self) -> Dice {
        if self.value(Key::Dice) == 0 { Dice::Beans } else { Dice::Die }
    }

    #[inline]
    pub fn start(&self) -> Start {
        match self.value(Key::Start) {
            0 => Start::Easy,
            1 => Start::Strict,
            2 => Start::Tries,
            _ => Start::First,
        }
    }

    #[inline]
    pub fn entry(&self) -> Entry {
        if self.value(Key::Entry) == 0 { Entry::Centre } else { Entry::Tip }
    }

    pub fn capture(&self) -> Capture {
        match self.value(Key::Capture) {
            0 => Capture::Centre,
            1 => Capture::Anywhere,
            _ => Capture::None,
        }
    }

    /// Whether a rounded end gives another throw.
    pub fn ends(&self) -> bool {
        self.value(Key::Ends) == 0
    }

    /// Beads that a triangle costs.
    #[inline]
    pub fn toll(&self) -> u8 {
        if self.beads() == 0 { 0 } else { self.value(Key::Toll) }
    }

    /// Whether a throw of no holes pays the pot.
    #[inline]
    pub fn blank_pays(&self) -> bool {
        self.beads() > 0 && self.dice() == Dice::Beans && self.value(Key::Blank) == 0
    }

    #[inline]
    pub fn stuck(&self) -> Stuck {
        match self.value(Key::Stuck) {
            1 if self.beads() > 0 => Stuck::Opponent,
            2 if self.beads() > 0 => Stuck::Pot,
            _ => Stuck::Off,
        }
    }

    #[inline]
    pub fn home_prize(&self) -> bool {
        self.beads() > 0 && matches!(self.value(Key::Prizes), 0 | 3)
    }

    #[inline]
    pub fn capture_prize(&self) -> bool {
        self.beads() > 0 && matches!(self.value(Key::Prizes), 2 | 3)
    }

    #[inline]
    pub fn goal(&self) -> Goal {
        if self.beads() > 0 && self.value(Key::Goal) == 1 { Goal::Beads } else { Goal::Race }
    }

    /// How far a face moves a stone.
    #[inline]
    pub fn distance(&self, face: Face) -> u8 {
        if face == 5 { self.value(Key::Five) } else { face }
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

    /// The square of a seat's step, from 1 to home.
    pub fn square(&self, seat: Seat, step: Step) -> Square {
        let board = self.board();
        let tip = if self.entry() == Entry::Tip { board.arm() + 1 } else { 0 };
        let start = self.corner(seat) * board.period() + tip;
        (start + step % board.squares() + board.squares() - 1) % board.squares()
    }

    /// The step at which `seat` meets a square, from 1 to the number of squares.
    pub fn step_at(&self, seat: Seat, square: Square) -> Step {
        let squares = self.board().squares();
        (square % squares + squares - self.square(seat, 1)) % squares + 1
    }

    /// Steps where landing on another player's stone sends it back.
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
