//! Marks a captured terminal session of someone's own MaxIt program.
//!
//! The first board gives the deal. From there the game is replayed by our rules, and each thing
//! that the program showed is compared with what [`crate::screen`] would show.

mod board;
pub(super) mod marker;
pub(super) mod output;
mod printed_board;

use super::fault::{Fault, FaultAtLine};
use super::lines::{Line, Lines};
use super::row::{Invalid, Row};
use crate::game::Game;
use crate::maxit::MaxIt;
use crate::record::{Position, Record};
use crate::terminal_text;
use output::{LineKind, OutputLine};
use printed_board::PrintedBoard;

/// Marks the session that begins at the next line, if one does.
pub fn mark(lines: &mut Lines) -> Option<Row> {
    let start = lines.peek(0)?.number;
    let (played, fault) = match PrintedBoard::at(lines, 0)?.deal() {
        Ok(mut record) => match replay(&mut record, lines) {
            Ok(()) => return Some(Row::new(start, Ok(record))),
            Err(fault) => (record.to_string(), fault),
        },
        Err(fault) => {
            lines.next();
            (String::new(), fault)
        }
    };
    // Only the first fault is reported: the rest may all follow from it.
    while let Some((ahead, shown)) = peek(lines) {
        lines.nth(ahead);
        if shown.kind == LineKind::Result {
            break;
        }
    }
    Some(Row::new(fault.line, Err(Invalid::new(&played, fault))))
}

/// Whether `script` wrote this line around the session.
pub fn is_banner(text: &str) -> bool {
    text.starts_with("Script started on") || text.starts_with("Script done on")
}

/// Follows the session to the end of its game, or as far as it was captured.
fn replay(record: &mut Record, lines: &mut Lines) -> Result<(), FaultAtLine> {
    let mut last_line = 0;
    loop {
        last_line = board::check(maxit(record), lines, last_line)?;
        if let Some(outcome) = record.outcome() {
            return check_result(&terminal_text::result_line(outcome), lines, last_line);
        }
        let Some(accepted) = next_move(record, lines)? else { return Ok(()) };
        last_line = accepted.number;
        if let Err(cause) = record.play_text(&accepted.text) {
            return Err(Fault::Accepted(accepted.text, cause).at(last_line));
        }
    }
}

fn check_result(expected: &str, lines: &mut Lines, after: usize) -> Result<(), FaultAtLine> {
    let (ahead, shown) = peek(lines).ok_or(Fault::missing(expected).at(after + 1))?;
    let fault = match shown.kind {
        LineKind::Result if shown.says(expected) => {
            lines.nth(ahead);
            return Ok(());
        }
        LineKind::Result => Fault::Winner(expected.to_owned()),
        LineKind::Prompt | LineKind::Computer => Fault::EndsTooLate,
        _ => Fault::missing(expected),
    };
    Err(fault.at(shown.line.number))
}

/// The next move that the program accepted, legal or not; `None` if the session stops first.
fn next_move(record: &Record, lines: &mut Lines) -> Result<Option<Line>, FaultAtLine> {
    while let Some((ahead, shown)) = peek(lines) {
        if !matches!(shown.kind, LineKind::Prompt | LineKind::Computer) {
            return Err(shown.in_place_of(terminal_text::PROMPT, maxit(record)));
        }
        lines.nth(ahead);
        let chosen = |text: &str| Ok(Some(Line::new(shown.line.number, text)));
        if shown.kind == LineKind::Computer {
            return chosen(shown.after_words());
        }

        let typed = typed_at(&shown, lines);
        let is_legal = record.clone().play_text(&typed).is_ok();
        let Some((ahead, answer)) = output::peek(lines) else { break };
        match answer.kind {
            LineKind::Refusal if is_legal => {
                return Err(Fault::Refused(typed).at(answer.line.number));
            }
            LineKind::Refusal => drop(lines.nth(ahead)),
            // Line editors draw the prompt again over itself.
            LineKind::Prompt if answer.line.number == shown.line.number => {}
            LineKind::Prompt if !is_legal => {
                return Err(answer.in_place_of(terminal_text::INVALID_MOVE, maxit(record)));
            }
            _ if !is_legal && (is_new_game(lines, ahead) || typed == "quit") => break,
            // Input from a file is not echoed, but the next board shows the move.
            _ if typed.is_empty() => {
                let taken =
                    PrintedBoard::at(lines, ahead).and_then(|it| it.newly_taken(maxit(record)));
                return chosen(&taken.map(|square| square.to_string()).unwrap_or_default());
            }
            _ => return chosen(&typed),
        }
    }
    Ok(None)
}

/// What was typed at a prompt: on its own line, or on the next.
fn typed_at(prompt: &OutputLine, lines: &mut Lines) -> String {
    // Unechoed input leaves the program's next words here. The cut keeps a line of nothing but
    // prompts from being read again for each of them.
    let beside: String = prompt.after_words().chars().take(100).collect();
    if !beside.is_empty() {
        lines.put_back(Line::new(prompt.line.number, &beside));
    }
    let is_typed = output::at(lines, 0).is_some_and(|shown| {
        let is_near = shown.line.number <= prompt.line.number + 1;
        is_near && matches!(shown.kind, LineKind::Numbers | LineKind::Other)
    });
    let typed = if is_typed { lines.next() } else { None };
    typed.map(|line| line.text.trim().to_owned()).unwrap_or_default()
}

/// Like [`output::peek`], but a line that begins another game is no part of this session.
fn peek(lines: &mut Lines) -> Option<(usize, OutputLine)> {
    output::peek(lines).filter(|&(ahead, _)| !is_new_game(lines, ahead))
}

fn is_new_game(lines: &mut Lines, ahead: usize) -> bool {
    PrintedBoard::at(lines, ahead).is_some_and(|board| board.is_new_game())
}

fn maxit(record: &Record) -> &MaxIt {
    let Position::MaxIt(game) = record.position() else { unreachable!("the deal is MaxIt's") };
    game
}
