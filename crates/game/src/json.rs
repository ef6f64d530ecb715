//! Versioned JSON, as other programs and editors leave it.

use serde::{Deserialize, Deserializer, de::DeserializeOwned};
use serde_json::Value;

use crate::RecordError;

pub fn parse(text: &str) -> Result<Value, RecordError> {
    let text = text.trim_start_matches('\u{feff}');
    if text.trim_ascii().is_empty() {
        return Err(RecordError::Empty);
    }
    serde_json::from_str(text)
        .map_err(|error| RecordError::NotJson { line: error.line(), column: error.column() })
}

/// Reads an object whose `version` is from 1 to `newest`. It takes `1.0` for 1.
pub fn read_format<T: DeserializeOwned>(mut object: Value, newest: u32) -> Result<T, RecordError> {
    make_whole(&mut object);
    check_version(object["version"].as_u64().and_then(|version| version.try_into().ok()), newest)?;
    T::deserialize(object).map_err(|error| RecordError::Shape(error.to_string()))
}

pub fn check_version(version: Option<u32>, newest: u32) -> Result<(), RecordError> {
    match version {
        None | Some(0) => Err(RecordError::Field("version")),
        Some(version) if version > newest => Err(RecordError::Newer(version)),
        Some(_) => Ok(()),
    }
}

fn make_whole(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Object(fields) => fields.values_mut().for_each(make_whole),
        _ => {
            if let Some(number) = value
                .as_f64()
                .filter(|number| (*number as i64) as f64 == *number && number.abs() <= u32::MAX.into())
            {
                *value = (number as i64).into();
            }
        }
    }
}

/// For a field whose wrong value is as good as none.
pub fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(field: D) -> Result<T, D::Error> {
    Ok(T::deserialize(Value::deserialize(field)?).unwrap_or_default())
}
