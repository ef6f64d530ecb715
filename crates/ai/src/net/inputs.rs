//! A position as the network reads it: the rules, then each side in the order of throwing.

use patolli_rules::{Capture, Dice, Entry, Goal, MAX_SEATS, Position, Rules, Seat, Start, Step, Stuck};

use super::journey::{Cost, SPAN};
use super::side::{Side, Tables};

const RULE_ROWS: usize = 22;
const MEASURES: usize = 28;
const BEAD_ROWS: usize = 7;
const STONE_ROWS: usize = 5;
const SIDE_ROWS: usize = MEASURES + BEAD_ROWS + STONE_ROWS;
const SQUARE_ROWS: usize = 52;
const LAST_STEPS: usize = 4;
/// Rows that say where each stone stands, which only the two-player network has room for.
const PLACE_ROWS: usize = SQUARE_ROWS + LAST_STEPS;
/// Rows in the first layer of a network for two players.
pub const DUEL_ROWS: usize = RULE_ROWS + 2 * (SIDE_ROWS + PLACE_ROWS);
/// Rows in the first layer of a network for three or four.
pub const CROWD_ROWS: usize = RULE_ROWS + MAX_SEATS * SIDE_ROWS;
const CAPACITY: usize = RULE_ROWS + MAX_SEATS * (MEASURES + 2) + 1;

/// The inputs that are not zero, each with its row of the first layer.
#[derive(Clone, Copy, Debug)]
pub struct Inputs {
    rows: [u8; CAPACITY],
    values: [f32; CAPACITY],
    len: usize,
    seats: [Seat; MAX_SEATS],
    sides: usize,
}

/// Turns positions into inputs, under one rule set.
#[derive(Clone, Debug)]
pub struct Encoder {
    rules: Rules,
    /// 0 if stones are captured in the centre or nowhere, 1 if anywhere, and in between for a wider zone.
    danger: f32,
    tables: Tables,
    /// Each step's square on the smallest board, so that one row serves a square of every board.
    /// They are seat 0's squares: every other path is the same one, turned or mirrored.
    squares: [u8; SPAN],
}

impl Inputs {
    /// The seats in the game, from the one to throw. A network gives their chances in this order.
    #[inline]
    pub fn seats(&self) -> &[Seat] {
        &self.seats[..self.sides]
    }

    /// Each row with its value.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (usize, f32)> {
        self.rows[..self.len].iter().zip(&self.values).map(|(row, value)| (usize::from(*row), *value))
    }

    #[inline]
    fn set(&mut self, row: usize, value: f32) {
        (self.rows[self.len], self.values[self.len]) = (row as u8, value);
        self.len += usize::from(value != 0.0);
    }

    #[inline]
    fn set_all(&mut self, first_row: usize, values: &[f32]) {
        values.iter().enumerate().for_each(|(index, value)| self.set(first_row + index, *value));
    }
}

impl Encoder {
    /// Works out the tables for a rule set, which takes as long as some hundreds of positions do.
    pub fn new(rules: &Rules) -> Encoder {
        let places: &[u8] = match rules.board().period() {
            13 => &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
            15 => &[0, 1, 2, 3, 4, 5, 5, 6, 7, 8, 8, 9, 10, 11, 12],
            _ => &[0, 1, 1, 2, 3, 4, 5, 5, 6, 7, 8, 8, 9, 10, 11, 12, 12],
        };
        let mut squares = [0; SPAN];
        for step in 1..rules.home() {
            let square = usize::from(rules.square(0, step));
            squares[usize::from(step)] = (square / places.len() * 13) as u8 + places[square % places.len()];
        }
        let danger = match rules.capture() {
            Capture::Centre => rules.capture_steps().len().saturating_sub(4) as f32 / 48.0,
            Capture::Anywhere => 1.0,
            Capture::None => 0.0,
        };
        Encoder { rules: *rules, danger, tables: Tables::new(rules), squares }
    }

    /// The rules that it encodes under.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// For a game still in play, with `first` to throw.
    pub fn encode(&self, position: &Position, first: Seat) -> Inputs {
        let rules = &self.rules;
        let mut inputs =
            Inputs { rows: [0; CAPACITY], values: [0.0; CAPACITY], len: 0, seats: [0; 4], sides: 0 };
        for seat in (first..first + MAX_SEATS).map(|seat| seat % MAX_SEATS) {
            inputs.seats[inputs.sides % MAX_SEATS] = seat;
            inputs.sides += usize::from(position.in_game(seat));
        }
        inputs.set_all(0, &describe_rules(rules, self.danger, position, inputs.sides));
        let sides = self.tables.sides(rules, position);
        let (seats, mut row) = (inputs.seats, RULE_ROWS);
        let seats = &seats[..inputs.sides];
        for (place, &seat) in seats.iter().enumerate() {
            let payer = seats[if place == 0 { seats.len() } else { place } - 1];
            let mut leader = &sides[payer];
            for other in seats.iter().filter(|other| **other != seat) {
                leader =
                    if sides[*other].journey[1][0] < leader.journey[1][0] { &sides[*other] } else { leader };
            }
            let delay = if place == 0 { -0.5 } else { 0.5 };
            inputs
                .set_all(row, &measure(rules, position, seat, [&sides[seat], leader, &sides[payer]], delay));
            let beads = usize::from(position.beads(seat));
            inputs.set(row + MEASURES + beads, f32::from(beads < BEAD_ROWS && rules.beads() > 0));
            inputs.set(
                row + MEASURES + BEAD_ROWS + sides[seat].left - 1,
                f32::from(sides[seat].left <= STONE_ROWS),
            );
            row += SIDE_ROWS;
            if rules.players() == 2 {
                position.on_board(seat).for_each(|step| self.place_stone(&mut inputs, row, step));
                row += PLACE_ROWS;
            }
        }
        inputs
    }

    #[inline]
    fn place_stone(&self, inputs: &mut Inputs, first_row: usize, step: Step) {
        let row = match usize::from(self.rules.home() - step - 1) {
            short @ ..LAST_STEPS => SQUARE_ROWS + short,
            _ => self.squares[usize::from(step)].into(),
        };
        inputs.set(first_row + row, 1.0);
    }
}

/// Nearly all zero under Classic.
#[inline]
fn describe_rules(rules: &Rules, danger: f32, position: &Position, sides: usize) -> [f32; RULE_ROWS] {
    let rounds = rules.goal() == Goal::Beads;
    [
        1.0,
        (sides - 2) as f32,
        f32::from(rules.beads() == 0),
        f32::from(rules.board().squares() - 52) / 16.0,
        f32::from(rules.dice() == Dice::Die),
        f32::from(rules.distance(5) == 5),
        f32::from(rules.start() != Start::Easy),
        f32::from(rules.start() == Start::Tries),
        f32::from(rules.entry() == Entry::Tip),
        danger,
        f32::from(rules.capture() == Capture::None),
        f32::from(!rules.ends()),
        f32::from(rules.toll() == 2),
        f32::from(!rules.blank_pays()),
        f32::from(rules.stuck() == Stuck::Opponent),
        f32::from(rules.stuck() == Stuck::Pot),
        f32::from(!rules.home_prize()),
        f32::from(rules.capture_prize()),
        f32::from(rounds),
        if rounds { squash(f32::from(position.pot()) / 4.0) } else { 0.0 },
        if rounds { f32::from(rules.stones()) / 6.0 } else { 0.0 },
        position.tries_left(rules).map_or(0.0, |left| f32::from(left) / 5.0),
    ]
}

/// A side against its nearest rival in the race, and against the side whose tolls it collects.
/// Luck evens out, so a lead counts in proportion to the square root of what is left.
#[inline]
fn measure(rules: &Rules, position: &Position, seat: Seat, sides: [&Side; 3], delay: f32) -> [f32; MEASURES] {
    let [side, leader, payer] = sides;
    let [hurried, careful, thrifty]: Cost = side.journey;
    let scale = 1.0 / (careful[0] + leader.journey[1][0] + 2.0).sqrt();
    let lead = |style: usize| (leader.journey[style][0] - side.journey[style][0] - delay) * scale;
    let beads = f32::from(position.beads(seat));
    let prizes = f32::from(rules.home_prize()) * (side.left as f32 - leader.left as f32);
    let (bills, income) = (thrifty[1], payer.journey[2][1]);
    let margin = (beads + 0.5 - bills + 0.7 * income + 0.5 * prizes) / (1.0 + bills + income).sqrt();
    let staked = f32::from(rules.beads() > 0);
    [
        squash(lead(1)),
        2.0 * squash(lead(0) - lead(1)),
        2.0 * squash(lead(2) - lead(1)),
        careful[0].sqrt() / 3.0 - 1.5,
        4.0 * scale - 0.6,
        (careful[0] - hurried[0]) * scale * 3.0,
        (thrifty[0] - careful[0]) * scale * 3.0,
        squash(bills / 2.0 - staked),
        squash(hurried[1] - careful[1]),
        squash(careful[1] - thrifty[1]) * 2.0,
        (side.rear_pair[1][0] - side.rear[1][0]) * scale - 1.0,
        side.rear[1][0] * scale - 1.5,
        squash((side.rear_pair[2][1] - staked * 2.0) / 2.0),
        squash((side.rear[2][1] - staked * 2.0) / 2.0),
        staked * squash(margin - 1.5),
        staked * (beads.sqrt() - 2.3),
        staked * squash((beads - bills) / 3.0),
        f32::from(position.waiting(seat)) / 2.0,
        f32::from(rules.start() == Start::First && !position.has_entered(seat)),
        2.0 * side.stuck,
        3.0 * side.must_pay,
        2.0 * side.again,
        2.0 * side.shot,
        2.0 * side.risk_now * scale,
        side.risk_soon * scale,
        squash((leader.patient[0] - side.patient[0] - delay) * scale * 1.5),
        (2.0 * (side.patient[0] - side.patient[1]) - 0.4 * careful[0]) * scale,
        3.0 * (side.gain - 0.8),
    ]
}

/// Nearly unchanged when small, and never beyond ±6.
#[inline]
fn squash(value: f32) -> f32 {
    value / (1.0 + value.abs() / 6.0)
}
