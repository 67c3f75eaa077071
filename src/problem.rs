//! An error as the page gets it: a code with arguments, which the page words in its own language.
//!
//! Each code has a sentence in `www/text/en/problems.json`.

use std::fmt::Display;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

use crate::game::IllegalMove;
use crate::game::view::to_js;
use crate::notation::{NotationError, excerpt};
use crate::record::{Kind, LONGEST_RECORD, MoveError, RecordError, SeatCountError};
use crate::seed::NotASeed;

/// The `cause` of every `Error` that Rust throws. A `word` is the user's, cut short.
#[derive(Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Problem {
    GameOver,
    OffBoard,
    OtherGame,
    AlreadyDrawn,
    AlreadyTaken,
    NotInRowOrColumn {
        row: usize,
        column: usize,
    },
    NotInRow {
        row: usize,
    },
    NotInColumn {
        column: usize,
    },

    NotASize,
    NotASquare,
    NotALine,
    DotNotLine,
    BoxNotLine,
    BoardSize {
        longest: usize,
    },
    MaxItSize {
        longest: usize,
    },
    DotsSize {
        longest: usize,
    },
    BadValue {
        row: usize,
        column: usize,
        least: i8,
        most: i8,
    },
    RaggedRow {
        row: usize,
        found: usize,
        expected: usize,
    },
    MarkerCount,
    GivenNotALine {
        number: usize,
    },
    GivenOffBoard {
        number: usize,
    },
    GivenTwice {
        number: usize,
    },

    RecordTooLong {
        kibibytes: usize,
    },
    #[serde(rename_all = "camelCase")]
    EmptyRecord {
        games: String,
        last_game: &'static str,
    },
    #[serde(rename_all = "camelCase")]
    UnknownGame {
        word: String,
        games: String,
        last_game: &'static str,
    },
    NoBoard {
        word: String,
    },
    NotDealt {
        word: String,
    },
    BadBoard {
        word: String,
        cause: Box<Problem>,
    },
    BadMove {
        number: usize,
        word: String,
        cause: Box<Problem>,
    },

    NotASeed {
        word: String,
        most: String,
    },
    NotAPlayer {
        word: String,
        choices: String,
    },
    NotALevel {
        word: String,
    },
    SeatCount {
        most: usize,
    },
    NotADate {
        word: String,
    },
    NotAJob,
    NoRandomness,

    NotATask,
    NotALevelToBeat {
        word: String,
    },
    BadTask {
        number: usize,
        word: String,
        cause: Box<Problem>,
    },
    LongAssignment {
        most: usize,
        kibibytes: usize,
    },
    LongName {
        most: usize,
    },
    BadAttempt,
    LongHandIn {
        most: usize,
    },
    NoHandIn,
    DamagedHandIn,

    TooLargeToOpen {
        table: usize,
        text: usize,
    },
    NotText,
    BadLine {
        number: usize,
        cause: Box<Problem>,
    },
    NotADabbleMove,
}

/// A JavaScript `Error` whose `message` is English, for programs, and whose `cause` is a [`Problem`].
pub struct Thrown(js_sys::Error);

impl Thrown {
    pub fn new(message: &str, problem: Problem) -> Thrown {
        let error = js_sys::Error::new(message);
        error.set_cause(&to_js(problem).into());
        Thrown(error)
    }
}

impl<E: Display + Into<Problem>> From<E> for Thrown {
    fn from(error: E) -> Thrown {
        Thrown::new(&error.to_string(), error.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> JsValue {
        error.into()
    }
}

impl From<IllegalMove> for Problem {
    fn from(error: IllegalMove) -> Problem {
        match error {
            IllegalMove::GameOver => Problem::GameOver,
            IllegalMove::OffBoard => Problem::OffBoard,
            IllegalMove::OtherGame => Problem::OtherGame,
            IllegalMove::AlreadyDrawn => Problem::AlreadyDrawn,
            IllegalMove::AlreadyTaken => Problem::AlreadyTaken,
            IllegalMove::NotInRowOrColumn { row, column } => {
                Problem::NotInRowOrColumn { row, column }
            }
            IllegalMove::NotInRow(row) => Problem::NotInRow { row },
            IllegalMove::NotInColumn(column) => Problem::NotInColumn { column },
        }
    }
}

impl From<NotationError> for Problem {
    fn from(error: NotationError) -> Problem {
        match error {
            NotationError::NotASize => Problem::NotASize,
            NotationError::NotASquare => Problem::NotASquare,
            NotationError::NotALine => Problem::NotALine,
            NotationError::Dot => Problem::DotNotLine,
            NotationError::Box => Problem::BoxNotLine,
            NotationError::BoardSize(longest) => Problem::BoardSize { longest },
            NotationError::MaxItSize(longest) => Problem::MaxItSize { longest },
            NotationError::DotsSize(longest) => Problem::DotsSize { longest },
            NotationError::Value { row, column, limit } => {
                Problem::BadValue { row, column, least: -limit, most: limit }
            }
            NotationError::RaggedRow { row, found, expected } => {
                Problem::RaggedRow { row, found, expected }
            }
            NotationError::Marker => Problem::MarkerCount,
            NotationError::GivenNotALine(number) => Problem::GivenNotALine { number },
            NotationError::GivenOffBoard(number) => Problem::GivenOffBoard { number },
            NotationError::GivenTwice(number) => Problem::GivenTwice { number },
        }
    }
}

impl From<MoveError> for Problem {
    fn from(error: MoveError) -> Problem {
        match error {
            MoveError::Notation(error) => error.into(),
            MoveError::Illegal(error) => error.into(),
        }
    }
}

impl From<RecordError> for Problem {
    fn from(error: RecordError) -> Problem {
        let (games, last_game) = Kind::listed();
        match error {
            RecordError::TooLong => Problem::RecordTooLong { kibibytes: LONGEST_RECORD / 1024 },
            RecordError::Empty => Problem::EmptyRecord { games, last_game },
            RecordError::UnknownGame(word) => {
                Problem::UnknownGame { word: excerpt(&word), games, last_game }
            }
            RecordError::NoBoard(word) => Problem::NoBoard { word: excerpt(&word) },
            RecordError::NotDealt(word) => Problem::NotDealt { word: excerpt(&word) },
            RecordError::Board { word, cause } => {
                Problem::BadBoard { word: excerpt(&word), cause: Box::new(cause.into()) }
            }
            RecordError::Move { number, word, cause } => {
                Problem::BadMove { number, word: excerpt(&word), cause: Box::new(cause.into()) }
            }
        }
    }
}

impl From<SeatCountError> for Problem {
    fn from(SeatCountError { most }: SeatCountError) -> Problem {
        Problem::SeatCount { most }
    }
}

impl From<NotASeed> for Problem {
    fn from(NotASeed(word): NotASeed) -> Problem {
        Problem::NotASeed { word: excerpt(&word), most: u64::MAX.to_string() }
    }
}
