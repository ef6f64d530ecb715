//! A museum's own title, pictures, colour, defaults and languages, from the files in `exhibit/`.

mod accent;
mod file;
mod read;
mod wording;

pub use accent::Accent;
pub use read::{FILE, MOST_CARDS, MOST_FILE_KB, MOST_LANGUAGE_KB, MOST_LANGUAGES};
pub use wording::Wording;

use crate::text::{Languages, Phrase};

/// What a museum has changed. All of its text is a stranger's, and must never be shown as markup.
#[derive(Clone, Debug)]
pub struct Exhibit {
    /// Stands in for the game's name.
    pub title: Wording,
    /// Who presents it.
    pub credit: Wording,
    /// A picture's path within the folder.
    pub logo: Option<String>,
    /// Stand in for the game's own cards, if there are any.
    pub cards: Vec<Card>,
    /// The colour of the main buttons.
    pub accent: Option<Accent>,
    /// A link whose choices hold wherever an address makes none.
    pub link: String,
    /// The languages on offer.
    pub languages: Languages,
    /// What is wrong with its files. Whatever is at fault is left out.
    pub faults: Vec<Phrase>,
}

/// A picture with a few words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// Its heading.
    pub title: Wording,
    /// Its paragraph.
    pub text: Wording,
    /// A picture's path within the folder.
    pub picture: Option<String>,
    /// What the picture shows, for a screen reader.
    pub alt: Wording,
}

impl Exhibit {
    /// One that changes nothing.
    pub fn none(languages: Languages) -> Exhibit {
        Exhibit {
            title: Wording::default(),
            credit: Wording::default(),
            logo: None,
            cards: Vec::new(),
            accent: None,
            link: String::new(),
            languages,
            faults: Vec::new(),
        }
    }

    /// The paths of its logo and its cards' pictures.
    pub fn pictures(&self) -> impl Iterator<Item = &str> {
        self.logo.as_deref().into_iter().chain(self.cards.iter().filter_map(|card| card.picture.as_deref()))
    }
}
