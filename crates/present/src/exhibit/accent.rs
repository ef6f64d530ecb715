//! A museum's colour, made fit to carry white text on the dark ground.

use std::fmt;

/// Up to this luminance, white text has a contrast of 4.5 with a little to spare.
const LIGHTEST: f32 = 0.175;
/// Below this, a button is lost in the ground.
const DARKEST: f32 = 0.06;

/// A colour that white text can be read on. It displays as CSS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accent([u8; 3]);

impl Accent {
    /// Reads `#15628e` or `#168`, and darkens or lightens it no more than it must.
    pub fn read(written: &str) -> Option<Accent> {
        let digit = |c: char| c.to_digit(16).map(|digit| digit as u8);
        let digits: Vec<u8> =
            written.trim().trim_start_matches('#').chars().map(digit).collect::<Option<_>>()?;
        let asked = match digits[..] {
            [red, green, blue] => [red, green, blue].map(|digit| digit * 17),
            [_, _, _, _, _, _] => [0, 2, 4].map(|at| digits[at] * 16 + digits[at + 1]),
            _ => return None,
        };
        let towards = if Accent(asked).luminance() > LIGHTEST { 0 } else { 255 };
        let mixed = |share: u32| {
            Accent(asked.map(|part| ((u32::from(part) * (255 - share) + towards * share) / 255) as u8))
        };
        (0..=255).map(mixed).find(|accent| (DARKEST..=LIGHTEST).contains(&accent.luminance()))
    }

    /// WCAG's, to within 0.002: a cubic stands in for sRGB's power, which the page would have to download.
    fn luminance(self) -> f32 {
        let [red, green, blue] =
            self.0.map(|part| f32::from(part) / 255.0).map(|c| c * (c * (c * 0.3053 + 0.6822) + 0.0125));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

impl fmt::Display for Accent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}
