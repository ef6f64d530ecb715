//! A kiosk's figures. They are sums for each day, so they identify nobody.
//!
//! Games started stay in the kiosk's own record, where the first release counts them too.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Store, kiosk::DAYS_KEPT};

const STAY_STEP_SECONDS: u64 = 10;
const LONGEST_STAY_SECONDS: u64 = 1800;
const MONTH: usize = "2026-12".len();

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct UsageFile {
    version: u32,
    days: BTreeMap<String, Usage>,
}

impl Default for UsageFile {
    fn default() -> UsageFile {
        UsageFile { version: 1, days: BTreeMap::new() }
    }
}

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
    pub fn end_visit(&mut self, seconds: u64, language: &str) {
        let step = ((seconds.min(LONGEST_STAY_SECONDS) + STAY_STEP_SECONDS / 2) / STAY_STEP_SECONDS) as usize;
        self.add_stays(step, 1);
        *self.languages.entry(language.into()).or_default() += 1;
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
        other
            .languages
            .iter()
            .for_each(|(code, count)| *self.languages.entry(code.clone()).or_default() += count);
        other.stays.iter().enumerate().for_each(|(step, count)| self.add_stays(step, *count));
    }

    /// In seconds, from stays that are rounded to ten; `None` if no visit has ended.
    pub fn median_stay(&self) -> Option<u32> {
        let total: u32 = self.stays.iter().sum();
        let step_of = |rank: u32| {
            let mut passed = 0;
            self.stays.iter().position(|count| {
                passed += count;
                passed > rank
            })
        };
        Some(
            (step_of(total.checked_sub(1)? / 2)? + step_of(total / 2)?) as u32 * STAY_STEP_SECONDS as u32 / 2,
        )
    }
}

/// The figures of a day or a month.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Period {
    /// As in `2026-12-25`, or `2026-12`.
    pub date: String,
    /// Games started.
    pub started: u32,
    /// `None` where only games started were counted.
    pub usage: Option<Usage>,
}

impl Store {
    pub fn count_usage(&mut self, date: &str, count: &dyn Fn(&mut Usage)) {
        self.usage.change(&mut self.vault, &|file| {
            count(file.days.entry(date.into()).or_default());
            if file.days.len() > DAYS_KEPT {
                file.days.pop_first();
            }
        });
    }

    pub fn forget_usage(&mut self) {
        self.usage.change(&mut self.vault, &|file| file.days.clear());
    }

    /// By day and by month, the newest first.
    pub fn periods(&self) -> (Vec<Period>, Vec<Period>) {
        let by = |length: usize| {
            let mut periods: Vec<Period> = Vec::new();
            let started = self.kiosk.value.kiosk.days().iter().map(|day| (&day.date, day.games, None));
            for (date, started, usage) in
                started.chain(self.usage.value.days.iter().map(|(date, usage)| (date, 0, Some(usage))))
            {
                let date = date.get(..length).unwrap_or(date);
                let place =
                    periods.binary_search_by(|period| date.cmp(&period.date)).unwrap_or_else(|place| {
                        periods.insert(place, Period { date: date.into(), started: 0, usage: None });
                        place
                    });
                periods[place].started += started;
                usage.inspect(|usage| periods[place].usage.get_or_insert_default().add(usage));
            }
            periods
        };
        (by(usize::MAX), by(MONTH))
    }
}
