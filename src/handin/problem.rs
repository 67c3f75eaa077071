//! Why a row has no valid game. The messages are those of the table's `problem` column.

use super::fault::FaultAtLine;
use crate::record::{LONGEST_RECORD, RecordError};

/// The most bytes of a file that are checked.
pub const LARGEST_FILE: usize = 64 << 20;

/// What is wrong with a file, or with a game in it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("there is no game in this file")]
    NoGame,
    #[error("there is no game to read in {0}: save it as plain text or CSV")]
    NotText(Format),
    #[error("a file is at most {} MiB long", LARGEST_FILE >> 20)]
    LargeFile,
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

/// A kind of file that is handed in by mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    all(target_arch = "wasm32", feature = "teacher-page"),
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub enum Format {
    #[error("a PDF file")]
    Pdf,
    #[error("a Word, Excel or zip file")]
    Zip,
    #[error("a Word or Excel file")]
    OldOffice,
    #[error("a rich text (RTF) file")]
    Rtf,
    #[error("UTF-32")]
    Utf32,
    #[error("a binary file")]
    Binary,
}
