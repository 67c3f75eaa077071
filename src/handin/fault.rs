//! What a student's program can get wrong.

use crate::maxit::Square;
use crate::notation::quoted;
use crate::record::{MoveError, RecordError};

/// A fault, and the line that shows it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct FaultAtLine {
    /// Its number in the file.
    pub line: usize,
    /// What is wrong there.
    pub fault: Fault,
}

/// How a session differs from the rules. Where one holds a line, it is the right one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the first board can't be read: {0}")]
    Deal(RecordError),
    #[error("the illegal move {} was accepted: {}", quoted(.0), .1)]
    Accepted(String, MoveError),
    #[error("the legal move {} was refused", quoted(.0))]
    Refused(String),
    #[error("wrong score: expected \"{0}\"")]
    Score(String),
    #[error("wrong marker: expected * above column {0}")]
    ColumnMarker(usize),
    #[error("wrong marker: expected \"{0}\"")]
    RowMarker(String),
    #[error("wrong marker: there is none before the first move")]
    EarlyMarker,
    #[error("wrong board: expected \"{0}\"")]
    Board(String),
    #[error("wrong winner: expected \"{0}\"")]
    Winner(String),
    #[error("the game ends too early: {0} can still be taken")]
    EndsTooEarly(Square),
    #[error("the game ends too late: nothing is left to take")]
    EndsTooLate,
    #[error("a line is missing: expected \"{0}\"")]
    Missing(String),
}

impl Fault {
    /// The fault of not showing `expected`.
    pub fn missing(expected: &str) -> Fault {
        Fault::Missing(one_line(expected))
    }

    /// Places the fault.
    pub fn at(self, line: usize) -> FaultAtLine {
        FaultAtLine { line, fault: self }
    }
}

/// A line of the screen as a message quotes it.
pub fn one_line(expected: &str) -> String {
    expected.trim().replace('\t', " ")
}
