//! The game that a program deals.

use std::ops::RangeInclusive;

use super::answer::Answer;
use super::report::{Report, Rule};
use super::terminal::Pause;
use crate::maxit::MaxIt;

const SIDE: usize = 5;
const VALUES: RangeInclusive<i8> = 1..=30;

/// The game on the program's first board, if it can be played.
pub fn deal(opening: &Answer, report: &mut Report) -> Option<MaxIt> {
    if !matches!(opening.pause, Pause::Asks(_)) {
        report.fault(Rule::Runs, opening.failure_line(), &opening.pause);
        return None;
    }
    let Some(shown) = opening.boards.last() else {
        report.fault(Rule::Format, opening.last_line(), "expected a board before any question");
        return None;
    };
    if shown.counts_from_zero() {
        report.fault(Rule::Format, shown.line_of(1), "expected rows and columns counted from 1");
        return None;
    }
    let unreadable = |cause: &_| {
        report.fault(Rule::Format, shown.line_of(1), format!("the board can't be read: {cause}"));
    };
    let board = shown.deal().inspect_err(unreadable).ok()?;

    let size = board.size();
    let mut values = board.squares().filter_map(|square| Some((square, board.value(square)?)));
    if let Some((square, value)) = values.find(|(_, value)| !VALUES.contains(value)) {
        report.fault(Rule::Deal, shown.line_of(square.row), format!("it dealt {value}"));
    } else if (size.width, size.height) != (SIDE, SIDE) {
        report.fault(Rule::Deal, shown.line_of(size.height), format!("it dealt {size}"));
    }
    report.keep(Rule::Deal, shown.line_of(1));
    Some(MaxIt::new(board))
}
