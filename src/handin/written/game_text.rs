//! The text of one game, while its end is still being looked for.

use super::starts::game_starts;
use super::{link, word};
use crate::game::Game;
use crate::maxit::Board;
use crate::record::{LONGEST_RECORD, Record};

/// No terminal or mail program is narrower than this, so a shorter line wasn't cut in mid-word.
const NARROWEST_WRAP: usize = 30;

/// Text that starts like a game.
pub struct GameText {
    /// All that it has taken so far.
    pub text: String,
    is_link: bool,
    /// The length of the line that it ends on.
    width: usize,
    /// Whether it has taken a word that stood alone. The game is replayed to judge only the first
    /// of those, or a list of moves would take quadratic time.
    has_lone_words: bool,
}

impl GameText {
    /// Begins with `text`, which reaches `width` bytes into its line.
    pub fn new(text: &str, width: usize) -> GameText {
        let is_link = link::is_link(word::first_word(text));
        GameText { text: text.to_owned(), is_link, width, has_lone_words: false }
    }

    /// Takes the next cell, if that carries on the game.
    pub fn take_cell(&mut self, cell: &str) -> bool {
        !self.is_link && self.take_moves(cell)
    }

    /// Takes the next line, if the game was wrapped onto it.
    pub fn take_line(&mut self, line: &str) -> bool {
        let line = line.strip_prefix("> ").unwrap_or(line);
        let first = line.split(' ').next().unwrap_or_default();
        let was_full = self.width >= NARROWEST_WRAP && !self.text.ends_with(' ');
        self.width = line.len();
        if self.is_link {
            was_full && link::is_continued_by(first) && self.take_rest_of_word(line)
        } else if was_full && is_cut_between(self.last_word(), first) {
            self.take_rest_of_word(line)
        } else {
            self.take_moves(line)
        }
    }

    fn take_moves(&mut self, more: &str) -> bool {
        if !self.is_continued_by(more) || !self.has_room_for(more) {
            return false;
        }
        // Below a finished game, something like "Q2" is the heading of the next.
        let is_lone = word::count_moves(more) <= 1;
        if is_lone && !self.has_lone_words && self.is_finished(&self.text) == Some(true) {
            return false;
        }
        self.has_lone_words |= is_lone;
        self.text.extend([" ", more]);
        true
    }

    fn take_rest_of_word(&mut self, line: &str) -> bool {
        // A "1" below a game that stops at "b1" may be a heading, unless "b11" ends the game.
        let is_heading = line.len() <= 3
            && self.is_finished(&self.text).is_some()
            && self.is_finished(&[&self.text, line].concat()) != Some(true);
        let is_taken = !is_heading && self.has_room_for(line);
        self.text.extend(is_taken.then_some(line));
        is_taken
    }

    fn has_room_for(&self, more: &str) -> bool {
        self.text.len() <= LONGEST_RECORD && game_starts(more).is_empty()
    }

    /// Whether `more` looks like the board that is still missing, or like moves.
    fn is_continued_by(&self, more: &str) -> bool {
        let mut words = word::words(more).map(|(_, word)| word).filter(|w| !word::is_ordinal(w));
        let Some(first) = words.next() else { return false };
        let is_board = !self.text.trim_end().contains(' ') && word::is_board(first);
        let is_joined = first.starts_with('/') || self.text.trim_end().ends_with([',', '/']);
        let is_more_maxit = self.text.starts_with(['m', 'M'])
            && word::is_numeric(first)
            && (first.contains(',') || is_joined);
        let first = word::unpunctuated(first);
        let is_moves = word::is_move(first) || first.split(',').all(word::is_move);
        let is_mostly_moves = 2 * word::count_moves(more) > 1 + words.count();
        is_board || is_more_maxit || is_moves || is_mostly_moves
    }

    /// Whether the game in `text` is over; `None` if it is invalid.
    fn is_finished(&self, text: &str) -> Option<bool> {
        let record = if self.is_link { link::read(text).0.parse() } else { text.parse::<Record>() };
        Some(record.ok()?.turn().is_none())
    }

    fn last_word(&self) -> &str {
        self.text.rsplit(' ').next().unwrap_or_default()
    }
}

/// Whether the word that ends a line and the one that starts the next are the halves of one.
fn is_cut_between(last: &str, first: &str) -> bool {
    /// More than the largest board takes.
    const LONGEST_WORD: usize = 4096;
    if last.len() > LONGEST_WORD || first.is_empty() {
        return false;
    }
    let is_last_whole =
        word::is_move(last) || (last.contains('/') && last.parse::<Board>().is_ok());
    let word = [last, first].concat();
    let is_word = word::is_move(&word)
        || word::is_size_with_lines(&word)
        || (last.contains(',') && word::is_board(&word));
    is_word && !(is_last_whole && word::is_move(first))
}
