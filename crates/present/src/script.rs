//! A turn's events as timed motion and sound. The position has already changed; a script only
//! shows how it came about, so it can be cut short at any point.

use patolli_rules::{Event, Payee, Position, Rules, Seat, Step};

use patolli_game::Record;

use crate::layout::{Layout, Point};

const TUMBLE_MS: u32 = 480;
const HOP_MS: u32 = 130;
const LONGEST_WALK_MS: u32 = 520;
const KNOCK_MS: u32 = 420;
/// How long a count or a flourish lasts. Play does not wait for them.
const AFTERGLOW_MS: u32 = 900;
const BEAD_MS: u32 = 420;
const BEAD_GAP_MS: u32 = 60;
const MOST_BEADS_SHOWN: u8 = 8;

/// Something to be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// The beans fall.
    Rattle,
    /// A stone touches a square.
    Hop,
    /// A stone is captured.
    Knock,
    /// A bead arrives.
    Bead,
    /// Another throw.
    Again,
    /// A stone is home.
    Home,
    /// No move.
    Miss,
    /// A round or the game is won.
    Win,
}

/// One thing that happens in a script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A stone moves.
    Stone {
        /// Its index in [`Layout::stones`].
        index: usize,
        /// CSS transforms, the last of which leaves it at rest.
        poses: Vec<String>,
    },
    /// A square is counted off as a stone walks over it.
    Count {
        /// The square's middle.
        at: Point,
        /// From 1.
        number: u8,
    },
    /// A capture or a homecoming is marked where it happens.
    Flourish {
        /// The middle of the place.
        at: Point,
        /// Who brought it about.
        seat: Seat,
        /// Whether it is a homecoming.
        is_home: bool,
    },
    /// A bead flies.
    Bead {
        /// Who pays.
        from: Payee,
        /// Who is paid.
        to: Payee,
    },
    /// A sound begins.
    Sound(Sound),
}

/// An action and its time, in milliseconds at normal pace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cue {
    /// When it begins.
    pub start: u32,
    /// How long it lasts.
    pub length: u32,
    /// What happens.
    pub action: Action,
}

/// How a throw or a move is acted out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    /// What happens.
    pub cues: Vec<Cue>,
    /// How long play waits for it, in milliseconds at normal pace.
    pub length: u32,
    /// Whether the beans are in the air. The stylesheet draws that.
    pub tumbles: bool,
}

impl Script {
    /// The beans are thrown.
    pub fn throw() -> Script {
        let mut script = Script::default();
        script.sound(0, Sound::Rattle);
        Script { length: TUMBLE_MS, tumbles: true, ..script }
    }

    /// What follows the throw in a turn, counted from 0.
    pub fn turn(record: &Record, turn: usize) -> Script {
        let (rules, before, after) = (record.rules(), record.position_at(turn), record.position_at(turn + 1));
        let layout = Layout::new(rules);
        let mut script = Script::default();
        for event in record.events_at(turn) {
            match event {
                Event::Moved { seat, from, to } => {
                    let mut path = layout.path(before, seat, from, to);
                    let (index, rest) = resting_place(rules, after, seat, to);
                    path.extend(Some(rest).filter(|rest| path.last() != Some(rest)));
                    script.walk(index, &path, to - from);
                }
                Event::Captured { by, owner, step } => {
                    let (index, rest) = resting_place(rules, after, owner, 0);
                    script.sound(0, Sound::Knock);
                    script
                        .mark(0, Action::Flourish { at: layout.step(owner, step), seat: by, is_home: false });
                    script.play(
                        KNOCK_MS,
                        Action::Stone { index, poses: knock(layout.step(owner, step), rest) },
                    );
                }
                Event::Paid { from, to, beads, .. } => script.pay(Payee::Seat(from), to, beads),
                Event::TookPot { seat, beads } => script.pay(Payee::Pot, Payee::Seat(seat), beads),
                Event::WentHome { seat } => {
                    script.sound(0, Sound::Home);
                    script.mark(
                        0,
                        Action::Flourish {
                            at: layout.landing(before, seat, rules.home()),
                            seat,
                            is_home: true,
                        },
                    );
                }
                Event::ThrowAgain { .. } => script.sound(0, Sound::Again),
                Event::NoMove { .. } => script.sound(0, Sound::Miss),
                Event::Won { .. } | Event::WonRound { .. } => script.sound(0, Sound::Win),
                _ => {}
            }
        }
        script
    }

    fn sound(&mut self, delay: u32, sound: Sound) {
        self.cues.push(Cue { start: self.length + delay, length: 0, action: Action::Sound(sound) });
    }

    fn mark(&mut self, delay: u32, action: Action) {
        self.cues.push(Cue { start: self.length + delay, length: AFTERGLOW_MS, action });
    }

    fn play(&mut self, length: u32, action: Action) {
        self.cues.push(Cue { start: self.length, length, action });
        self.length += length;
    }

    fn walk(&mut self, index: usize, path: &[Point], squares: u8) {
        let [start, .., end] = *path else { return };
        let hops = path.len() as u32 - 1;
        let length = (hops * HOP_MS).min(LONGEST_WALK_MS);
        (1..=hops).for_each(|hop| self.sound(length * hop / hops, Sound::Hop));
        for (number, at) in (1..=squares).zip(&path[1..]) {
            self.mark(length * u32::from(number) / hops, Action::Count { at: *at, number });
        }
        let mut poses = vec![pose(start, end, "")];
        for hop in path.windows(2) {
            let top = Point { x: (hop[0].x + hop[1].x) / 2, y: (hop[0].y + hop[1].y) / 2 - 24 };
            poses.extend([pose(top, end, " scale(1.25)"), pose(hop[1], end, "")]);
        }
        self.play(length, Action::Stone { index, poses });
    }

    fn pay(&mut self, from: Payee, to: Payee, beads: u8) {
        for bead in 0..beads.min(MOST_BEADS_SHOWN) {
            self.length -= if bead == 0 { 0 } else { BEAD_MS - BEAD_GAP_MS };
            self.play(BEAD_MS, Action::Bead { from, to });
            self.sound(0, Sound::Bead);
        }
    }
}

/// The stone that ends on `step`, or among the waiting if it was sent back: its index and place.
fn resting_place(rules: &Rules, after: &Position, seat: Seat, step: Step) -> (usize, Point) {
    let stones = Layout::new(rules).stones(after);
    let last_on = |step: Step| stones.iter().rposition(|stone| (stone.seat, stone.step) == (seat, step));
    let index = last_on(step).or_else(|| last_on(0)).unwrap_or_default();
    (index, stones[index].at)
}

fn knock(start: Point, end: Point) -> Vec<String> {
    let top = Point { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 - 60 };
    vec![
        pose(start, end, " scale(1) rotate(-360deg)"),
        pose(top, end, " scale(1.7) rotate(-180deg)"),
        pose(end, end, " scale(1) rotate(0deg)"),
    ]
}

/// A stone's box is one square wide, so board units are percentages of it.
fn pose(at: Point, rest: Point, more: &str) -> String {
    format!("translate({}%,{}%){more}", at.x - rest.x, at.y - rest.y)
}
