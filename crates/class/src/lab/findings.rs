//! What a tally shows, in words.

use std::ops::RangeInclusive;

use patolli_rules::Face;

use super::Tally;
use patolli_present::{
    numbers::tenths,
    say,
    text::{self, Lang},
};

/// The lab keeps the answer to itself until there are throws enough to suggest it.
const THROWS_TO_JUDGE: u32 = 100;
/// Below a hundred single beans, the test of fairness says little.
const THROWS_TO_TEST: u64 = 20;
/// The 99.9th percentile of chi-square with five degrees of freedom.
const MOST_MISFIT: f64 = 20.5;

/// Which throw of the beans will come up most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prediction {
    /// The one with so many holes.
    Holes(Face),
    /// None more than another.
    AllAlike,
}

impl Prediction {
    /// Every prediction. Hand-ins name them by their places here.
    pub const ALL: [Prediction; 7] = {
        use Prediction::*;
        [Holes(0), Holes(1), Holes(2), Holes(3), Holes(4), Holes(5), AllAlike]
    };

    /// Its place in [`Prediction::ALL`].
    pub fn index(self) -> usize {
        if let Prediction::Holes(holes) = self { holes.into() } else { Prediction::ALL.len() - 1 }
    }
}

fn list(faces: &[Face], lang: Lang) -> String {
    match faces {
        [others @ .., last] if !others.is_empty() => {
            say!(
                lang,
                LAB_AND,
                others = others.iter().map(Face::to_string).collect::<Vec<_>>().join(", "),
                last = last
            )
        }
        _ => faces.iter().map(Face::to_string).collect(),
    }
}

/// How many throws there are, and which came up most.
pub fn so_far(tally: &Tally, lang: Lang) -> String {
    match tally.throws() {
        0 => text::LAB_NO_THROWS.get(lang).into(),
        throws => say!(lang, LAB_SO_FAR, count = lang.number(throws), faces = list(&tally.commonest(), lang)),
    }
}

/// A prediction is judged by the true chances, so that a run of luck cannot make a good one wrong.
pub fn verdict(prediction: Prediction, tally: &Tally, lang: Lang) -> String {
    if tally.throws() < THROWS_TO_JUDGE {
        return say!(lang, LAB_TOO_SOON, count = THROWS_TO_JUDGE);
    }
    let likeliest = tally.model.likeliest();
    let right = matches!(prediction, Prediction::Holes(face) if likeliest.contains(&face));
    let faces = list(&likeliest, lang);
    if right { say!(lang, LAB_RIGHT, faces = faces) } else { say!(lang, LAB_WRONG, faces = faces) }
}

/// How many holes fair beans could easily show in so many throws: half, give or take two standard deviations.
pub fn fair_holes(throws: u64) -> RangeInclusive<u64> {
    let (beans, reach) = (5 * throws, (20 * throws).isqrt());
    beans.saturating_sub(reach).div_ceil(2)..=(beans + reach) / 2
}

/// How often real beans showed their holes, whether that is within [`fair_holes`],
/// and whether the six counts have the shape that fair beans give.
pub fn fairness(tally: &Tally, lang: Lang) -> String {
    let throws = u64::from(tally.throws());
    if throws == 0 {
        return String::new();
    }
    let holes: u64 = (0..).zip(tally.counts).map(|(face, count)| face * u64::from(count)).sum();
    let beans = 5 * throws;
    let judgement = if throws < THROWS_TO_TEST {
        text::LAB_FEW
    } else if !fair_holes(throws).contains(&holes) {
        text::LAB_LOOKS_BIASED
    } else if misfit(tally) > MOST_MISFIT {
        text::LAB_WRONG_SHAPE
    } else {
        text::LAB_LOOKS_FAIR
    };
    let mut finding = say!(lang, LAB_HOLE_SHARE, percent = tenths(100 * holes, beans));
    text::append(&mut finding, judgement.get(lang));
    finding
}

/// Pearson's chi-square, against the tally's model.
fn misfit(tally: &Tally) -> f64 {
    let weights = tally.model.weights();
    let per_weight = f64::from(tally.throws()) / weights.iter().sum::<u64>() as f64;
    let term = |(count, weight): (u32, u64)| {
        (f64::from(count) - weight as f64 * per_weight).powi(2) / (weight as f64 * per_weight)
    };
    tally.counts.into_iter().zip(weights).map(term).sum()
}
