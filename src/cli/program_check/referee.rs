//! One game against the program: our turns, and whether it takes or refuses what we type.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use super::answer::{Answer, ScoreWording};
use super::display::{self, expected};
use super::moves::{self, as_typed};
use super::report::{Report, Rule};
use super::shown_board::ShownBoard;
use super::terminal::{Pause, Terminal};
use super::{GameEnd, opening, reply};
use crate::documents::Line;
use crate::game::{Outcome, Player};
use crate::handin::fault::Fault;
use crate::handin::{LineKind, OutputLine};
use crate::maxit::MaxIt;
use crate::notation::{NotationError, quoted};
use crate::seed::{Dice, Seed};
use crate::terminal_text::{INVALID_MOVE, PROMPT};

/// Typed in place of a move.
const WORD: &str = "abc";
/// A program that leaves the word unread refuses it again and again, so a prompt only counts after
/// this much silence.
const QUIET_AFTER_WORD: Duration = Duration::from_millis(500);

/// A game at a moment when the program asks for our move.
struct Referee<'a> {
    terminal: Terminal<'a>,
    report: &'a mut Report,
    dice: Dice,
    game: MaxIt,
    wording: ScoreWording,
    prompt: Line,
    last_board: Option<ShownBoard>,
}

/// Plays until the game is over, can no longer be followed, or passes `deadline`.
pub fn play<'a>(
    mut terminal: Terminal<'a>,
    report: &'a mut Report,
    seed: Seed,
    deadline: Instant,
) -> GameEnd {
    let mut opening = Answer::new(terminal.cursor_line(), terminal.read(Duration::ZERO));
    let (Some(game), Pause::Asks(prompt)) = (opening::deal(&opening, report), &opening.pause)
    else {
        return GameEnd::NeverBegan;
    };
    let (prompt, wording) = (prompt.clone(), ScoreWording::of(&opening));
    display::check(&opening, std::slice::from_ref(&game), &wording, report);

    let (dice, last_board) = (seed.dice("check"), opening.boards.pop());
    let mut referee = Referee { terminal, report, dice, game, wording, prompt, last_board };
    while Instant::now() < deadline {
        if let Break(end) = referee.take_turn() {
            return end;
        }
    }
    GameEnd::Abandoned
}

impl Referee<'_> {
    fn take_turn(&mut self) -> ControlFlow<GameEnd> {
        if !OutputLine::from(&self.prompt).says(PROMPT) {
            self.report.fault(Rule::Format, self.prompt.number, expected(PROMPT));
        }
        // A broken rule isn't tried again, so that later games get further.
        for (rule, square, cause) in moves::illegal(&self.game, &mut self.dice) {
            if !self.report.is_broken(rule) {
                self.try_illegal(rule, &as_typed(square), &cause.to_string())?;
            }
        }
        if !self.report.has_seen(Rule::Word) {
            self.try_illegal(Rule::Word, WORD, &NotationError::NotASquare.to_string())?;
        }
        self.play_legal()
    }

    fn try_illegal(&mut self, rule: Rule, typed: &str, cause: &str) -> ControlFlow<GameEnd> {
        let answer = self.enter(typed);
        let (refusal, typed) = (answer.find(LineKind::Refusal), quoted(typed));
        let (line, fault) = match (&answer.pause, self.goes_on(&answer)) {
            (Pause::Asks(_), false) => {
                if refusal.is_none() {
                    let line = answer.lines.first().map_or(answer.typed_line, |it| it.line.number);
                    self.report.fault(Rule::Format, line, expected(INVALID_MOVE));
                }
                self.report.keep(rule, answer.typed_line);
                return Continue(());
            }
            (pause, false) => (answer.failure_line(), format!("after {typed}, {pause}")),
            (_, true) if refusal.is_some() => {
                (answer.typed_line, format!("after {typed}, the game went on without our move"))
            }
            (_, true) => (answer.typed_line, format!("{typed} was accepted: {cause}")),
        };
        self.report.fault(rule, line, fault);
        Break(GameEnd::Abandoned)
    }

    /// Tries the legal moves until one is accepted.
    fn play_legal(&mut self) -> ControlFlow<GameEnd> {
        let outcomes = [Outcome::Win(Player::One), Outcome::Win(Player::Two), Outcome::Draw];
        let aim = outcomes.into_iter().find(|&outcome| !self.report.has_seen(outcome.into()));
        for square in moves::legal(&self.game, aim, &mut self.dice) {
            let typed = as_typed(square);
            let mut answer = self.enter(&typed);
            match (&answer.pause, self.goes_on(&answer)) {
                (Pause::Asks(_), false) => {
                    self.report.fault(Rule::Legal, answer.typed_line, Fault::Refused(typed));
                }
                (_, goes_on) => {
                    if goes_on {
                        self.report.keep(Rule::Legal, answer.typed_line);
                    }
                    let ours = moves::after(&self.game, square);
                    self.game = reply::follow(&answer, ours, &self.wording, self.report)?;
                    self.last_board = answer.boards.pop().or(self.last_board.take());
                    return Continue(());
                }
            }
        }
        Break(GameEnd::Abandoned)
    }

    /// Whether an answer shows that somebody has moved, or that the game is over.
    fn goes_on(&self, answer: &Answer) -> bool {
        let is_new = |board| self.last_board.as_ref().is_none_or(|it| !it.has_squares_of(board));
        answer.boards.iter().any(is_new)
            || answer.find(LineKind::Computer).is_some()
            || answer.result_line().is_some()
    }

    /// Types a move: in two parts, to a program that asks for the row and then the column.
    fn enter(&mut self, typed: &str) -> Answer {
        let asks_for = |prompt: &Line, word| prompt.text.to_lowercase().contains(word);
        let asks_for_row = asks_for(&self.prompt, "row") && !asks_for(&self.prompt, "col");
        let (row, column) = typed.split_once(' ').unwrap_or((typed, typed));
        let quiet = if typed == WORD { QUIET_AFTER_WORD } else { Duration::ZERO };

        let typed_line = self.terminal.cursor_line();
        let mut output = self.terminal.enter(if asks_for_row { row } else { typed }, quiet);
        let wants_column = match &output {
            (_, Pause::Asks(prompt)) => asks_for_row && asks_for(prompt, "col"),
            // A program may read two words before it looks at either.
            (lines, Pause::Hangs(_)) => lines.is_empty() && typed == WORD,
            _ => false,
        };
        if wants_column {
            output = self.terminal.enter(column, quiet);
        }
        if let (_, Pause::Asks(prompt)) = &output {
            self.prompt = prompt.clone();
        }
        Answer::new(typed_line, output)
    }
}
