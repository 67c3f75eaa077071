//! Compares each line of a printed board with the game.

use super::marker::marks_column;
use super::output::{self, LineKind, OutputLine};
use crate::game::Game;
use crate::handin::fault::{Fault, FaultAtLine, one_line};
use crate::handin::lines::Lines;
use crate::maxit::MaxIt;
use crate::maxit::terminal;
use crate::terminal_text;

/// Takes the next board, which must show `game`, and returns the number of its last line.
/// `after` is the number of the line before it.
pub fn check(game: &MaxIt, lines: &mut Lines, after: usize) -> Result<usize, FaultAtLine> {
    let expected = terminal_text::score_line(game.scores());
    let scores = take(LineKind::Scores, &expected, game, lines, after)?;
    compare(&scores, &expected, Fault::Score)?;

    let expected = terminal::column_numbers(game);
    let header = take(LineKind::Numbers, &expected, game, lines, scores.line.number)?;
    compare(&header, &expected, Fault::Board)?;
    check_marker(game, &header, lines)?;

    let mut last = header.line.number;
    for row in 1..=game.board().size().height {
        let expected = terminal::board_row(game, row, &|_, text| text);
        let shown = take(LineKind::Numbers, &expected, game, lines, last)?;
        let has_its_squares =
            output::unmarked(&shown.tokens) == output::unmarked(&output::tokens(&expected));
        compare(&shown, &expected, if has_its_squares { Fault::RowMarker } else { Fault::Board })?;
        last = shown.line.number;
    }
    Ok(last)
}

fn check_marker(game: &MaxIt, header: &OutputLine, lines: &mut Lines) -> Result<(), FaultAtLine> {
    let marker = output::peek(lines).filter(|(_, shown)| shown.kind == LineKind::Marker);
    let marker = marker.and_then(|(ahead, shown)| lines.nth(ahead).and(Some(shown)));
    let line = marker.as_ref().map_or(header.line.number + 1, |marker| marker.line.number);
    match (game.marker(), marker, output::peek(lines)) {
        (None, Some(_), _) => Err(Fault::EarlyMarker.at(line)),
        (None, None, _) | (_, _, None) => Ok(()),
        (Some(square), Some(marker), Some((_, row)))
            if marks_column(&marker, square.column, header, &row) =>
        {
            Ok(())
        }
        (Some(square), ..) => Err(Fault::ColumnMarker(square.column).at(line)),
    }
}

/// Takes the next line of the session, which must be of this `kind`.
fn take(
    kind: LineKind,
    expected: &str,
    game: &MaxIt,
    lines: &mut Lines,
    after: usize,
) -> Result<OutputLine, FaultAtLine> {
    match output::peek(lines) {
        Some((ahead, shown)) if shown.kind == kind => {
            lines.nth(ahead);
            Ok(shown)
        }
        Some((_, shown)) => Err(shown.in_place_of(expected, game)),
        None => Err(Fault::missing(expected).at(after + 1)),
    }
}

fn compare(
    shown: &OutputLine,
    expected: &str,
    fault: fn(String) -> Fault,
) -> Result<(), FaultAtLine> {
    if shown.says(expected) { Ok(()) } else { Err(fault(one_line(expected)).at(shown.line.number)) }
}
