//! The `.dbl` files of the program Dabble: the size in boxes, then a line of text for each move.
//!
//! ```text
//! 3,2
//! (0, 0) - (1, 0)
//! (3, 2) - (3, 1)
//! ```
//!
//! A move is two dots, each as its column and its row counted from 0. These are `b1` and `g4`.

use super::playable::NAME;
use super::{Dots, Line, Point};
use crate::game::{Game, IllegalMove};
use crate::notation::{DASHES, NotationError, Size, count};

/// What is wrong with a Dabble file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct DabbleError {
    /// The line of the file, counted from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: DabbleFault,
}

/// What is wrong with one line of a Dabble file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum DabbleFault {
    #[error("a move is two neighbouring dots, like (0, 0) - (1, 0)")]
    NotAMove,
    #[error(transparent)]
    Size(#[from] NotationError),
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

/// The record of the game in `text`, or `None` if that doesn't start as a Dabble file does.
pub fn read(text: &str) -> Option<Result<String, DabbleError>> {
    let mut lines = (1..).zip(text.lines()).filter(|(_, words)| !words.trim().is_empty());
    let (first, size) = lines.next()?;
    let (width, height) = two_numbers(size)?;
    Some(replay(Size::new(width, height), first, lines))
}

fn replay<'a>(
    size: Size,
    line_of_size: usize,
    moves: impl Iterator<Item = (usize, &'a str)>,
) -> Result<String, DabbleError> {
    let at = |line, cause| DabbleError { line, cause };
    let mut game = Dots::new(size).map_err(|cause| at(line_of_size, cause.into()))?;
    let mut record = format!("{NAME} {size}");
    for (line, words) in moves {
        let choice = read_move(words).ok_or(at(line, DabbleFault::NotAMove))?;
        game.play(choice).map_err(|cause| at(line, cause.into()))?;
        record += &format!(" {choice}");
    }
    Ok(record)
}

fn read_move(words: &str) -> Option<Line> {
    let (from, to) = words.split_once(DASHES)?;
    Line::between(read_dot(from)?, read_dot(to)?)
}

fn read_dot(words: &str) -> Option<Point> {
    let (column, row) = two_numbers(words.trim().strip_prefix('(')?.strip_suffix(')')?)?;
    Some(Point { x: column.checked_mul(2)?, y: row.checked_mul(2)? })
}

fn two_numbers(words: &str) -> Option<(usize, usize)> {
    let (first, second) = words.split_once(',')?;
    count(first).zip(count(second))
}
