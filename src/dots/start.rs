//! The lines that a board starts with, and the board as a word of a record: `3x3/b1/d1/a2`.

use super::{Dots, Line, Mark, index};
use crate::notation::NotationError;

impl Dots {
    /// The lines that the board started with, in reading order.
    pub fn given_lines(&self) -> impl Iterator<Item = Line> {
        self.lines().filter(|line| self.is_given(line.middle()))
    }

    /// Adds a free line to those that the board starts with.
    pub(super) fn give(&mut self, line: Line) {
        self.draw(line, Mark::Given);
    }
}

/// Reads a size and the lines after it, which may come in any order.
pub fn read(word: &str) -> Result<Dots, NotationError> {
    let mut pieces = word.split('/');
    let mut game = Dots::new(pieces.next().unwrap_or_default().parse()?)?;
    for (number, piece) in (1..).zip(pieces) {
        let line: Line = piece.parse().map_err(|_| NotationError::GivenNotALine(number))?;
        index(game.size, line.middle()).ok_or(NotationError::GivenOffBoard(number))?;
        if game.is_drawn(line) {
            return Err(NotationError::GivenTwice(number));
        }
        game.give(line);
    }
    Ok(game)
}

pub fn write(game: &Dots) -> String {
    let lines = game.given_lines().map(|line| format!("/{line}"));
    std::iter::once(game.size.to_string()).chain(lines).collect()
}
