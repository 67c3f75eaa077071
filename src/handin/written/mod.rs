//! Games that were written down, as records or links, among other text.
//!
//! This module only finds where a game begins and ends; the record's own reader judges it. Where
//! the end is in doubt that reader gets more, because an error is better than a shortened game.

mod cells;
mod game_text;
mod link;
mod starts;
mod verdict;
mod word;

use std::collections::VecDeque;

use super::lines::{Line, Lines};
use super::row::Row;
use crate::record::Kind;
pub use cells::rejoined;
use game_text::GameText;
pub use link::setting as link_setting;
use starts::game_starts;

/// A line with the lines that it wraps onto, or a row of a table.
#[derive(Default)]
pub struct Passage {
    /// The games in it.
    pub games: Vec<Row>,
    /// Everything else that it says, cell by cell.
    pub texts: Vec<String>,
    /// Whether the lines around it can't be its label: it is a hand-in word, or a row of a table.
    pub stands_alone: bool,
    /// Whether there is a blank line just above it.
    pub follows_blank: bool,
}

impl Passage {
    /// Reads the passage that starts at `line`.
    pub fn of_line(line: &Line, lines: &mut Lines) -> Passage {
        let stands_alone = line.text.starts_with([',', ';']);
        let mut passage = Passage { stands_alone, ..Passage::default() };
        let cells = cells::split(&line.text).into_iter().filter(|cell| !cell.trim().is_empty());
        passage.read_cells(cells.map(|cell| Line::new(line.number, cell)).collect(), Some(lines));
        passage
    }

    /// Reads cells of one line each. In a text, the last game may go on in the `lines` below.
    pub fn read_cells(&mut self, mut cells: VecDeque<Line>, mut lines: Option<&mut Lines>) {
        while let Some(cell) = cells.pop_front() {
            // Markdown's bold can stand around any part of a game.
            let text = cell.text.replace("**", "");
            let starts = game_starts(&text);
            let end = |index: usize| starts.get(index).copied().unwrap_or(text.len());
            let mut words = text[..end(0)].to_owned();

            for (index, &start) in starts.iter().enumerate() {
                let mut game = GameText::new(&text[start..end(index + 1)], text.len());
                if index + 1 == starts.len() {
                    game.take_cells(&mut cells, lines.is_some() && self.texts.is_empty());
                    if let Some(lines) = lines.as_mut().filter(|_| cells.is_empty()) {
                        self.take_lines(&mut game, lines);
                    }
                }
                match verdict::judge(&text[..start], &game.text) {
                    Some((verdict, left_over)) => {
                        self.add_text(without_opening_marks(&words));
                        self.games.push(Row::new(cell.number, verdict));
                        words = without_closing_marks(&left_over).to_owned();
                    }
                    None => words.push_str(&game.text),
                }
            }
            self.add_text(&words);
        }
    }

    /// Whether it has several cells, and no attempt at a game in any of them.
    pub fn could_be_header(&self) -> bool {
        self.texts.len() > 1 && self.texts.iter().all(|text| word::count_moves(text) < 3)
    }

    fn take_lines(&self, game: &mut GameText, lines: &mut Lines) {
        loop {
            let is_above_game = lines
                .peek(1)
                .is_some_and(|below| !below.follows_blank && !game_starts(&below.text).is_empty());
            let Some(line) = lines.peek(0) else { return };
            // In a table, a line that starts with a name is the next row, whatever else it holds.
            let is_next_row = !self.texts.is_empty() && cells::starts_with_label(&line.text);
            if is_next_row || !game.take_line(line, is_above_game) {
                return;
            }
            lines.next();
        }
    }

    /// Adds what a cell says, unless that is only punctuation.
    pub fn add_text(&mut self, text: &str) {
        if text.contains(word::is_word_character) {
            self.texts.push(word::single_spaced(text));
        }
    }
}

/// Whether `line` has a record with tabs for spaces, or ends in a game that goes on `below`.
pub fn is_laid_out_as_text(line: &str, below: &str) -> bool {
    let has_tabs = |start: usize| {
        let mut words = line[start..].split('\t');
        words.next().is_some_and(|name| Kind::named(name).is_some())
            && words.next().is_some_and(word::is_board)
    };
    let last = cells::split(line).pop().unwrap_or_default();
    let goes_on = |start: usize| {
        !cells::starts_with_label(below)
            && game_starts(below).is_empty()
            && GameText::new(&last[start..], last.len()).take_line(&Line::new(0, below), true)
    };
    !line.contains(['\r', '\n'])
        && (game_starts(line).into_iter().any(has_tabs)
            || game_starts(last).pop().is_some_and(goes_on))
}

/// Drops what only leads up to a game: a colon, a quote, a bullet or its number in a list.
fn without_opening_marks(text: &str) -> &str {
    let text = text
        .trim_end_matches(|c| !word::is_word_character(c) && !matches!(c, '.' | ')' | '!' | '?'));
    if word::is_ordinal(text.trim()) { "" } else { text }
}

/// Drops what only closes a game: a full stop, a quote, a bracket or a dash.
fn without_closing_marks(text: &str) -> &str {
    text.trim_start_matches(|c| !word::is_word_character(c) && c != '(')
}
