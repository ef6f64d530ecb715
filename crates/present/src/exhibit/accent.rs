//! A museum's colour, made fit to carry white text on the dark ground.

use std::fmt;

use color::{OpaqueColor, Srgb};

/// Up to this luminance, white text has a contrast of 4.5 with a little to spare.
const LIGHTEST: f32 = 0.175;
/// Below this, a button is lost in the ground.
const DARKEST: f32 = 0.06;

/// A museum's colour. It displays as CSS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accent([u8; 3]);

impl Accent {
    /// Reads `#15628e` or `#168`. The `color` crate's parser would add 34 KB to the first load.
    pub fn read(written: &str) -> Option<Accent> {
        let digit = |c: char| c.to_digit(16).map(|digit| digit as u8);
        let digits: Vec<u8> =
            written.trim().trim_start_matches('#').chars().map(digit).collect::<Option<_>>()?;
        match digits[..] {
            [red, green, blue] => Some(Accent([red, green, blue].map(|digit| digit * 17))),
            [_, _, _, _, _, _] => Some(Accent([0, 2, 4].map(|at| digits[at] * 16 + digits[at + 1]))),
            _ => None,
        }
    }

    /// Darkened or lightened no more than it must be for white text to be read on it.
    #[must_use]
    pub fn legible(self) -> Accent {
        let towards = if self.luminance() > LIGHTEST { 0 } else { 255 };
        let mixed = |share: u32| {
            Accent(self.0.map(|part| ((u32::from(part) * (255 - share) + towards * share) / 255) as u8))
        };
        (0..=255).map(mixed).find(|accent| (DARKEST..=LIGHTEST).contains(&accent.luminance())).unwrap_or(self)
    }

    fn luminance(self) -> f32 {
        let [red, green, blue] = self.0;
        OpaqueColor::<Srgb>::from_rgb8(red, green, blue).relative_luminance()
    }
}

impl fmt::Display for Accent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}
