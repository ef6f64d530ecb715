//! Fills the slots of a long text with drawings, and with the table of reconstructions.

use crate::html::{escape, fill};
use anyhow::Result;
use patolli_present::{art::story::drawing, text::Lang, words};
use patolli_rules::{Rule, Variant};

/// The presets that follow a published reconstruction most closely, in the order of the table's headings.
const RECONSTRUCTIONS: [Variant; 3] = [Variant::Treasure, Variant::Bell, Variant::Bead];
const DIFFERENCES: &str = "differences";

pub fn illustrate(text: &str, lang: Lang) -> Result<String> {
    let names = text.split("{{").skip(1).filter_map(|rest| Some(rest.split_once("}}")?.0));
    let filling = |name| Some((name, if name == DIFFERENCES { differences(lang) } else { drawing(name)? }));
    let slots: Vec<(&str, String)> = names.filter_map(filling).collect();
    fill(text, &slots.iter().map(|(name, markup)| (*name, markup.as_str())).collect::<Vec<_>>())
}

/// A row for each rule on which they disagree. The number of beads is our choice, so it is not among them.
fn differences(lang: Lang) -> String {
    let row = |rule: Rule| {
        let values = RECONSTRUCTIONS.map(|preset| preset.rules().value(rule));
        let cells = values.map(|value| format!("<td>{}</td>", escape(&words::option_label(value, lang))));
        let heading = escape(&words::rule_title(rule, lang));
        (rule != Rule::Beads && values.iter().any(|value| *value != values[0]))
            .then(|| format!(r#"<tr><th scope="row">{heading}</th>{}</tr>"#, cells.concat()))
    };
    Rule::ALL.iter().copied().filter_map(row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn english() -> Lang {
        Lang::read(
            "en",
            include_str!("../../../locales/en/messages.json"),
            patolli_present::text::Intl::PLAIN,
            None,
        )
        .unwrap()
    }

    #[test]
    fn the_table_has_only_the_rules_that_differ() {
        let rows = illustrate("{{differences}}", english()).unwrap();
        assert!(rows.contains("Squares</th><td>52</td><td>60</td><td>52</td>"), "{rows}");
        assert!(!rows.contains("Stones each") && !rows.contains("Beads each"));
    }

    #[test]
    fn a_drawing_that_there_is_not_is_named() {
        assert!(illustrate("{{mpa}}", english()).unwrap_err().to_string().contains("mpa"));
    }
}
