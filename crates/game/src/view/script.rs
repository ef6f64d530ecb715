//! A turn's events as timed motion and sound. The position has already changed; a script only
//! shows how it came about, so it can be cut short at any point.

use patolli_rules::{Event, Payee, Position, Rules, Seat, Step};

use crate::{
    Record,
    art::{Layout, Point},
    join,
};

const TUMBLE_MS: u32 = 480;
const HOP_MS: u32 = 130;
const LONGEST_WALK_MS: u32 = 520;
const KNOCK_MS: u32 = 420;
const BEAD_MS: u32 = 420;
const BEAD_GAP_MS: u32 = 60;
const MOST_BEADS_SHOWN: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Rattle,
    Hop,
    Knock,
    Bead,
    Again,
    Home,
    Miss,
    Win,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Web Animations keyframes, as JSON, for a stone by its index in [`Layout::stones`].
    Stone {
        index: usize,
        keyframes: String,
    },
    Bead {
        from: Payee,
        to: Payee,
    },
    Sound(Sound),
}

/// Times are in milliseconds at normal pace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cue {
    pub start: u32,
    pub length: u32,
    pub action: Action,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    pub cues: Vec<Cue>,
    pub length: u32,
    /// Whether the beans are in the air. The stylesheet draws that.
    pub tumbles: bool,
}

impl Script {
    pub fn throw() -> Script {
        let mut script = Script::default();
        script.sound(0, Sound::Rattle);
        Script { length: TUMBLE_MS, tumbles: true, ..script }
    }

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
                    script.walk(index, &path);
                }
                Event::Captured { owner, step, .. } => {
                    let (index, rest) = resting_place(rules, after, owner, 0);
                    script.sound(0, Sound::Knock);
                    script.play(
                        KNOCK_MS,
                        Action::Stone { index, keyframes: knock(layout.step(owner, step), rest) },
                    );
                }
                Event::Paid { from, to, beads, .. } => script.pay(Payee::Seat(from), to, beads),
                Event::TookPot { seat, beads } => script.pay(Payee::Pot, Payee::Seat(seat), beads),
                Event::WentHome { .. } => script.sound(0, Sound::Home),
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

    fn play(&mut self, length: u32, action: Action) {
        self.cues.push(Cue { start: self.length, length, action });
        self.length += length;
    }

    fn walk(&mut self, index: usize, path: &[Point]) {
        let [start, .., end] = *path else { return };
        let hops = path.len() as u32 - 1;
        let length = (hops * HOP_MS).min(LONGEST_WALK_MS);
        (1..=hops).for_each(|hop| self.sound(length * hop / hops, Sound::Hop));
        let mut frames = vec![frame(start, end, "")];
        for hop in path.windows(2) {
            let top = Point { x: (hop[0].x + hop[1].x) / 2, y: (hop[0].y + hop[1].y) / 2 - 24 };
            frames.extend([frame(top, end, " scale(1.25)"), frame(hop[1], end, "")]);
        }
        self.play(length, Action::Stone { index, keyframes: keyframes(frames) });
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

fn knock(start: Point, end: Point) -> String {
    let top = Point { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 - 60 };
    keyframes(vec![
        frame(start, end, " scale(1) rotate(-360deg)"),
        frame(top, end, " scale(1.7) rotate(-180deg)"),
        frame(end, end, " scale(1) rotate(0deg)"),
    ])
}

/// A stone's box is one square wide, so board units are percentages of it.
fn frame(at: Point, rest: Point, more: &str) -> String {
    format!(r#"{{"transform":"translate({}%,{}%){more}"}}"#, at.x - rest.x, at.y - rest.y)
}

fn keyframes(frames: Vec<String>) -> String {
    format!("[{}]", join(&mut frames.into_iter(), ","))
}
