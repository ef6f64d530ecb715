//! Makes a constant of each English message, so that the compiler knows the ids and their arguments.

#[path = "src/text/icu.rs"]
#[allow(dead_code)]
mod icu;

use std::{collections::BTreeMap, env, error::Error, fmt::Write, fs, path::Path};

const ENGLISH: &str = "../../locales/en/messages.json";
/// These are found by the name of their rule or preset.
const LOOKED_UP: [&str; 2] = ["rule_", "preset_"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let messages: BTreeMap<String, String> = serde_json::from_str(&fs::read_to_string(ENGLISH)?)?;
    let mut source = String::new();
    for (id, message) in messages.iter().filter(|(id, _)| !LOOKED_UP.iter().any(|kind| id.starts_with(kind)))
    {
        let arguments =
            icu::arguments(&icu::parse(message).ok_or(format!("{ENGLISH}: {id} is not well formed"))?);
        write!(source, "#[doc = {:?}]\npub const {}: ", format!("`{message}`"), id.to_uppercase())?;
        match arguments.is_empty() {
            true => writeln!(source, "Msg = Msg({id:?});")?,
            false => writeln!(source, "Template = Template {{ id: {id:?}, arguments: &{arguments:?} }};")?,
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("ids.rs"), source)?)
}
