//! The part of an address that follows the page's name.

use super::pairs;

/// A query and a fragment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    /// With its `?`, or empty.
    pub query: String,
    /// Without its `#`.
    pub fragment: String,
}

impl Address {
    /// Reads a whole address, or a query alone. The host is never used.
    pub fn read(address: &str) -> Address {
        let lower = address.to_ascii_lowercase();
        // Some programs encode the `#`. A seed's own is followed by no screen's name.
        let encoded = ["%23/", "%23%2f"].iter().filter_map(|mark| lower.find(mark)).find(|at| {
            let is_seed =
                lower[..*at].rsplit(['?', '&']).next().is_some_and(|pair| pair.starts_with("seed="));
            !is_seed || lower[*at..].starts_with("%23/")
        });
        let (page, fragment) = match (address.split_once('#'), encoded) {
            (Some(parts), _) => parts,
            (None, Some(at)) => (&address[..at], &address[at + "%23".len()..]),
            (None, None) => (address, ""),
        };
        let query =
            page.split_once('?').map(|(_, query)| query).or(Some(page).filter(|page| !page.contains('/')));
        let query = query.filter(|query| !query.is_empty()).map(|query| format!("?{query}"));
        Address { query: query.unwrap_or_default(), fragment: fragment.into() }
    }

    /// The fragment's path in lower case without its slashes, such as `replay/7`; and its own query, without the `?`.
    pub fn screen(&self) -> (String, &str) {
        let lower = self.fragment.to_ascii_lowercase();
        let marks = ["?", "%3f", "&"].into_iter().filter_map(|mark| Some((lower.find(mark)?, mark.len())));
        let (at, length) = marks.min().unwrap_or((lower.len(), 0));
        (
            pairs::unpunctuate(&pairs::decode(&lower[..at])).trim_start_matches('/').into(),
            &self.fragment[at + length..],
        )
    }
}

impl std::fmt::Display for Address {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}{}", self.query, if self.fragment.is_empty() { "" } else { "#" }, self.fragment)
    }
}
