//! Reading values from JSON strings.

use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, de};

/// Parses a string, and refuses it in the words of the value's own error:
/// `#[serde(deserialize_with = "from_text")]`.
pub fn from_text<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    deserializer: D,
) -> Result<T, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
}

/// `text` without spaces at its ends, if that is one line of at most `longest` characters.
pub fn one_line(text: Option<&str>, longest: usize) -> Option<String> {
    let text = text.unwrap_or_default().trim();
    let fits = text.chars().count() <= longest && !text.contains(char::is_control);
    fits.then(|| text.to_owned())
}
