//! Why a row has no valid game. The messages are those of the table's `problem` column.

use super::fault::FaultAtLine;
use crate::documents::Unreadable;
use crate::homework::WordError;
use crate::record::{LONGEST_RECORD, RecordError};

/// What is wrong with a file, or with a game in it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("there is no game in this file")]
    NoGame,
    #[error("there is no game in this row")]
    NoGameInRow,
    #[error("there is no game in this hand-in")]
    EmptyWord,
    #[error(transparent)]
    Word(WordError),
    #[error(transparent)]
    File(Unreadable),
    #[error("a line is at most {} KiB long", LONGEST_RECORD >> 10)]
    LongLine,
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error(transparent)]
    Session(#[from] FaultAtLine),
    /// The system's own words for why a file can't be opened or read.
    #[cfg(feature = "cli")]
    #[error("{0}")]
    System(String),
}
