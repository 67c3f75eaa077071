//! Compares what a program shows with the game: its boards, markers, scores and result.

use super::answer::{Answer, ScoreWording};
use super::report::{Report, Rule};
use super::shown_board::{ShownBoard, has_other_taken_sign};
use crate::game::{ByPlayer, Game, Outcome};
use crate::handin::LineKind;
use crate::handin::fault::{Fault, one_line};
use crate::maxit::{MaxIt, terminal};
use crate::terminal_text::{result_line, score_line};

/// Checks an answer that should show each of `positions` in turn. There is at least one.
pub fn check(answer: &Answer, positions: &[MaxIt], wording: &ScoreWording, report: &mut Report) {
    let shows = |board: &ShownBoard, game: &MaxIt| board.wrong_row(game).is_none();
    for (board, game) in pair(&answer.boards, positions, shows) {
        check_squares(board, game, report);
        check_markers(board, game, report);
    }
    if answer.boards.len() < positions.len() {
        report.fault(Rule::Format, answer.last_line(), "expected a board after every move");
    }
    if let Some(row) = answer.lines.iter().find(|row| has_other_taken_sign(&row.line.text)) {
        report.fault(Rule::Format, row.line.number, "expected 0 for a taken square");
    }

    let shown = scores(answer, wording);
    for (&(line, scores), game) in pair(&shown, positions, |it, game| it.1 == game.scores()) {
        if scores != game.scores() {
            report.fault(Rule::Scores, line, Fault::Score(one_line(&score_line(game.scores()))));
        } else if game.marker().is_some() {
            report.keep(Rule::Scores, line);
        }
    }
    let standard = answer.lines.iter().filter(|shown| shown.kind == LineKind::Scores);
    if standard.count() < positions.len() {
        let first_board = answer.boards.first().map_or(answer.last_line(), ShownBoard::line);
        let line = shown.first().map_or(first_board, |&(line, _)| line);
        report.fault(Rule::Format, line, expected(&score_line(positions[0].scores())));
    }
}

/// Checks the result of a game that is over in the last of `positions`.
pub fn check_result(
    answer: &Answer,
    positions: &[MaxIt],
    wording: &ScoreWording,
    report: &mut Report,
) {
    // A wrong sum is one fault, so the winner is judged by the program's own last scores.
    let is_wrong = |shown: &ByPlayer<i32>| positions.iter().all(|game| game.scores() != *shown);
    let own = scores(answer, wording).pop().map(|(_, scores)| scores).filter(is_wrong);
    let Some(outcome) = own.or(positions.last().map(Game::scores)).map(Outcome::from) else {
        return;
    };
    match answer.outcome() {
        Some((line, named)) if named == outcome => report.keep(outcome.into(), line),
        Some((line, _)) => report.fault(outcome.into(), line, Fault::Winner(result_line(outcome))),
        None => {}
    }
    let right = result_line(answer.outcome().map_or(outcome, |(_, named)| named));
    if !answer.lines.iter().any(|shown| shown.says(&right)) {
        let line = answer.result_line().unwrap_or(answer.last_line());
        report.fault(Rule::Format, line, expected(&right));
    }
}

/// The reason for a fault of format.
pub fn expected(line: &str) -> String {
    format!("expected \"{}\"", one_line(line))
}

fn scores(answer: &Answer, wording: &ScoreWording) -> Vec<(usize, ByPlayer<i32>)> {
    answer.lines.iter().filter_map(|it| Some((it.line.number, wording.read(it)?))).collect()
}

/// Gives each thing shown its position: in order if none is missing, or else one that it fits.
fn pair<'a, T>(
    shown: &'a [T],
    positions: &'a [MaxIt],
    fits: impl Fn(&T, &MaxIt) -> bool,
) -> Vec<(&'a T, &'a MaxIt)> {
    if shown.len() == positions.len() {
        return shown.iter().zip(positions).collect();
    }
    let position = |item| positions.iter().find(|game| fits(item, game)).or(positions.last());
    shown.iter().filter_map(|item| Some((item, position(item)?))).collect()
}

fn check_squares(board: &ShownBoard, game: &MaxIt, report: &mut Report) {
    if !board.is_numbered() {
        report.fault(Rule::Format, board.line(), "expected numbers on the rows and the columns");
    }
    match (board.wrong_row(game), game.marker()) {
        (Some(row), _) => {
            report.fault(Rule::Board, board.line_of(row), Fault::Board(row_text(game, row)));
        }
        (None, Some(last)) => report.keep(Rule::Board, board.line_of(last.row)),
        (None, None) => {}
    }
}

fn check_markers(board: &ShownBoard, game: &MaxIt, report: &mut Report) {
    let (line, marked_rows) = (board.marker_line(), board.marked_rows());
    match game.marker() {
        None if board.marks_column(None) && marked_rows.is_empty() => {}
        None => report.fault(Rule::Markers, line, Fault::EarlyMarker),
        Some(last) if !board.marks_column(Some(last.column)) => {
            report.fault(Rule::Markers, line, Fault::ColumnMarker(last.column));
        }
        Some(last) if marked_rows != [last.row] => {
            let row = marked_rows.into_iter().find(|&row| row != last.row).unwrap_or(last.row);
            report.fault(Rule::Markers, board.line_of(row), Fault::RowMarker(row_text(game, row)));
        }
        Some(last) => report.keep(Rule::Markers, board.line_of(last.row)),
    }
}

fn row_text(game: &MaxIt, row: usize) -> String {
    one_line(&terminal::board_row(game, row, &|_, text| text))
}
