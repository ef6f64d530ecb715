//! Where everything lies on the mat. The origin is the centre of the cross, and y points down.

use std::fmt;

use patolli_rules::{Position, Rules, Seat, Square, Step, Stuck};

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
    /// The centre of the cross.
    pub const ORIGIN: Point = Point { x: 0, y: 0 };

    /// The squared distance.
    pub fn gap(self, other: Point) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }

    /// Whether the two are no further apart than `reach`.
    pub fn within(self, other: Point, reach: i32) -> bool {
        self.gap(other) <= reach * reach
    }

    /// The point that lies `distance` from this one on the way to `other`, or past it.
    #[must_use]
    pub fn towards(self, other: Point, distance: i32) -> Point {
        let length = self.gap(other).isqrt().max(1);
        self.shifted((other.x - self.x) * distance / length, (other.y - self.y) * distance / length)
    }

    /// Half way to `other`.
    pub(crate) fn midway(self, other: Point) -> Point {
        Point { x: (self.x + other.x) / 2, y: (self.y + other.y) / 2 }
    }

    pub(crate) fn shifted(self, x: i32, y: i32) -> Point {
        Point { x: self.x + x, y: self.y + y }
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
    /// In hundredths of its size on a square. At home it fits its house's door.
    pub size: i32,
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
        Layout { rules, end_extra: END_EXTRA, margin: BINDING + 14 }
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

    /// A place in a seat's own gap, `depth` from the centre and `across` towards the square that it goes home from.
    pub(crate) fn in_gap(&self, seat: Seat, across: i32, depth: i32) -> Point {
        let corner = self.rules.corner(seat);
        let side = self.step(seat, self.rules.home()).turned(4 - corner).x.signum();
        Point { x: side * across, y: depth }.turned(corner)
    }

    /// The waiting stones make a heap, which empties from the end nearest the board.
    pub(crate) fn waiting(&self, seat: Seat, slot: u8) -> Point {
        let heap: &[(i32, i32)] = match self.rules.stones() {
            1 => &[(0, 290)],
            2 => &[(50, 312), (-50, 312)],
            3 => &[(46, 322), (-46, 322), (0, 242)],
            4 => &[(0, 378), (44, 302), (-44, 302), (0, 226)],
            _ => &[(0, 378), (88, 378), (-88, 378), (44, 302), (-44, 302), (0, 226)],
        };
        let (across, depth) = heap[usize::from(slot) % heap.len()];
        self.in_gap(seat, across, depth + (self.reach() - 540) / 3)
    }

    /// The width of a house, and so the hundredths of its drawn size. Fewer stones have larger ones.
    pub(crate) fn house_size(&self) -> i32 {
        if self.rules.stones() <= 3 { 130 } else { 100 }
    }

    /// The middle of one of a seat's houses, which stand in a row along the mat's edge.
    pub(crate) fn house(&self, seat: Seat, slot: u8) -> Point {
        let size = self.house_size();
        let across = (i32::from(self.rules.stones()) - 1 - 2 * i32::from(slot)) * size / 2;
        self.in_gap(seat, across, self.reach() + 4 - size * 52 / 100)
    }

    /// Where a stone lies in a house.
    pub(crate) fn home(&self, seat: Seat, slot: u8) -> Point {
        self.house(seat, slot).shifted(0, self.house_size() * 17 / 100)
    }

    /// The size of a stone on a step, as [`Stone::size`] gives it.
    pub(crate) fn stone_size(&self, step: Step) -> i32 {
        if step == self.rules.home() { self.house_size() * 72 / 100 } else { 100 }
    }

    /// The pot's place, if the rules use one and a gap is free for it.
    pub fn pot(&self) -> Option<Point> {
        (has_pot(self.rules) && self.rules.players() < 4).then(|| Point { x: self.reach() - 150, y: 0 })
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
                stones.push(Stone { seat, step, at, size: self.stone_size(step) });
            }
        }
        stones
    }
}

/// Whether any bead can ever be put in the pot.
pub fn has_pot(rules: &Rules) -> bool {
    rules.beads() > 0 && (rules.blank_pays() || rules.stuck() == Stuck::Pot)
}

/// Where a piece is, and how it is held. A piece is an element one square wide, in the middle of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    /// Its middle.
    pub at: Point,
    /// In hundredths of a square.
    pub size: i32,
    /// Clockwise.
    pub degrees: i32,
}

impl Pose {
    /// Upright.
    pub fn new(at: Point, size: i32) -> Pose {
        Pose { at, size, degrees: 0 }
    }
}

/// As a CSS transform, in which board units are percentages of the piece.
impl fmt::Display for Pose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Pose { at: Point { x, y }, size, degrees } = self;
        write!(f, "translate({x}%,{y}%) scale({size}e-2) rotate({degrees}deg)")
    }
}
