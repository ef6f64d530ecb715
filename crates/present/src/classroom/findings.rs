//! What a tally shows, in words.

use patolli_rules::Face;

use super::{Tally, grouped, tenths};
use crate::{
    join, say,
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
    Holes(Face),
    AllAlike,
}

fn list(faces: &[Face], lang: Lang) -> String {
    match faces {
        [others @ .., last] if !others.is_empty() => {
            say!(lang, LAB_AND, others = join(&mut others.iter().map(Face::to_string), ", "), last = last)
        }
        _ => faces.iter().map(Face::to_string).collect(),
    }
}

pub fn so_far(tally: &Tally, lang: Lang) -> String {
    match tally.throws() {
        0 => text::LAB_NO_THROWS.get(lang).into(),
        throws => say!(lang, LAB_SO_FAR, count = grouped(throws), faces = list(&tally.commonest(), lang)),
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

/// How often real beans showed their holes, whether that is within two standard deviations of half,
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
    } else if (2 * holes).abs_diff(beans).pow(2) > 4 * beans {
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
