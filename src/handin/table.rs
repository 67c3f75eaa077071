//! The games in a table. Each row is one student's, and its other cells are the label.

use std::cmp::Reverse;

use super::lines::Line;
use super::problem::Problem;
use super::row::Row;
use super::written::{Passage, is_laid_out_as_text, rejoined};
use super::{labels, prose};
use crate::documents::{Table, TableRow};
use crate::homework::may_start_word;

/// The columns of the records that `gridplay match` and `gridplay tournament` keep.
pub const CONTEST_HEADER: [&str; 11] = [
    "game", "player1", "player2", "record", "score1", "score2", "result", "forfeit", "round",
    "link", "settings",
];

/// The last three are not read: the link is the same game again, and the others are no label.
const CONTEST_COLUMNS_READ: usize = CONTEST_HEADER.len() - 3;

/// A row for each game and, if there are any, for each student who has none.
pub fn rows(table: &Table) -> Box<dyn Iterator<Item = Row> + '_> {
    if let Some(text) = table.source().filter(|_| is_text(table)) {
        return Box::new(prose::rows(|| text.lines()));
    }
    let is_contest = table.rows().next().is_some_and(|header| header.cells == CONTEST_HEADER);
    let width = if is_contest { CONTEST_COLUMNS_READ } else { usize::MAX };
    let cells = move || table.rows().map(move |row| (row.line, filled_cells(table, row, width)));
    if cells().all(|(_, cells)| cells.len() < 2) {
        // A single column is a text.
        return Box::new(prose::rows(move || cells().flat_map(|(_, cells)| cells.concat())));
    }
    let passages = || cells().map(|(line, cells)| (line, read(cells)));
    let Some(first_game) = passages().position(|(_, row)| !row.games.is_empty()) else {
        return Box::new(std::iter::empty());
    };
    // The header is the fullest row above the games. What stands above that is a title.
    let above = passages().take(first_game).filter(|(_, row)| row.could_be_header());
    let header = above.min_by_key(|(_, row)| Reverse(row.texts.len())).map_or(0, |(line, _)| line);

    Box::new(passages().filter(move |&(line, _)| line > header).flat_map(|(line, mut row)| {
        if row.games.is_empty() && !row.texts.is_empty() {
            row.games.push(Row { line, ..Row::without_game(Problem::NoGameInRow) });
        }
        let beside = labels::joined(&row.texts);
        let labelled =
            move |game: Row| Row { label: labels::joined(&[beside.clone(), game.label]), ..game };
        row.games.into_iter().map(labelled)
    }))
}

/// Whether the games show that text only looked like a table.
fn is_text(table: &Table) -> bool {
    let separator = if table.is_split_at_commas() { "," } else { "\t" };
    let mut lines = table.rows().map(|row| row.cells.join(separator)).chain([String::new()]);
    let mut above = String::new();
    lines.any(|line| is_laid_out_as_text(&std::mem::replace(&mut above, line), &above))
}

/// The lines of each of the first `width` cells that has any.
fn filled_cells(table: &Table, mut row: TableRow, width: usize) -> Vec<Vec<Line>> {
    row.cells.truncate(width);
    if table.is_split_at_commas() {
        row.cells = rejoined(&row.cells);
    }
    let cells = row.texts().map(|text| text.lines().collect::<Vec<_>>());
    cells.filter(|lines| !lines.is_empty()).collect()
}

/// A cell of several lines is like a small file, and is read as one.
fn read(cells: Vec<Vec<Line>>) -> Passage {
    let mut passage = Passage::default();
    let is_short = |lines: &Vec<Line>| matches!(&lines[..], [line] if !line.is_too_long && !may_start_word(&line.text));
    for run in cells.chunk_by(|one, next| is_short(one) && is_short(next)) {
        if is_short(&run[0]) {
            passage.read_cells(run.concat().into(), None);
            continue;
        }
        let before = passage.games.len();
        passage.games.extend(prose::rows(|| run[0].iter().cloned()));
        if passage.games.len() == before {
            passage.add_text(&run[0].iter().map(|line| &*line.text).collect::<Vec<_>>().join(" "));
        }
    }
    passage
}
