//! The games in lines of text.

use std::iter;

use super::capture;
use super::labels::Labeller;
use super::lines::{Line, Lines};
use super::problem::Problem;
use super::row::Row;
use super::words;
use super::written::Passage;

/// A row for each game, with its label.
///
/// Whose a game is may show only below it, so the lines are read twice: for the labels, and then
/// for the games. Holding the games instead would take many times the memory of the file.
pub fn rows<'a, I>(lines: impl Fn() -> I) -> impl Iterator<Item = Row>
where
    I: Iterator<Item = Line> + 'a,
{
    let mut labeller = Labeller::default();
    passages(lines()).for_each(|passage| labeller.add(&passage));
    let with_games = passages(lines()).filter(|passage| !passage.games.is_empty());
    labeller.finish().into_iter().zip(with_games).flat_map(|(label, passage)| {
        let labelled = move |row: Row| Row { label: label.clone(), ..row };
        passage
            .games
            .into_iter()
            .map(move |row| if row.label.is_empty() { labelled(row) } else { row })
    })
}

fn passages<'a>(lines: impl Iterator<Item = Line> + 'a) -> impl Iterator<Item = Passage> {
    let mut lines = Lines::new(lines.filter(|line| !capture::is_banner(&line.text)));
    iter::from_fn(move || {
        let follows_blank = lines.peek(0)?.follows_blank;
        if let Some((line, word)) = words::take(&mut lines) {
            let games = words::rows(line, word);
            return Some(Passage { games, stands_alone: true, follows_blank, texts: Vec::new() });
        }
        let only = |row| Passage { games: vec![row], ..Passage::default() };
        let passage = match capture::mark(&mut lines) {
            Some(session) => only(session),
            None => match lines.next()? {
                Line { is_too_long: true, number, .. } => {
                    only(Row { line: number, ..Row::without_game(Problem::LongLine) })
                }
                line => Passage::of_line(&line, &mut lines),
            },
        };
        Some(Passage { follows_blank, ..passage })
    })
}
