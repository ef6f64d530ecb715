//! A turn's events as timed motion and sound. The position has already changed; a script only
//! shows how it came about, so it can be cut short at any point.

use patolli_game::Record;
use patolli_rules::{Event, Payee, Position, Seat, Step};

use crate::{
    art::{Fall, falls},
    layout::{Layout, Point, Pose, Stone},
    scene::Scene,
    sound::Sound,
};

const TUMBLE_MS: u32 = 720;
const HOP_MS: u32 = 130;
const LONGEST_WALK_MS: u32 = 520;
/// Everything stops for this long when a stone is struck.
const HELD_BEAT_MS: u32 = 450;
const FLIGHT_MS: u32 = 450;
/// How long a throw with no move is left to be seen.
const NO_MOVE_MS: u32 = 500;
/// How long the winner of a round is left with every stone home.
const ROUND_MS: u32 = 1300;
/// How long a count or a flash lasts. Play does not wait for them.
const AFTERGLOW_MS: u32 = 900;
const BEAD_MS: u32 = 600;
const BEAD_GAP_MS: u32 = 90;
/// No more beads than this are seen to fly in one payment.
pub const MOST_BEADS_SHOWN: u8 = 8;

/// Something that shows on the board for a moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A square is counted off, from 1, as a stone walks over it.
    Count(u8),
    /// A stone is struck.
    Burst,
    /// A house lights up.
    Glow,
}

/// One thing that happens in a script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A stone moves.
    Stone {
        /// Its index in [`Layout::stones`].
        index: usize,
        /// Each with its time in the cue. The last leaves it at rest.
        poses: Vec<(u32, Pose)>,
    },
    /// A mark appears and fades.
    Mark(Mark, Pose),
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
    /// When the stone captures or gets home, which must not be told any sooner.
    pub impact: Option<u32>,
}

impl Script {
    /// The throw that lies on the mat in a scene. Each bean is heard as it is seen to strike.
    pub fn throw(scene: &Scene) -> Script {
        let mut script = Script::default();
        script.sound(0, Sound::Shake);
        for fall in falls(scene) {
            for (strike, force) in Fall::STRIKES.into_iter().zip([100, 55, 28]) {
                script.sound(TUMBLE_MS * fall.time * strike / 10_000, Sound::Bean(force));
            }
        }
        Script { length: TUMBLE_MS, tumbles: true, ..script }
    }

    /// What follows the throw in a turn, counted from 0. A stone that was `dropped` at a point does not walk.
    pub fn turn(record: &Record, turn: usize, dropped: Option<Point>) -> Script {
        let (layout, before) = (Layout::new(record.rules()), record.position_at(turn));
        let track =
            |stone: &Stone| Track { seat: stone.seat, poses: vec![(0, Pose::new(stone.at, stone.size))] };
        let tracks = layout.stones(before).iter().map(track).collect();
        let mut writer = Writer { script: Script::default(), layout, before, tracks };
        record.events_at(turn).into_iter().for_each(|event| writer.add(event, dropped));
        writer.finish(record.position_at(turn + 1))
    }

    /// Each sound, with its start.
    pub fn sounds(&self) -> Vec<(u32, Sound)> {
        let sound =
            |cue: &Cue| if let Action::Sound(sound) = cue.action { Some((cue.start, sound)) } else { None };
        self.cues.iter().filter_map(sound).collect()
    }

    fn sound(&mut self, delay: u32, sound: Sound) {
        self.cues.push(Cue { start: self.length + delay, length: 0, action: Action::Sound(sound) });
    }

    fn mark(&mut self, delay: u32, mark: Mark, at: Point, size: i32) {
        let action = Action::Mark(mark, Pose::new(at, size));
        self.cues.push(Cue { start: self.length + delay, length: AFTERGLOW_MS, action });
    }

    fn pay(&mut self, from: Payee, to: Payee, beads: u8) {
        for bead in 0..beads.min(MOST_BEADS_SHOWN) {
            self.length -= if bead == 0 { 0 } else { BEAD_MS - BEAD_GAP_MS };
            self.cues.push(Cue { start: self.length, length: BEAD_MS, action: Action::Bead { from, to } });
            self.length += BEAD_MS;
            self.sound(0, if to == Payee::Pot { Sound::Pot } else { Sound::Bead });
        }
    }
}

/// All that one stone does in a turn.
struct Track {
    seat: Seat,
    poses: Vec<(u32, Pose)>,
}

impl Track {
    fn pose(&self) -> Pose {
        self.poses[self.poses.len() - 1].1
    }

    /// Keeps still until a time.
    fn hold(&mut self, until: u32) {
        self.poses.push((until, self.pose()));
    }
}

/// Writes a turn's script, event by event.
struct Writer<'a> {
    script: Script,
    layout: Layout<'a>,
    before: &'a Position,
    tracks: Vec<Track>,
}

impl Writer<'_> {
    fn add(&mut self, event: Event, dropped: Option<Point>) {
        let script = &mut self.script;
        match event {
            Event::Moved { seat, from, to } => self.walk(seat, from, to, dropped),
            Event::Captured { owner, step, .. } => self.knock(owner, step),
            Event::Paid { from, to, beads, .. } => script.pay(Payee::Seat(from), to, beads),
            Event::TookPot { seat, beads } => script.pay(Payee::Pot, Payee::Seat(seat), beads),
            Event::WentHome { seat } => {
                script.impact = Some(script.length);
                script.sound(0, Sound::Home);
                script.mark(0, Mark::Glow, self.layout.house(seat, self.before.home(seat)), 330);
                script.length += HELD_BEAT_MS;
            }
            Event::ThrowAgain { .. } => script.sound(0, Sound::Again),
            Event::NoMove { .. } => {
                script.sound(0, Sound::Miss);
                script.length += NO_MOVE_MS;
            }
            Event::WonRound { .. } => {
                script.sound(0, Sound::Round);
                script.length += ROUND_MS;
            }
            Event::Won { .. } => script.sound(0, Sound::Win),
            Event::Thrown { .. }
            | Event::TryAgain { .. }
            | Event::WentOut { .. }
            | Event::NewRound { .. } => {}
        }
    }

    fn track(&self, seat: Seat, at: Point) -> Option<usize> {
        self.tracks.iter().position(|track| (track.seat, track.pose().at) == (seat, at))
    }

    fn walk(&mut self, seat: Seat, from: Step, to: Step, dropped: Option<Point>) {
        let mut path = self.layout.path(self.before, seat, from, to);
        let Some(index) = self.track(seat, path[0]) else { return };
        let (script, poses) = (&mut self.script, &mut self.tracks[index].poses);
        if let Some(at) = dropped {
            (path, poses[0].1.at) = (vec![at, path[path.len() - 1]], at);
        }
        let hops = path.len() as u32 - 1;
        let length = (hops * HOP_MS).min(LONGEST_WALK_MS);
        for (hop, ends) in (1..).zip(path.windows(2)) {
            let (landing, is_last) = (length * hop / hops, hop == hops);
            let size = if is_last { self.layout.stone_size(to) } else { 100 };
            poses
                .push((landing - length / hops / 2, Pose::new(ends[0].midway(ends[1]).shifted(0, -24), 125)));
            poses.push((landing, Pose::new(ends[1], size)));
            script.sound(landing, if is_last { Sound::Land } else { Sound::Hop });
            if hop <= u32::from(to - from) && dropped.is_none() {
                // Above the square's middle, so that the stone stays in view.
                script.mark(landing, Mark::Count(hop as u8), ends[1].shifted(0, -48), 62);
            }
        }
        script.length += length;
    }

    /// The stone is jolted aside, hangs there for a beat, and flies back to wait.
    fn knock(&mut self, owner: Seat, step: Step) {
        let (at, rest) =
            (self.layout.step(owner, step), self.layout.waiting(owner, self.before.waiting(owner)));
        let Some(index) = self.track(owner, at) else { return };
        let (now, script, track) = (self.script.length, &mut self.script, &mut self.tracks[index]);
        script.impact = Some(now);
        script.sound(0, Sound::Knock);
        script.mark(0, Mark::Burst, at, 340);
        track.hold(now);
        let jolted = |distance, degrees| Pose { at: at.towards(rest, distance), size: 125, degrees };
        let top = Pose { at: at.midway(rest).shifted(0, -70), size: 170, degrees: -160 };
        track.poses.extend([
            (now + 50, jolted(72, -335)),
            (now + HELD_BEAT_MS, jolted(84, -320)),
            (now + HELD_BEAT_MS + FLIGHT_MS / 2, top),
            (now + HELD_BEAT_MS + FLIGHT_MS, Pose::new(rest, 100)),
        ]);
        // It ends upright after one whole turn, so it must begin one turn back.
        track.poses.iter_mut().take_while(|(time, _)| *time <= now).for_each(|(_, pose)| pose.degrees = -360);
        script.length += HELD_BEAT_MS + FLIGHT_MS;
        script.sound(0, Sound::Land);
    }

    /// Gives each track to the stone that ends there. Any others, as at a round's end, are swept to their places.
    fn finish(mut self, after: &Position) -> Script {
        let stones = self.layout.stones(after);
        let mut take = |is_wanted: &dyn Fn(&Track) -> bool| {
            self.tracks.iter().position(is_wanted).map(|index| self.tracks.remove(index))
        };
        let arrived: Vec<_> = stones
            .iter()
            .map(|stone| take(&|track| (track.seat, track.pose().at) == (stone.seat, stone.at)))
            .collect();
        let sweep = self.script.length;
        for (index, (stone, track)) in stones.iter().zip(arrived).enumerate() {
            let swept = |mut track: Track| {
                track.hold(sweep);
                track.poses.push((sweep + FLIGHT_MS, Pose::new(stone.at, stone.size)));
                track
            };
            let track = track.or_else(|| take(&|track| track.seat == stone.seat).map(swept));
            if let Some(Track { poses, .. }) = track.filter(|track| track.poses.len() > 1) {
                let length = poses[poses.len() - 1].0;
                self.script.length = self.script.length.max(length);
                self.script.cues.push(Cue { start: 0, length, action: Action::Stone { index, poses } });
            }
        }
        self.script
    }
}
