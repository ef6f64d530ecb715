//! Reading an exhibit's files, and saying what is wrong with them.

use serde_json::Value;

use super::{
    Accent, Card, Content, Exhibit, FILE, Folder, MOST_CARDS, MOST_CREDIT_CHARS, MOST_LANGUAGES,
    MOST_TEXT_CHARS, MOST_TITLE_CHARS, Wording,
    file::{Written, text_of},
    source::{Source, in_folder},
};
use crate::{
    phrase,
    text::{Lang, Languages, Messages, Mistake, Msg, Phrase, language_tag},
};

/// A careless replacement can spoil hundreds of messages.
const MOST_MISTAKES_NAMED: usize = 3;

/// Why one of an exhibit's texts cannot be used at all.
pub fn fault_of(name: &str, text: Result<String, Msg>) -> Option<Phrase> {
    let parse = |source: Source| match name {
        FILE => source.parse::<Written>().map(drop),
        _ => source.parse::<Messages>().map(drop),
    };
    Source::new(name, text).and_then(parse).err()
}

/// For each language that a [`FILE`] lists and the game lacks, the names that its file may have.
pub fn language_files(text: Result<String, Msg>, own: Languages) -> Vec<String> {
    let written = Source::new(FILE, text).and_then(|source| source.parse::<Written>());
    let listed = written.map(|(written, _)| written.languages()).unwrap_or_default();
    let tags = listed.iter().take(MOST_LANGUAGES).filter_map(|written| Some((written, tag_of(written)?)));
    tags.flat_map(|(written, tag)| file_names(written, &tag, own)).collect()
}

fn file_names(written: &str, tag: &str, own: Languages) -> Vec<String> {
    let mut names = Vec::new();
    if own.all().iter().all(|lang| lang.code() != tag) {
        for name in [written, tag, &tag.replace('-', "_")].map(|name| format!("{name}.json")) {
            names.extend((!names.contains(&name)).then_some(name));
        }
    }
    names
}

/// The game's own languages may go by their names.
fn tag_of(written: &str) -> Option<String> {
    match written.trim().to_lowercase().as_str() {
        "english" | "inglés" | "ingles" => Some("en".into()),
        "spanish" | "español" | "espanol" => Some("es".into()),
        _ => language_tag(written),
    }
}

/// A language that an exhibit offers.
pub(super) struct Listed {
    pub tag: String,
    /// Its file, unless the game has the language.
    pub file: Option<(Source, Messages)>,
}

/// Reads an exhibit, and gathers what is wrong with it.
#[derive(Default)]
pub(super) struct Reader {
    pub faults: Vec<Phrase>,
    /// The tags of the languages whose files are missing or broken.
    unread: Vec<String>,
}

impl Exhibit {
    /// `own` are the game's languages, English first.
    pub fn read(folder: Folder<'_>, own: Languages) -> Exhibit {
        let mut reader = Reader::default();
        let (content, listed) = reader.folder(folder, own);
        let languages = reader.languages(&listed, own).with_unread(reader.unread);
        Exhibit { content, languages, faults: reader.faults }
    }
}

impl Reader {
    pub fn folder(&mut self, folder: Folder<'_>, own: Languages) -> (Content, Vec<Listed>) {
        let Some(text) = folder(FILE) else { return Default::default() };
        let parsed = Source::new(FILE, text).and_then(|source| Ok((source.parse::<Written>()?, source)));
        let Some(((written, unknown), source)) = self.sound(parsed) else { return Default::default() };
        self.faults
            .extend(unknown.iter().take(MOST_MISTAKES_NAMED).map(|field| source.ignored(field, "field")));
        if !written.version.is_null() && written.version != 1.0 && written.version != "1" {
            self.faults.push(source.ignored("version", "version"));
        }
        let (tags, mut listed) = (written.languages(), Vec::<Listed>::new());
        self.count("languages", tags.len(), MOST_LANGUAGES);
        for written in tags.iter().take(MOST_LANGUAGES) {
            let found = self.sound(Reader::language(&source, written, folder, own));
            self.unread.extend(tag_of(written).filter(|_| found.is_none()));
            listed.extend(found.filter(|found| listed.iter().all(|earlier| earlier.tag != found.tag)));
        }
        (self.content(&source, written), listed)
    }

    fn sound<T>(&mut self, read: Result<T, Phrase>) -> Option<T> {
        read.map_err(|fault| self.faults.push(fault)).ok()
    }

    fn content(&mut self, source: &Source, written: Written) -> Content {
        let cards = written.cards.unwrap_or_default();
        self.count("cards", cards.len(), MOST_CARDS);
        let mut content = Content {
            title: self.wording(source, written.title, MOST_TITLE_CHARS),
            credit: self.wording(source, written.credit, MOST_CREDIT_CHARS),
            logo: self.picture(source, written.logo),
            cards: Vec::new(),
            accent: self.accent(source, &written.colours),
            link: written.link.unwrap_or_default().trim().into(),
        };
        for card in cards.into_iter().take(MOST_CARDS) {
            content.cards.push(Card {
                title: self.wording(source, card.title, MOST_TITLE_CHARS),
                text: self.wording(source, card.text, MOST_TEXT_CHARS),
                picture: self.picture(source, card.picture),
                alt: self.wording(source, card.alt, MOST_TEXT_CHARS),
            });
        }
        content
    }

    fn count(&mut self, field: &str, count: usize, most: usize) {
        self.faults.extend((count > most).then(|| phrase!(EXHIBIT_TOO_MANY, field = field, most = most)));
    }

    fn wording(&mut self, source: &Source, mut wording: Wording, most: usize) -> Wording {
        for tag in wording.tags_mut().filter(|tag| !tag.is_empty()) {
            let read = tag_of(tag).ok_or_else(|| source.ignored(tag, "language"));
            // Its text is still better than none, in a language that is undetermined.
            *tag = self.sound(read).unwrap_or("und".into());
        }
        self.faults.dedup();
        wording.clipped(most)
    }

    fn accent(&mut self, source: &Source, colours: &Value) -> Option<Accent> {
        let mut accent = colours;
        if let Some(colours) = colours.as_object() {
            accent = &Value::Null;
            for (name, colour) in colours {
                match name.eq_ignore_ascii_case("accent") {
                    true => accent = colour,
                    false => self.faults.push(source.ignored(name, "field")),
                }
            }
        }
        let written = Some(text_of(accent)).filter(|written| !accent.is_null() && !written.is_empty())?;
        self.sound(Accent::read(&written).ok_or_else(|| source.ignored(&written, "colour")))
    }

    /// A path that stays within the folder. Of a path on the curator's own computer, only the name counts.
    fn picture(&mut self, source: &Source, written: Option<String>) -> Option<String> {
        let written = written.filter(|path| !path.trim().is_empty())?;
        // JSON has taken the `\b` of `photos\board.jpg` for an escape.
        let escapes =
            [('\\', "/"), ('\u{8}', "/b"), ('\u{c}', "/f"), ('\n', "/n"), ('\r', "/r"), ('\t', "/t")];
        let path =
            escapes.iter().fold(written.trim().to_owned(), |path, (sign, meant)| path.replace(*sign, meant));
        let is_on_a_computer =
            path.get(1..3) == Some(":/") || ["/Users/", "file:"].iter().any(|start| path.starts_with(start));
        let path = if is_on_a_computer { path.rsplit('/').next()? } else { path.trim_start_matches("./") };
        let is_inside = !path.contains(':') && path.split('/').all(|part| !matches!(part, "" | "." | ".."));
        self.sound(if is_inside { Ok(path.into()) } else { Err(source.ignored(&written, "picture")) })
    }

    fn language(list: &Source, written: &str, folder: Folder<'_>, own: Languages) -> Result<Listed, Phrase> {
        let tag = tag_of(written).ok_or_else(|| list.ignored(written, "language"))?;
        let Some((name, text)) = file_names(written, &tag, own)
            .into_iter()
            .find_map(|name| folder(&name).map(|text| (name, text)))
        else {
            let missing = || phrase!(EXHIBIT_MISSING, file = in_folder(&format!("{written}.json")));
            return Ok(Listed { tag: own.find(&tag).ok_or_else(missing)?.code().into(), file: None });
        };
        let source = Source::new(&name, text)?;
        let (messages, _) = source.parse()?;
        Ok(Listed { tag, file: Some((source, messages)) })
    }

    pub fn languages(&mut self, listed: &[Listed], own: Languages) -> Languages {
        let files =
            listed.iter().map(|listed| (listed.tag.as_str(), listed.file.as_ref().map(|file| &file.1)));
        let (languages, mistakes) = offered(files.collect(), own);
        for (listed, mistakes) in listed.iter().zip(mistakes) {
            let Some((source, _)) = &listed.file else { continue };
            for (id, mistake) in mistakes.iter().take(MOST_MISTAKES_NAMED) {
                self.faults.push(match mistake {
                    Mistake::Braces => source.passed_over(id, "braces", ""),
                    Mistake::Argument(name) => source.passed_over(id, "argument", name),
                    Mistake::Case(case) => source.passed_over(id, "case", case),
                    Mistake::EmptyCase(case) => source.passed_over(id, "empty", case),
                    Mistake::Plurals => source.passed_over(id, "plurals", ""),
                    Mistake::UnknownId => source.passed_over(id, "unknown", ""),
                });
            }
        }
        languages
    }
}

/// The languages with these tags and files, and the mistakes in each. The first stands in for the others.
pub(super) fn offered(
    listed: Vec<(&str, Option<&Messages>)>,
    own: Languages,
) -> (Languages, Vec<Vec<(String, Mistake)>>) {
    let first_own = listed.iter().find_map(|(tag, _)| own.find(tag)).unwrap_or(own.all()[0]);
    let (mut languages, mut all_mistakes) = (Vec::<Lang>::new(), Vec::new());
    for (tag, messages) in listed {
        // A regional form of one of the game's languages is best completed by that language.
        let stand_in = own.find(tag).or(languages.first().copied()).unwrap_or(first_own);
        let (lang, mistakes) =
            messages.map_or((stand_in, Vec::new()), |messages| own.translation(tag, messages, stand_in));
        languages.push(lang);
        all_mistakes.push(mistakes);
    }
    (own.replaced_by(languages), all_mistakes)
}
