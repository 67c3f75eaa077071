//! Goes through a file's lines, finds each game, and labels it with the text beside or above it.

use std::collections::VecDeque;

use super::capture;
use super::problem::Problem;
use super::row::Row;
use super::text::Lines;
use super::written::Passage;

/// The lines above a game that can be its label: enough for a title, a name and a class.
const HEADING_LINES: usize = 3;
/// The most characters in a label.
const LONGEST_LABEL: usize = 200;

/// The rows of the games in some lines.
pub struct Finder<'a> {
    lines: Lines<'a>,
    /// One line may hold several games.
    found: VecDeque<Row>,
    /// The last lines that held no game.
    heading: Vec<String>,
    /// Whether a game has come since. More games may share the heading, but new text replaces it.
    is_heading_used: bool,
}

impl<'a> Finder<'a> {
    /// Starts at the first of `lines`.
    pub fn new(lines: Lines<'a>) -> Finder<'a> {
        Finder { lines, found: VecDeque::new(), heading: Vec::new(), is_heading_used: false }
    }

    /// Reads the next line, and those that belong with it.
    fn read_passage(&mut self) -> Option<Passage> {
        let only = |row| Some(Passage { games: vec![row], ..Passage::default() });
        if let Some(session) = capture::mark(&mut self.lines) {
            return only(session);
        }
        let line = self.lines.next()?;
        if line.is_too_long {
            return only(Row { line: line.number, ..Row::without_game(Problem::LongLine) });
        }
        Some(Passage::read(&line, &mut self.lines, |cell| Finder::new(cell).collect()))
    }

    fn add_to_heading(&mut self, text: String) {
        if text.is_empty() || capture::is_banner(&text) {
            return;
        }
        if std::mem::take(&mut self.is_heading_used) {
            self.heading.clear();
        }
        if self.heading.len() == HEADING_LINES {
            self.heading.remove(0);
        }
        self.heading.push(text);
    }

    fn label_games(&mut self, games: Vec<Row>, text: &str, is_in_table: bool) {
        // The line above a row of a table is someone else's.
        if is_in_table || !text.is_empty() {
            self.heading.clear();
        }
        self.is_heading_used = true;
        for mut row in games {
            let parts = self.heading.iter().map(String::as_str).chain([text, &row.label]);
            row.label = joined(&parts.filter(|part| !part.is_empty()).collect::<Vec<_>>());
            self.found.push_back(row);
        }
    }
}

impl Iterator for Finder<'_> {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        while self.found.is_empty() {
            let Passage { games, texts, is_in_table } = self.read_passage()?;
            let text = joined(&texts.iter().map(String::as_str).collect::<Vec<_>>());
            if games.is_empty() {
                self.add_to_heading(text);
            } else {
                self.label_games(games, &text, is_in_table);
            }
        }
        self.found.pop_front()
    }
}

/// The `parts` as one label. The long ones are cut first, so that an essay can't crowd out a name.
fn joined(parts: &[&str]) -> String {
    let cut_to =
        |most| parts.iter().map(|part| shortened(part, most)).collect::<Vec<_>>().join(", ");
    let fits = |label: &String| label.chars().count() <= LONGEST_LABEL + "…".chars().count();
    let whole = [LONGEST_LABEL, 100, 50].into_iter().map(cut_to).find(fits);
    shortened(&whole.unwrap_or_else(|| cut_to(25)), LONGEST_LABEL)
}

fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => text[..end].to_owned() + "…",
        None => text.to_owned(),
    }
}
