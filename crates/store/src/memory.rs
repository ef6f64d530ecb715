//! A database in memory, for a browser that has none, and for tests.

use std::{cell::RefCell, collections::BTreeMap, future::ready, ops::Range};

use crate::{Pending, Row, Rows, Select};

/// Rows that last as long as the value does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory(pub RefCell<BTreeMap<String, Row>>);

impl Memory {
    fn select(&self, select: Select) -> Vec<(String, String)> {
        let rows = self.0.borrow();
        let found: Vec<&Row> = match select {
            Select::Keys(keys) => rows.range(keys).map(|(_, row)| row).collect(),
            Select::List(range) => {
                let places = rows.values().flat_map(|row| row.lists.iter().map(move |place| (place, row)));
                let mut places: Vec<_> = places.filter(|(place, _)| range.contains(*place)).collect();
                places.sort_by_key(|(place, _)| *place);
                places.into_iter().map(|(_, row)| row).collect()
            }
        };
        found.into_iter().map(|row| (row.key.clone(), row.text.clone())).collect()
    }
}

impl Rows for Memory {
    fn read(&self, select: Select, limit: u32) -> Pending<'_, Vec<(String, String)>> {
        Box::pin(ready(Ok(self.select(select).into_iter().take(limit as usize).collect())))
    }

    fn count(&self, select: Select) -> Pending<'_, u32> {
        Box::pin(ready(Ok(self.select(select).len() as u32)))
    }

    fn put(&self, row: Row) -> Pending<'_, ()> {
        self.0.borrow_mut().insert(row.key.clone(), row);
        Box::pin(ready(Ok(())))
    }

    fn delete(&self, keys: Range<String>) -> Pending<'_, ()> {
        self.0.borrow_mut().retain(|key, _| !keys.contains(key));
        Box::pin(ready(Ok(())))
    }
}
