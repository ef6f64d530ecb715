//! Reading codes from frames such as a cheap camera gives of a tablet.

use patolli_class::intake::{FILTERS, scan};
use qrcodegen::{QrCode, QrCodeEcc};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

const WIDTH: usize = 800;
const HEIGHT: usize = 600;

#[derive(Clone, Copy, Debug)]
struct Shot {
    /// In radians.
    turn: f32,
    /// How much smaller the far edge looks than the middle.
    tilt: f32,
    /// The standard deviation, in pixels.
    blur: f32,
    /// The grey of the code's black and of its white.
    greys: [f32; 2],
    noise: f32,
}

const CLEAR: Shot = Shot { turn: 0.0, tilt: 0.0, blur: 0.6, greys: [20.0, 235.0], noise: 3.0 };

fn frame(text: &str, shot: Shot) -> Vec<u8> {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).unwrap();
    let (side, (sin, cos)) = (code.size() as f32 + 8.0, shot.turn.sin_cos());
    let light = |index: usize| {
        let [x, y] =
            [(index % WIDTH) as f32 - 400.0, (index / WIDTH) as f32 - 300.0].map(|offset| offset / 470.0);
        let depth = 1.0 + 2.0 * shot.tilt * x;
        let [u, v] = [x * cos + y * sin, y * cos - x * sin].map(|along| (along / depth + 0.5) * side);
        let is_inside = (0.0..side).contains(&u) && (0.0..side).contains(&v);
        if is_inside { f32::from(!code.get_module(u as i32 - 4, v as i32 - 4)) } else { 0.25 }
    };
    let mut grey: Vec<f32> = (0..WIDTH * HEIGHT).map(light).collect();
    let weights: Vec<f32> =
        (-6..=6).map(|offset| (-((offset * offset) as f32) / (2.0 * shot.blur.powi(2))).exp()).collect();
    for stride in [1, WIDTH] {
        let near = |index: usize, tap: usize| {
            grey.get((index + tap * stride).wrapping_sub(6 * stride)).unwrap_or(&0.25)
        };
        let blurred = |index| {
            (0..13).map(|tap| near(index, tap) * weights[tap]).sum::<f32>() / weights.iter().sum::<f32>()
        };
        grey = (0..WIDTH * HEIGHT).map(blurred).collect();
    }
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let pixel = |light: f32| {
        let noise = (random.next_u32() as f32 / u32::MAX as f32 - 0.5) * 2.0 * shot.noise;
        [(shot.greys[0] + light * (shot.greys[1] - shot.greys[0]) + noise) as u8; 4]
    };
    grey.into_iter().flat_map(pixel).collect()
}

fn link(length: usize) -> String {
    "https://school.example/patolli/teach.html#/class?patolli1-i5ddc4353-t6cjj77dppji7pjvjooc"
        .chars()
        .cycle()
        .take(length)
        .collect()
}

#[test]
fn tilted_blurred_and_dim_codes_are_read() {
    let (game, lesson) = (link(250), link(720));
    let dim = [14.0, 48.0];
    let mut unread = Vec::new();
    for (text, shot) in [
        (&game, CLEAR),
        (&game, Shot { turn: 0.5, tilt: 0.15, ..CLEAR }),
        (&game, Shot { blur: 2.8, ..CLEAR }),
        (&game, Shot { greys: dim, noise: 12.0, ..CLEAR }),
        (&game, Shot { turn: -0.3, tilt: 0.1, blur: 2.0, greys: dim, noise: 6.0 }),
        (&lesson, Shot { turn: 0.3, tilt: 0.1, ..CLEAR }),
        (&lesson, Shot { blur: 1.7, ..CLEAR }),
        (&lesson, Shot { turn: 0.2, tilt: 0.05, blur: 1.2, greys: dim, noise: 6.0 }),
    ] {
        let frame = frame(text, shot);
        if !FILTERS.into_iter().any(|filter| scan(&frame, WIDTH, filter) == [text.clone()]) {
            unread.push((text.len(), shot));
        }
    }
    assert!(unread.is_empty(), "{unread:?}");
}

#[test]
fn a_picture_with_no_code_gives_none() {
    let noise = frame("", Shot { greys: [128.0; 2], noise: 120.0, ..CLEAR });
    for (picture, width) in [(&noise[..], WIDTH), (&[0; 4][..], 1), (&[][..], 0)] {
        assert_eq!(scan(picture, width, FILTERS[0]), [""; 0]);
    }
}
