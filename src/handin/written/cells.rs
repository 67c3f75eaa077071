//! A line as the row of a spreadsheet.
//!
//! A hand-in mixes prose and tables, and a MaxIt record is full of commas, so a file has no one
//! separator to give a CSV reader. Each line is split at whichever it has.

use super::{link, word};
use crate::handin::text::{Line, Lines};
use crate::record::LONGEST_RECORD;

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// The text between two separators. Only a quoted one can have several lines.
pub struct Cell {
    /// The line on which it starts.
    pub line: usize,
    /// Without the quotes around it, and with `""` as `"`.
    pub text: String,
    /// Whether it stood in quotes.
    pub is_quoted: bool,
}

/// The cells of `line`. If one is still in quotes at the end, it takes the lines that it needs.
pub fn split(line: &Line, lines: &mut Lines) -> Vec<Cell> {
    if let Some((row, taken)) = whole_row(line, lines) {
        let cells = split_row(&row, line.number);
        // Otherwise those were two stray quotes.
        if cells.iter().all(|cell| cell.is_quoted || !cell.text.contains('\n')) {
            lines.nth(taken);
            return cells;
        }
    }
    split_row(&line.text, line.number)
}

/// Whether `line` starts with a cell of words, such as a name, and has more cells after it.
pub fn starts_with_label(line: &str) -> bool {
    let is_label = |cell: &str| {
        let is_game = word::count_moves(cell) > 0 || cell.contains(['+', '%', '&', '=']);
        cell.contains(char::is_alphabetic) && !is_game
    };
    line.split_once(SEPARATORS).is_some_and(|(first, _)| is_label(first))
}

/// A line with an open quote, joined to those up to its closing one, and how far ahead that is.
fn whole_row(first: &Line, lines: &mut Lines) -> Option<(String, usize)> {
    let toggles_quote =
        |line: &Line| line.text.bytes().filter(|&byte| byte == b'"').count() % 2 == 1;
    let mut row = toggles_quote(first).then(|| first.text.clone())?;
    let (mut ahead, mut number) = (0, first.number);
    loop {
        let line = lines.peek(ahead).filter(|line| !line.is_too_long)?;
        // Blank lines are put back in, so that those within the cell can be numbered.
        let breaks = (line.number - number).max(1);
        if row.len() + breaks + line.text.len() > LONGEST_RECORD {
            return None;
        }
        row = row + &"\n".repeat(breaks) + &line.text;
        if toggles_quote(line) {
            return Some((row, ahead));
        }
        (ahead, number) = (ahead + 1, line.number);
    }
}

fn split_row(mut rest: &str, mut line: usize) -> Vec<Cell> {
    let (mut cells, mut is_by_commas) = (Vec::new(), true);
    loop {
        let quoted = quoted_cell(rest);
        let is_quoted = quoted.is_some();
        let (text, after) = quoted.unwrap_or_else(|| bare_cell(rest, is_by_commas));
        let breaks = text.matches('\n').count();
        cells.push(Cell { line, text, is_quoted });
        let Some(next) = after.strip_prefix(SEPARATORS) else { return cells };
        (rest, line, is_by_commas) = (next, line + breaks, after.starts_with(','));
    }
}

/// The cell at the start of `row` and what follows it, if that cell is in quotes.
fn quoted_cell(row: &str) -> Option<(String, &str)> {
    let mut rest = row.trim_start_matches(' ').strip_prefix('"')?;
    let mut text = String::new();
    loop {
        let (part, after) = rest.split_once('"')?;
        text.push_str(part);
        let Some(more) = after.strip_prefix('"') else {
            let after = after.trim_start_matches(' ');
            return (after.is_empty() || after.starts_with(SEPARATORS)).then_some((text, after));
        };
        text.push('"');
        rest = more;
    }
}

/// The cell at the start of `row`, and what follows it.
///
/// A comma between numbers belongs to a MaxIt board or move, except after the first word of a cell
/// in a row that may be separated by commas. One between the words of a link's `hide` is the link's.
fn bare_cell(row: &str, is_by_commas: bool) -> (String, &str) {
    let indent = row.len() - row.trim_start_matches(' ').len();
    let (mut word_start, mut is_in_maxit, mut is_in_hide) = (0, false, false);
    let is_maxit = |start: usize, end: usize| {
        let (word, may_be_number) = (&row[start..end], start > indent || !is_by_commas);
        (may_be_number && word::is_numeric(word::unnumbered(word))) || link::is_to_maxit(word)
    };
    for (at, c) in row.char_indices() {
        match c {
            ' ' => (word_start, is_in_maxit, is_in_hide) = (at + 1, false, false),
            '=' | '%' if row[..at].ends_with("hide") => is_in_hide = true,
            ',' if is_in_hide && link::starts_with_feature(&row[at + 1..]) => {}
            ',' if word::starts_like_number(&row[at + 1..])
                && (is_in_maxit || is_maxit(word_start, at)) =>
            {
                is_in_maxit = true;
            }
            _ if SEPARATORS.contains(&c) => return (row[..at].to_owned(), &row[at..]),
            _ => {}
        }
    }
    (row.to_owned(), "")
}
