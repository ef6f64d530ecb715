//! Puts text and code into HTML.

use anyhow::{Context, Result, ensure};

/// For an element's text, or an attribute in double quotes.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

pub fn inline(tag: &str, attributes: &str, text: &str) -> Result<String> {
    ensure!(!text.to_lowercase().contains(&format!("</{tag}")), "an inlined {tag} holds its own closing tag");
    Ok(format!("<{tag}{attributes}>{text}</{tag}>"))
}

/// One pass, so that braces in what is filled in stay as they are.
pub fn fill(template: &str, slots: &[(&str, &str)]) -> Result<String> {
    let mut parts = template.split("{{");
    let mut page = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (name, after) = part.split_once("}}").context("a slot is not closed")?;
        let slot = slots.iter().find(|(slot, _)| *slot == name);
        page += slot.with_context(|| format!("there is no such slot: {name}"))?.1;
        page += after;
    }
    Ok(page)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn filled_text_is_not_filled_again() {
        assert_eq!(fill("<{{a}}|{{b}}>", &[("a", "{{b}}"), ("b", "2")]).unwrap(), "<{{b}}|2>");
    }

    #[test]
    fn an_unknown_slot_is_named() {
        assert!(fill("{{nope}}", &[]).unwrap_err().to_string().contains("nope"));
    }

    #[test]
    fn text_that_would_end_its_element_is_refused() {
        assert!(inline("script", "", "'</SCRIPT>'").is_err());
    }
}
