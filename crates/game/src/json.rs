//! Reading versioned JSON, with errors that name the field.

use serde::Serialize;
use serde_json::Value;

use crate::RecordError;

/// The version of every format that this release writes.
pub const VERSION: u32 = 1;

pub fn parse(text: &str) -> Result<Value, RecordError> {
    let text = text.trim_start_matches('\u{feff}');
    if text.trim_ascii().is_empty() {
        return Err(RecordError::Empty);
    }
    serde_json::from_str(text)
        .map_err(|error| RecordError::NotJson { line: error.line(), column: error.column() })
}

pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

pub fn check_version(object: &Value) -> Result<(), RecordError> {
    match number(object, "version")? {
        VERSION => Ok(()),
        0 => Err(RecordError::Field("version")),
        newer => Err(RecordError::Newer(newer)),
    }
}

pub fn number(object: &Value, field: &'static str) -> Result<u32, RecordError> {
    object[field].as_u64().and_then(|number| number.try_into().ok()).ok_or(RecordError::Field(field))
}

pub fn string<'a>(object: &'a Value, field: &'static str) -> Result<&'a str, RecordError> {
    object[field].as_str().ok_or(RecordError::Field(field))
}

pub fn flag(object: &Value, field: &'static str) -> Result<bool, RecordError> {
    object[field].as_bool().ok_or(RecordError::Field(field))
}

pub fn list<'a>(object: &'a Value, field: &'static str) -> Result<&'a [Value], RecordError> {
    object[field].as_array().map(Vec::as_slice).ok_or(RecordError::Field(field))
}
