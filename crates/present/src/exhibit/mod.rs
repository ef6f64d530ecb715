//! A museum's own title, pictures, colour, defaults and languages, from the files of its exhibit.

mod accent;
mod draft;
mod file;
pub mod package;
mod phrases;
mod read;
mod source;
mod wording;

use std::{collections::BTreeMap, ops::Deref};

pub use accent::Accent;
pub use draft::Draft;
pub use phrases::{PHRASES, PhraseGroup};
pub use read::{fault_of, language_files};
pub use wording::Wording;

use crate::text::{Languages, Msg, Phrase};

/// The file that describes an exhibit.
pub const FILE: &str = "exhibit.json";
/// The size of the largest [`FILE`] that is read.
pub const MOST_FILE_KB: usize = 128;
/// The same for a language's file.
pub const MOST_LANGUAGE_KB: usize = 512;
/// The same for a picture. `public/exhibit.js` has it too.
pub const MOST_PICTURE_MB: usize = 25;
/// Further cards are left out.
pub const MOST_CARDS: usize = 12;
/// Further languages are left out.
pub const MOST_LANGUAGES: usize = 8;
/// A longer title, of the exhibit or a card, is cut.
pub const MOST_TITLE_CHARS: usize = 80;
/// A longer credit is cut.
pub const MOST_CREDIT_CHARS: usize = 160;
/// A card's longer text is cut.
pub const MOST_TEXT_CHARS: usize = 400;

/// An exhibit's files by their names, with each picture as a `data:` address.
pub type Files = BTreeMap<String, String>;

/// Gives a file's text by its name, or why it has none; `None` if it is not there.
pub type Folder<'a> = &'a dyn Fn(&str) -> Option<Result<String, Msg>>;

/// What [`FILE`] says. All of its text is a stranger's, and must never be shown as markup.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Content {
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
}

/// A picture with a few words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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

/// What a museum has changed.
#[derive(Clone, Debug)]
pub struct Exhibit {
    /// Its words and pictures.
    pub content: Content,
    /// The languages on offer.
    pub languages: Languages,
    /// What is wrong with its files. Whatever is at fault is left out.
    pub faults: Vec<Phrase>,
}

impl Content {
    /// The paths of its logo and its cards' pictures.
    pub fn pictures(&self) -> impl Iterator<Item = &str> {
        self.logo.as_deref().into_iter().chain(self.cards.iter().filter_map(|card| card.picture.as_deref()))
    }
}

impl Deref for Exhibit {
    type Target = Content;

    fn deref(&self) -> &Content {
        &self.content
    }
}
