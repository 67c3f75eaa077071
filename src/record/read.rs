//! The forgiving reader of records and `game` settings.

use std::str::FromStr;

use super::{Deal, Kind, MoveError, Record, Setup};
use crate::notation::{DASHES, NotationError, Size, quoted};

/// The most bytes in a record, and in any one line of input.
pub const LONGEST_RECORD: usize = 64 * 1024;

/// What is wrong with a record: the word, its place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum RecordError {
    #[error("a record is at most {} KiB long", LONGEST_RECORD / 1024)]
    TooLong,
    #[error("there is no game here: a record starts with {} or {}", Kind::listed().0, Kind::listed().1)]
    Empty,
    #[error("name, {}: the games are {} and {}", quoted(.0), Kind::listed().0, Kind::listed().1)]
    UnknownGame(String),
    #[error("name, {}: the board is missing after it", quoted(.0))]
    NoBoard(String),
    #[error("board, {}: a size asks for a deal, but a record needs the numbers themselves", quoted(.0))]
    NotDealt(String),
    #[error("board, {}: {cause}", quoted(.word))]
    Board { word: String, cause: NotationError },
    #[error("move {number}, {}: {cause}", quoted(.word))]
    Move { number: usize, word: String, cause: MoveError },
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        read_record(&words(text)?)
    }
}

impl FromStr for Setup {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Setup, RecordError> {
        let words = words(text)?;
        let kind = read_kind(&words)?;
        let (word, size) = match words.as_slice() {
            [name] => (name, Some(kind.default_size())),
            [_, word] => (word, word.parse().ok()),
            _ => return read_record(&words).map(Setup::Record),
        };
        match size {
            Some(size) => Deal::new(kind, size).map(Setup::Deal).map_err(bad_board(word)),
            None => read_record(&words).map(Setup::Record),
        }
    }
}

fn read_kind(words: &[String]) -> Result<Kind, RecordError> {
    let name = words.first().ok_or(RecordError::Empty)?;
    Kind::named(name).ok_or_else(|| RecordError::UnknownGame(name.clone()))
}

fn read_record(words: &[String]) -> Result<Record, RecordError> {
    let variant = read_kind(words)?.variant();
    let [_, board, moves @ ..] = words else { return Err(RecordError::NoBoard(words.concat())) };
    if variant.is_dealt && board.parse::<Size>().is_ok() {
        return Err(RecordError::NotDealt(board.clone()));
    }
    let mut record = Record::new(&(variant.read_board)(board).map_err(bad_board(board))?);

    let moves = moves.iter().map(|word| without_move_number(word)).filter(|word| !word.is_empty());
    for (number, word) in (1..).zip(moves) {
        record.play_text(word).map_err(|cause| RecordError::Move {
            number,
            word: word.to_owned(),
            cause,
        })?;
    }
    Ok(record)
}

fn bad_board(word: &str) -> impl Fn(NotationError) -> RecordError {
    move |cause| RecordError::Board { word: word.to_owned(), cause }
}

/// Drops the `12.` from `12.b1`, and all of a `12.` that stands alone.
fn without_move_number(word: &str) -> &str {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    after_digits.strip_prefix('.').filter(|_| after_digits.len() < word.len()).unwrap_or(word)
}

/// Splits at white space, except where it stands beside a sign that joins: `2, 5`, `3 x 2`, `a1 - c1`.
fn words(text: &str) -> Result<Vec<String>, RecordError> {
    if text.len() > LONGEST_RECORD {
        return Err(RecordError::TooLong);
    }
    let is_space = |c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}');
    let is_infix =
        |piece: &str| matches!(piece, "x" | "X" | "×") || piece.strip_prefix(DASHES) == Some("");

    let mut words: Vec<String> = Vec::new();
    let mut joins_next = false;
    for piece in text.split(is_space).filter(|piece| !piece.is_empty()) {
        let joins_previous = joins_next || is_infix(piece) || piece.starts_with([',', '/']);
        // The name is a word of its own, whatever follows it.
        match words.as_mut_slice() {
            [_, .., last] if joins_previous => last.push_str(piece),
            _ => words.push(piece.to_owned()),
        }
        joins_next = is_infix(piece) || piece.ends_with([',', '/']);
    }
    Ok(words)
}
