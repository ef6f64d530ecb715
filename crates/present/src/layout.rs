//! Where everything lies on the mat. The origin is the centre of the cross, and y points down.

use std::fmt;

use patolli_rules::{Position, Rules, Seat, Square, Step};

/// The side of a square. Whole units keep float formatting out of the download.
pub const SQUARE: i32 = 100;
/// A rounded end is this much longer than a square, so that a stone fits its curve.
const END_EXTRA: i32 = 22;
/// The width of the mat's bound edge.
pub(crate) const BINDING: i32 = 16;

/// A place on the mat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// To the right.
    pub x: i32,
    /// Down.
    pub y: i32,
}

impl Point {
    /// The squared distance.
    pub fn gap(self, other: Point) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }

    /// Whether the two are no further apart than `reach`.
    pub fn within(self, other: Point, reach: i32) -> bool {
        self.gap(other) <= reach * reach
    }

    /// Turned clockwise by quarter turns.
    pub(crate) fn turned(self, quarters: u8) -> Point {
        (0..quarters).fold(self, |Point { x, y }, _| Point { x: -y, y: x })
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.x, self.y)
    }
}

/// A stone where it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stone {
    /// Whose it is.
    pub seat: Seat,
    /// How far it has come.
    pub step: Step,
    /// Its middle.
    pub at: Point,
}

/// Corner 0's arm points down and left. Each seat's waiting and home stones lie in the gap
/// that its centre square points at.
pub struct Layout<'a> {
    rules: &'a Rules,
    end_extra: i32,
    /// From the tips of the cross to the edge of the picture.
    margin: i32,
}

impl Layout<'_> {
    /// For a screen.
    pub fn new(rules: &Rules) -> Layout<'_> {
        Layout { rules, end_extra: END_EXTRA, margin: BINDING + 22 }
    }

    /// On paper there is no mat, and shorter ends leave more room for the squares.
    pub(crate) fn on_paper(rules: &Rules) -> Layout<'_> {
        Layout { rules, end_extra: 0, margin: 6 }
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.rules
    }

    /// How far the straight part of an arm runs.
    pub(crate) fn shaft(&self) -> i32 {
        i32::from(self.rules.board().arm()) * SQUARE + self.end_extra
    }

    /// From the centre to the tips of the cross, across or down.
    fn reach(&self) -> i32 {
        self.shaft() * 707 / 1000 + SQUARE
    }

    /// From the centre to the edge of the picture.
    pub fn half(&self) -> i32 {
        self.reach() + self.margin
    }

    /// The whole picture, as SVG gives a box.
    pub fn view_box(&self) -> [i32; 4] {
        [-self.half(), -self.half(), 2 * self.half(), 2 * self.half()]
    }

    /// A square's row, from 0 at the centre, and its lane: 1 on the way out, -1 on the way back.
    pub(crate) fn row_and_lane(&self, square: Square) -> (i32, i32) {
        let board = self.rules.board();
        let place = square % board.period();
        if place <= board.arm() { (place.into(), 1) } else { ((board.period() - place).into(), -1) }
    }

    /// The middle of a square.
    pub fn square(&self, square: Square) -> Point {
        let board = self.rules.board();
        let (row, lane) = self.row_and_lane(square);
        // A rounded end has its middle further in, the more so the shorter it is.
        let is_end = row == i32::from(board.arm());
        let (across, along) =
            if is_end { (41 + self.end_extra / 5, 41 + self.end_extra * 3 / 7) } else { (50, 50) };
        let (across, along) = (lane * across, row * SQUARE + along);
        Point { x: (across - along) * 707 / 1000, y: (across + along) * 707 / 1000 }
            .turned(square / board.period())
    }

    /// The middle of the square that a seat's stone is on after so many steps.
    pub fn step(&self, seat: Seat, step: Step) -> Point {
        self.square(self.rules.square(seat, step))
    }

    /// The waiting stones make a heap, which empties from the end nearest the board.
    pub(crate) fn waiting(&self, seat: Seat, slot: u8) -> Point {
        const HEAP: [(i32, i32); 6] = [(0, 378), (-88, 378), (88, 378), (-44, 302), (44, 302), (0, 226)];
        let first = [0, 3, 3, 2, 0, 0][usize::from(self.rules.stones() - 1)];
        let (x, y) = match (self.rules.stones(), slot) {
            (1, _) => (0, 290),
            (4, 0) => HEAP[0],
            _ => HEAP[(first + usize::from(slot)) % HEAP.len()],
        };
        Point { x, y: y + (self.reach() - 540) / 3 }.turned(self.rules.corner(seat))
    }

    /// The row of places for stones that are home.
    pub(crate) fn home(&self, seat: Seat, slot: u8) -> Point {
        let x = (2 * i32::from(slot) + 1 - i32::from(self.rules.stones())) * 46;
        Point { x, y: self.reach() - 50 }.turned(self.rules.corner(seat))
    }

    /// Where a stone that reaches `step` comes to rest.
    pub fn landing(&self, before: &Position, seat: Seat, step: Step) -> Point {
        if step == self.rules.home() { self.home(seat, before.home(seat)) } else { self.step(seat, step) }
    }

    /// The places that a move touches, from where the stone lies to where it comes to rest.
    pub fn path(&self, before: &Position, seat: Seat, from: Step, to: Step) -> Vec<Point> {
        let start = if from == 0 {
            self.waiting(seat, before.waiting(seat).saturating_sub(1))
        } else {
            self.step(seat, from)
        };
        let mut path = vec![start];
        path.extend((from + 1..=to).map(|step| self.step(seat, step)));
        path.extend((to == self.rules.home()).then(|| self.landing(before, seat, to)));
        path
    }

    /// Every stone, seat by seat.
    pub fn stones(&self, position: &Position) -> Vec<Stone> {
        let mut stones = Vec::new();
        for seat in 0..self.rules.players() {
            for (index, step) in (0..).zip(position.stones(self.rules, seat)) {
                let at = match step {
                    0 => self.waiting(seat, index),
                    _ if step == self.rules.home() => {
                        self.home(seat, index + position.home(seat) - self.rules.stones())
                    }
                    _ => self.step(seat, step),
                };
                stones.push(Stone { seat, step, at });
            }
        }
        stones
    }
}
