//! What follows a legal move of ours: the computer's move, and then a prompt or the end.

use std::ops::ControlFlow::{self, Break, Continue};

use super::GameEnd;
use super::answer::{Answer, ScoreWording};
use super::display::{self, expected};
use super::moves::as_typed;
use super::report::{Report, Rule};
use super::terminal::Pause;
use crate::game::Game;
use crate::handin::LineKind;
use crate::handin::fault::Fault;
use crate::maxit::{MaxIt, Square};
use crate::terminal_text::COMPUTER_MOVES;

/// Checks the answer to the move that led to `game`, and gives the position at our next turn.
pub fn follow(
    answer: &Answer,
    mut game: MaxIt,
    wording: &ScoreWording,
    report: &mut Report,
) -> ControlFlow<GameEnd, MaxIt> {
    let mut positions = vec![game.clone()];
    let reply = computer_move(answer, &game, report);
    if let Some((line, square)) = reply {
        if game.turn().is_none() {
            report.fault(Rule::End, line, Fault::EndsTooLate);
            return Break(GameEnd::Abandoned);
        }
        if let Err(cause) = game.play(square) {
            report.fault(Rule::Computer, line, format!("it took {}: {cause}", as_typed(square)));
            return Break(GameEnd::Abandoned);
        }
        report.keep(Rule::Computer, line);
        positions.push(game.clone());
    }

    let (last_line, pause) = (answer.last_line(), &answer.pause);
    let has_left = matches!(pause, Pause::Ended(Some(status)) if status.success());
    let end_line = answer.result_line().or(has_left.then_some(last_line));
    // What a failing program printed may stop anywhere.
    if end_line.is_some() || matches!(pause, Pause::Asks(_)) {
        display::check(answer, &positions, wording, report);
    }
    let next_move = game.legal_moves().next();
    match (next_move, end_line, pause) {
        (None, Some(line), _) => {
            // A full board shows nothing: a program that only counts its moves ends there too.
            if game.board().squares().any(|square| game.is_free(square)) {
                report.keep(Rule::End, line);
            }
            display::check_result(answer, &positions, wording, report);
            report.keep(Rule::Format, line);
            report.keep(Rule::Runs, line);
            return Break(GameEnd::Whole);
        }
        (None, None, _) => {
            let reason = format!("nothing is left to take, but {pause}");
            report.fault(Rule::End, answer.failure_line(), reason);
        }
        (Some(free), Some(line), _) => report.fault(Rule::End, line, Fault::EndsTooEarly(free)),
        (Some(_), None, Pause::Asks(_)) if reply.is_some() => return Continue(game),
        (Some(_), None, Pause::Asks(_)) => {
            report.fault(Rule::Computer, last_line, "no move of the computer's is shown");
        }
        (Some(_), None, _) => report.fault(Rule::Runs, answer.failure_line(), pause),
    }
    Break(if matches!(pause, Pause::Hangs(_)) { GameEnd::Hung } else { GameEnd::Abandoned })
}

/// The computer's move and its line: the one square that the last board has lost, or else the one
/// that is announced.
fn computer_move(answer: &Answer, game: &MaxIt, report: &mut Report) -> Option<(usize, Square)> {
    let announced = answer.find(LineKind::Computer).and_then(|shown| {
        let mut numbers = shown.tokens.iter().filter_map(|token| token.parse().ok());
        Some((shown.line.number, Square { row: numbers.next()?, column: numbers.next()? }))
    });
    let taken = answer.boards.last().and_then(|board| {
        let has_number =
            |&square: &Square| game.is_free(square) && game.board().value(square) != Some(0);
        let mut lost =
            game.board().squares().filter(has_number).filter(|&it| board.shows_taken(it));
        let square = lost.next().filter(|_| lost.next().is_none())?;
        Some((board.line_of(square.row), square))
    });
    match (announced, taken) {
        (Some((_, said)), Some((_, shown))) if said == shown => announced,
        (_, Some((row_line, shown))) => {
            let line = announced.map_or(row_line, |(line, _)| line);
            let right = format!("{COMPUTER_MOVES} {}", as_typed(shown));
            report.fault(Rule::Format, line, expected(&right));
            taken
        }
        (_, None) => announced,
    }
}
