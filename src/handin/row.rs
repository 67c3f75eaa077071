//! The verdict on one game, and its cells in the table.

use super::problem::Problem;
use crate::documents::Unreadable;
use crate::game::{Game, Outcome, Player};
use crate::record::Record;

/// The names of the columns that [`Row::cells`] fills.
pub const HEADER: [&str; 9] =
    ["file", "line", "status", "record", "score1", "score2", "result", "problem", "label"];

/// A game that was handed in, or something that should have been one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Where the game starts, or where a captured session goes wrong.
    pub(crate) line: usize,
    pub(crate) verdict: Result<Record, Invalid>,
    pub(crate) label: String,
}

/// What there is of a game that doesn't replay, and why it doesn't.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Invalid {
    pub text: String,
    pub problem: Problem,
}

impl Invalid {
    pub(super) fn new(text: &str, problem: impl Into<Problem>) -> Invalid {
        Invalid { text: text.to_owned(), problem: problem.into() }
    }
}

impl Row {
    pub(super) fn new(line: usize, verdict: Result<Record, Invalid>) -> Row {
        Row { line, verdict, label: String::new() }
    }

    /// The row of a whole file that can't be checked.
    pub(super) fn without_game(problem: Problem) -> Row {
        Row::new(1, Err(Invalid::new("", problem)))
    }

    /// The row of a file that the system can't open or read.
    #[cfg(feature = "cli")]
    pub(crate) fn unreadable(cause: impl ToString) -> Row {
        Row::without_game(Problem::System(cause.to_string()))
    }

    /// The row of a file of more than [`LARGEST_FILE`](super::LARGEST_FILE) bytes.
    pub fn too_large() -> Row {
        Row::without_game(Problem::File(Unreadable::LargeFile))
    }

    /// The game, if it is valid.
    pub fn record(&self) -> Option<&Record> {
        self.verdict.as_ref().ok()
    }

    /// The text under each name in [`HEADER`], for a game that was found in `file`.
    pub fn cells(&self, file: &str) -> Vec<String> {
        let (status, record, problem) = match &self.verdict {
            Ok(record) => ("ok", record.to_string(), String::new()),
            Err(Invalid { text, problem }) => ("invalid", text.clone(), problem.to_string()),
        };
        let score = |player| self.record().map(|game| game.scores()[player].to_string());
        vec![
            file.to_owned(),
            self.line.to_string(),
            status.to_owned(),
            record,
            score(Player::One).unwrap_or_default(),
            score(Player::Two).unwrap_or_default(),
            self.record().map_or("", |game| result_cell(game.outcome())).to_owned(),
            problem,
            self.label.clone(),
        ]
    }
}

/// How a table gives a game's result.
pub fn result_cell(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Win(Player::One)) => "1",
        Some(Outcome::Win(Player::Two)) => "2",
        Some(Outcome::Draw) => "draw",
        None => "unfinished",
    }
}
