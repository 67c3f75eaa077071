//! The commas that separate, and those that belong to a MaxIt record or a link.

use super::{link, word};

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// The parts of a line of text, such as `Ada; maxit 4,9 1,2`.
pub fn split(mut rest: &str) -> Vec<&str> {
    let (mut cells, mut is_by_commas) = (Vec::new(), true);
    loop {
        let (cell, after) = rest.split_at(cell_length(rest, is_by_commas));
        cells.push(cell.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(cell));
        let Some(next) = after.strip_prefix(SEPARATORS) else { return cells };
        (rest, is_by_commas) = (next, after.starts_with(','));
    }
}

/// Puts together again the records and links that were typed into a CSV file without quotes.
pub fn rejoined(cells: &[String]) -> Vec<String> {
    let is_bare = |cell: &String| !cell.contains(SEPARATORS) && !cell.contains(['\n', '\r', '"']);
    let has_commas = |cell: &String| {
        let cell = cell.to_ascii_lowercase();
        (cell.contains("maxit") && !cell.contains("%2c")) || cell.contains("hide")
    };
    let rejoin = |run: &[String]| match run {
        [_, _, ..] if run.iter().any(has_commas) => {
            split(&run.join(",")).into_iter().map(str::to_owned).collect()
        }
        _ => run.to_vec(),
    };
    cells.chunk_by(|one, next| is_bare(one) && is_bare(next)).flat_map(rejoin).collect()
}

/// Whether `line` starts with a cell of words, such as a name, and has more cells after it.
pub fn starts_with_label(line: &str) -> bool {
    let is_label = |cell: &str| {
        let is_game = word::count_moves(cell) > 0 || cell.contains(['+', '%', '&', '=']);
        cell.contains(char::is_alphabetic) && !is_game
    };
    line.split_once(SEPARATORS).is_some_and(|(first, _)| is_label(first))
}

/// A comma between numbers belongs to a MaxIt board or move, except after the first word of a cell
/// in a row that may be separated by commas. One between the words of a link's `hide` is the link's.
fn cell_length(row: &str, is_by_commas: bool) -> usize {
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
            ',' if row[..at].ends_with('"') => return at,
            ',' if is_in_hide && link::starts_with_feature(&row[at + 1..]) => {}
            ',' if word::starts_like_number(&row[at + 1..])
                && (is_in_maxit || is_maxit(word_start, at)) =>
            {
                is_in_maxit = true;
            }
            _ if SEPARATORS.contains(&c) => return at,
            _ => {}
        }
    }
    row.len()
}
