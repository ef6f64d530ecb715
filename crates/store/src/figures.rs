//! A kiosk's figures. They are sums for each day, so they identify nobody.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Document, Visit};

const STAY_STEP_SECONDS: u32 = 10;
const LONGEST_STAY_SECONDS: u64 = 1800;

/// What visitors did.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Usage {
    /// Visits begun.
    pub visits: u32,
    /// Games won, or ended where they stood.
    pub finished: u32,
    /// Times that Learn was opened.
    pub learn: u32,
    /// Times that About was opened.
    pub about: u32,
    /// Visits by the code of the language that they ended in.
    pub languages: BTreeMap<String, u32>,
    /// How many visits lasted each number of steps.
    stays: Vec<u32>,
}

impl Usage {
    /// A visit's length as it is kept: in steps of ten seconds, up to half an hour.
    pub fn stay_step(seconds: u64) -> u32 {
        (seconds.min(LONGEST_STAY_SECONDS) as u32 + STAY_STEP_SECONDS / 2) / STAY_STEP_SECONDS
    }

    pub(crate) fn of(visit: &Visit) -> Usage {
        let Visit { finished, learn, about, .. } = *visit;
        let mut usage = Usage { visits: 1, finished, learn, about, ..Usage::default() };
        usage.languages.insert(visit.language.clone(), 1);
        usage.add_stays(visit.stay as usize, 1);
        usage
    }

    /// How many visits have their stay counted.
    pub fn stays(&self) -> u32 {
        self.stays.iter().sum()
    }

    fn add_stays(&mut self, step: usize, count: u32) {
        self.stays.resize(self.stays.len().max(step + 1), 0);
        self.stays[step] += count;
    }

    fn add(&mut self, other: &Usage) {
        self.visits += other.visits;
        self.finished += other.finished;
        self.learn += other.learn;
        self.about += other.about;
        for (code, count) in &other.languages {
            *self.languages.entry(code.clone()).or_default() += count;
        }
        other.stays.iter().enumerate().for_each(|(step, count)| self.add_stays(step, *count));
    }

    /// In seconds, from stays that are rounded to ten; `None` if there was no visit.
    pub fn median_stay(&self) -> Option<u32> {
        let total = self.stays();
        let step_of = |rank: u32| {
            let mut passed = 0;
            self.stays.iter().position(|count| {
                passed += count;
                passed > rank
            })
        };
        let middle_two = step_of(total.checked_sub(1)? / 2)? + step_of(total / 2)?;
        Some(middle_two as u32 * STAY_STEP_SECONDS / 2)
    }
}

/// The figures of a day or a month.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Period {
    /// As in `2026-12-25`, or `2026-12`.
    pub date: String,
    /// Games started.
    pub started: u32,
    /// `None` where only games started were counted, as in the first release.
    pub usage: Option<Usage>,
}

impl Period {
    /// Adds another period's counts to this one's.
    pub fn add(&mut self, other: &Period) {
        self.started += other.started;
        other.usage.iter().for_each(|usage| self.usage.get_or_insert_default().add(usage));
    }

    /// Takes out a visit that has been added.
    pub(crate) fn remove(&mut self, visit: &Visit) {
        let take = |count: &mut u32, part: u32| *count = count.saturating_sub(part);
        let usage = self.usage.get_or_insert_default();
        take(&mut self.started, visit.started);
        take(&mut usage.visits, 1);
        take(&mut usage.finished, visit.finished);
        take(&mut usage.learn, visit.learn);
        take(&mut usage.about, visit.about);
        usage.stays.get_mut(visit.stay as usize).into_iter().for_each(|count| take(count, 1));
        usage.languages.get_mut(&visit.language).into_iter().for_each(|count| take(count, 1));
        usage.languages.retain(|_, count| *count > 0);
    }

    /// Adds this period to the one with its date in a list that has the newest first.
    pub fn add_to(&self, periods: &mut Vec<Period>) {
        match periods.binary_search_by(|period| self.date.cmp(&period.date)) {
            Ok(place) => periods[place].add(self),
            Err(place) => periods.insert(place, self.clone()),
        }
    }
}

/// The sums of some days for each month, the newest first.
pub fn by_month(days: &[Period]) -> Vec<Period> {
    let mut months = Vec::new();
    for day in days {
        let date = day.date.rsplit_once('-').map_or(&*day.date, |(month, _)| month).into();
        Period { date, ..day.clone() }.add_to(&mut months);
    }
    months
}

/// One device's figures for one day. Each device has its own, so that a restore neither replaces nor doubles any.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Day {
    pub device: u32,
    pub figures: Period,
}

impl Day {
    pub fn key_of(date: &str, device: u32) -> String {
        format!("{date}/{device}")
    }
}

impl Document for Day {
    const KIND: &str = "day";

    fn key(&self) -> String {
        Day::key_of(&self.figures.date, self.device)
    }

    /// Counts only grow, so the larger ones are the later.
    fn merge(self, restored: Day) -> Day {
        let counts = |Day { figures, .. }: &Day| {
            let usage = figures.usage.clone().unwrap_or_default();
            (
                figures.started,
                usage.visits,
                usage.finished,
                usage.learn,
                usage.about,
                usage.stays.iter().zip(1..).map(|(count, step)| u64::from(*count) * step).sum::<u64>(),
            )
        };
        if counts(&restored) > counts(&self) { restored } else { self }
    }
}
