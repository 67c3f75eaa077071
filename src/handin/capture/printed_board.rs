//! A board as a program printed it, read with no game to compare it with.

use super::marker::marks_column;
use super::output::{self, LineKind, OutputLine};
use crate::game::ByPlayer;
use crate::handin::fault::{Fault, FaultAtLine};
use crate::handin::lines::Lines;
use crate::maxit::terminal;
use crate::maxit::{Board, MaxIt, Square};
use crate::record::{Kind, Record};
use crate::terminal_text;

/// The lines of one board.
pub struct PrintedBoard {
    scores: OutputLine,
    header: OutputLine,
    marker: Option<OutputLine>,
    /// There is at least one.
    rows: Vec<OutputLine>,
}

impl PrintedBoard {
    /// The board that begins after `ahead` other lines, if one does. It takes none of them.
    pub fn at(lines: &mut Lines, ahead: usize) -> Option<PrintedBoard> {
        // This is asked of every line of every file, so the cheap test comes first.
        lines.peek(ahead).filter(|line| output::is_score_line(&line.text))?;
        let (mut numbers, mut marker) = (Vec::new(), None);
        // There is room for a rule, which says nothing, between each two rows.
        for step in 1..2 * Board::LONGEST_SIDE + 6 {
            let Some(shown) = output::at(lines, ahead + step) else { break };
            match shown.kind {
                LineKind::Numbers => numbers.push(shown),
                LineKind::Marker => marker = Some(shown),
                _ if shown.tokens.is_empty() => {}
                _ => break,
            }
        }
        let header = (numbers.len() > 1).then(|| numbers.remove(0))?;
        Some(PrintedBoard { scores: output::at(lines, ahead)?, header, marker, rows: numbers })
    }

    /// Whether nobody has moved on it.
    pub fn is_new_game(&self) -> bool {
        self.scores.says(&terminal_text::score_line(ByPlayer::default())) && self.marker.is_none()
    }

    /// The game that starts on it. With a marker already, that is the classic game.
    pub fn deal(&self) -> Result<Record, FaultAtLine> {
        let (mut squares, mut kind) = (self.squares(), Kind::MaxIt);
        if let Some(Square { row, column }) = self.marked() {
            (squares[row - 1][column - 1], kind) = ("*", Kind::Classic);
        }
        let rows: Vec<String> = squares.iter().map(|row| row.join(",")).collect();
        let record = format!("{} {}", kind.name(), rows.join("/"));
        record.parse().map_err(|cause| Fault::Deal(cause).at(self.header.line.number))
    }

    /// A square that is free in `game`, but shown as taken here.
    pub fn newly_taken(&self, game: &MaxIt) -> Option<Square> {
        let squares = self.squares();
        game.board().squares().find(|&square| {
            let text = squares.get(square.row - 1).and_then(|row| row.get(square.column - 1));
            text.is_some_and(|&text| is_taken(text) && text != terminal::square_text(game, square))
        })
    }

    /// The text of each square, row by row.
    fn squares(&self) -> Vec<Vec<&str>> {
        self.rows.iter().map(|row| output::unmarked(&row.tokens).split_off(1)).collect()
    }

    /// The square under both markers, if it is shown as taken.
    fn marked(&self) -> Option<Square> {
        let marker = self.marker.as_ref()?;
        let row = self.rows.iter().position(|row| row.line.text.contains(terminal::COLUMN_MARK))?;
        let is_marked = |column| marks_column(marker, column, &self.header, &self.rows[0]);
        let mut squares = (1..=Board::LONGEST_SIDE).zip(self.squares().swap_remove(row));
        let (column, _) = squares.find(|&(column, text)| is_taken(text) && is_marked(column))?;
        Some(Square { row: row + 1, column })
    }
}

fn is_taken(square: &str) -> bool {
    terminal::TAKEN.contains(&square)
}
