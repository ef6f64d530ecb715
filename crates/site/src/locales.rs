//! The languages of the site: one for each folder of `locales/`.

use crate::{files::Files, html::escape, story};
use anyhow::{Context, Result, ensure};
use patolli_present::text::{self, Intl, Lang, Languages, Msg};
use std::collections::{BTreeMap, BTreeSet};

/// The language that the others are translated from, and fall back to.
const SOURCE: &str = "en";
pub const MESSAGES: &str = "messages.json";

pub struct Locales {
    files: Files,
    languages: Languages,
}

impl Locales {
    /// Fails with every fault that the files have.
    pub fn new(files: Files) -> Result<Self> {
        let folders: BTreeSet<&str> =
            files.iter().filter_map(|(path, _)| Some(path.split_once('/')?.0)).collect();
        let (mut catalogues, mut faults) = (Vec::new(), Vec::new());
        let messages = |code| files.text(&format!("{code}/{MESSAGES}")).context("in locales/");
        for code in [SOURCE].into_iter().chain(folders.into_iter().filter(|code| *code != SOURCE)) {
            ensure!(
                text::language_tag(code).is_some_and(|tag| tag == code),
                "locales/{code}: name the folder by a language tag, such as nah or pt-BR"
            );
            let found = text::check(messages(code)?, messages(SOURCE)?);
            faults.extend(found.iter().map(|fault| format!("locales/{code}/{MESSAGES}: {fault}")));
            catalogues.push((code.to_owned(), messages(code)?.trim_start_matches('\u{feff}').to_owned()));
        }
        for (path, _) in files.iter() {
            let Some((_, name)) = path.split_once('/').filter(|(_, name)| is_prose(name)) else { continue };
            files.text(path).context("in locales/")?;
            if files.bytes(&format!("{SOURCE}/{name}")).is_err() {
                faults.push(format!("locales/{path}: locales/{SOURCE} has no text of that name"));
            }
        }
        ensure!(faults.is_empty(), "{}", faults.join("\n"));
        // Nothing that a page holds before the app starts has a count in it.
        let languages = Languages::read(&catalogues, Intl::PLAIN).context("locales/ cannot be read")?;
        Ok(Self { files, languages })
    }

    /// The source first, then by code.
    pub fn all(&self) -> &'static [Lang] {
        self.languages.all()
    }

    /// Each language's long texts, by their paths in the site. The source's stand in for any that it lacks.
    pub fn prose(&self) -> Result<Files> {
        let mut prose = Files::default();
        for (path, original) in self.files.iter() {
            let Some((SOURCE, name)) = path.split_once('/').filter(|(_, name)| is_prose(name)) else {
                continue;
            };
            for lang in self.all() {
                let path = format!("{}/{name}", lang.code());
                let text = str::from_utf8(self.files.bytes(&path).unwrap_or(original))?;
                let text = story::illustrate(text, *lang).with_context(|| format!("in locales/{path}"))?;
                // Some hosts, such as Kolibri, rewrite every file that ends in "html".
                prose.add(format!("locales/{}.txt", path.trim_end_matches(".html")), text);
            }
        }
        Ok(prose)
    }

    /// The file of this name in each language that has one, with the language's code.
    pub fn each(&self, name: &str) -> impl Iterator<Item = (&'static str, &str)> {
        let text = move |code| Some((code, self.files.text(&format!("{code}/{name}")).ok()?));
        self.all().iter().map(|lang| lang.code()).filter_map(text)
    }

    /// A language's messages as JSON, with only the ids that are `wanted`.
    fn messages(&self, code: &str, wanted: &dyn Fn(&str) -> bool) -> Result<String> {
        let json = self.files.text(&format!("{code}/{MESSAGES}"))?.trim_start_matches('\u{feff}');
        let mut messages: BTreeMap<String, String> = serde_json::from_str(json)?;
        messages.retain(|id, _| wanted(id));
        Ok(serde_json::to_string(&messages)?.replace('<', r"\u003c"))
    }

    /// A file of messages for each language but the source, by its path in the site.
    pub fn translations(&self, wanted: &dyn Fn(&str) -> bool) -> Result<Files> {
        let mut files = Files::default();
        for lang in &self.all()[1..] {
            files.add(translation_path(lang.code()), self.messages(lang.code(), wanted)?);
        }
        Ok(files)
    }

    /// A block of messages for each language. One that is `fetched` has only its name, and the path of the rest.
    pub fn message_blocks(&self, wanted: &dyn Fn(&str) -> bool, fetched: bool) -> Result<String> {
        let mut blocks = String::new();
        for code in self.all().iter().map(|lang| lang.code()) {
            let (file, json) = if fetched && code != SOURCE {
                let name = self.messages(code, &|id| id == text::LANGUAGE_NAME.id())?;
                (format!(r#" data-file="{}""#, translation_path(code)), name)
            } else {
                (String::new(), self.messages(code, wanted)?)
            };
            blocks +=
                &format!(r#"<script type="application/json" data-messages="{code}"{file}>{json}</script>"#);
        }
        Ok(blocks)
    }

    /// Hides, in the shell, every language but the page's.
    pub fn shell_styles(&self) -> String {
        let rule = |code| format!(r#":root:not([lang="{code}"]) .shell [lang="{code}"] {{ display: none }}"#);
        self.all().iter().map(|lang| rule(lang.code())).collect()
    }

    /// A message in every language that has words of its own for it, for a reader whose language is not known.
    pub fn joined(&self, message: Msg, separator: &str) -> String {
        self.wordings(message).into_iter().map(|(_, words)| words).collect::<Vec<_>>().join(separator)
    }

    /// The same as HTML, with an element for each language.
    pub fn marked_up(&self, message: Msg, tag: &str, separator: &str) -> String {
        let element = |(code, words)| format!(r#"<{tag} lang="{code}">{}</{tag}>"#, escape(words));
        self.wordings(message).into_iter().map(element).collect::<Vec<_>>().join(separator)
    }

    fn wordings(&self, message: Msg) -> Vec<(&'static str, &'static str)> {
        let mut seen = BTreeSet::new();
        let every = self.all().iter().map(|lang| (lang.code(), message.get(*lang)));
        every.filter(|(_, words)| seen.insert(*words)).collect()
    }
}

/// Some hosts refuse to serve `.json`. `public/boot.js` has this path too.
fn translation_path(code: &str) -> String {
    format!("locales/{code}/messages.txt")
}

fn is_prose(name: &str) -> bool {
    name.ends_with(".html")
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::path::Path;

    const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../locales");

    /// The project's English, and these files.
    fn with(more: &[(&str, &str)]) -> Result<Locales> {
        let mut files = Files::default();
        files.add_all("en/", Files::read(&Path::new(FOLDER).join(SOURCE))?);
        more.iter().for_each(|(path, text)| files.add(*path, *text));
        Locales::new(files)
    }

    #[test]
    fn no_language_of_the_project_has_a_fault() -> Result<()> {
        Locales::new(Files::read(Path::new(FOLDER))?)?.prose().map(drop)
    }

    #[test]
    fn a_new_folder_is_a_language_and_english_fills_its_gaps() {
        let locales =
            with(&[("de/messages.json", "\u{feff}{\"play\": \"</script>\"}"), ("de/beans.html", "Bohnen")])
                .unwrap();
        assert_eq!(locales.all().iter().map(|lang| lang.code()).collect::<Vec<_>>(), ["en", "de"]);
        let prose = locales.prose().unwrap();
        assert_eq!(prose.text("locales/de/beans.txt").unwrap(), "Bohnen");
        assert_eq!(prose.text("locales/de/cards.txt").unwrap(), prose.text("locales/en/cards.txt").unwrap());
        assert!(
            locales
                .message_blocks(&|_| true, false)
                .unwrap()
                .contains(r#"data-messages="de">{"play":"\u003c/script>"}<"#)
        );
        assert!(
            locales.message_blocks(&|id| id != "play", false).unwrap().contains(r#"data-messages="de">{}<"#)
        );
        assert!(
            locales
                .message_blocks(&|_| true, true)
                .unwrap()
                .contains(r#"data-file="locales/de/messages.txt">{}<"#)
        );
        assert!(
            locales
                .translations(&|_| true)
                .unwrap()
                .text("locales/de/messages.txt")
                .unwrap()
                .contains("play")
        );
        assert!(!locales.marked_up(text::HOST_RELOAD, "p", "").contains(r#"lang="de""#));
    }

    #[test]
    fn a_fault_names_its_file() {
        for (files, expected) in [
            (&[("de/messages.json", r#"{"plya": "Spielen"}"#)][..], "locales/de/messages.json: plya"),
            (&[("de/messages.json", r#"{"play": "{who}"}"#)], "locales/de/messages.json: play"),
            (&[("de/messages.json", "{")], "locales/de/messages.json: EOF"),
            (&[("de/about.html", "")], "de/messages.json is missing"),
            (&[("de/messages.json", "{}"), ("de/abuot.html", "")], "locales/de/abuot.html"),
            (&[("German/messages.json", "{}")], "locales/German"),
        ] {
            let fault = format!("{:#}", with(files).err().unwrap());
            assert!(fault.contains(expected), "{fault}");
        }
    }
}
