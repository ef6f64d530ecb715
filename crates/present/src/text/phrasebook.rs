//! A message as plain lines that a speaker can translate, with no brace or plural keyword in sight.

use super::{
    Lang,
    icu::{self, Part},
};
use crate::say;

/// No game counts anything higher.
const HIGHEST_COUNT: u32 = 70;

/// One way that a message's choice can go.
#[derive(Clone)]
struct Case {
    name: String,
    /// The counts that choose it, if the choice is a plural.
    counts: Vec<u32>,
}

#[derive(Clone)]
struct Choice {
    argument: &'static str,
    is_plural: bool,
    cases: Vec<Case>,
}

/// One sentence to translate. What the game fills in is a blank, as in `[name] wins!`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// In the language that the speaker reads.
    pub original: String,
    /// The counts that it is said for, unless it is said for all.
    pub counts: Vec<u32>,
    /// The blanks that the original has.
    pub blanks: Vec<String>,
}

/// A message that is being translated.
#[derive(Clone)]
pub struct Translatable {
    source: Lang,
    original: &'static str,
    choices: Vec<Choice>,
}

impl Translatable {
    /// `None` if there is no such message. It has a line for each plural form of the `target`.
    pub fn new(id: &str, source: Lang, target: Lang) -> Option<Translatable> {
        let (source, original) = source.find(id)?;
        let (parts, mut choices) = (icu::parse(original)?, Vec::<Choice>::new());
        for part in icu::flatten(&parts) {
            let Part::Choice { argument, is_plural, cases } = part else { continue };
            if choices.iter().all(|choice| choice.argument != *argument) {
                let names: Vec<&str> = cases.iter().map(|(name, _)| *name).collect();
                let cases = match is_plural {
                    true => plural_cases(&names, target),
                    false => {
                        names.iter().map(|name| Case { name: (*name).into(), counts: Vec::new() }).collect()
                    }
                };
                choices.push(Choice { argument, is_plural: *is_plural, cases });
            }
        }
        Some(Translatable { source, original, choices })
    }

    /// One for each way that its choices can go.
    pub fn lines(&self) -> Vec<Line> {
        let line = |cases: Vec<&Case>| {
            let original = self.flat(self.original, &cases, &|case| match case.counts.last() {
                Some(count) => [format!("={count}"), self.source.category(*count)],
                None => [case.name.clone(), String::new()],
            });
            let is_for_some = |(choice, _): &(&Choice, &&Case)| choice.is_plural && choice.cases.len() > 1;
            let counts =
                self.choices.iter().zip(&cases).find(is_for_some).map(|(_, case)| case.counts.clone());
            let blanks =
                self.blanks().map(|(_, blank)| blank).filter(|blank| original.contains(blank)).collect();
            Line { original, counts: counts.unwrap_or_default(), blanks }
        };
        self.ways().into_iter().map(line).collect()
    }

    /// What a translation says for each line.
    pub fn typed(&self, message: &str) -> Vec<String> {
        let wanted = |case: &Case| [case.name.clone(), String::new()];
        self.ways().iter().map(|cases| self.flat(message, cases, &wanted)).collect()
    }

    /// The translation that says these lines. While any is blank, the game takes it for a mistake and passes it over.
    pub fn message(&self, typed: &[String]) -> String {
        if typed.iter().all(|line| line.trim().is_empty()) {
            return String::new();
        }
        self.nested(&self.choices, typed)
    }

    fn nested(&self, choices: &[Choice], typed: &[String]) -> String {
        let Some((choice, inner)) = choices.split_first() else { return self.quoted(&typed.concat()) };
        let lines =
            typed.chunks((typed.len() / choice.cases.len()).max(1)).map(|typed| self.nested(inner, typed));
        let mut cases: Vec<(&str, String)> =
            choice.cases.iter().map(|case| case.name.as_str()).zip(lines).collect();
        if cases.iter().all(|(name, _)| *name != "other") {
            cases.extend(cases.last().map(|(_, text)| ("other", text.clone())));
        }
        let cases: String = cases.iter().map(|(name, text)| format!(" {name} {{{text}}}")).collect();
        format!("{{{}, {},{cases}}}", choice.argument, if choice.is_plural { "plural" } else { "select" })
    }

    fn quoted(&self, line: &str) -> String {
        let quote = |line: String, (quoted, sign): (&str, &str)| line.replace(sign, quoted);
        let line = icu::QUOTED.into_iter().fold(line.trim().to_owned(), quote);
        self.blanks().fold(line, |line, (argument, blank)| line.replace(&blank, &format!("{{{argument}}}")))
    }

    fn flat(&self, message: &str, cases: &[&Case], wanted: &dyn Fn(&Case) -> [String; 2]) -> String {
        let chosen = |argument: &str, _| {
            let index = self.choices.iter().position(|choice| choice.argument == argument);
            index.map(|index| wanted(cases[index])).unwrap_or_default()
        };
        icu::write(&icu::parse(message).unwrap_or_default(), &|argument| self.blank(argument), &chosen)
    }

    /// Each combination of cases, the last choice's changing fastest.
    fn ways(&self) -> Vec<Vec<&Case>> {
        self.choices.iter().fold(vec![Vec::new()], |ways, choice| {
            ways.iter().flat_map(|way| choice.cases.iter().map(|case| [&way[..], &[case]].concat())).collect()
        })
    }

    fn blanks(&self) -> impl Iterator<Item = (&'static str, String)> {
        let arguments = icu::arguments(&icu::parse(self.original).unwrap_or_default());
        arguments.into_iter().map(|argument| (argument, self.blank(argument)))
    }

    fn blank(&self, argument: &str) -> String {
        format!("[{}]", say!(self.source, MAKER_BLANK, argument = argument))
    }
}

/// The counts that the original singles out, and then those that the target language treats alike.
fn plural_cases(original: &[&str], target: Lang) -> Vec<Case> {
    let mut cases: Vec<Case> = Vec::new();
    for count in 0..=HIGHEST_COUNT {
        let exact = format!("={count}");
        let name = match original.contains(&exact.as_str()) {
            true => exact,
            false if count == 0 => continue,
            false => target.category(count),
        };
        match cases.iter_mut().find(|case| case.name == name) {
            Some(case) => case.counts.push(count),
            None => cases.push(Case { name, counts: vec![count] }),
        }
    }
    cases
}
