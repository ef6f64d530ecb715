//! Counts of each face, beside what chance would give.

use patolli_game::clip;
use patolli_rules::{Dice, Face};

use patolli_present::{
    numbers::tenths,
    say,
    text::{Lang, append},
};

/// The chance in a hundred that a fair bean shows its hole.
pub const FAIR: u8 = 50;
/// The most that a class may enter for one face.
pub const MAX_COUNT: u32 = 100_000;

/// What the counts are compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    /// Five beans, each showing its hole so many times in a hundred.
    Beans(u8),
    /// One fair die.
    Die,
}

impl Model {
    /// What is thrown.
    pub fn dice(self) -> Dice {
        if self == Model::Die { Dice::Die } else { Dice::Beans }
    }

    /// Each face's chance, as a part of their sum.
    pub fn weights(self) -> [u64; 6] {
        self.dice().faces().map(|(face, ways)| match self {
            Model::Beans(percent) => {
                let (hole, holes) = (u64::from(percent), u32::from(face));
                u64::from(ways) * hole.pow(holes) * (100 - hole).pow(5 - holes)
            }
            Model::Die => ways.into(),
        })
    }

    /// The faces with the best chance.
    pub fn likeliest(self) -> Vec<Face> {
        self.highest(self.weights())
    }

    fn highest(self, values: [u64; 6]) -> Vec<Face> {
        let most = values.into_iter().max();
        let faces = self.dice().faces().into_iter().zip(values);
        faces.filter(|(_, value)| Some(*value) == most).map(|((face, _), _)| face).collect()
    }
}

/// How often each face came up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// What the counts are compared with.
    pub model: Model,
    /// From the lowest face to the highest.
    pub counts: [u32; 6],
}

impl Tally {
    /// No throws yet.
    pub fn new(model: Model) -> Tally {
        Tally::of(model, [0; 6])
    }

    /// With these counts, from the lowest face to the highest.
    pub fn of(model: Model, counts: [u32; 6]) -> Tally {
        Tally { model, counts }
    }

    /// The sum of the counts.
    pub fn throws(&self) -> u32 {
        self.counts.iter().sum()
    }

    /// The faces that came up most.
    pub fn commonest(&self) -> Vec<Face> {
        self.model.highest(self.counts.map(u64::from))
    }

    /// For each face: itself, its count and the expected count, then both as percentages.
    pub fn rows(&self) -> [[String; 5]; 6] {
        let (weights, throws) = (self.model.weights(), u64::from(self.throws()));
        let whole = weights.iter().sum();
        std::array::from_fn(|index| {
            let (count, weight) = (u64::from(self.counts[index]), weights[index]);
            [
                self.model.dice().faces()[index].0.to_string(),
                count.to_string(),
                tenths(weight * throws, whole),
                tenths(count * 100, throws),
                tenths(weight * 100, whole),
            ]
        })
    }
}

/// Reads what was typed for a face: nothing, a count, or a sum of counts. It also says what it had to leave out.
pub fn read_count(typed: &str, face: Face, lang: Lang) -> (u32, String) {
    let field = say!(lang, LAB_HOLE_COUNT, count = face);
    let (mut sum, mut problems) = (0u32, String::new());
    for term in typed.split('+').map(str::trim).filter(|term| !term.is_empty()) {
        match whole_number(term) {
            Some(count) => sum = sum.saturating_add(count),
            None => {
                append(&mut problems, &say!(lang, LAB_NOT_A_COUNT, field = field, typed = clip(term, 16)))
            }
        }
    }
    if sum > MAX_COUNT {
        (0, say!(lang, LAB_TOO_MANY, field = field, most = lang.number(MAX_COUNT)))
    } else {
        (sum, problems)
    }
}

/// The tally of real beans that was typed, a field for each number of holes.
pub fn read_counts(typed: &[String; 6], lang: Lang) -> Tally {
    Tally::of(
        Model::Beans(FAIR),
        std::array::from_fn(|holes| read_count(&typed[holes], holes as Face, lang).0),
    )
}

/// Commas may only mark thousands, since `2,5` could be a decimal or a list.
fn whole_number(term: &str) -> Option<u32> {
    let digits = term.replace(',', "");
    let number = digits.chars().try_fold(0u32, |number, digit| {
        Some(number.saturating_mul(10).saturating_add(digit.to_digit(10)?))
    })?;
    let (first, thousands) = term.split_once(',').unwrap_or(("1", "000"));
    let is_grouped = matches!(first.len(), 1..=3)
        && !first.starts_with('0')
        && thousands.split(',').all(|group| group.len() == 3);
    is_grouped.then_some(number)
}
