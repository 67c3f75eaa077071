//! The check of hand-ins, as `gridplay check` does it. Only the teacher's page has it.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::game::view::to_js;
use crate::game::{Game, Outcome, Player};
use crate::handin::fault::Fault;
use crate::handin::problem::{self as reader, Format};
use crate::handin::{self, HEADER, LARGEST_FILE, Row, csv_line};
use crate::notation::excerpt;
use crate::problem::Problem;
use crate::record::LONGEST_RECORD;

/// A game that was handed in, or something that should have been one.
#[derive(Serialize, Tsify)]
pub struct CheckedRow {
    file: String,
    line: usize,
    label: String,
    /// Of an invalid game, as much as there is.
    record: String,
    verdict: Verdict,
    /// The row as the command prints it, with its line ending.
    csv: String,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "result", rename_all = "camelCase")]
enum Verdict {
    Won { winner: Player, scores: (i32, i32) },
    Drawn { scores: (i32, i32) },
    Unfinished { scores: (i32, i32) },
    Invalid { problem: RowProblem },
}

/// Each code has a sentence under `problems` in `www/text/en/teach.json`.
#[derive(Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
enum RowProblem {
    NoGame,
    NotText { format: Format },
    LargeFile { mebibytes: usize },
    LongLine { kibibytes: usize },
    BadRecord { cause: Problem },

    BadDeal { cause: Problem },
    Accepted { word: String, cause: Problem },
    Refused { word: String },
    WrongScore { expected: String },
    WrongColumnMarker { column: usize },
    WrongRowMarker { expected: String },
    EarlyMarker,
    WrongBoard { expected: String },
    WrongWinner { expected: String },
    EndsTooEarly { square: String },
    EndsTooLate,
    MissingLine { expected: String },
}

/// The most bytes of a file that are checked. One more is enough for a file to be refused.
#[wasm_bindgen(js_name = largestHandIn)]
pub fn largest_file() -> usize {
    LARGEST_FILE
}

/// The first line of the CSV, with its line ending.
#[wasm_bindgen(js_name = csvHeader)]
pub fn csv_header() -> String {
    csv_line(&HEADER.map(String::from))
}

/// The table's rows for one file.
#[wasm_bindgen(js_name = checkHandIn)]
pub fn check(file: &str, bytes: &[u8]) -> Vec<Ts<CheckedRow>> {
    let for_page = |row| to_js(CheckedRow::new(file, row));
    if bytes.len() > LARGEST_FILE {
        return vec![for_page(Row::too_large())];
    }
    handin::check(bytes.iter().copied()).map(for_page).collect()
}

impl CheckedRow {
    fn new(file: &str, row: Row) -> CheckedRow {
        let csv = csv_line(&row.cells(file));
        let (record, verdict) = match row.verdict {
            Ok(game) => {
                let scores = game.scores().0.into();
                let verdict = match game.outcome() {
                    Some(Outcome::Win(winner)) => Verdict::Won { winner, scores },
                    Some(Outcome::Draw) => Verdict::Drawn { scores },
                    None => Verdict::Unfinished { scores },
                };
                (game.to_string(), verdict)
            }
            Err(invalid) => (invalid.text, Verdict::Invalid { problem: invalid.problem.into() }),
        };
        CheckedRow { file: file.to_owned(), line: row.line, label: row.label, record, verdict, csv }
    }
}

impl From<reader::Problem> for RowProblem {
    fn from(problem: reader::Problem) -> Self {
        match problem {
            reader::Problem::NoGame => Self::NoGame,
            reader::Problem::NotText(format) => Self::NotText { format },
            reader::Problem::LargeFile => Self::LargeFile { mebibytes: LARGEST_FILE >> 20 },
            reader::Problem::LongLine => Self::LongLine { kibibytes: LONGEST_RECORD >> 10 },
            reader::Problem::Record(cause) => Self::BadRecord { cause: cause.into() },
            // The row has the line's number already.
            reader::Problem::Session(placed) => placed.fault.into(),
        }
    }
}

impl From<Fault> for RowProblem {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Deal(cause) => Self::BadDeal { cause: cause.into() },
            Fault::Accepted(word, cause) => {
                Self::Accepted { word: excerpt(&word), cause: cause.into() }
            }
            Fault::Refused(word) => Self::Refused { word: excerpt(&word) },
            Fault::Score(expected) => Self::WrongScore { expected },
            Fault::ColumnMarker(column) => Self::WrongColumnMarker { column },
            Fault::RowMarker(expected) => Self::WrongRowMarker { expected },
            Fault::EarlyMarker => Self::EarlyMarker,
            Fault::Board(expected) => Self::WrongBoard { expected },
            Fault::Winner(expected) => Self::WrongWinner { expected },
            Fault::EndsTooEarly(square) => Self::EndsTooEarly { square: square.to_string() },
            Fault::EndsTooLate => Self::EndsTooLate,
            Fault::Missing(expected) => Self::MissingLine { expected },
        }
    }
}
