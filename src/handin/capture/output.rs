//! What a line of a session says, whatever its spacing, letter case and punctuation.

use crate::game::{ByPlayer, Game};
use crate::handin::fault::{Fault, FaultAtLine};
use crate::handin::lines::{Line, Lines};
use crate::maxit::MaxIt;
use crate::maxit::terminal;
use crate::notation::DASHES;
use crate::terminal_text;

/// After this many lines of other output, the session is taken to have stopped.
const MOST_OTHER_LINES: usize = 40;

/// What a line is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    /// Both scores, which begin a board.
    Scores,
    /// The column numbers, a row, or a move on a line of its own.
    Numbers,
    /// The mark above the current column.
    Marker,
    /// A request for a move.
    Prompt,
    /// "Invalid Move!"
    Refusal,
    /// The computer's move.
    Computer,
    /// "Game Over!"
    Result,
    /// Anything else, such as a greeting. A program is free to print it.
    Other,
}

/// A line that the program printed.
pub struct OutputLine {
    /// The line itself.
    pub line: Line,
    /// What it is for.
    pub kind: LineKind,
    /// Its words, numbers and marks.
    pub tokens: Vec<String>,
}

impl From<&Line> for OutputLine {
    fn from(line: &Line) -> OutputLine {
        let said = letters(&line.text);
        let has = |words: &str| said.contains(&letters(words));
        let tokens = tokens(&line.text);
        let kind = match tokens.first() {
            None => LineKind::Other,
            Some(first) if tokens.len() == 1 && first == terminal::COLUMN_MARK => LineKind::Marker,
            _ if said.is_empty() && line.text.contains(|c: char| c.is_ascii_digit()) => {
                LineKind::Numbers
            }
            _ if has(terminal_text::PROMPT)
                && !said.starts_with(&letters(terminal_text::INVALID_MOVE)) =>
            {
                LineKind::Prompt
            }
            _ if has(terminal_text::INVALID_MOVE) => LineKind::Refusal,
            _ if has(terminal_text::COMPUTER_MOVES) => LineKind::Computer,
            _ if has(terminal_text::GAME_OVER) => LineKind::Result,
            _ if is_score_line(&line.text) => LineKind::Scores,
            _ => LineKind::Other,
        };
        OutputLine { line: line.clone(), kind, tokens }
    }
}

impl OutputLine {
    /// Whether it says the same as `expected`.
    pub fn says(&self, expected: &str) -> bool {
        self.tokens == tokens(expected)
    }

    /// What follows the words of a prompt or of the computer's move.
    pub fn after_words(&self) -> &str {
        let text = &self.line.text;
        let after_move = text.to_ascii_lowercase().find("move").map_or("", |at| &text[at..]);
        let after_word = after_move.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        after_move.split_once(':').map_or(after_word, |(_, rest)| rest).trim()
    }

    /// The fault of showing this line where `expected` is due.
    pub fn in_place_of(&self, expected: &str, game: &MaxIt) -> FaultAtLine {
        let fault = match (self.kind, game.legal_moves().next()) {
            (LineKind::Result, Some(choice)) => Fault::EndsTooEarly(choice),
            _ => Fault::missing(expected),
        };
        fault.at(self.line.number)
    }
}

/// The next line that belongs to the game, and how many come before it.
pub fn peek(lines: &mut Lines) -> Option<(usize, OutputLine)> {
    let mut coming = (0..=MOST_OTHER_LINES).map_while(|ahead| Some((ahead, at(lines, ahead)?)));
    coming.find(|(_, shown)| shown.kind != LineKind::Other)
}

/// The line that comes after `ahead` others.
pub fn at(lines: &mut Lines, ahead: usize) -> Option<OutputLine> {
    lines.peek(ahead).map(OutputLine::from)
}

/// Whether `text` has the words of a score line, whatever its numbers.
pub fn is_score_line(text: &str) -> bool {
    letters(text) == letters(&terminal_text::score_line(ByPlayer::default()))
}

/// A row's tokens without its marker.
pub fn unmarked(tokens: &[String]) -> Vec<&str> {
    tokens.iter().map(String::as_str).filter(|&word| word != terminal::COLUMN_MARK).collect()
}

fn letters(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase()).collect()
}

/// The numbers, the runs of letters between them, a `*` for each run of stars, and each lone `.`.
pub fn tokens(text: &str) -> Vec<String> {
    let mut tokens: Vec<String> = Vec::new();
    for word in text.split([' ', '\t']) {
        if word == "." {
            tokens.push(word.to_owned());
        }
        let mut previous = ' ';
        for c in word.chars().map(|c| c.to_ascii_lowercase()) {
            let goes_on = match (tokens.last(), c) {
                (Some(last), 'a'..='z') => last.ends_with(|c: char| c.is_ascii_lowercase()),
                (Some(last), '*') => last == "*",
                _ => previous.is_ascii_digit(),
            };
            match (tokens.last_mut(), c) {
                (Some(last), 'a'..='z' | '0'..='9') if goes_on => last.push(c),
                (_, '*') if goes_on => {}
                (_, '0'..='9') if DASHES.contains(&previous) => tokens.push(format!("-{c}")),
                (_, 'a'..='z' | '0'..='9' | '*') => tokens.push(c.to_string()),
                _ => {}
            }
            previous = c;
        }
    }
    tokens
}
