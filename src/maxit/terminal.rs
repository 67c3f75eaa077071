//! A MaxIt board in a terminal. A student's captured session is marked against these lines.
//!
//! ```text
//!         1       2       3
//!                         *
//! 1       11      2       18
//! 2 ***   19      16      0
//! ```

use super::{MaxIt, Square};

/// Stands above the current column.
pub const COLUMN_MARK: &str = "*";
/// Follows the number of the current row.
pub const ROW_MARK: &str = "***";

/// What a taken square shows: the first, or the second on a board that was dealt a real 0.
pub const TAKEN: [&str; 2] = ["0", "."];

/// The whole board. With `bold`, the legal squares stand out.
#[cfg(feature = "cli")]
pub fn picture(game: &MaxIt, bold: bool) -> Vec<String> {
    use clap::builder::styling::Style;

    use crate::game::Game;

    let style = |square, text| {
        let stands_out = bold && game.legal_moves().any(|legal| legal == square);
        let style = if stands_out { Style::new().bold() } else { Style::new() };
        format!("{style}{text}{style:#}")
    };
    let rows = (1..=game.board().size().height).map(|row| board_row(game, row, &style));
    [column_numbers(game), marker_line(game)].into_iter().chain(rows).collect()
}

/// The line that numbers the board's columns.
pub fn column_numbers(game: &MaxIt) -> String {
    (1..=game.board().size().width).map(|column| format!("\t{column}")).collect()
}

/// The line that marks the current column. It is empty while there is none.
#[cfg(feature = "cli")]
fn marker_line(game: &MaxIt) -> String {
    game.marker().map(|marker| "\t".repeat(marker.column) + COLUMN_MARK).unwrap_or_default()
}

/// One row of the board. `style` may dress up the text of each square.
pub fn board_row(game: &MaxIt, row: usize, style: &dyn Fn(Square, String) -> String) -> String {
    let mut line = match game.marker() {
        Some(marker) if marker.row == row => format!("{row} {ROW_MARK}"),
        _ => format!("{row}"),
    };
    for column in 1..=game.board().size().width {
        let square = Square { row, column };
        line.push('\t');
        line.push_str(&style(square, square_text(game, square)));
    }
    line
}

/// A free square's number, or the sign that it is taken.
pub fn square_text(game: &MaxIt, square: Square) -> String {
    let board = game.board();
    let has_zero = || board.squares().any(|square| board.value(square) == Some(0));
    match board.value(square) {
        Some(value) if game.is_free(square) => format!("{value}"),
        _ => TAKEN[usize::from(has_zero())].to_owned(),
    }
}
