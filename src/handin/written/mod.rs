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

use super::row::Row;
use super::text::{Line, Lines};
use cells::Cell;
use game_text::GameText;
use starts::game_starts;

/// A line or a spreadsheet's row, with the lines that it wraps onto.
#[derive(Default)]
pub struct Passage {
    /// The games in it.
    pub games: Vec<Row>,
    /// Everything else that it says, cell by cell.
    pub texts: Vec<String>,
    /// Whether it is surely a row of a table, even if its other cells are empty.
    pub is_in_table: bool,
}

impl Passage {
    /// Reads the passage that starts at `line`.
    ///
    /// A cell of several lines is like a small file, so `games_in` is asked to read it as one.
    pub fn read(line: &Line, lines: &mut Lines, games_in: fn(Lines) -> Vec<Row>) -> Passage {
        let mut cells: VecDeque<Cell> = cells::split(line, lines).into();
        let is_in_table = line.text.starts_with([',', ';']);
        let mut passage = Passage { is_in_table, ..Passage::default() };
        while let Some(cell) = cells.pop_front() {
            if cell.text.contains('\n') {
                passage.read_multiline_cell(&cell, games_in);
            } else {
                passage.read_cell(&cell, &mut cells, lines);
            }
        }
        passage
    }

    fn read_multiline_cell(&mut self, cell: &Cell, games_in: fn(Lines) -> Vec<Row>) {
        let lines = (cell.line..).zip(cell.text.split('\n'));
        let lines = Lines::new(lines.map(|(number, text)| Line::new(number, text)));
        let mut games = games_in(lines);
        if games.is_empty() {
            self.add_text(&cell.text);
        }
        self.games.append(&mut games);
    }

    fn read_cell(&mut self, cell: &Cell, cells: &mut VecDeque<Cell>, lines: &mut Lines) {
        let starts = game_starts(&cell.text);
        let end = |index: usize| starts.get(index).copied().unwrap_or(cell.text.len());
        let mut words = cell.text[..end(0)].to_owned();

        for (index, &start) in starts.iter().enumerate() {
            let mut game = GameText::new(&cell.text[start..end(index + 1)], cell.text.len());
            if index + 1 == starts.len() && !cell.is_quoted {
                self.extend(&mut game, cells, lines);
            }
            match verdict::judge(&cell.text[..start], &game.text) {
                Some((verdict, left_over)) => {
                    self.add_text(without_opening_marks(&words));
                    self.games.push(Row::new(cell.line, verdict));
                    words = without_closing_marks(&left_over).to_owned();
                }
                None => words.push_str(&game.text),
            }
        }
        self.add_text(&words);
    }

    /// Gives a game the cells after it that carry on its moves and then, if none is left, the lines.
    fn extend(&self, game: &mut GameText, cells: &mut VecDeque<Cell>, lines: &mut Lines) {
        // In a column of whole games, the next cell is something else, even if it reads like a move.
        let is_whole = !self.texts.is_empty() && word::count_moves(&game.text) > 1;
        while let Some(cell) = cells.front() {
            if !cell.text.trim().is_empty() && (is_whole || !game.take_cell(&cell.text)) {
                return;
            }
            cells.pop_front();
        }
        // In a table, a line that starts with a name is the next row, whatever else it holds.
        let is_next_row = |line: &str| !self.texts.is_empty() && cells::starts_with_label(line);
        while lines
            .peek(0)
            .is_some_and(|line| !is_next_row(&line.text) && game.take_line(&line.text))
        {
            lines.next();
        }
    }

    fn add_text(&mut self, text: &str) {
        if text.contains(word::is_word_character) {
            self.texts.push(word::single_spaced(text));
        }
    }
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
