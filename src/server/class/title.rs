//! What a teacher calls a class or an assignment.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::server::room::one_line;

const LONGEST: usize = 100;

/// One line of text, which may be empty.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Option<String>")]
pub struct Title(String);

impl Title {
    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The text can't be a title.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a title has at most {LONGEST} characters, and no control characters")]
pub struct NotATitle;

impl TryFrom<Option<String>> for Title {
    type Error = NotATitle;

    fn try_from(text: Option<String>) -> Result<Title, NotATitle> {
        one_line(text.as_deref(), LONGEST).map(Title).ok_or(NotATitle)
    }
}

/// Leaves the text out, since it may name the teacher or the school.
impl fmt::Debug for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Title").finish_non_exhaustive()
    }
}
