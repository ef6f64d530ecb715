//! Sounds, made as real ones are: a burst of noise is the blow, and a few resonances are the thing struck.

use std::f32::consts::TAU;

/// Samples a second.
pub const SAMPLE_RATE: u32 = 24_000;

/// Something to be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// The beans leave their bowl.
    Shake,
    /// A bean strikes the mat, with so many hundredths of its first force.
    Bean(u8),
    /// A stone touches a square on its way.
    Hop,
    /// A stone is set down.
    Land,
    /// One stone strikes another.
    Knock,
    /// A bead joins others.
    Bead,
    /// A bead drops into the clay pot.
    Pot,
    /// Another throw.
    Again,
    /// A stone is home.
    Home,
    /// No move.
    Miss,
    /// A round is won.
    Round,
    /// The game is won.
    Win,
}

/// A thing that can be struck.
struct Material {
    /// How long the blow's noise takes to fade, in milliseconds.
    blow: f32,
    /// How much of that noise is heard directly, as a rustle.
    rustle: f32,
    /// Each resonance's pitch in hertz, time to fade in milliseconds, and loudness.
    modes: [(f32, f32, f32); 3],
}

const BEAN: Material =
    Material { blow: 5.0, rustle: 0.3, modes: [(420.0, 7.0, 0.3), (2300.0, 4.0, 0.5), (4100.0, 3.0, 0.35)] };
const SEEDS: Material = Material {
    blow: 16.0,
    rustle: 0.22,
    modes: [(900.0, 9.0, 0.1), (3300.0, 3.0, 0.15), (5600.0, 2.0, 0.15)],
};
const STONE_ON_PALM: Material = Material {
    blow: 9.0,
    rustle: 0.12,
    modes: [(190.0, 22.0, 0.6), (410.0, 13.0, 0.45), (1050.0, 6.0, 0.2)],
};
const STONE: Material = Material {
    blow: 2.0,
    rustle: 0.5,
    modes: [(1750.0, 20.0, 0.5), (2950.0, 14.0, 0.45), (4700.0, 9.0, 0.3)],
};
const JADE: Material = Material {
    blow: 1.0,
    rustle: 0.15,
    modes: [(2900.0, 38.0, 0.3), (4650.0, 24.0, 0.22), (7100.0, 12.0, 0.1)],
};
const CLAY: Material = Material {
    blow: 2.0,
    rustle: 0.15,
    modes: [(540.0, 60.0, 0.45), (1240.0, 38.0, 0.35), (2150.0, 18.0, 0.2)],
};
/// A slit drum, whose tongues ring as wooden bars do.
const DRUM: Material = Material {
    blow: 3.0,
    rustle: 0.06,
    modes: [(294.0, 105.0, 0.7), (811.0, 34.0, 0.26), (1590.0, 12.0, 0.12)],
};

/// The drum's two tongues are a minor third apart. A second, smaller drum lies a fifth above.
const LOW: u16 = 100;
const HIGH: u16 = 119;
const SMALL: u16 = 150;

/// Each blow's material, its delay in milliseconds, and the hundredths of its usual pitch and of full force.
fn blows(sound: Sound) -> Vec<(&'static Material, u16, u16, u16)> {
    let drumming = |beats: &[(u16, u16)]| {
        beats.iter().map(|(delay, pitch)| (&DRUM, *delay, *pitch, 62)).collect::<Vec<_>>()
    };
    let rattling =
        |from: u16, count: u16| (0..count).map(move |shake| (&SEEDS, from + shake * 55, 100, 60 - shake * 4));
    match sound {
        Sound::Shake => rattling(0, 3).collect(),
        Sound::Bean(force) => vec![(&BEAN, 0, 100, u16::from(force) * 6 / 10)],
        Sound::Hop => vec![(&STONE_ON_PALM, 0, 125, 38)],
        Sound::Land => vec![(&STONE_ON_PALM, 0, 100, 70)],
        Sound::Knock => vec![(&STONE, 0, 100, 85), (&DRUM, 0, 50, 70), (&STONE, 70, 112, 22)],
        Sound::Bead => vec![(&JADE, 0, 100, 55), (&JADE, 60, 109, 25)],
        Sound::Pot => {
            vec![(&CLAY, 0, 100, 65), (&CLAY, 110, 103, 32), (&CLAY, 175, 101, 16), (&JADE, 215, 100, 14)]
        }
        Sound::Again => drumming(&[(0, HIGH), (120, SMALL)]),
        Sound::Home => {
            drumming(&[(0, LOW), (110, HIGH), (220, SMALL)]).into_iter().chain(rattling(220, 4)).collect()
        }
        Sound::Miss => vec![(&DRUM, 0, 89, 38), (&DRUM, 170, 75, 32)],
        Sound::Round => drumming(&[(330, LOW), (440, LOW), (550, HIGH), (770, SMALL), (770, LOW)]),
        Sound::Win => {
            let call = [(0, LOW), (110, LOW), (220, HIGH), (440, LOW), (550, LOW), (660, HIGH)];
            let answer = [(880, SMALL), (990, HIGH), (1100, SMALL), (1320, 2 * LOW), (1320, LOW)];
            drumming(&[&call[..], &answer].concat()).into_iter().chain(rattling(1320, 12)).collect()
        }
    }
}

/// White noise from -1 to 1.
struct Noise(u32);

impl Noise {
    fn next(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.0 as i32 as f32 / i32::MAX as f32
    }
}

/// Mixes sounds, each after its delay in milliseconds, into samples from -1 to 1. `seed` varies every blow.
pub fn render(sounds: &[(u32, Sound)], seed: u32) -> Vec<f32> {
    let (mut samples, mut noise) = (Vec::new(), Noise(seed));
    for &(start, sound) in sounds {
        for (material, delay, pitch, force) in blows(sound) {
            // No two beans are alike, but a drum keeps its tuning.
            let spread = if material.modes[0].1 < 50.0 { 0.14 } else { 0.012 };
            let pitch = f32::from(pitch) / 100.0 * (1.0 + spread * noise.next());
            let force = f32::from(force) / 100.0 * (0.88 + 0.12 * noise.next());
            let first = ((start + u32::from(delay)) * (SAMPLE_RATE / 1000)) as usize;
            strike(&mut samples, first, material, pitch, force, &mut noise);
        }
    }
    // Blows that fall together are rounded off, not clipped.
    samples.iter_mut().for_each(|sample| *sample /= (1.0 + *sample * *sample).sqrt());
    samples
}

fn strike(
    samples: &mut Vec<f32>,
    first: usize,
    material: &Material,
    pitch: f32,
    force: f32,
    noise: &mut Noise,
) {
    let per_ms = SAMPLE_RATE as f32 / 1000.0;
    let mut add = |fade_ms: f32, mut level: f32, wave: &mut dyn FnMut() -> f32| {
        // After six times its fade, a sound is below hearing.
        let (end, decay) = (first + (6.0 * fade_ms * per_ms) as usize, 1.0 - 1.0 / (fade_ms * per_ms));
        samples.resize(samples.len().max(end), 0.0);
        for sample in &mut samples[first..end] {
            *sample += level * wave();
            level *= decay;
        }
    };
    add(material.blow, force * material.rustle, &mut || noise.next());
    for (hertz, fade_ms, loudness) in material.modes {
        // Each sample of a sine follows from the two before it.
        let (sine, cosine) = (TAU * hertz * pitch / SAMPLE_RATE as f32).sin_cos();
        let (mut last, mut next) = (-sine, 0.0);
        add(fade_ms, force * loudness * (1.0 + 0.25 * noise.next()), &mut || {
            (last, next) = (next, 2.0 * cosine * next - last);
            last
        });
    }
}
