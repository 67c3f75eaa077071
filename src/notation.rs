//! The pieces of notation that both games use: counts, sizes, and what can be wrong with a word.

use std::fmt;
use std::str::FromStr;

/// Why a word is not the board, size or move that its place calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum NotationError {
    #[error("a size is written like 4x3")]
    NotASize,
    #[error("a square is written as its row and column, like 2,5")]
    NotASquare,
    #[error("a line is written like b1, or as two neighbouring dots like a1-c1")]
    NotALine,
    #[error("that is a dot, not a line")]
    Dot,
    #[error("that is a box, not a line")]
    Box,
    #[error("a MaxIt board has 1 to {0} rows and columns")]
    MaxItSize(usize),
    #[error("a Dots board has 1x1 to {0}x{0} boxes")]
    DotsSize(usize),
    #[error("row {row}, column {column} is not a whole number from -{limit} to {limit}")]
    Value { row: usize, column: usize, limit: i8 },
    #[error("row {row} has a length of {found}, but row 1 has {expected}")]
    RaggedRow { row: usize, found: usize, expected: usize },
    #[error("a classic board has exactly one marker *, and other boards have none")]
    Marker,
    #[error("a board of this game has 1 to {0} rows and columns")]
    BoardSize(usize),
    #[error("item {0} after the size is not a line, like b1")]
    GivenNotALine(usize),
    #[error("line {0} after the size is off the board")]
    GivenOffBoard(usize),
    #[error("line {0} after the size repeats an earlier one")]
    GivenTwice(usize),
}

/// The width and height of a board, in squares or boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// Columns.
    pub width: usize,
    /// Rows.
    pub height: usize,
}

impl Size {
    /// A size of `width` columns and `height` rows.
    pub const fn new(width: usize, height: usize) -> Size {
        Size { width, height }
    }

    /// How many squares or boxes there are.
    pub fn area(self) -> usize {
        self.width * self.height
    }

    /// Whether both sides are from 1 to `longest`.
    pub fn fits(self, longest: usize) -> bool {
        (1..=longest).contains(&self.width) && (1..=longest).contains(&self.height)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = NotationError;

    fn from_str(word: &str) -> Result<Size, NotationError> {
        word.split_once(['x', 'X', '×'])
            .and_then(|(width, height)| Some(Size::new(count(width)?, count(height)?)))
            .ok_or(NotationError::NotASize)
    }
}

/// The signs that keyboards and word processors give for a minus or a hyphen.
pub(crate) const DASHES: [char; 4] = ['-', '−', '–', '‑'];

/// Reads a run of digits. A huge one saturates, so that it is refused as too large, not as nonsense.
pub(crate) fn count(digits: &str) -> Option<usize> {
    let digits = digits.trim();
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(usize::MAX))
}

/// Quotes someone's text in a message: cut short, and with nothing that a terminal would obey.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}

/// What [`quoted`] puts between the quote marks.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown = text.chars().take(LONGEST).map(|c| if c.is_control() { '\u{fffd}' } else { c });
    shown.chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
}
