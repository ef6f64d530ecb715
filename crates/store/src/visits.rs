//! Adding a kiosk's visits to its figures.
//!
//! A visit is saved whole each time that it changes, in place of what it was before. So the figures add up whenever
//! the browser is killed, and a save that is repeated after a reload counts once.

use serde::{Deserialize, Serialize};

use crate::{Document, Failure, Period, Transaction, Usage, figures::Day};

/// Enough for every tab of a device to have a visit under way.
const VISITS_REMEMBERED: usize = 8;

/// What one visitor has done so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    /// Drawn at random.
    pub id: u32,
    /// The day that it began. All of it counts on that day, even past midnight.
    pub date: String,
    /// The code of the language that is on show.
    pub language: String,
    /// Its length, as [`Usage::stay_step`] gives it.
    pub stay: u32,
    /// Games started.
    pub started: u32,
    /// Games finished.
    pub finished: u32,
    /// Times that Learn was opened.
    pub learn: u32,
    /// Times that About was opened.
    pub about: u32,
}

/// The latest visits as they were counted, the oldest first. No backup holds them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct LatestVisits {
    visits: Vec<Visit>,
}

impl Document for LatestVisits {
    const KIND: &str = "visits";
}

/// A kiosk's figures by day.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    /// The newest first.
    pub days: Vec<Period>,
    latest: LatestVisits,
}

impl Figures {
    /// Counts a visit, in place of what was counted of it before.
    pub fn count(&mut self, visit: &Visit) {
        Period { date: visit.date.clone(), started: visit.started, usage: Some(Usage::of(visit)) }
            .add_to(&mut self.days);
        let latest = &mut self.latest.visits;
        if let Some(place) = latest.iter().position(|earlier| earlier.id == visit.id) {
            let earlier = latest.remove(place);
            self.days.iter_mut().filter(|day| day.date == earlier.date).for_each(|day| day.remove(&earlier));
        }
        latest.push(visit.clone());
    }

    /// Every day, with those of other devices that a backup has brought.
    pub(crate) async fn read(transaction: &Transaction<'_>) -> Result<Figures, Failure> {
        let mut days = Vec::new();
        transaction.all::<Day>("").await?.iter().rev().for_each(|day| day.figures.add_to(&mut days));
        Ok(Figures { days, latest: transaction.get("").await?.unwrap_or_default() })
    }

    /// Adds visits to one device's days.
    pub(crate) async fn save(
        transaction: &Transaction<'_>,
        device: u32,
        visits: &[Visit],
    ) -> Result<(), Failure> {
        if visits.is_empty() {
            return Ok(());
        }
        let mut figures =
            Figures { days: Vec::new(), latest: transaction.get("").await?.unwrap_or_default() };
        for visit in visits {
            if figures.days.iter().all(|day| day.date != visit.date) {
                let stored = transaction.get::<Day>(&Day::key_of(&visit.date, device)).await?;
                stored.inspect(|day| day.figures.add_to(&mut figures.days));
            }
            figures.count(visit);
        }
        for day in figures.days {
            transaction.put(&Day { device, figures: day }).await?;
        }
        // A page that is left before it hears of this save will send all these visits again.
        let latest = &mut figures.latest.visits;
        latest.drain(..latest.len().saturating_sub(VISITS_REMEMBERED.max(visits.len())));
        transaction.put(&figures.latest).await
    }

    pub(crate) async fn erase(transaction: &Transaction<'_>) -> Result<(), Failure> {
        transaction.delete_all::<Day>("").await?;
        transaction.delete_all::<LatestVisits>("").await
    }
}
