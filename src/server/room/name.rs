//! What a player asks to be called.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::one_line;

const LONGEST: usize = 24;

/// One line of text, without spaces at its ends. It is empty for someone who gave no name.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Option<String>")]
pub struct Name(String);

impl Name {
    /// The text, if there is any.
    pub fn given(&self) -> Option<&str> {
        Some(self.0.as_str()).filter(|text| !text.is_empty())
    }
}

/// The text can't be a name. The message does not quote it.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a name has at most {LONGEST} characters, and no control characters")]
pub struct NotAName;

impl TryFrom<Option<String>> for Name {
    type Error = NotAName;

    fn try_from(text: Option<String>) -> Result<Name, NotAName> {
        one_line(text.as_deref(), LONGEST).map(Name).ok_or(NotAName)
    }
}

/// Leaves the text out, so that no line of the log can hold it.
impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Name").finish_non_exhaustive()
    }
}
