//! Filling a message. One pass, so braces in a player's name are never read as a slot.

pub fn fill(template: &str, arguments: &[String]) -> String {
    let mut filled = String::new();
    let mut rest = template;
    while let Some((before, slot, after)) = next_slot(rest) {
        filled.push_str(before);
        let mut parts = slot.split('|');
        let index = parts.next().and_then(|index| index.parse::<u8>().ok());
        let argument = index.and_then(|index| arguments.get(usize::from(index))).map_or("", String::as_str);
        for c in parts.nth(usize::from(argument != "1")).unwrap_or("#").chars() {
            if c == '#' { filled.push_str(argument) } else { filled.push(c) }
        }
        rest = after;
    }
    filled + rest
}

fn next_slot(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once('{')?;
    let (slot, after) = rest.split_once('}')?;
    Some((before, slot, after))
}

#[cfg(test)]
pub fn assert_same_arguments(translations: &[&str]) {
    let used = |text: &str| (0..6).map(|index| text.contains(&format!("{{{index}"))).collect::<Vec<_>>();
    for translation in translations {
        assert_eq!(used(translation), used(translations[0]), "{translation}");
    }
}

#[test]
fn picks_plurals_and_leaves_arguments_as_text() {
    let template = "{0} pays {1|one bead|# beads}.";
    assert_eq!(fill(template, &["Red".into(), "1".into()]), "Red pays one bead.");
    assert_eq!(fill(template, &["{1}#".into(), "2".into()]), "{1}# pays 2 beads.");
}
