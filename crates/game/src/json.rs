//! Reading versioned JSON, with errors that name the field.

use std::{fmt, ops::Index};

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{MapAccess, SeqAccess, Visitor},
};

use crate::RecordError;

/// The version of every format that this release writes.
pub const VERSION: u32 = 1;

/// As much of a JSON value as the formats use. `serde_json::Value` would add a B-tree to the download.
pub enum Value {
    Null,
    Flag(bool),
    Number(u32),
    /// Negative, fractional or huge.
    OtherNumber,
    Text(String),
    List(Vec<Value>),
    Object(Vec<(Value, Value)>),
}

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
    if let Value::Number(number) = object[field] { Ok(number) } else { Err(RecordError::Field(field)) }
}

pub fn string<'a>(object: &'a Value, field: &'static str) -> Result<&'a str, RecordError> {
    if let Value::Text(text) = &object[field] { Ok(text) } else { Err(RecordError::Field(field)) }
}

pub fn flag(object: &Value, field: &'static str) -> Result<bool, RecordError> {
    if let Value::Flag(flag) = object[field] { Ok(flag) } else { Err(RecordError::Field(field)) }
}

pub fn list<'a>(object: &'a Value, field: &'static str) -> Result<&'a [Value], RecordError> {
    if let Value::List(items) = &object[field] { Ok(items) } else { Err(RecordError::Field(field)) }
}

impl Index<&str> for Value {
    type Output = Value;

    /// A missing field is null.
    fn index(&self, field: &str) -> &Value {
        let Value::Object(fields) = self else { return &Value::Null };
        let found = fields.iter().rfind(|(name, _)| matches!(name, Value::Text(name) if name == field));
        found.map_or(&Value::Null, |(_, value)| value)
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::Flag(flag))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(number.try_into().map_or(Value::OtherNumber, Value::Number))
    }

    fn visit_i64<E>(self, _: i64) -> Result<Value, E> {
        Ok(Value::OtherNumber)
    }

    /// Some programs write 1 as `1.0`.
    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(if f64::from(number as u32) == number { Value::Number(number as u32) } else { Value::OtherNumber })
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let mut list = Vec::new();
        while let Some(item) = items.next_element()? {
            list.push(item);
        }
        Ok(Value::List(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Value, A::Error> {
        let mut object = Vec::new();
        while let Some(field) = fields.next_entry()? {
            object.push(field);
        }
        Ok(Value::Object(object))
    }
}
