//! Strokes as a brush leaves them: filled outlines that swell and thin, so that no filter is needed.

use super::{Point, draw, wobble};

/// A straight run, as points that lie about half a square apart.
pub(super) fn run(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let pieces = (from.gap(to).isqrt() / 50).max(1);
    (0..=pieces).map(move |piece| Point {
        x: from.x + (to.x - from.x) * piece / pieces,
        y: from.y + (to.y - from.y) * piece / pieces,
    })
}

/// The outline of a stroke through `spine`, about `width` wide. `salt` varies the hand.
pub(super) fn stroke(spine: &[Point], width: i32, salt: i32) -> String {
    let (mut left, mut right) = (Vec::new(), Vec::new());
    for (index, at) in spine.iter().enumerate() {
        let (behind, ahead) = (spine[index.saturating_sub(1)], spine[(index + 1).min(spine.len() - 1)]);
        let length = behind.gap(ahead).isqrt().max(1);
        let salt = salt * 61 + index as i32;
        // In tenths. The hand drifts slowly, and the pressure changes faster.
        let drift = wobble(salt / 2 + 999, 22);
        let reach = width * 5 + wobble(salt, width * 5 / 2);
        let beside = |tenths: i32| Point {
            x: at.x + ((behind.y - ahead.y) * tenths / length + 5).div_euclid(10),
            y: at.y + ((ahead.x - behind.x) * tenths / length + 5).div_euclid(10),
        };
        left.push(beside(drift + reach));
        right.insert(0, beside(drift - reach));
    }
    format!("M{}L{}z", curve(&left), curve(&right))
}

/// Path data, less its first command, that runs from the first point to the last and rounds off the others.
pub(super) fn curve(points: &[Point]) -> String {
    let [first, rest @ ..] = points else { return String::new() };
    let mut path = first.to_string();
    for pair in rest.windows(2) {
        draw!(path, "Q{} {} {}", pair[0], (pair[0].x + pair[1].x) / 2, (pair[0].y + pair[1].y) / 2);
    }
    draw!(path, "L{}", rest.last().unwrap_or(first));
    path
}
