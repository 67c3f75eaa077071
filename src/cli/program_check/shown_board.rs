//! A board as a program printed it, with or without the numbers around it.

use crate::documents::Line;
use crate::handin::{LineKind, OutputLine, marks_column, unmarked};
use crate::maxit::terminal::{COLUMN_MARK, TAKEN};
use crate::maxit::{Board, MaxIt, Square};
use crate::notation::NotationError;

/// The fewest numbers in a row. Two would be a move.
const SHORTEST_ROW: usize = 3;

/// The lines of one board.
pub struct ShownBoard {
    header: Option<OutputLine>,
    marker: Option<OutputLine>,
    /// There are at least two.
    rows: Vec<OutputLine>,
    /// Whether each row starts with its number.
    has_row_numbers: bool,
}

impl ShownBoard {
    /// The boards among `lines`.
    pub fn all_in(lines: &[OutputLine]) -> Vec<ShownBoard> {
        // A line without tokens is drawn between rows.
        let lines = lines.iter().filter(|shown| !shown.tokens.is_empty());
        let parts: Vec<Option<OutputLine>> = lines.map(|shown| board_line(&shown.line)).collect();
        let runs = parts.split(Option::is_none);
        let boards = runs.flat_map(|run| run.chunk_by(|_, next| !next.iter().any(is_header)));
        boards.filter_map(|lines| ShownBoard::new(lines.iter().flatten())).collect()
    }

    fn new<'a>(lines: impl Iterator<Item = &'a OutputLine>) -> Option<ShownBoard> {
        let (mut header, mut marker, mut rows) = (None, None, Vec::new());
        for shown in lines.map(|shown| OutputLine::from(&shown.line)) {
            match shown.kind {
                LineKind::Marker => marker = Some(shown),
                _ if is_header(&shown) => header = Some(shown),
                _ => rows.push(shown),
            }
        }
        let has_row_numbers = counts_up(rows.iter().map(|row| unmarked(&row.tokens)[0]));
        (rows.len() > 1).then_some(ShownBoard { header, marker, rows, has_row_numbers })
    }

    /// The number of its first line.
    pub fn line(&self) -> usize {
        self.header.as_ref().unwrap_or(&self.rows[0]).line.number
    }

    /// The number of the line that shows `row`, or of the last if there is none.
    pub fn line_of(&self, row: usize) -> usize {
        self.rows[row.min(self.rows.len()) - 1].line.number
    }

    /// The number of the line that marks a column, or that should.
    pub fn marker_line(&self) -> usize {
        self.marker.as_ref().map_or(self.line(), |marker| marker.line.number)
    }

    /// Whether its rows and columns are numbered.
    pub fn is_numbered(&self) -> bool {
        self.header.is_some() && self.has_row_numbers
    }

    /// Whether its numbering starts at 0, so that every move would mean another square.
    pub fn counts_from_zero(&self) -> bool {
        self.has_row_numbers && unmarked(&self.rows[0].tokens)[0] == "0"
    }

    /// The board of a game that starts on it.
    pub fn deal(&self) -> Result<Board, NotationError> {
        let rows: Vec<String> = (1..=self.rows.len()).map(|row| self.row(row).join(",")).collect();
        rows.join("/").parse()
    }

    /// The first row that is not as it is in `game`.
    pub fn wrong_row(&self, game: &MaxIt) -> Option<usize> {
        let size = game.board().size();
        let is_right = |square: Square| match game.board().value(square) {
            Some(value) if game.is_free(square) => self.text(square) == Some(&value.to_string()),
            _ => self.shows_taken(square),
        };
        (1..=size.height).find(|&row| {
            self.row(row).len() != size.width
                || !(1..=size.width).all(|column| is_right(Square { row, column }))
        })
    }

    /// Whether `square` has lost its number.
    pub fn shows_taken(&self, square: Square) -> bool {
        self.text(square).is_some_and(|text| TAKEN.contains(&text))
    }

    /// Whether it shows the same squares as `other`.
    pub fn has_squares_of(&self, other: &ShownBoard) -> bool {
        (1..=self.rows.len()).all(|row| self.row(row) == other.row(row))
    }

    /// The rows that have a marker.
    pub fn marked_rows(&self) -> Vec<usize> {
        let is_marked = |shown: &OutputLine| shown.line.text.contains(COLUMN_MARK);
        (1..=self.rows.len()).filter(|row| is_marked(&self.rows[row - 1])).collect()
    }

    /// Whether the marker is above `column`, or absent for `None`, as far as one can tell.
    pub fn marks_column(&self, column: Option<usize>) -> bool {
        match (&self.marker, column, &self.header) {
            (Some(marker), Some(column), Some(header)) if self.has_row_numbers => {
                marks_column(marker, column, header, &self.rows[0])
            }
            (marker, column, _) => marker.is_some() == column.is_some(),
        }
    }

    fn row(&self, row: usize) -> Vec<&str> {
        let squares = self.rows.get(row - 1).map(|row| unmarked(&row.tokens));
        squares.into_iter().flatten().skip(usize::from(self.has_row_numbers)).collect()
    }

    fn text(&self, square: Square) -> Option<&str> {
        self.row(square.row).get(square.column - 1).copied()
    }
}

/// Whether a row shows a taken square as a cross or a dash.
pub fn has_other_taken_sign(text: &str) -> bool {
    let signs = text.split_whitespace().filter(|word| is_other_taken_sign(word)).count();
    let numbers = text.split_whitespace().filter(|word| word.parse::<u8>().is_ok()).count();
    let has_words = text.contains(|c: char| c.is_alphabetic() && !c.eq_ignore_ascii_case(&'x'));
    // Dashes alone are a line between rows.
    let has_squares = numbers > 0 || text.contains(['x', 'X']);
    signs > 0 && has_squares && signs + numbers >= SHORTEST_ROW && !has_words
}

fn is_other_taken_sign(word: &str) -> bool {
    (1..=2).contains(&word.len()) && word.chars().all(|c| "xX-_".contains(c))
}

/// `line` with a 0 for each taken square, if it is part of a board.
fn board_line(line: &Line) -> Option<OutputLine> {
    let has_other_sign = has_other_taken_sign(&line.text);
    let with_zero = |piece: &str| match piece.trim_end() {
        word if has_other_sign && is_other_taken_sign(word) => piece.replace(word, TAKEN[0]),
        _ => piece.to_owned(),
    };
    let text: String = line.text.split_inclusive([' ', '\t']).map(with_zero).collect();
    let shown = OutputLine::from(&Line::new(line.number, &text));
    let is_row = shown.kind == LineKind::Numbers && unmarked(&shown.tokens).len() >= SHORTEST_ROW;
    (is_row || shown.kind == LineKind::Marker).then_some(shown)
}

fn is_header(shown: &OutputLine) -> bool {
    shown.kind == LineKind::Numbers && counts_up(shown.tokens.iter().map(String::as_str))
}

/// Whether `numbers` are 1, 2, 3 and so on, or 0, 1, 2.
fn counts_up<'a>(numbers: impl Iterator<Item = &'a str> + Clone) -> bool {
    [0, 1].into_iter().any(|first| numbers.clone().zip(first..).all(|(it, n)| it == n.to_string()))
}
